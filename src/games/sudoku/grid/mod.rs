//! A square of cells, each blank or holding a digit. Its modules have the rest of what a puzzle is made of.

pub mod areas;
pub mod cage;
pub mod candidates;
pub mod digits;
pub mod geometry;
pub mod kind;
pub mod layout;
pub mod outline;
pub mod sets;
pub mod setup;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::typed;
use digits::Digit;
use geometry::{Cell, Size};
use sets::Cells;

/// Written as one line, with `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Option<Digit>>", try_from = "Vec<Option<Digit>>")]
pub struct Grid {
    size: Size,
    /// Those beyond a small grid stay blank.
    digits: [Option<Digit>; 81],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridError {
    /// `place` counts cells from 1.
    NotACell {
        character: char,
        place: usize,
    },
    WrongCount(usize),
    TooHigh(Digit, Size),
}

pub fn is_blank(character: char) -> bool {
    Grid::BLANKS.contains(character)
}

impl Grid {
    pub const EMPTY: Self = Self::empty(Size::Nine);
    /// The signs that people use for a blank.
    pub const BLANKS: &str = "0.-_*xX?·□";

    pub const fn empty(size: Size) -> Self {
        Self { size, digits: [None; 81] }
    }

    /// Reads 81 cells, with any usual sign for a blank. White space is passed over.
    pub fn parse(text: &str) -> Result<Self, GridError> {
        let cells = read_cells(text)?;
        if cells.len() == 81 { cells.try_into() } else { Err(GridError::WrongCount(cells.len())) }
    }

    /// Reads just 81 digits and dots, with a given among them, and is quick about it.
    pub fn from_line(line: &str) -> Option<Self> {
        let bytes: &[u8; 81] = line.as_bytes().try_into().ok()?;
        let count = |wanted: fn(u8) -> bool| bytes.iter().map(|&byte| u8::from(wanted(byte))).sum::<u8>();
        let givens = count(|byte| matches!(byte, b'1'..=b'9'));
        // Only one sign counts. A line with both is left to the importer, since one may be markup.
        let blanks = count(|byte| byte == b'.').max(count(|byte| byte == b'0'));
        let digits = bytes.map(|byte| Digit::from_char(byte.into()));
        (givens > 0 && givens + blanks == 81).then_some(Self { size: Size::Nine, digits })
    }

    /// Reads 16, 36 or 81 cells. Only for a link or a save: elsewhere 36 are more likely part of 81.
    pub fn parse_any_size(text: &str) -> Result<Self, GridError> {
        read_cells(text)?.try_into()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().zip(&self.digits).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn blanks(&self) -> Cells {
        self.size.cells() & Cell::all().filter(|&cell| self[cell].is_none()).collect()
    }

    pub fn cells_with(&self, digit: Digit) -> Cells {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// A blank counts as 0.
    pub fn sum_of(&self, cells: Cells) -> usize {
        cells.iter().filter_map(|cell| self[cell]).map(Digit::value).sum()
    }

    pub fn differences(&self, other: &Self) -> Cells {
        Cell::all().filter(|&cell| self[cell] != other[cell]).collect()
    }
}

fn read_cells(text: &str) -> Result<Vec<Option<Digit>>, GridError> {
    let read = |(index, character)| match Digit::from_char(character) {
        None if !is_blank(character) => Err(GridError::NotACell { character, place: index + 1 }),
        digit => Ok(digit),
    };
    typed::normalize(text).chars().filter(|c| !c.is_whitespace()).enumerate().map(read).collect()
}

impl TryFrom<Vec<Option<Digit>>> for Grid {
    type Error = GridError;

    fn try_from(digits: Vec<Option<Digit>>) -> Result<Self, GridError> {
        let size = Size::with_cell_count(digits.len()).ok_or(GridError::WrongCount(digits.len()))?;
        let mut grid = Self::empty(size);
        for (cell, digit) in size.cells().iter().zip(digits) {
            if let Some(digit) = digit.filter(|digit| digit.value() > size.side()) {
                return Err(GridError::TooHigh(digit, size));
            }
            grid[cell] = digit;
        }
        Ok(grid)
    }
}

impl From<Grid> for Vec<Option<Digit>> {
    fn from(grid: Grid) -> Self {
        grid.size.cells().iter().map(|cell| grid[cell]).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let signs = self.digits.map(|digit| digit.map_or('.', Digit::to_char) as u8);
        let (signs, side) = (std::str::from_utf8(&signs).map_err(|_| fmt::Error)?, self.size.side());
        if self.size == Size::Nine {
            return f.write_str(signs);
        }
        (0..side).try_for_each(|row| f.write_str(&signs[9 * row..][..side]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_exactly_81_cells() {
        let grid = Grid::parse(&format!("５ 0-\n{}", "x".repeat(78))).unwrap();
        assert_eq!(grid.to_string(), format!("5{}", ".".repeat(80)));
        assert_eq!(Grid::parse(&".".repeat(80)), Err(GridError::WrongCount(80)));
        assert_eq!(Grid::parse(&".".repeat(82)), Err(GridError::WrongCount(82)));
        assert_eq!(Grid::parse("12z"), Err(GridError::NotACell { character: 'z', place: 3 }));
    }

    #[test]
    fn a_small_grid_is_read_only_where_one_is_expected() {
        let cells = "1234............";
        assert_eq!(Grid::parse(cells), Err(GridError::WrongCount(16)));
        let grid = Grid::parse_any_size(cells).unwrap();
        assert_eq!((grid.to_string().as_str(), grid.blanks().len()), (cells, 12));
    }
}
