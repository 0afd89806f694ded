//! New puzzles: dig holes into a random grid, and keep it if it rates as wanted.

use rand::Rng;

use super::candidates::{Candidate, Candidates, Marks};
use super::digits::Digit;
use super::geometry::{Cell, Unit};
use super::grid::Grid;
use super::level::{Level, Rating};
use super::sets::Cells;
use super::solver::{Solutions, solve};
use super::techniques::{Step, walk};
use crate::random;

const FEWEST_BLANKS: usize = 40;
const CLASSIC_BLANKS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    HalfTurn,
}

/// A solved grid. The three boxes of the diagonal do not constrain each other, so they are filled at
/// random. Then, while two solutions are left, a coin decides a cell in which they differ.
pub fn full_grid(rng: &mut impl Rng) -> Grid {
    let (mut grid, mut digits) = (Grid::EMPTY, Vec::from_iter(Digit::all()));
    for unit in Unit::boxes().step_by(4) {
        random::shuffle(rng, &mut digits);
        unit.cells().iter().zip(&digits).for_each(|(cell, &digit)| grid[cell] = Some(digit));
    }
    loop {
        match solve(&grid) {
            Solutions::Several(one, other) => {
                let open = Vec::from_iter(Cell::all().filter(|&cell| one[cell] != other[cell]));
                let cell = open[random::below(rng, open.len())];
                grid[cell] = [one, other][random::below(rng, 2)][cell];
            }
            Solutions::One(solution) => return solution,
            Solutions::None => unreachable!("any three boxes of the diagonal can be completed"),
        }
    }
}

/// Empties cells in random order, each only if the solution stays unique, up to `most_blanks`.
pub fn dig(rng: &mut impl Rng, mut puzzle: Grid, symmetry: Symmetry, most_blanks: usize) -> Grid {
    let partner =
        |cell: Cell| if symmetry == Symmetry::HalfTurn { Cell::from_index(80 - cell.index()) } else { cell };
    let mut cells: Vec<_> = Cell::all().filter(|&cell| cell <= partner(cell)).collect();
    random::shuffle(rng, &mut cells);
    for cell in cells {
        let mut thinner = puzzle;
        (thinner[cell], thinner[partner(cell)]) = (None, None);
        if thinner.blanks().len() <= most_blanks && solve(&thinner).unique().is_some() {
            puzzle = thinner;
        }
    }
    puzzle
}

/// A puzzle with the level's number of blanks, but not yet rated.
fn draft(rng: &mut impl Rng, level: Level) -> Grid {
    let (symmetry, blanks) = match level {
        Level::Classic => (Symmetry::None, CLASSIC_BLANKS..=CLASSIC_BLANKS),
        Level::Beginner => (Symmetry::HalfTurn, FEWEST_BLANKS..=44),
        Level::Easy => (Symmetry::HalfTurn, FEWEST_BLANKS..=50),
        _ => (Symmetry::HalfTurn, FEWEST_BLANKS..=81),
    };
    loop {
        let solution = full_grid(rng);
        let puzzle = dig(rng, solution, symmetry, *blanks.end());
        if blanks.contains(&puzzle.blanks().len()) {
            return puzzle;
        }
    }
}

/// Puzzles of the level, without end. Each item is one short piece of work, and most yield nothing.
pub fn attempts(level: Level, mut rng: impl Rng) -> impl Iterator<Item = Option<Grid>> {
    std::iter::repeat_with(move || draft(&mut rng, level)).flat_map(move |puzzle| {
        let mut steps =
            walk(Candidates::new(&puzzle, Marks::default()), *level.ratings().end()).map(|(_, step)| step);
        let mut progress = Some((Rating::default(), puzzle.blanks().len()));
        std::iter::from_fn(move || {
            let (hardest, blanks) = progress.take()?;
            let Some(Step { rating, place, .. }) = steps.next() else {
                return Some((blanks == 0 && level.ratings().contains(&hardest)).then_some(puzzle));
            };
            progress = Some((hardest.max(rating), blanks - usize::from(place.is_some())));
            Some(None)
        })
    })
}

/// An easy puzzle for a first game, made without the explaining solver, which only the worker has.
/// If singles solve a puzzle and scanning boxes does not, it rates from 1.5 to 2.3.
pub fn first_puzzle(rng: &mut impl Rng) -> Grid {
    let in_box = |board: &Candidates| hidden_single(board, &mut Unit::boxes()).or_else(|| last_cell(board));
    let anywhere = |board: &Candidates| {
        hidden_single(board, &mut Unit::all()).or_else(|| naked_single(board, Cells::ALL))
    };
    loop {
        let puzzle = draft(rng, Level::Easy);
        if !is_solved_by(&puzzle, &in_box) && is_solved_by(&puzzle, &anywhere) {
            return puzzle;
        }
    }
}

fn is_solved_by(puzzle: &Grid, single: &dyn Fn(&Candidates) -> Option<Candidate>) -> bool {
    let mut board = Candidates::new(puzzle, Marks::default());
    while let Some(candidate) = single(&board) {
        board.place(candidate);
    }
    board.open_cells().is_empty()
}

fn hidden_single(board: &Candidates, units: &mut dyn Iterator<Item = Unit>) -> Option<Candidate> {
    let single = |unit, digit| Some(Candidate { cell: board.places_in(unit, digit).only()?, digit });
    units.filter_map(|unit| Digit::all().find_map(|digit| single(unit, digit))).next()
}

fn naked_single(board: &Candidates, among: Cells) -> Option<Candidate> {
    among.iter().find_map(|cell| Some(Candidate { cell, digit: board.at(cell).only()? }))
}

fn last_cell(board: &Candidates) -> Option<Candidate> {
    naked_single(board, Unit::all().filter_map(|unit| (unit.cells() & board.open_cells()).only()).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::sudoku::coach::explain;
    use crate::games::sudoku::solver::tests::count_slowly;

    #[test]
    fn classic_puzzles_differ_and_have_48_blanks_and_one_solution() {
        let puzzles: HashSet<_> = attempts(Level::Classic, random::seeded(7)).flatten().take(200).collect();
        assert_eq!(puzzles.len(), 200);
        for puzzle in puzzles {
            assert_eq!((puzzle.blanks().len(), count_slowly(&puzzle)), (48, 1), "{puzzle}");
        }
    }

    #[test]
    fn each_level_gives_unique_symmetric_puzzles_that_rate_within_it() {
        for level in Level::ALL.into_iter().filter(|&level| level != Level::Classic) {
            for puzzle in attempts(level, random::seeded(8)).flatten().take(3) {
                let blanks = puzzle.blanks();
                assert!(
                    blanks.len() >= 40
                        && blanks.iter().all(|cell| blanks.contains(Cell::from_index(80 - cell.index())))
                );
                assert_eq!(
                    (count_slowly(&puzzle), explain(&puzzle).rating.map(Rating::level)),
                    (1, Some(level)),
                    "{puzzle}"
                );
            }
        }
    }

    #[test]
    fn a_first_puzzle_is_easy() {
        let mut rng = random::seeded(9);
        for _ in 0..100 {
            assert_eq!(explain(&first_puzzle(&mut rng)).rating.map(Rating::level), Some(Level::Easy));
        }
    }
}
