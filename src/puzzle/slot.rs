//! The separate saves of one game.

use super::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The game that the plain link (`#/sudoku`) opens.
    Current,
    /// The last game that "New" replaced while it was unfinished.
    Previous,
    /// A puzzle from a link. Each has a save of its own, so no link overwrites another's progress.
    Linked { setup: String },
}

impl Slot {
    pub fn key<P: Puzzle>(&self) -> String {
        match self {
            Self::Current => format!("{}:current", P::SLUG),
            Self::Previous => format!("{}:previous", P::SLUG),
            Self::Linked { setup } => format!("{}:link:{setup}", P::SLUG),
        }
    }
}
