//! Names for parts of the grid, as the explanations use them.

use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::geometry::{Cell, Unit, UnitKind};
use crate::games::sudoku::grid::sets::{Cells, Digits};
use crate::language::{Text, joined};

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
    let plural = |ending| if units.len() > 1 { ending } else { "" };
    let (kind, ending) = match units.first().map(|unit| (unit.kind, unit.number)) {
        Some((UnitKind::Diagonal, 1)) => return Text::new("the falling diagonal", "主对角线"),
        Some((UnitKind::Diagonal, _)) => return Text::new("the rising diagonal", "副对角线"),
        // Nobody can tell a region's number by looking at it.
        Some((UnitKind::Region, _)) => {
            let (ending, corners) = (plural("s"), units.iter().filter_map(|unit| unit.cells.first()));
            return text!(
                "the region{ending} at {cells}",
                "{cells} 所在的宫",
                cells = cells(corners.collect())
            );
        }
        Some((UnitKind::Row, _)) => (Text::new("row", "行"), plural("s")),
        Some((UnitKind::Column, _)) => (Text::new("column", "列"), plural("s")),
        _ => (Text::new("box", "宫"), plural("es")),
    };
    let numbers = Text::list(units.iter().map(|unit| Text::plain(unit.number)));
    text!("{kind}{ending} {numbers}", "第{numbers}{kind}", kind = kind, numbers = numbers)
}

pub fn first_cell(cells: Cells) -> Text {
    cells.first().map(cell).unwrap_or_default()
}

pub fn cage(Cage { cells, sum }: Cage) -> Text {
    text!("the cage of {sum} at {cell}", "{cell} 处和为 {sum} 的虚线框", cell = first_cell(cells))
}

/// "a, b or c".
pub fn either(options: impl IntoIterator<Item = Text>) -> Text {
    let mut options = Vec::from_iter(options);
    let last = options.pop().unwrap_or_default();
    match options.into_iter().reduce(|a, b| text!("{a}, {b}", "{a}、{b}", a = a, b = b)) {
        Some(others) => text!("{others} or {last}", "{others} 或 {last}", others = others, last = last),
        None => last,
    }
}

/// "1+5 or 2+4".
pub fn sums(sets: &[Digits]) -> Text {
    either(sets.iter().map(|set| Text::plain(joined(set.iter(), "+"))))
}

pub fn is(Candidate { cell: place, digit }: Candidate) -> Text {
    text!("{cell} is {digit}", "{cell} 是 {digit}", cell = cell(place))
}

pub fn is_not(Candidate { cell: place, digit }: Candidate) -> Text {
    text!("{cell} is not {digit}", "{cell} 不是 {digit}", cell = cell(place))
}

/// Digits that are marked in the same cells are named together.
fn by_cells(marks: Marks) -> Vec<(Cells, Digits)> {
    let mut groups: Vec<(Cells, Digits)> = Vec::new();
    for digit in marks.digits().iter() {
        match groups.iter_mut().find(|(cells, _)| *cells == marks[digit]) {
            Some((_, digits)) => *digits = digits.with(digit),
            None => groups.push((marks[digit], Digits::of(digit))),
        }
    }
    groups
}

/// "r1c2 and r1c3 cannot be 4 or 5".
pub fn absence(marks: Marks) -> Text {
    let part = |(from, gone): (Cells, Digits)| {
        let gone = either(gone.iter().map(Text::plain));
        text!("{cells} cannot be {gone}", "{cells} 不是 {gone}", cells = cells(from), gone = gone)
    };
    in_clauses(by_cells(marks).into_iter().map(part))
}

fn in_clauses(parts: impl Iterator<Item = Text>) -> Text {
    parts.reduce(|a, b| text!("{a}; {b}", "{a}，{b}", a = a, b = b)).unwrap_or_default()
}

/// A whole sentence: "Remove 4 from r1c2 and r1c3."
pub fn removal(marks: Marks) -> Text {
    let part = |(from, gone)| {
        text!("{digits} from {cells}", "{cells} 的 {digits}", digits = digits(gone), cells = cells(from))
    };
    text!("Remove {parts}.", "删去 {parts}。", parts = in_clauses(by_cells(marks).into_iter().map(part)))
}
