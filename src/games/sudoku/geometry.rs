//! Cells, and the rows, columns and boxes that they form. All are counted from 0.

use std::fmt;

use serde::{Deserialize, Serialize};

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

    /// Whether the two are different cells of one row, column or box.
    pub fn sees(self, other: Self) -> bool {
        self != other
            && (self.row() == other.row()
                || self.column() == other.column()
                || self.box_index() == other.box_index())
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
