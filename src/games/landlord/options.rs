//! The player's choices for Dou Dizhu.

use super::endgame::puzzles::Difficulty;
use super::play::seating::Seating;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// For the next deal.
    pub seating: Seating,
    pub shows_counter: bool,
    /// Of the last new endgame.
    pub difficulty: Difficulty,
}

impl Options {
    pub const KEY: &str = "landlord:options";
}

impl Default for Options {
    fn default() -> Self {
        Self { seating: Seating::USUAL, shows_counter: false, difficulty: Difficulty::Easy }
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("seating", &self.seating);
        save.field("counter", &self.shows_counter);
        save.field("endgames", &self.difficulty.slug());
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            seating: save.with("seating", Seating::parse)?,
            shows_counter: save.parse("counter")?,
            difficulty: save.with("endgames", Difficulty::from_slug)?,
        })
    }
}

impl Kept for Options {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
