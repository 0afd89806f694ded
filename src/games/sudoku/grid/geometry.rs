//! Cells, the sizes of a grid, and units. A small grid lies in the top left corner of a 9×9 one, so a
//! cell has the same number in every size. All are counted from 0.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::sets::{Cells, Digits};

/// Written as players do, counting from 1: `r3c6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    /// Those of a 9×9 grid, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Both are below 9.
    pub const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < 9 && column < 9);
        Self((row * 9 + column) as u8)
    }

    /// `index` is below 81.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = text.as_bytes() else { return None };
        Some(Self::at((row - b'1').into(), (column - b'1').into()))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell so many rows and columns away, unless that is off the largest grid.
    pub fn moved(self, rows: isize, columns: isize) -> Option<Self> {
        let along = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < 9);
        Some(Self::at(along(self.row(), rows)?, along(self.column(), columns)?))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    Four = 4,
    Six = 6,
    Nine = 9,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() * size.side() == count)
    }

    pub const fn side(self) -> usize {
        self as usize
    }

    pub fn cells(self) -> Cells {
        match self {
            Self::Four => const { Cells::square(4) },
            Self::Six => const { Cells::square(6) },
            Self::Nine => Cells::ALL,
        }
    }

    pub fn digits(self) -> Digits {
        Digits::up_to(self.side())
    }

    /// What the digits of a unit add up to.
    pub fn unit_sum(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }

    pub fn box_index(self, cell: Cell) -> usize {
        let height = self.side().isqrt();
        let width = self.side() / height;
        cell.row() / height * height + cell.column() / width
    }

    /// The cell so many rows and columns away, wrapping round at the edges.
    pub fn shifted(self, cell: Cell, rows: isize, columns: isize) -> Cell {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(self as isize) as usize;
        Cell::at(wrap(cell.row(), rows), wrap(cell.column(), columns))
    }

    /// Where a half turn takes the cell.
    pub fn opposite(self, cell: Cell) -> Cell {
        Cell::at(self.side() - 1 - cell.row(), self.side() - 1 - cell.column())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnitKind {
    Box,
    /// A jigsaw's, in the place of a box.
    Region,
    Row,
    Column,
    /// The first falls from the top left corner, and the second rises to the top right one.
    Diagonal,
}

/// Cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub kind: UnitKind,
    /// Among its kind, counted from 1.
    pub number: usize,
    pub cells: Cells,
}

impl Unit {
    pub fn is_box_or_region(self) -> bool {
        matches!(self.kind, UnitKind::Box | UnitKind::Region)
    }

    pub fn is_row_or_column(self) -> bool {
        matches!(self.kind, UnitKind::Row | UnitKind::Column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_read_back_from_its_name() {
        assert!(Cell::all().all(|cell| Cell::parse(&cell.to_string()) == Some(cell)));
    }

    #[test]
    fn small_boxes_are_two_rows_high() {
        let boxes =
            |size: Size| String::from_iter(size.cells().iter().map(|cell| size.box_index(cell).to_string()));
        assert_eq!(boxes(Size::Four), "0011001122332233");
        assert_eq!(boxes(Size::Six), "000111000111222333222333444555444555");
    }
}
