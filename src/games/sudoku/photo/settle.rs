//! From the network's opinions to digits. The rules may settle a doubtful cell, and never change a clear one.

use super::network::Opinion;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::{Layout, Shape};
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::solve::solver::{self, Solutions};

/// A cell is clear from this chance on.
const CLEAR: f32 = 0.9;
/// The rules choose only among readings that have this chance.
const PLAUSIBLE: f32 = 0.02;
/// Every combination of their second readings is tried.
const MOST_SETTLED: usize = 8;
/// More clashing cells than this are no slips of the reader's or the player's, so they are not marked.
const MOST_CLASHES: usize = 8;

struct Doubt {
    cell: Cell,
    second: Option<Digit>,
    /// The second reading's chance, as a share of the first's.
    odds: f32,
}

/// The digits, and the cells that are doubtful. `opinions` are in reading order.
pub fn digits(size: Size, opinions: &[Opinion]) -> (Grid, Cells) {
    let (mut grid, mut doubtful, mut doubts) = (Grid::empty(size), Cells::NONE, Vec::new());
    for (cell, opinion) in size.cells().iter().zip(opinions) {
        let readings = [None].into_iter().chain(size.digits().iter().map(Some));
        let mut readings = Vec::from_iter(readings.zip(opinion.digits));
        readings.sort_by(|one, other| other.1.total_cmp(&one.1));
        let [(first, chance), (second, second_chance), ..] = readings[..] else { continue };
        grid[cell] = first;
        if chance < CLEAR {
            doubtful |= Cells::of(cell);
            if second_chance >= PLAUSIBLE {
                doubts.push(Doubt { cell, second, odds: second_chance / chance });
            }
        }
    }
    doubts.sort_by(|one, other| other.odds.total_cmp(&one.odds));
    doubts.truncate(MOST_SETTLED);

    let layout = Layout::from(Shape::plain(size));
    let grid = likeliest_that_fits(&layout, grid, &doubts).unwrap_or(grid);
    let clashes = layout.clashes(&grid);
    (grid, if clashes.len() <= MOST_CLASHES { doubtful | clashes } else { doubtful })
}

/// One with exactly one solution if there is any, and otherwise one with several.
fn likeliest_that_fits(layout: &Layout, first_readings: Grid, doubts: &[Doubt]) -> Option<Grid> {
    let mut grids = vec![(first_readings, 1.0)];
    for doubt in doubts {
        for (mut grid, odds) in grids.clone() {
            grid[doubt.cell] = doubt.second;
            grids.push((grid, odds * doubt.odds));
        }
    }
    grids.sort_by(|one, other| other.1.total_cmp(&one.1));
    let mut with_several = None;
    for (grid, _) in grids {
        match solver::solve_within(layout, &grid, solver::MOST_GUESSES) {
            Some(Solutions::One(_)) => return Some(grid),
            Some(Solutions::Several(..)) => with_several = with_several.or(Some(grid)),
            _ => {}
        }
    }
    with_several
}
