//! The solvers that count solutions and explain nothing: a fast one for the plain 9×9, a general one that gives up
//! soon, and a thorough one that takes over from it.

mod bands;
mod general;
mod state;
mod thorough;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use state::{Guess, State};
pub use thorough::POSITIONS_PER_SLICE;

use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::{Grid, areas};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

impl Solutions {
    pub fn unique(self) -> Option<Grid> {
        if let Self::One(solution) = self { Some(solution) } else { None }
    }

    pub fn any(self) -> Option<Grid> {
        if let Self::One(solution) | Self::Several(solution, _) = self { Some(solution) } else { None }
    }

    fn add(&mut self, solution: Grid) {
        *self = self.any().map_or(Self::One(solution), |first| Self::Several(first, solution));
    }

    /// 2 stands for two or more.
    pub fn count(self) -> usize {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Several(..) => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// `None` while it is undecided.
    pub solutions: Option<Solutions>,
    /// Of the possibilities that are done with, and only roughly of the time.
    pub percent: u8,
}

impl Progress {
    fn decided(solutions: Solutions) -> Self {
        Self { solutions: Some(solutions), percent: 100 }
    }
}

/// Settles any puzzle, however long that takes. Each item is a short piece of work, and the last is the verdict.
pub fn decide(puzzle: &Setup) -> impl Iterator<Item = Progress> + use<> {
    /// They take about as long as preparing the thorough search.
    const QUICK_GUESSES: usize = 200;
    let quick = solve_within(&puzzle.layout, &puzzle.givens, QUICK_GUESSES)
        .or_else(|| areas::unbalanced(&puzzle.layout).map(|_| Solutions::None));
    let mut search = quick.is_none().then(|| Box::new(thorough::Search::new(puzzle)));
    quick.map(Progress::decided).into_iter().chain(std::iter::from_fn(move || {
        let progress = search.as_mut()?.advance();
        search.take_if(|_| progress.solutions.is_some());
        Some(progress)
    }))
}

/// Far more than a plain grid or a puzzle of the generator's needs.
pub const MOST_GUESSES: usize = 30_000;

/// `None` if so many guesses have not settled it. A plain 9×9 has no limit, and needs none.
pub fn solve_within(layout: &Layout, givens: &Grid, most_guesses: usize) -> Option<Solutions> {
    if layout.is_classic() { Some(solve(givens)) } else { general::solve(layout, givens, most_guesses) }
}

/// More than the hardest proper puzzles need.
const FIRST_BUDGET: usize = 2000;

/// For a plain 9×9. In a nearly empty grid, a bad early guess can take hours to refute. So a search that outruns its
/// budget starts again, with more careful guesses that differ each time, and a larger budget.
pub fn solve(puzzle: &Grid) -> Solutions {
    let Some(start) = State::new(puzzle) else { return Solutions::None };
    let (mut attempt, mut budget) = (0, FIRST_BUDGET);
    loop {
        let mut search = Search { attempt, guesses_left: budget, found: Solutions::None };
        if search.explore(&mut start.clone()).is_continue() || search.found.count() == 2 {
            return search.found;
        }
        (attempt, budget) = (attempt + 1, budget + budget / 4);
    }
}

struct Search {
    attempt: usize,
    guesses_left: usize,
    found: Solutions,
}

impl Search {
    /// Breaks off at the second solution, or at the end of the budget.
    fn explore(&mut self, state: &mut State) -> ControlFlow<()> {
        while let Some(two_candidates) = state.propagate() {
            let quick = (self.attempt == 0).then(|| state.quick_guess(two_candidates)).flatten();
            let Some(Guess { digit, cell, otherwise }) = quick.or_else(|| state.careful_guess(self.attempt))
            else {
                self.found.add(state.grid());
                return if self.found.count() == 2 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                };
            };
            let Some(guesses_left) = self.guesses_left.checked_sub(1) else { return ControlFlow::Break(()) };
            self.guesses_left = guesses_left;
            let mut guessed = state.clone();
            guessed.put(digit, cell);
            self.explore(&mut guessed)?;
            match otherwise {
                Some(other) => state.put(other, cell),
                None => state.exclude(digit, cell),
            }
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::games::sudoku::coach::level::Level;
    use crate::games::sudoku::generate;
    use crate::games::sudoku::grid::digits::Digit;
    use crate::games::sudoku::grid::geometry::Cell;
    use crate::games::sudoku::grid::geometry::Size;
    use crate::games::sudoku::grid::kind::{Choice, GridKind};
    use crate::games::sudoku::grid::setup::tests::linked;
    use crate::random;

    /// Counts up to two solutions by plain backtracking, sharing nothing with the solvers.
    pub fn count_slowly(Setup { layout, givens }: &Setup) -> usize {
        if !layout.clashes(givens).is_empty() {
            return 0;
        }
        count_completions(layout, &mut givens.clone())
    }

    fn count_completions(layout: &Layout, grid: &mut Grid) -> usize {
        if layout.cages().iter().any(|cage| cage.is_spoiled_in(grid)) {
            return 0;
        }
        let fitting = |cell: Cell| {
            (cell, layout.digits() - layout.peers(cell).iter().filter_map(|peer| grid[peer]).collect())
        };
        let Some((cell, digits)) = grid.blanks().iter().map(fitting).min_by_key(|(_, digits)| digits.len())
        else {
            return 1;
        };
        let mut count = 0;
        for digit in digits.iter() {
            if count < 2 {
                grid[cell] = Some(digit);
                count += count_completions(layout, grid);
            }
        }
        grid[cell] = None;
        count.min(2)
    }

    fn thoroughly(puzzle: &Setup) -> Solutions {
        let mut search = thorough::Search::new(puzzle);
        std::iter::repeat_with(|| search.advance()).find_map(|progress| progress.solutions).unwrap()
    }

    #[test]
    fn the_thorough_solver_agrees_on_killers_with_cages_missing_or_wrong() {
        let (mut rng, mut counts_seen) = (random::seeded(5), [0; 3]);
        let choice = Choice::from_slug("killer-9-hard").unwrap();
        for round in 0..150 {
            let Some(draft) = generate::draft(&mut rng, choice) else { continue };
            let mut shape = draft.layout.shape().clone();
            random::shuffle(&mut rng, &mut shape.cages);
            shape.cages.truncate(shape.cages.len() - round % 8);
            if round % 3 == 0 {
                shape.cages[0].sum += 1;
                shape.cages[1].sum -= 1;
            }
            let puzzle = Setup::empty(shape.into());
            if let Some(expected) = puzzle.solve().filter(|_| puzzle.layout.shape().check().is_ok()) {
                let found = thoroughly(&puzzle);
                assert_eq!(
                    (found.count(), found.unique()),
                    (expected.count(), expected.unique()),
                    "{puzzle}"
                );
                counts_seen[found.count()] += 1;
            }
        }
        assert!(counts_seen.iter().all(|&seen| seen > 3), "{counts_seen:?}");
    }

    #[test]
    fn the_general_and_the_thorough_solver_agree_with_plain_backtracking_on_every_kind() {
        let mut rng = random::seeded(2);
        for kind in GridKind::ALL {
            let mut counts_seen = [0; 3];
            for round in 0..120 {
                let draft = generate::draft(&mut rng, Choice { kind, level: Level::Beginner });
                let Some(mut puzzle) = draft else { continue };
                let mut givens = Vec::from_iter(puzzle.givens.filled().map(|(cell, _)| cell));
                random::shuffle(&mut rng, &mut givens);
                let dropped = if kind.size == Size::Nine { round % 12 } else { round % givens.len() };
                givens[..dropped].iter().for_each(|&cell| puzzle.givens[cell] = None);
                if round % 3 == 0 {
                    puzzle.givens[givens[0]] =
                        Some(Digit::from_index(random::below(&mut rng, kind.size.side())));
                }
                let solutions = general::solve(&puzzle.layout, &puzzle.givens, MOST_GUESSES).unwrap();
                assert_eq!(solutions.count(), count_slowly(&puzzle), "{puzzle}");
                assert!(solutions.any().is_none_or(|solution| puzzle.layout.is_solved(&solution)));
                let thorough = thoroughly(&puzzle);
                assert_eq!(thorough.count(), solutions.count(), "{puzzle}");
                assert!(thorough.any().is_none_or(|solution| puzzle.layout.is_solved(&solution)));
                counts_seen[solutions.count()] += 1;
            }
            assert!(counts_seen.iter().all(|&seen| seen > 0), "{kind:?}: {counts_seen:?}");
        }
    }

    #[test]
    fn the_general_solver_gives_up_rather_than_guess_for_ever() {
        let empty = linked(&format!("p={}&diagonal=1", "0".repeat(81)));
        assert_eq!(solve_within(&empty.layout, &empty.givens, 5), None);
        assert_eq!(empty.solve().map(Solutions::count), Some(2));
    }

    #[test]
    fn agrees_with_plain_backtracking_on_thinned_and_spoiled_grids() {
        let mut rng = random::seeded(1);
        let mut counts_seen = [0; 3];
        for round in 0..600 {
            let mut puzzle = generate::full_grid(&mut rng, &Layout::classic()).unwrap();
            let mut cells: Vec<_> = Cell::all().collect();
            random::shuffle(&mut rng, &mut cells);
            cells[..25 + round % 30].iter().for_each(|&cell| puzzle[cell] = None);
            if round % 3 == 0 {
                puzzle[cells[round % 50]] = Some(Digit::from_index(random::below(&mut rng, 9)));
            }
            let solutions = solve(&puzzle);
            assert_eq!(solutions.count(), count_slowly(&Setup::classic(puzzle)), "{puzzle}");
            if let Some(solution) = solutions.any() {
                assert!(
                    Layout::classic().is_solved(&solution)
                        && puzzle.filled().all(|(cell, digit)| solution[cell] == Some(digit))
                );
            }
            counts_seen[solutions.count()] += 1;
        }
        assert!(counts_seen.iter().all(|&seen| seen > 50), "{counts_seen:?}");
    }

    #[test]
    fn a_grid_that_traps_the_quick_guesses_is_solved_by_starting_again() {
        let trap =
            Grid::parse("....2...........24...3....14.......3.2..................451..............15..4...")
                .unwrap();
        assert_eq!(solve(&trap).count(), 2);
    }

    #[test]
    fn an_empty_grid_has_two_different_solutions() {
        let Solutions::Several(a, b) = solve(&Grid::EMPTY) else { panic!("not several") };
        assert!(a != b && [a, b].iter().all(|grid| Layout::classic().is_solved(grid)));
    }
}
