//! What the benchmarks in `benches/peers` call: the solvers.

use std::rc::Rc;
use std::time::Duration;

use crate::games::sliding::rules::Position;
use crate::games::sliding::solver::Library;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::solve::solver;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::{Hand, USUAL_TARGET};
use crate::games::twenty_four::solve::distinct_solutions;
use crate::work::NoCache;

/// The distinct ways for up to six cards to make 24, written out.
pub fn solutions_of_24(cards: &[u16]) -> Vec<String> {
    let solutions =
        Hand::new(cards.to_vec(), USUAL_TARGET).map(|hand| distinct_solutions(&hand, Limits::NONE));
    solutions.iter().flatten().map(Expression::ascii).collect()
}

/// A Sudoku that has been read.
pub struct Sudoku(Grid);

impl Sudoku {
    /// Reads 81 cells.
    pub fn parse(cells: &str) -> Option<Self> {
        Grid::parse(cells).ok().map(Self)
    }

    /// Solves it with proof of uniqueness: 0, 1, or 2 for two or more solutions.
    pub fn count_solutions(&self) -> usize {
        std::hint::black_box(solver::solve(&self.0)).count()
    }
}

/// The sliding solver. It builds its tables when it first needs them, and keeps them.
pub struct SlidingSolver(Library);

impl Default for SlidingSolver {
    fn default() -> Self {
        Self(Library::new(Rc::new(NoCache)))
    }
}

impl SlidingSolver {
    /// The proven number of moves to the goal with the blank last. `None` if the board cannot be
    /// read or solved, or has a side above 4 and was not proven.
    pub fn fewest_moves(&mut self, board: &str) -> Option<usize> {
        let progress =
            crate::batch::sliding::search(&Position::parse(board, None).ok()?, &mut self.0, Duration::MAX);
        progress.is_proven().then_some(progress.lower_bound)
    }
}
