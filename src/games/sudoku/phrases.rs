//! Names for parts of the grid, as the explanations use them.

use super::candidates::{Candidate, Marks};
use super::geometry::{Cell, Unit};
use super::sets::{Cells, Digits};
use crate::language::Text;

pub fn cell(cell: Cell) -> Text {
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    text!("{cell}", "R{row}C{column}")
}

/// Spelled out, for the steps that beginners meet.
pub fn cell_in_full(cell: Cell) -> Text {
    let (row, column) = (cell.row() + 1, cell.column() + 1);
    text!("row {row}, column {column}", "第{row}行第{column}列")
}

pub fn cells(cells: Cells) -> Text {
    Text::list(cells.iter().map(cell))
}

pub fn digits(digits: Digits) -> Text {
    Text::list(digits.iter().map(Text::plain))
}

pub fn unit(unit: Unit) -> Text {
    units(&[unit])
}

/// Units of one kind: "rows 2, 5 and 8".
pub fn units(units: &[Unit]) -> Text {
    let kind = match units.first() {
        Some(Unit::Row(_)) => Text::new("row", "行"),
        Some(Unit::Column(_)) => Text::new("column", "列"),
        _ => Text::new("box", "宫"),
    };
    let (numbers, ending) = (
        Text::list(units.iter().map(|unit| Text::plain(unit.number()))),
        if units.len() > 1 { "s" } else { "" },
    );
    text!("{kind}{ending} {numbers}", "第{numbers}{kind}", kind = kind, numbers = numbers)
}

pub fn is(Candidate { cell: place, digit }: Candidate) -> Text {
    text!("{cell} is {digit}", "{cell} 是 {digit}", cell = cell(place))
}

pub fn is_not(Candidate { cell: place, digit }: Candidate) -> Text {
    text!("{cell} is not {digit}", "{cell} 不是 {digit}", cell = cell(place))
}

/// A whole sentence: "Remove 4 from r1c2 and r1c3."
pub fn removal(marks: Marks) -> Text {
    // Digits that go from the same cells are named together.
    let mut groups: Vec<(Cells, Digits)> = Vec::new();
    for digit in marks.digits().iter() {
        match groups.iter_mut().find(|(cells, _)| *cells == marks[digit]) {
            Some((_, digits)) => *digits = digits.with(digit),
            None => groups.push((marks[digit], Digits::of(digit))),
        }
    }
    let part = |(from, gone)| {
        text!("{digits} from {cells}", "{cells} 的 {digits}", digits = digits(gone), cells = cells(from))
    };
    let parts = groups.into_iter().map(part).reduce(|a, b| text!("{a}; {b}", "{a}，{b}", a = a, b = b));
    text!("Remove {parts}.", "删去 {parts}。", parts = parts.unwrap_or_default())
}
