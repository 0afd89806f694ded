//! A jigsaw as its givens and then a map, which has one sign for all the cells of each region.

use super::drawing;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::import::{Found, Imported};

/// No puzzle or solution looks so: nine signs, each on nine cells that hang together.
fn regions<Label: PartialEq>(labels: impl IntoIterator<Item = Label>) -> Option<Vec<Cells>> {
    let regions = drawing::regions(Size::Nine, labels);
    (regions.len() == 9 && regions.iter().all(|region| region.len() == 9 && region.is_connected()))
        .then_some(regions)
}

pub fn parse(map: &str) -> Option<Vec<Cells>> {
    regions(map.bytes())
}

/// A word that is a map in any signs, by itself or straight after 81 cells, as the grids that [`joined`] takes.
pub fn grids_in(word: &str) -> Option<Vec<Found>> {
    let (cells, map) = word
        .split_at_checked(word.len().checked_sub(81)?)
        .filter(|(cells, _)| matches!(cells.len(), 0 | 81))?;
    let mut numbered = Grid::EMPTY;
    for (digit, region) in Digit::all().zip(parse(map)?) {
        region.iter().for_each(|cell| numbered[cell] = Some(digit));
    }
    let givens = if cells.is_empty() { None } else { Some(Grid::parse(cells).ok()?) };
    Some(givens.into_iter().chain([numbered]).map(Found::from).collect())
}

/// Gives each map, which was read as one more grid, to the puzzle before it.
pub fn joined(mut grids: Vec<Imported>) -> Vec<Imported> {
    grids.dedup_by(|map, puzzle| {
        let (Ok(map), Ok(puzzle)) = (map, puzzle) else { return false };
        // A map that counts from 0 has nine blanks. Looking at those first keeps a long list quick.
        let may_be_map = puzzle.layout.is_none()
            && Cell::all().filter(|&cell| map.givens[cell].is_none()).nth(9).is_none();
        let Some(regions) = may_be_map.then(|| regions(Cell::all().map(|cell| map.givens[cell]))).flatten()
        else {
            return false;
        };
        let shape = Shape { regions: Some(regions), ..Shape::plain(Size::Nine) };
        puzzle.layout = drawing::puzzle("", shape, puzzle.givens).ok().and_then(|jigsaw| jigsaw.layout);
        true
    });
    grids
}
