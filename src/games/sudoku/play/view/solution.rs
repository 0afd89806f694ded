//! The solution of the puzzle in play, which checks and hints wait for.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::import::collection::Started;
use crate::games::sudoku::play::corrections;
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::questions::{Analyse, Analysis};
use crate::games::sudoku::solve;
use crate::language::joined;
use crate::puzzle::Controller;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
pub struct Solution {
    pub grid: Memo<Option<Grid>>,
    pub search: Answer<Analysis>,
}

impl Solution {
    pub fn of(session: Session<Position>) -> Self {
        let (router, start) = (use_router(), session.setup);
        let search = answer_to(move || Some(Analyse(start.read().setup().clone())));
        let solutions = move || search.read().as_ref()?.progress.solutions;
        effect(move || {
            if solutions().is_some_and(|solutions| solutions.count() != 1) {
                // The solver says what is wrong with it, and carries the digits over to the corrected puzzle.
                let position = session.position.get_untracked();
                let moves = joined(corrections::moves_to(&position), " ");
                session.change_quietly(Controller::withdraw);
                router.redirect(&Started { setup: position.setup().clone(), moves }.link(solve::view::PATH));
            }
        });
        let grid = memo(move || {
            let start = start.read();
            // For a moment after a change of puzzle, the worker's answer is still that for the last one.
            let is_its = |grid: &Grid| {
                start.layout().is_solved(grid) && grid.differences(start.givens()) == start.givens().blanks()
            };
            solutions()?.unique().filter(is_its)
        });
        Self { grid, search }
    }

    /// For when it is needed, after the search was stopped or has failed.
    pub fn resume(self) {
        if untrack(|| self.grid.read().is_none() && self.search.work.is_stopped()) {
            self.search.work.retry();
        }
    }
}
