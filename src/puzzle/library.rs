//! Every saved game: where each is kept, which one a link opens, and which may go.
//! Nothing here needs the rules, which load with each game.

use std::borrow::Cow;

use super::attempt::{self, Help, Progress};
use super::daily::Daily;
use super::results::{self, Entry, Outcome};
use crate::date::Date;
use crate::language::Text;
use crate::link::Link;
use crate::saves::{Device, Reader, SaveError, Saved, Writer, stamp_of};
use crate::sorting;

pub const PREFIX: &str = "game:";
/// The parameter by which a link names one save of this device.
pub const SAVED: &str = "saved";

/// The parameter by which a link says where its puzzle is from, such as a lesson or a photo. It holds that level.
pub const FROM: &str = "from";

/// The levels of attempts that the player chose no level for.
pub const LINKED_LEVEL: &str = "link";
pub const LESSON_LEVEL: &str = "lesson";
pub const PHOTO_LEVEL: &str = "photo";
/// For a later attempt at a daily puzzle.
pub const REPLAYED_LEVEL: &str = "replayed";
/// For a puzzle that was missed before, and has come back.
pub const RETURNED_LEVEL: &str = "returned";
/// For puzzles so unlike each other that no time is a record.
pub const OTHER_LEVEL: &str = "other";

/// With a number from 1, for a puzzle of rising difficulty: of a child's ten minutes, or of a path of levels.
const GRADED_LEVEL: &str = "grade-";

/// How long a daily puzzle that is won or untouched is kept.
const DAILY_KEPT_DAYS: usize = 30;
/// How many more won or untouched puzzles from links each game keeps, so that a reload shows the win.
const LATEST_KEPT: usize = 10;

pub fn graded_level(grade: usize) -> String {
    format!("{GRADED_LEVEL}{grade}")
}

pub fn grade_name(grade: usize) -> Text {
    text!("Level {grade}", "第 {grade} 关")
}

pub fn grade_of(level: &str) -> Option<usize> {
    level.strip_prefix(GRADED_LEVEL)?.parse().ok()
}

/// The level for the puzzle that a link holds.
pub fn level_in(link: &Link) -> &str {
    let is_known = |&level: &&str| {
        [LESSON_LEVEL, PHOTO_LEVEL, RETURNED_LEVEL].contains(&level) || grade_of(level).is_some()
    };
    link.get(FROM).filter(is_known).unwrap_or(LINKED_LEVEL)
}

/// Whether the times of a level can be compared.
pub fn is_ranked(level: &str) -> bool {
    ![LINKED_LEVEL, LESSON_LEVEL, PHOTO_LEVEL, REPLAYED_LEVEL, RETURNED_LEVEL, OTHER_LEVEL].contains(&level)
        && grade_of(level).is_none()
}

/// How the player came by a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// From New.
    Own,
    /// One attempt at many puzzles. It has the name of its kind, which is also that of its page.
    Series(Cow<'static, str>),
    /// With the fingerprint of its set-up.
    Linked(String),
    Daily(Daily),
}

impl Origin {
    /// The name is one word of small letters, or its keys could not be read back.
    pub const fn series(name: &'static str) -> Self {
        Self::Series(Cow::Borrowed(name))
    }

    fn written(&self) -> String {
        match self {
            Self::Own => "own".to_owned(),
            Self::Series(name) => name.to_string(),
            Self::Linked(fingerprint) => format!("link-{fingerprint}"),
            Self::Daily(daily) => format!("daily-{daily}"),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        match text.split_once('-').unwrap_or((text, "")) {
            ("own", "") => Some(Self::Own),
            ("link", fingerprint) => Some(Self::Linked(fingerprint.to_owned())),
            ("daily", daily) => daily.parse().ok().map(Self::Daily),
            (name, "") if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                Some(Self::Series(name.to_owned().into()))
            }
            _ => None,
        }
    }

