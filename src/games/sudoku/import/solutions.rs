//! Files often hold a solution, or a player's position, along with its puzzle. Neither is another puzzle.

use super::programs::region_maps;
use super::{Found, Imported};
use crate::games::sudoku::grid::setup::FEWEST_GIVENS;

pub fn is_full(puzzle: &Imported) -> bool {
    puzzle.as_ref().is_ok_and(|found| found.givens.blanks().is_empty())
}

pub fn is_unsolved(puzzle: &Imported) -> bool {
    puzzle.is_ok() && !is_full(puzzle)
}

/// Whether `later` has all the givens of `puzzle`, and more.
fn continues(later: &Found, puzzle: &Found) -> bool {
    let added = later.givens.differences(&puzzle.givens);
    !added.is_empty()
        && added.is_within(puzzle.givens.blanks())
        && puzzle.givens.filled().count() >= FEWEST_GIVENS
}

/// Whether the grid has digits only where the puzzle has none, as a player's own are.
fn holds_entries(grid: &Found, puzzle: &Found) -> bool {
    puzzle.givens.filled().count() >= FEWEST_GIVENS
        && grid.givens.filled().all(|(cell, _)| puzzle.givens[cell].is_none())
}

/// The puzzles among the grids of one line, one JSON object, or one pair of grids side by side.
/// A full grid there is a solution even if its puzzle is damaged.
pub fn puzzles_of_record(grids: Vec<Imported>) -> Vec<Imported> {
    let mut grids = region_maps::joined(grids);
    // Beside a link to another kind, bare cells are that puzzle without its rules.
    let is_other_kind = |grid: &Imported| grid.as_ref().is_ok_and(|found| found.layout.is_some());
    if grids.iter().any(is_other_kind) {
        grids.retain(is_other_kind);
    }
    if !grids.iter().all(is_full) {
        grids.retain(|grid| !is_full(grid));
    }
    if let [Ok(first), Ok(second)] = &mut grids[..] {
        if continues(first, second) {
            std::mem::swap(first, second);
        }
        if continues(second, first) || holds_entries(second, first) {
            first.continue_to(second);
            grids.pop();
        }
    }
    grids
}

/// Leaves out each grid that solves the one before or after it. A bare list keeps all of its
/// lines, since a script expects an answer for each.
pub fn without_those_of_neighbours(mut grids: Vec<Imported>) -> Vec<Imported> {
    let solves = |full: &Found, other: Option<&Imported>| match other {
        Some(Ok(other)) => !(full.is_listed && other.is_listed) && continues(full, other),
        _ => false,
    };
    let is_solution = |index: usize| match &grids[index] {
        Ok(grid) if grid.givens.blanks().is_empty() => {
            solves(grid, grids.get(index + 1)) || solves(grid, grids[..index].last())
        }
        _ => false,
    };
    let mut are_solutions = Vec::from_iter((0..grids.len()).map(is_solution)).into_iter();
    grids.retain(|_| are_solutions.next() == Some(false));
    grids
}
