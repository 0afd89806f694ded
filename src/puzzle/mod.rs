//! What 24, Sudoku and the sliding puzzle share: a game is its set-up plus its moves.

mod playthrough;
mod slot;

use std::fmt::Display;

pub use playthrough::Playthrough;
pub use slot::{Shelf, Slot};

use crate::language::Text;

/// A position in a puzzle, with the rules for leaving it.
pub trait Puzzle: Clone + PartialEq + Send + Sync + 'static {
    /// Written without spaces, as it stands in a save.
    type Move: Clone + PartialEq + Display + Send + Sync;
    /// Why the rules forbid a move.
    type Illegal: Into<Text>;

    /// Names the game in links and storage keys.
    const SLUG: &'static str;
    /// Whether the clock starts at the first move rather than when the puzzle is shown.
    const CLOCK_WAITS_FOR_FIRST_MOVE: bool = false;

    /// Makes the move, or leaves the position as it was.
    fn play(&mut self, step: &Self::Move) -> Result<(), Self::Illegal>;
    fn is_won(&self) -> bool;

    /// A starting position, on one line.
    fn write_setup(&self) -> String;
    fn read_setup(text: &str) -> Option<Self>;
    fn read_move(text: &str) -> Option<Self::Move>;
}