    /// Whether its puzzles follow one another, so that one of them is the [`Current`] one.
    pub fn has_current(&self) -> bool {
        *self == Self::Own || self.is_series()
    }

    pub fn is_series(&self) -> bool {
        matches!(self, Self::Series(_))
    }

    /// The level of a series.
    pub fn level(&self, kind: &str) -> String {
        format!("{}:{kind}", self.written())
    }

    pub fn day(&self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(*daily) } else { None }
    }

    /// The key of the save of an attempt. With an empty `id`, what all such keys start with.
    pub fn key(&self, game: &str, id: &str) -> String {
        format!("{}{}.{id}", prefix(game), self.written())
    }
}

/// What the keys of all saves of one game start with.
pub fn prefix(game: &str) -> String {
    format!("{PREFIX}{game}:")
}

/// The game and the origin that a key names.
pub fn parse_key(key: &str) -> Option<(&str, Origin)> {
    let (game, name) = key.strip_prefix(PREFIX)?.split_once(':')?;
    Some((game, Origin::parse(name.split_once('.')?.0)?))
}

/// The key that a link names, which this device may or may not have.
pub fn key_in(link: &Link, game: &str) -> Option<String> {
    Some(prefix(game) + link.get(SAVED)?)
}

/// The link, leading to the save under this key.
pub fn naming(link: Link, key: &str) -> Link {
    link.with(SAVED, key.rsplit(':').next().unwrap_or_default())
}

/// The save of an [`Attempt`](super::Attempt), read without replaying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub key: String,
    pub game: String,
    pub origin: Origin,
    pub id: String,
    pub level: String,
    pub progress: Progress,
    pub elapsed_ms: u64,
    pub help: Help,
    /// The moves in force.
    pub played: usize,
    pub stamp: u64,
}

impl SavedGame {
    pub fn read(key: &str, text: &str) -> Result<Self, SaveError> {
        let save = Reader::open(text)?;
        let (game, origin) = parse_key(key).ok_or(SaveError::NotASave)?;
        Ok(Self {
            key: key.to_owned(),
            game: game.to_owned(),
            origin,
            id: attempt::word(&save, "id")?,
            level: attempt::word(&save, "level")?,
            progress: save.with("progress", Progress::from_word)?,
            elapsed_ms: save.parse("ms")?,
            help: attempt::help(&save)?,
            played: save.parse("played")?,
            stamp: stamp_of(text),
        })
    }

    pub fn at(device: &Device, key: &str) -> Option<Self> {
        Self::read(key, &device.get(key)?).ok()
    }

    pub fn is_unfinished(&self) -> bool {
        self.progress == Progress::Unfinished
    }

    /// Opens this very save.
    pub fn link(&self) -> Link {
        let path = if self.origin.is_series() {
            format!("{}/{}", self.game, self.origin.written())
        } else {
            self.game.clone()
        };
        naming(Link::to(&path), &self.key)
    }

    pub fn result(&self, device: &Device, outcome: Outcome) -> Entry {
        Entry {
            id: self.id.clone(),
            outcome,
            stamp: device.clock().now(),
            date: device.clock().today(),
            game: self.game.clone(),
            level: self.level.clone(),
            elapsed_ms: self.elapsed_ms,
            moves: self.played,
            help: self.help,
            day: self.origin.day(),
            score: None,
        }
    }
}

/// The readable saves whose keys start with `prefix`, in no order.
pub fn saved_games(device: &Device, prefix: &str) -> Vec<SavedGame> {
    device.keys(prefix).iter().filter_map(|key| SavedGame::at(device, key)).collect()
}

/// Two devices may each have begun the same linked or daily puzzle. This is the one that its link opens.
pub fn furthest(device: &Device, game: &str, origin: &Origin) -> Option<SavedGame> {
    let attempts = saved_games(device, &origin.key(game, ""));
    attempts.into_iter().max_by_key(|saved| (saved.progress, saved.played, saved.stamp))
}

