//! Pairs, triples and quads: so many digits that take up as many cells of a unit.

use super::prelude::*;
use super::singles::look_in;

#[derive(Clone, Copy)]
pub struct Subset {
    pub unit: Unit,
    pub cells: Cells,
    pub digits: Digits,
    is_hidden: bool,
}

pub fn naked(found: &mut Findings, size: usize) {
    let board = found.board;
    let eligible: Cells = (2..=size).map(|count| board.cells_with_count(count)).collect();
    for unit in board.layout.units() {
        for cells in (eligible & unit.cells).subsets().filter(|cells| cells.len() == size) {
            let digits = board.among(cells);
            if digits.len() == size {
                found.remove(
                    Marks::of(unit.cells - cells, digits),
                    Subset { unit, cells, digits, is_hidden: false },
                );
            }
        }
    }
}

pub fn hidden(found: &mut Findings, size: usize) {
    for subset in hidden_subsets(found.board, size) {
        found.remove(Marks::of(subset.cells, Digits::ALL - subset.digits), subset);
    }
}

pub fn hidden_subsets(board: &Candidates, size: usize) -> Vec<Subset> {
    let mut subsets = Vec::new();
    for unit in board.layout.units() {
        let eligible: Digits =
            Digit::all().filter(|&digit| (2..=size).contains(&board.places_in(unit, digit).len())).collect();
        for digits in eligible.subsets().filter(|digits| digits.len() == size) {
            let cells: Cells = digits.iter().map(|digit| board.places_in(unit, digit)).collect();
            if cells.len() == size {
                subsets.push(Subset { unit, cells, digits, is_hidden: true });
            }
        }
    }
    subsets
}

impl Pattern for Subset {
    fn pointer(&self) -> Frame {
        look_in(self.unit)
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let (unit, cells, digits) = (say::unit(self.unit), say::cells(self.cells), say::digits(self.digits));
        let text = if self.is_hidden {
            text!(
                "In {unit}, the digits {digits} fit only {cells}. They fill those cells, so nothing else goes there.",
                "{unit}的 {digits} 只能填在 {cells}，正好把它们占满，其他数字都放不进去。",
                unit = unit,
                cells = cells,
                digits = digits,
            )
        } else {
            text!(
                "Between them, {cells} can take only {digits}. They use those digits up for {unit}.",
                "{cells} 只能填 {digits}，正好用完这几个数，{unit}的其他格就不能再填它们。",
                unit = unit,
                cells = cells,
                digits = digits,
            )
        };
        let holds = Marks::of(self.cells, self.digits) & board.marks();
        vec![Frame { pattern: self.cells, holds, ..Frame::saying(text, self.unit.cells) }]
    }

    fn premises(&self) -> Marks {
        if self.is_hidden {
            Marks::of(self.unit.cells - self.cells, self.digits)
        } else {
            Marks::of(self.cells, Digits::ALL - self.digits)
        }
    }
}
