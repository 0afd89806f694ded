//! What the forms have in common: cells in groups, which become the app's regions and cages.

use super::rules;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::{Layout, MOST_CAGES, Shape};
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import::Fault;
use crate::games::sudoku::import::one_line::Read;

pub fn size_with_side(side: usize) -> Result<Size, Fault> {
    Size::ALL.into_iter().find(|size| size.side() == side).ok_or(Fault::OtherSize(side))
}

/// `Some(None)` for 0, which is a blank.
pub fn digit_or_blank(value: usize, size: Size) -> Option<Option<Digit>> {
    (value <= size.side()).then(|| value.checked_sub(1).map(Digit::from_index))
}

/// The cells that share a label, for labels in reading order.
pub fn grouped<Label: PartialEq>(size: Size, labels: impl IntoIterator<Item = Label>) -> Vec<(Label, Cells)> {
    let mut groups: Vec<(Label, Cells)> = Vec::new();
    for (cell, label) in size.cells().iter().zip(labels) {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => *cells = cells.with(cell),
            None => groups.push((label, Cells::of(cell))),
        }
    }
    groups
}

pub fn regions<Label: PartialEq>(size: Size, labels: impl IntoIterator<Item = Label>) -> Vec<Cells> {
    grouped(size, labels).into_iter().map(|(_, cells)| cells).collect()
}

/// For forms that write a cage's sum in any one of its cells, and 0 in the others.
pub fn cage_with_sum(cells: Cells, sum_in: impl Fn(Cell) -> usize) -> Cage {
    Cage { cells, sum: cells.iter().map(sum_in).max().unwrap_or(0) }
}

/// Puts the shape into the app's own form. Whether its sums and regions make sense is for the solver to say.
pub fn puzzle(program: &'static str, mut shape: Shape, mut givens: Grid) -> Read {
    const HIGHEST_SUM: usize = 45;
    let mut cages = std::mem::take(&mut shape.cages);
    let boxes = Vec::from_iter(Layout::from(Shape::plain(shape.size)).boxes().map(|unit| unit.cells));
    if let Some(regions) = &mut shape.regions {
        regions.sort_by_key(|region| region.first());
        let covered: usize = regions.iter().map(|region| region.len()).sum();
        let is_partition = covered == shape.size.cells().len()
            && Cells::from_iter(regions.iter().copied()) == shape.size.cells();
        if !is_partition || regions.len() != shape.size.side() {
            return Err(Fault::Damaged(program));
        }
    }
    shape.regions.take_if(|regions| *regions == boxes);

    // Without a sum, a cage whose cells differ anyway says nothing.
    let uncaged = Layout::from(shape.clone());
    let differ_anyway =
        |cells: Cells| cells.iter().all(|cell| cells.without(cell).is_within(uncaged.peers(cell)));
    cages.retain(|cage| !cage.cells.is_empty() && (cage.has_sum() || !differ_anyway(cage.cells)));
    if let Some(sumless) = cages.iter().find(|cage| !cage.has_sum()) {
        let is_whole = sumless.cells.len() == shape.size.side();
        return Err(if is_whole { rules::EXTRA_REGIONS } else { rules::SUMLESS_CAGE }.into());
    }
    if cages.iter().any(|cage| cage.sum > HIGHEST_SUM) {
        return Err(Fault::Damaged(program));
    }
    let caged = Cells::from_iter(cages.iter().map(|cage| cage.cells));
    if caged.len() < cages.iter().map(|cage| cage.cells.len()).sum() {
        return Err(rules::OVERLAPPING_CAGES.into());
    }
    // A link has no letters for so many. Cages of one cell are as good as givens, and 40 others fill the grid.
    if cages.len() > MOST_CAGES {
        for cage in cages.extract_if(.., |cage| !cage.cells.has_several()) {
            let digit = digit_or_blank(cage.sum, shape.size).ok_or(Fault::Damaged(program))?;
            cage.cells.iter().for_each(|cell| givens[cell] = digit);
        }
    }
    cages.sort_by_key(|cage| cage.cells.first());
    Ok(Setup { layout: Shape { cages, ..shape }.into(), givens }.into())
}
