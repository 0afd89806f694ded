//! What the home page knows of saved games. It has none of their rules, which load with each game.

use crate::link::Link;
use crate::save::{Reader, SaveError, Saved, Writer};

/// A [`Playthrough`](super::Playthrough)'s save, read without replaying it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    pub setup: String,
    pub level: String,
    pub is_started: bool,
    pub is_won: bool,
    pub elapsed_ms: u64,
}

impl Glance {
    pub fn read(save: &str) -> Option<Self> {
        let save = Reader::open(save).ok()?;
        Some(Self {
            setup: save.raw("setup")?.to_owned(),
            level: save.raw("level").unwrap_or_default().to_owned(),
            is_started: !save.raw("moves")?.is_empty(),
            is_won: save.raw("solved") == Some("true"),
            elapsed_ms: save.parse("ms").ok()?,
        })
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_started && !self.is_won
    }

    /// Whether the other is the same puzzle, at no later stage.
    pub fn covers(&self, other: &Self) -> bool {
        self.setup == other.setup && (self.is_won, self.elapsed_ms) >= (other.is_won, other.elapsed_ms)
    }
}

/// A saved game and the way to it. Each game stores the one from a link that was played last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visit {
    pub link: Link,
    /// Where its progress is saved.
    pub key: String,
}

impl Visit {
    pub fn key(game: &str) -> String {
        format!("{game}:visit")
    }
}

impl Saved for Visit {
    fn write(&self, save: &mut Writer) {
        save.field("link", &self.link);
        save.field("key", &self.key);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { link: save.with("link", |link| Some(Link::parse(link)))?, key: save.parse("key")? })
    }
}
