//! Why half of all boards cannot be solved.
//!
//! Read the tiles row by row and count the pairs that come in another order than in the goal.
//! A sideways move changes no pair. A move up or down takes one tile past `width − 1` others, so
//! with an odd width the count keeps its parity; with an even width it flips, and so does the
//! blank's row. Either way one sum stays odd or stays even, and at the goal it is 0.

use super::board::{BLANK, Board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    pub inversions: usize,
    /// How many rows the blank is from its goal. It counts only where the width is even.
    pub blank_rows: Option<usize>,
}

impl Parity {
    /// The two have the same shape.
    pub fn between(board: &Board, goal: &Board) -> Self {
        let order: Vec<_> =
            board.tiles().iter().filter(|&&tile| tile != BLANK).map(|&tile| goal.place_of(tile)).collect();
        let inversions =
            (0..order.len()).map(|i| order[..i].iter().filter(|&&earlier| earlier > order[i]).count()).sum();
        let width = board.shape().width();
        let blank_row = |board: &Board| board.place_of(BLANK) / width;
        Self {
            inversions,
            blank_rows: width.is_multiple_of(2).then(|| blank_row(board).abs_diff(blank_row(goal))),
        }
    }

    pub fn is_solvable(self) -> bool {
        (self.inversions + self.blank_rows.unwrap_or(0)).is_multiple_of(2)
    }
}
