//! The player's choices for Sudoku.

use rand::Rng;

use super::grid::Grid;
use super::level::Level;
use super::questions::NextPuzzle;
use super::rules::Position;
use crate::puzzle::Recipe;
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    /// The level of the last new game.
    pub level: Level,
    pub digit_first: bool,
    pub shows_conflicts: bool,
    pub shows_wrong: bool,
}

impl Options {
    pub const KEY: &str = "sudoku:options";
}

impl Default for Options {
    fn default() -> Self {
        Self { level: Level::default(), digit_first: false, shows_conflicts: true, shows_wrong: false }
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("level", &self.level.slug());
        save.field("digit-first", &self.digit_first);
        save.field("conflicts", &self.shows_conflicts);
        save.field("wrong", &self.shows_wrong);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            level: save.with("level", Level::from_slug)?,
            digit_first: save.parse("digit-first")?,
            shows_conflicts: save.parse("conflicts")?,
            shows_wrong: save.parse("wrong")?,
        })
    }
}

impl Recipe<Position> for Level {
    type Question = NextPuzzle;

    fn written(&self) -> String {
        self.slug().to_owned()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::from_slug(text)
    }

    fn fitted_to(&self, _: &Position, level: &str) -> Self {
        Self::from_slug(level).unwrap_or(*self)
    }

    fn level(&self) -> String {
        self.written()
    }

    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, Position) {
        (Self::Easy, Position::easy(rng))
    }

    fn is_quick(&self) -> bool {
        false
    }

    fn question(&self, _: &Position) -> NextPuzzle {
        NextPuzzle(*self)
    }

    fn read_puzzle(&self, givens: &str) -> Option<Position> {
        Position::new(Grid::parse(givens).ok()?, Some(*self))
    }

    fn likely_next(&self) -> Vec<Self> {
        [*self].into_iter().chain(Self::ALL).collect()
    }
}
