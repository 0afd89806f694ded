//! What the benchmarks in `benches/peers` call: the solvers.

use std::rc::Rc;
use std::time::Duration;

use crate::games::landlord::player::Level;
use crate::games::landlord::player::arena;
pub use crate::games::landlord::player::arena::Score;
use crate::games::landlord::player::mind::Mind;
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

/// A player of Dou Dizhu.
pub struct Landlord(Mind, Level);

impl Landlord {
    /// With these weights, or else the app's. `None` for an unknown level, or weights of another form.
    pub fn new(level: &str, weights: Option<&[u8]>) -> Option<Self> {
        let mind = weights.map_or_else(|| Some(Mind::trained().clone()), Mind::read)?;
        Some(Self(mind, Level::ALL.into_iter().find(|known| known.slug() == level)?))
    }

    /// Plays so many deals from both sides, without bidding.
    pub fn against(&self, other: &Self, deals: usize, seed: u64) -> Score {
        arena::paired_deals(&self.0, self.1, &other.0, other.1, deals, seed)
    }

    /// Bids on so many deals from each seat, against two bidders that count high cards.
    pub fn bidding(&self, deals: usize, seed: u64) -> Score {
        arena::bidding(&self.0, deals, seed)
    }

    /// For each fifth of the range of chances: how often the coach gave its best play such a chance, their mean,
    /// and the share of those games that masters then won.
    pub fn calibration(&self, deals: usize, seed: u64) -> [(usize, f64, f64); 5] {
        crate::games::landlord::coach::calibration(&self.0, deals, seed)
    }
}
