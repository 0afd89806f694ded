//! The fast solver: it counts solutions and explains nothing.

mod bands;
mod state;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use state::{Guess, State};

use super::grid::Grid;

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

/// More than the hardest proper puzzles need.
const FIRST_BUDGET: usize = 2000;

/// In a nearly empty grid, a bad early guess can take hours to refute. So a search that outruns its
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
    use crate::games::sudoku::digits::Digit;
    use crate::games::sudoku::generate;
    use crate::games::sudoku::geometry::Cell;
    use crate::random;

    /// Counts up to two solutions by plain backtracking, sharing nothing with the solver.
    pub fn count_slowly(grid: &Grid) -> usize {
        if !grid.clashes().is_empty() {
            return 0;
        }
        count_completions(&mut grid.clone())
    }

    fn count_completions(grid: &mut Grid) -> usize {
        let fitting = |cell: Cell| {
            let mut free = [true; 9];
            grid.filled()
                .filter(|(other, _)| cell.sees(*other))
                .for_each(|(_, digit)| free[digit.index()] = false);
            (cell, Digit::all().filter(|digit| free[digit.index()]).collect::<Vec<_>>())
        };
        let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
        let Some((cell, digits)) = blanks.map(fitting).min_by_key(|(_, digits)| digits.len()) else {
            return 1;
        };
        let mut count = 0;
        for digit in digits {
            if count < 2 {
                grid[cell] = Some(digit);
                count += count_completions(grid);
            }
        }
        grid[cell] = None;
        count.min(2)
    }

    #[test]
    fn agrees_with_plain_backtracking_on_thinned_and_spoiled_grids() {
        let mut rng = random::seeded(1);
        let mut counts_seen = [0; 3];
        for round in 0..600 {
            let mut puzzle = generate::full_grid(&mut rng);
            let mut cells: Vec<_> = Cell::all().collect();
            random::shuffle(&mut rng, &mut cells);
            cells[..25 + round % 30].iter().for_each(|&cell| puzzle[cell] = None);
            if round % 3 == 0 {
                puzzle[cells[round % 50]] = Some(Digit::from_index(random::below(&mut rng, 9)));
            }
            let solutions = solve(&puzzle);
            assert_eq!(solutions.count(), count_slowly(&puzzle), "{puzzle}");
            if let Some(solution) = solutions.any() {
                assert!(
                    solution.is_solved()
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
        assert!(
            matches!(solve(&Grid::EMPTY), Solutions::Several(a, b) if a != b && a.is_solved() && b.is_solved())
        );
    }
}
