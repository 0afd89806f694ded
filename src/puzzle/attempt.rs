//! One go at a puzzle or a series: the game itself, with its clock and the help used.

use crate::language::joined;
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// No move was made, so replacing it costs the player nothing.
    Untouched,
    Unfinished,
    Finished,
}

impl Progress {
    pub fn word(self) -> &'static str {
        match self {
            Self::Untouched => "untouched",
            Self::Unfinished => "unfinished",
            Self::Finished => "finished",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        [Self::Untouched, Self::Unfinished, Self::Finished]
            .into_iter()
            .find(|progress| progress.word() == word)
    }
}

/// What can be saved, timed and finished.
pub trait Playable: Saved + Clone + PartialEq + Send + Sync + 'static {
    /// For a game against the clock, which is finished once this has been spent.
    const TIME_LIMIT_MS: Option<u64> = None;

    fn progress(&self) -> Progress;
    fn move_count(&self) -> usize;

    fn is_clock_waiting(&self) -> bool {
        false
    }

    /// For a game whose record is the highest score, not the shortest time.
    fn score(&self) -> Option<u32> {
        None
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Help {
    pub hints: u32,
    /// Whether the player saw the puzzle's solution: in a solver, the lab or on an answer sheet.
    pub has_looked: bool,
    /// Whether the player was told which of their moves agree with the solution.
    pub has_checked: bool,
}

impl Help {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}

#[derive(Clone)]
pub struct Attempt<G> {
    /// The attempt's result has the same id, on every device.
    pub id: String,
    /// Names the record that it counts for.
    pub level: String,
    /// The written [`Recipe`](super::Recipe) that it was made by, or nothing.
    pub recipe: String,
    pub elapsed_ms: u64,
    pub help: Help,
    /// By the player, rather than by a hidden tab.
    pub is_paused: bool,
    /// How many moves were in force at the last hint, while those moves stand.
    pub hinted_after: Option<usize>,
    /// The names of the hints that were shown, in a game that names them.
    pub hints_shown: Vec<String>,
    /// For each [milestone](super::Puzzle::milestones), the time at which a move last reached it.
    pub splits_ms: Vec<u64>,
    pub game: G,
}

impl<G: Playable> Attempt<G> {
    pub fn new(id: String, level: &str, recipe: &str, game: G) -> Self {
        let (level, recipe) = (level.to_owned(), recipe.to_owned());
        Self {
            id,
            level,
            recipe,
            elapsed_ms: 0,
            help: Help::default(),
            is_paused: false,
            hinted_after: None,
            hints_shown: Vec::new(),
            splits_ms: Vec::new(),
            game,
        }
    }

    pub fn ms_left(&self) -> Option<u64> {
        G::TIME_LIMIT_MS.map(|limit| limit.saturating_sub(self.elapsed_ms))
    }

    pub fn progress(&self) -> Progress {
        if self.ms_left() == Some(0) { Progress::Finished } else { self.game.progress() }
    }

    pub fn is_finished(&self) -> bool {
        self.progress() == Progress::Finished
    }

    pub fn is_clock_running(&self) -> bool {
        !self.game.is_clock_waiting() && !self.is_paused && !self.is_finished()
    }

    /// Counts time that the player spent looking at the game, if its clock is running.
    pub fn spend(&mut self, ms: u64) {
        if self.is_clock_running() {
            self.elapsed_ms = self.elapsed_ms.saturating_add(ms).min(G::TIME_LIMIT_MS.unwrap_or(u64::MAX));
        }
    }
}

impl<G: Playable> Saved for Attempt<G> {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("id", &self.id);
        save.field("level", &self.level);
        save.field("recipe", &self.recipe);
        // For a `SavedGame`, which is read without the rules.
        save.field("progress", &self.progress().word());
        save.field("ms", &self.elapsed_ms);
        save.field("hints", &self.help.hints);
        save.field("looked", &self.help.has_looked);
        if self.help.has_checked {
            save.field("checked", &true);
        }
        if self.is_paused {
            save.field("paused", &true);
        }
        if let Some(moves) = self.hinted_after {
            save.field("hinted-after", &moves);
        }
        if !self.hints_shown.is_empty() {
            save.field("hints-shown", &self.hints_shown.join(" "));
        }
        if !self.splits_ms.is_empty() {
            save.field("splits", &joined(&self.splits_ms, " "));
        }
        self.game.write(save);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            id: word(save, "id")?,
            level: word(save, "level")?,
            recipe: save.required("recipe")?.to_owned(),
            elapsed_ms: save.parse("ms")?,
            help: help(save)?,
            is_paused: save.parse("paused").unwrap_or(false),
            hinted_after: save.parse("hinted-after").ok(),
            hints_shown: save
                .raw("hints-shown")
                .unwrap_or_default()
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            splits_ms: save
                .raw("splits")
                .unwrap_or_default()
                .split(' ')
                .map_while(|ms| ms.parse().ok())
                .collect(),
            game: G::read(save)?,
        })
    }
}

pub(super) fn help(save: &Reader) -> Result<Help, SaveError> {
    Ok(Help {
        hints: save.parse("hints")?,
        has_looked: save.parse("looked")?,
        has_checked: save.parse("checked").unwrap_or(false),
    })
}

/// The save of an attempt at any game, saying that so much help was used.
pub(super) fn with_help(text: &str, help: Help) -> String {
    let rewrite = |line: &str| match line.split_once(' ') {
        Some(("hints", _)) => format!("hints {}\n", help.hints),
        Some(("looked", _)) if help.has_checked => format!("looked {}\nchecked true\n", help.has_looked),
        Some(("looked", _)) => format!("looked {}\n", help.has_looked),
        Some(("checked", _)) => String::new(),
        _ => line.to_owned(),
    };
    text.split_inclusive('\n').map(rewrite).collect()
}

/// A field that goes into a result, whose parts are told apart by spaces.
pub(super) fn word(save: &Reader, name: &'static str) -> Result<String, SaveError> {
    save.with(name, |word| (!word.is_empty() && !word.contains(' ')).then(|| word.to_owned()))
}
