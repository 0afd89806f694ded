//! A jigsaw as its givens and then a map, which has one sign for all the cells of each region.

use std::ops::RangeInclusive;

use super::drawing;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::import::one_line::Read;
use crate::games::sudoku::import::{Fault, Found, Imported};

const NAME: &str = "jigsaw";
pub const DAMAGED: Fault = Fault::Damaged(NAME);
/// Of a map that may be cut short.
const LENGTHS: RangeInclusive<usize> = 50..=90;
/// Nine, and a few slips.
const MOST_OF_A_SIGN: usize = 13;

/// No puzzle or solution looks so: nine signs, each on nine cells that hang together.
pub fn regions<Label: PartialEq>(labels: impl IntoIterator<Item = Label>) -> Option<Vec<Cells>> {
    let regions = drawing::regions(Size::Nine, labels);
    (regions.len() == 9 && regions.iter().all(|region| region.len() == 9 && region.is_connected()))
        .then_some(regions)
}

pub fn parse(map: &str) -> Option<Vec<Cells>> {
    regions(map.bytes()).filter(|_| map.len() == 81)
}

/// A puzzle has one sign for dozens of blanks, and a solution never has a sign twice running.
fn resembles_a_map<Label: PartialEq>(labels: &[Label]) -> bool {
    let repeats = labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let count = |label: &Label| labels.iter().filter(|&other| other == label).count();
    LENGTHS.contains(&labels.len())
        && 3 * repeats > labels.len()
        && labels.iter().all(|label| count(label) <= MOST_OF_A_SIGN)
}

/// A word that is a map in any signs, by itself or straight after 81 cells, as the grids that [`joined`] takes.
pub fn grids_in(word: &str) -> Option<Vec<Read>> {
    let (cells, map) = word.split_at_checked(if word.len() > 81 + LENGTHS.start() { 81 } else { 0 })?;
    let givens = if cells.is_empty() { None } else { Some(Grid::parse(cells).ok()?) };
    let Some(regions) = resembles_a_map(map.as_bytes()).then(|| parse(map))? else {
        return Some(vec![Err(DAMAGED)]);
    };
    let mut numbered = Grid::EMPTY;
    for (digit, region) in Digit::all().zip(regions) {
        region.iter().for_each(|cell| numbered[cell] = Some(digit));
    }
    Some(givens.into_iter().chain([numbered]).map(|grid| Ok(grid.into())).collect())
}

/// `None` unless the grid is meant as a map.
fn map_in(grid: &Imported) -> Option<Result<Vec<Cells>, Fault>> {
    let found = match grid {
        Ok(found) => found,
        Err(error) => return (error.fault == DAMAGED).then_some(Err(DAMAGED)),
    };
    // A map that counts from 0 has nine blanks. Looking at those first keeps a long list quick.
    if Cell::all().filter(|&cell| found.givens[cell].is_none()).nth(MOST_OF_A_SIGN).is_some() {
        return None;
    }
    let labels = Vec::from(found.givens);
    resembles_a_map(&labels).then(|| regions(labels).ok_or(DAMAGED))
}

/// Gives each map, which was read as one more grid, to the puzzle before it. A single puzzle may also follow its map.
pub fn joined(mut grids: Vec<Imported>) -> Vec<Imported> {
    if grids.len() == 2 && map_in(&grids[0]).is_some() {
        grids.swap(0, 1);
    }
    grids.dedup_by(|map, puzzle| {
        let (Ok(plain @ Found { layout: None, .. }), Some(regions)) = (&*puzzle, map_in(map)) else {
            return false;
        };
        let jigsaw = regions.and_then(|regions| {
            drawing::puzzle(NAME, Shape { regions: Some(regions), ..Shape::plain(Size::Nine) }, plain.givens)
        });
        *puzzle = jigsaw.map(|jigsaw| Found { layout: jigsaw.layout, ..plain.clone() }).map_err(Into::into);
        true
    });
    grids
}