/// So that a save which cannot be read is not passed over without a word.
pub fn set_aside_unreadable(device: &Device, prefix: &str) {
    for key in device.keys(prefix) {
        if let Err(cause) = SavedGame::read(&key, &device.get(&key).unwrap_or_default()) {
            device.set_aside(&key, cause);
        }
    }
}

/// So that links begin their puzzles again, instead of showing earlier wins. The results stay in the log.
pub fn drop_linked_wins(device: &Device, game: &str) {
    for saved in saved_games(device, &prefix(game)) {
        if matches!(saved.origin, Origin::Linked(_)) && saved.progress == Progress::Finished {
            device.remove(&saved.key);
        }
    }
}

/// Gives the game up for good.
pub fn discard(device: &Device, key: &str) {
    device.together(|| {
        if let Some(saved) = SavedGame::at(device, key).filter(SavedGame::is_unfinished) {
            results::record(device, &saved.result(device, Outcome::Abandoned));
        }
        device.remove(key);
    });
}

pub fn sort_latest_first(games: &mut [SavedGame]) {
    sorting::by(games, |one, other| (other.stamp, &other.key).cmp(&(one.stamp, &one.key)));
}

/// The linked and daily puzzles that have had their time. An unfinished one never has.
pub fn expired(mut games: Vec<SavedGame>, today: Date) -> Vec<SavedGame> {
    let earliest = std::iter::successors(Some(today), |date| date.previous()).nth(DAILY_KEPT_DAYS);
    games.retain(|saved| match saved.origin {
        Origin::Own | Origin::Series(_) => false,
        Origin::Daily(Daily { date, .. }) => !saved.is_unfinished() && Some(date) < earliest,
        Origin::Linked(_) => !saved.is_unfinished(),
    });
    sort_latest_first(&mut games);
    let mut kept: Vec<String> = Vec::new();
    games.retain(|saved| {
        let has_room = kept.iter().filter(|&game| *game == saved.game).count() < LATEST_KEPT;
        if has_room {
            kept.push(saved.game.clone());
        }
        !has_room
    });
    games
}

pub fn drop_expired(device: &Device) {
    for saved in expired(saved_games(device, PREFIX), device.clock().today()) {
        device.remove(&saved.key);
    }
}

/// Which of the player's own games, or series, the plain link opens on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Current {
    pub key: String,
    /// The unfinished game that it replaced, which is offered until the next win. Empty if none.
    pub replaced: String,
}

impl Current {
    pub const PREFIX: &str = "device:current:";

    pub fn key_of(game: &str, origin: &Origin) -> String {
        format!("{}{game}:{}", Self::PREFIX, origin.written())
    }

    pub fn of(device: &Device, game: &str, origin: &Origin) -> Self {
        device.peek(&Self::key_of(game, origin)).unwrap_or_default()
    }

    /// Makes `key` the current game, and settles the one before. If that is unfinished it stays listed, and
    /// is logged as given up unless it is won later. Won and untouched ones are dropped.
    pub fn move_on_to(device: &Device, game: &str, origin: &Origin, key: &str) {
        let Self { key: old_key, mut replaced } = Self::of(device, game, origin);
        if old_key == key {
            return;
        }
        for old in saved_games(device, &origin.key(game, "")) {
            if !old.is_unfinished() && old.key != key {
                device.remove(&old.key);
            } else if old.key == old_key {
                results::record(device, &old.result(device, Outcome::Abandoned));
                replaced = old.key;
            }
        }
        if replaced == key {
            replaced.clear();
        }
        device.store(&Self::key_of(game, origin), &Self { key: key.to_owned(), replaced });
    }
}

impl Saved for Current {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("key", &self.key);
        save.field("replaced", &self.replaced);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { key: save.required("key")?.to_owned(), replaced: save.required("replaced")?.to_owned() })
    }
}
