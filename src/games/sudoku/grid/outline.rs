//! The lines of a layout, as SVG paths. The board, its small pictures and the printer all draw these.

use std::fmt::Write;

use super::candidates::Candidate;
use super::digits::Digit;
use super::geometry::{Cell, Size};
use super::layout::Layout;
use super::sets::{Cells, Digits};

/// A cell's side on the canvas.
pub const CELL: isize = 100;
/// How far a cage's line runs inside its cells.
const INSET: isize = 7;
/// What a cage's line leaves free of its first corner, for its sum: along the top, and down the side.
const SUM_ROOM: (isize, isize) = (32, 29);

/// Steps in rows and columns: out of a cell through its top, right, bottom and left side.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

pub fn centre(cell: Cell) -> (isize, isize) {
    (cell.column() as isize * CELL + CELL / 2, cell.row() as isize * CELL + CELL / 2)
}

/// How many marks stand side by side in a cell.
fn marks_across(size: Size) -> usize {
    if size == Size::Four { 2 } else { 3 }
}

/// A mark's column and row in its cell.
pub fn mark_place(size: Size, digit: Digit) -> (usize, usize) {
    (digit.index() % marks_across(size), digit.index() / marks_across(size))
}

/// A cell's marks as lines of text, each in its place. A space as wide as a digit stands for a missing one.
pub fn marks_as_lines(size: Size, marks: Digits) -> String {
    const FIGURE_SPACE: char = '\u{2007}';
    let mut lines = String::new();
    for digit in Digit::all().take(size.side()) {
        if let (0, 1..) = mark_place(size, digit) {
            lines.push('\n');
        }
        if marks.contains(digit) {
            lines += &digit.to_string();
        } else {
            lines.push(FIGURE_SPACE);
        }
    }
    lines
}

/// The middle of a mark, as `style/sudoku/grid.css` places it. A killer's keep clear of its cages and sums.
pub fn mark_centre(layout: &Layout, Candidate { cell, digit }: Candidate) -> (isize, isize) {
    let has_sum = layout.cage_of(cell).is_some_and(|cage| cage.cells.first() == Some(cell));
    let (left, top, width, height) = match (layout.size(), layout.cages().is_empty()) {
        (Size::Nine, true) => (4, 4, 31, 31),
        (Size::Six, true) => (4, 19, 31, 31),
        (Size::Four, true) => (19, 19, 31, 31),
        (Size::Nine, false) if has_sum => (39, 10, 18, 27),
        (Size::Nine, false) => (11, 10, 26, 27),
        (Size::Six, false) => (11, 35, 26, 27),
        (Size::Four, false) => (24, 35, 26, 27),
    };
    let (column, row) = mark_place(layout.size(), digit);
    let (x, y) = (cell.column() as isize * CELL, cell.row() as isize * CELL);
    (x + left + column as isize * width + width / 2, y + top + row as isize * height + height / 2)
}

fn add_line(path: &mut String, (x1, y1): (isize, isize), (x2, y2): (isize, isize)) {
    // Writing to a `String` cannot fail.
    _ = write!(path, "M{x1} {y1}L{x2} {y2}");
}

/// A line for each side by which a cell borders on others, `inset` inside it. The lines meet at the corners.
fn add_outline(path: &mut String, cells: Cells, inset: isize, (along_top, down_side): (isize, isize)) {
    for cell in cells.iter() {
        let has = |rows, columns| cell.moved(rows, columns).is_some_and(|other| cells.contains(other));
        let (x, y) = centre(cell);
        for (rows, columns) in SIDES.into_iter().filter(|&(rows, columns)| !has(rows, columns)) {
            // `way` is −1 for the upper or left end, and 1 for the other.
            let end = |way: isize| {
                let (down, right) = (way * columns.abs(), way * rows.abs());
                let reach = match (has(down, right), has(down + rows, right + columns)) {
                    _ if cells.first() == Some(cell) && way + rows + columns == -2 => {
                        CELL / 2 - inset - if rows == 0 { down_side } else { along_top }
                    }
                    (false, _) => CELL / 2 - inset,
                    (true, false) => CELL / 2,
                    (true, true) => CELL / 2 + inset,
                };
                let out = CELL / 2 - inset;
                (x + columns * out + right * reach, y + rows * out + down * reach)
            };
            add_line(path, end(-1), end(1));
        }
    }
}

/// Between all cells.
pub fn thin_lines(layout: &Layout) -> String {
    let (side, mut path) = (layout.size() as isize, String::new());
    for at in (0..=side).map(|line| line * CELL) {
        add_line(&mut path, (at, 0), (at, side * CELL));
        add_line(&mut path, (0, at), (side * CELL, at));
    }
    path
}

/// Round each box or region.
pub fn heavy_lines(layout: &Layout) -> String {
    let mut path = String::new();
    layout.boxes().for_each(|unit| add_outline(&mut path, unit.cells, 0, (0, 0)));
    path
}

pub fn cage_lines(layout: &Layout) -> String {
    let mut path = String::new();
    layout.cages().iter().for_each(|cage| add_outline(&mut path, cage.cells, INSET, SUM_ROOM));
    path
}

pub fn diagonals(layout: &Layout) -> String {
    let (end, mut path) = (layout.size() as isize * CELL, String::new());
    if layout.shape().has_diagonals {
        add_line(&mut path, (0, 0), (end, end));
        add_line(&mut path, (0, end), (end, 0));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::setup::tests::linked;

    #[test]
    fn each_mark_keeps_its_place_in_the_lines_of_its_cell() {
        let marks = Digits::from_iter("1349".chars().filter_map(Digit::from_char));
        let lines = [Size::Nine, Size::Six, Size::Four].map(|size| marks_as_lines(size, marks));
        assert_eq!(
            lines.map(|lines| lines.replace('\u{2007}', "_")),
            ["1_3\n4__\n__9", "1_3\n4__", "1_\n34"]
        );
    }

    #[test]
    fn a_bent_cage_has_one_line_whose_ends_leave_room_for_its_sum() {
        let path = cage_lines(&linked("p=0000000000000000&cages=aa00a00000000000&sums=6").layout);
        let points = Vec::from_iter(path.split(['M', 'L']).skip(1));
        let ends = points.iter().filter(|point| points.iter().filter(|other| other == point).count() != 2);
        assert_eq!(Vec::from_iter(ends.copied()), ["39 7", "7 36"]);
    }
}
