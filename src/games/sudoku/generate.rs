//! New puzzles.

use rand::Rng;

use super::digits::Digit;
use super::geometry::Cell;
use super::grid::Grid;
use super::solver::{Solutions, solve};
use crate::random;

pub const CLASSIC_BLANKS: usize = 48;

/// A solved grid. Random digits go into random cells until one solution is left, so that any
/// grid can come out.
pub fn full_grid(rng: &mut impl Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    loop {
        let cell = Cell::at(random::below(rng, 9), random::below(rng, 9));
        if grid[cell].is_some() {
            continue;
        }
        grid[cell] = Some(Digit::from_index(random::below(rng, 9)));
        match solve(&grid) {
            Solutions::None => grid[cell] = None,
            Solutions::One(solution) => return solution,
            Solutions::Several(..) => {}
        }
    }
}

/// A puzzle with 48 blanks and exactly one solution.
pub fn classic(rng: &mut impl Rng) -> Grid {
    loop {
        let mut puzzle = full_grid(rng);
        let mut cells: Vec<_> = Cell::all().collect();
        random::shuffle(rng, &mut cells);
        for cell in cells {
            let digit = puzzle[cell].take();
            if solve(&puzzle).unique().is_none() {
                puzzle[cell] = digit;
            } else if puzzle.blanks() == CLASSIC_BLANKS {
                return puzzle;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::solver::tests::count_slowly;
    use super::*;

    #[test]
    fn classic_puzzles_differ_and_have_48_blanks_and_one_solution() {
        let mut rng = random::seeded(7);
        let puzzles: HashSet<_> = (0..200).map(|_| classic(&mut rng)).collect();
        assert_eq!(puzzles.len(), 200);
        for puzzle in puzzles {
            assert_eq!((puzzle.blanks(), count_slowly(&puzzle)), (48, 1), "{puzzle}");
        }
    }
}
