//! Games as version 1 saved them, and their form in version 2. That format is frozen, so this goes
//! by its text alone, and needs no game's rules.

use super::Progress;
use super::library::{OTHER_LEVEL, Origin};
use crate::saves::{Reader, SaveError, Writer, fingerprint};

const SPRINT_MS: u64 = 180_000;

/// Where version 1 kept a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Current,
    Previous,
    Sprint,
    Other(Origin),
    /// No game, but the key of the latest linked one.
    Visit,
}

/// The game and the slot that a key names.
pub fn parse_key(key: &str) -> Option<(&str, Slot)> {
    let (game, name) = key.split_once(':').filter(|(game, _)| ["24", "sudoku", "sliding"].contains(game))?;
    let slot = match name.split_once(':').unwrap_or((name, "")) {
        ("current", "") => Slot::Current,
        ("previous", "") => Slot::Previous,
        ("sprint", "") => Slot::Sprint,
        ("visit", "") => Slot::Visit,
        ("link", setup) => Slot::Other(Origin::Linked(fingerprint(setup))),
        ("daily", date) => Slot::Other(Origin::Daily(super::daily::Daily::first_of(date.parse().ok()?))),
        _ => return None,
    };
    Some((game, slot))
}

impl Slot {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Current | Self::Previous | Self::Visit => Origin::Own,
            Self::Sprint => Origin::series("sprint"),
            Self::Other(origin) => origin.clone(),
        }
    }

    /// Version 1 did not say when a game was played, but the current one was the latest.
    fn stamp(&self) -> u64 {
        match self {
            Self::Current => 3,
            Self::Previous => 1,
            _ => 2,
        }
    }
}

pub fn level(level: &str) -> &str {
    if level.is_empty() || level.contains(' ') { OTHER_LEVEL } else { level }
}

pub fn sprint_level(hands: &str) -> String {
    format!("sprint:{hands}")
}

/// The shape, followed by the goal unless that has the tiles in order and the blank last.
pub fn sliding_level(goal: &str) -> String {
    let (height, area) = (goal.split('/').count(), goal.split([',', '/']).count());
    let shape = format!("{}×{height}", area / height);
    let is_usual = goal.split([',', '/']).zip(1..).all(|(tile, number)| tile.parse() == Ok(number % area));
    if is_usual { shape } else { format!("{shape}:{goal}") }
}

/// The key and the save of the same game in version 2. Its id follows from the puzzle, so a later
/// stage of it gets the same one.
pub fn upgrade(game: &str, slot: &Slot, text: &str) -> Result<(String, String), SaveError> {
    let (old, origin) = (Reader::open(text)?, slot.origin());
    let mut new = Writer::new(2);
    let setup = old.required("setup")?;
    let (puzzle, old_level, progress, elapsed_ms) = if *slot == Slot::Sprint {
        let (hands, ms_left) = (old.required("category")?, old.parse::<u64>("left")?);
        // The hand that comes last stays the same throughout the sprint.
        let last_hand = old.required("waiting")?.split_whitespace().next().unwrap_or(setup);
        let progress = if ms_left == 0 { Progress::Finished } else { Progress::Unfinished };
        (last_hand, sprint_level(hands), progress, SPRINT_MS.saturating_sub(ms_left))
    } else {
        let progress = match (old.raw("solved"), old.required("moves")?) {
            (Some("true"), _) => Progress::Finished,
            (_, "") => Progress::Untouched,
            _ => Progress::Unfinished,
        };
        let old_level = old.raw("level").unwrap_or_default();
        let goal = setup.split_once('>').map(|(_, goal)| goal).filter(|_| old_level.contains('×'));
        (setup, goal.map_or_else(|| old_level.to_owned(), sliding_level), progress, old.parse("ms")?)
    };
    let id = fingerprint(&origin.key(game, puzzle));
    new.field("id", &id);
    new.field("level", &level(&old_level));
    new.field("recipe", &old.raw("category").unwrap_or_default());
    new.field("progress", &progress.word());
    new.field("ms", &elapsed_ms);
    new.field("hints", &old.parse::<u32>("hints")?);
    new.field("looked", &false);
    new.field("setup", &setup);
    new.field("moves", &old.required("moves")?);
    new.field("played", &old.parse::<usize>("played")?);
    if *slot == Slot::Sprint {
        for name in ["waiting", "won", "skipped"] {
            new.field(name, &old.required(name)?);
        }
        new.field("ended", &false);
    }
    Ok((origin.key(game, &id), new.stamped(slot.stamp())))
}
