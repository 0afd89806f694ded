//! Holding the player's digits against the solution. Apart from the hint, that happens here, where it counts as help.

use super::{Position, Verdict};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::sets::Cells;
use crate::puzzle::Controller;

/// What a check found.
#[derive(Clone, Copy, PartialEq)]
pub struct Checked {
    pub verdict: Verdict,
    grid: Grid,
}

impl Checked {
    /// A wrong digit stays marked while it is as it was at the check.
    pub fn still_wrong(&self, grid: &Grid) -> Cells {
        match self.verdict {
            Verdict::Wrong(cells) => cells - grid.differences(&self.grid),
            _ => Cells::NONE,
        }
    }
}

/// Without a digit of the player's, there is nothing to learn.
fn count(controller: &mut Controller<Position>) {
    let position = controller.game().position();
    if position.grid() != position.givens() {
        controller.count_check();
    }
}

pub fn check(controller: &mut Controller<Position>, solution: &Grid) -> Checked {
    count(controller);
    let position = controller.game().position();
    Checked { verdict: position.check(solution), grid: *position.grid() }
}

/// Returns how many moves it took back.
pub fn rewind_to_first_mistake(controller: &mut Controller<Position>, solution: &Grid) -> usize {
    count(controller);
    let game = controller.game();
    let (sound, played) =
        (game.start().moves_before_first_mistake(game.moves(), solution), game.moves().len());
    controller.seek(sound);
    played - sound
}
