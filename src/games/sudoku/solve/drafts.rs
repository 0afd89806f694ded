//! What the solver page keeps between visits.

use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import::collection::Started;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

/// The puzzle that is being entered, with any digits that were imported with it.
pub struct Draft(pub Started);

impl Draft {
    pub const KEY: &str = "sudoku:draft";
}

impl Saved for Draft {
    fn write(&self, save: &mut Writer) {
        save.field("givens", &self.0.setup);
        if !self.0.moves.is_empty() {
            save.field("moves", &self.0.moves);
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let setup = save.with("givens", |line| Setup::parse(line).ok())?;
        Ok(Self(Started { setup, moves: save.parse("moves").unwrap_or_default() }))
    }
}

/// The place of the puzzle that was last chosen from an imported file.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bookmark(pub usize);

impl Bookmark {
    /// The file itself is in this device's cache, and in no backup.
    pub const KEY: &str = "device:sudoku-import";
}

impl Saved for Bookmark {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("index", &self.0);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.parse("index").map(Self)
    }
}

impl Kept for Draft {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::LaterAndAside(|_| true);
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

impl Kept for Bookmark {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
