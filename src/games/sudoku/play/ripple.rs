//! The cells that celebrate when an entry finishes a row, a column or a box.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::Cells;

/// The cell that was just filled, and the cells of each unit that it finishes; all cells, if it is the last.
/// A ripple goes by the rules and not by the solution, so it gives nothing away.
pub fn ripple(layout: &Layout, before: &Grid, after: &Grid) -> Option<(Cell, Cells)> {
    let entered = before.differences(after).only().filter(|&cell| after[cell].is_some())?;
    let unsettled = after.blanks() | layout.clashes(after);
    if unsettled.is_empty() {
        return Some((entered, layout.size().cells()));
    }
    let finished = layout.units_of(entered).iter().filter(|unit| (unit.cells & unsettled).is_empty());
    finished.map(|unit| unit.cells).reduce(|all, more| all | more).map(|cells| (entered, cells))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_entry_that_finishes_a_unit_without_a_clash_ripples() {
        let grid = |row: &str| Grid::parse(&format!("{row:0<81}")).unwrap();
        let count = |before, after| {
            ripple(&Layout::classic(), &grid(before), &grid(after)).map(|(_, cells)| cells.len())
        };
        assert_eq!(count("12345678", "123456789"), Some(9));
        assert_eq!(count("023456789456000000789", "123456789456000000789"), Some(15));
        assert_eq!(
            [count("12345678", "123456788"), count("123456789", "12345678"), count("1", "123456789")],
            [None; 3]
        );
    }
}
