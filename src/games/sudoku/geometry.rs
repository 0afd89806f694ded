//! Cells, and the rows, columns and boxes that they form. All are counted from 0.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::sets::Cells;

/// Written as players do, counting from 1: `r3c6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    /// In reading order.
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

    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    pub const fn units(self) -> [Unit; 3] {
        [Unit::Box(self.box_index() as u8), Unit::Row(self.row() as u8), Unit::Column(self.column() as u8)]
    }

    /// The twenty other cells of its row, column and box.
    pub fn peers(self) -> Cells {
        let [a, b, c] = self.units().map(Unit::cells);
        (a | b | c).without(self)
    }

    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// The cell so many rows and columns away, wrapping round at the edges.
    pub fn shifted(self, rows: isize, columns: isize) -> Self {
        let wrap = |from: usize, by: isize| (from as isize + by).rem_euclid(9) as usize;
        Self::at(wrap(self.row(), rows), wrap(self.column(), columns))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A row, column or box: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Box(u8),
    Row(u8),
    Column(u8),
}

static UNIT_CELLS: [Cells; 27] = {
    let (mut units, mut index) = ([Cells::NONE; 27], 0);
    while index < 81 * 3 {
        let cell = Cell::from_index(index / 3);
        let unit = cell.units()[index % 3].index();
        units[unit] = units[unit].with(cell);
        index += 1;
    }
    units
};

impl Unit {
    /// Boxes come first, since that is where people look first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::boxes().chain(Self::lines())
    }

    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box)
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column))
    }

    /// The units that hold all of the cells.
    pub fn around(cells: Cells) -> impl Iterator<Item = Self> {
        cells.first().into_iter().flat_map(Cell::units).filter(move |unit| cells.is_within(unit.cells()))
    }

    const fn index(self) -> usize {
        match self {
            Self::Box(index) => index as usize,
            Self::Row(index) => 9 + index as usize,
            Self::Column(index) => 18 + index as usize,
        }
    }

    pub fn cells(self) -> Cells {
        UNIT_CELLS[self.index()]
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        self.index() / 9 == other.index() / 9
    }

    /// Its number among its kind, counted from 1.
    pub fn number(self) -> usize {
        self.index() % 9 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_sees_twenty_others_and_is_read_back_from_its_name() {
        for cell in Cell::all() {
            assert_eq!(Cell::all().filter(|&other| cell.sees(other)).count(), 20);
            assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
        }
    }
}
