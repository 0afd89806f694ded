//! The player's choices for Sudoku.

use rand::Rng;

use super::coach::level::Level;
use super::grid::kind::{Choice, GridKind};
use super::grid::setup::Setup;
use super::play::rules::Position;
use super::questions::NextPuzzle;
use crate::puzzle::Recipe;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// The choice for the last new game.
    pub choice: Choice,
    pub digit_first: bool,
    pub shows_conflicts: bool,
    pub shows_wrong: bool,
    pub shows_clock: bool,
    pub has_automatic_marks: bool,
    pub has_corner_marks: bool,
    pub has_colours: bool,
}

impl Options {
    pub const KEY: &str = "sudoku:options";
}

impl Default for Options {
    fn default() -> Self {
        Self {
            choice: Choice::default(),
            digit_first: false,
            shows_conflicts: true,
            shows_wrong: false,
            shows_clock: true,
            has_automatic_marks: false,
            has_corner_marks: false,
            has_colours: false,
        }
    }
}

/// Version 1 had only the first four fields, and can still read those.
impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("level", &self.choice.level.slug());
        save.field("digit-first", &self.digit_first);
        save.field("conflicts", &self.shows_conflicts);
        save.field("wrong", &self.shows_wrong);
        save.field("choice", &self.choice.slug());
        save.field("clock", &self.shows_clock);
        save.field("automatic", &self.has_automatic_marks);
        save.field("corners", &self.has_corner_marks);
        save.field("colours", &self.has_colours);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let level = save.with("level", Level::from_slug)?;
        Ok(Self {
            choice: save.with("choice", Choice::from_slug).unwrap_or(Choice::classic(level)),
            digit_first: save.parse("digit-first")?,
            shows_conflicts: save.parse("conflicts")?,
            shows_wrong: save.parse("wrong")?,
            shows_clock: save.parse("clock").unwrap_or(true),
            has_automatic_marks: save.parse("automatic").unwrap_or(false),
            has_corner_marks: save.parse("corners").unwrap_or(false),
            has_colours: save.parse("colours").unwrap_or(false),
        })
    }
}

impl Recipe<Position> for Choice {
    type Question = NextPuzzle;

    fn written(&self) -> String {
        self.slug()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::from_slug(text)
    }

    fn fitted_to(&self, _: &Position, level: &str) -> Self {
        Self::from_slug(level).unwrap_or(*self)
    }

    fn level(&self) -> String {
        self.slug()
    }

    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, Position) {
        (Self::classic(Level::Easy), Position::starter(rng))
    }

    fn is_quick(&self) -> bool {
        false
    }

    fn question(&self, _: &Position) -> NextPuzzle {
        NextPuzzle(*self)
    }

    fn read_puzzle(&self, line: &str) -> Option<Position> {
        Position::new(Setup::parse(line).ok()?, Some(self.level))
    }

    /// Each level of this kind, and each other kind at this level.
    fn likely_next(&self) -> Vec<Self> {
        let other_kinds = GridKind::ALL.map(|kind| Self::nearest(kind, self.level));
        [*self].into_iter().chain(Self::at_each_level(self.kind)).chain(other_kinds).collect()
    }
}

impl Kept for Options {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
