//! What the benchmarks in `benches/peers` call: the solvers, without any parsing or printing.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::solver;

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
