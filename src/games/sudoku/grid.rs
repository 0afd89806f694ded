//! Eighty-one cells, each blank or holding a digit.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::digits::Digit;
use super::geometry::Cell;
use super::sets::Cells;
use crate::link::Link;
use crate::typed;

/// Written as one line, with `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Option<Digit>>", try_from = "Vec<Option<Digit>>")]
pub struct Grid([Option<Digit>; 81]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridError {
    /// `place` counts cells from 1.
    NotACell {
        character: char,
        place: usize,
    },
    WrongCount(usize),
}

pub fn is_blank(character: char) -> bool {
    Grid::BLANKS.contains(character)
}

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);
    /// The signs that people use for a blank.
    pub const BLANKS: &str = "0.-_*xX?·□";

    /// Reads 81 cells, with any usual sign for a blank. White space is passed over.
    pub fn parse(text: &str) -> Result<Self, GridError> {
        let read = |(index, character)| match Digit::from_char(character) {
            None if !is_blank(character) => Err(GridError::NotACell { character, place: index + 1 }),
            digit => Ok(digit),
        };
        let text = typed::normalize(text);
        let cells: Vec<_> =
            text.chars().filter(|c| !c.is_whitespace()).enumerate().map(read).collect::<Result<_, _>>()?;
        cells.try_into()
    }

    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().zip(&self.0).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn blanks(&self) -> Cells {
        Cell::all().filter(|&cell| self[cell].is_none()).collect()
    }

    pub fn cells_with(&self, digit: Digit) -> Cells {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The cells whose digit stands again in their row, column or box.
    pub fn clashes(&self) -> Cells {
        let clashing = |cells: Cells| cells.iter().filter(move |cell| cell.peers().meets(cells));
        Digit::all().flat_map(|digit| clashing(self.cells_with(digit))).collect()
    }

    pub fn differences(&self, other: &Self) -> Cells {
        Cell::all().filter(|&cell| self[cell] != other[cell]).collect()
    }

    /// With 0 for a blank, since chat apps clip the dots from the end of a link.
    pub fn link(&self, path: &str) -> Link {
        Link::to(path).with("p", self.to_string().replace('.', "0"))
    }

    #[cfg(test)]
    pub fn is_solved(&self) -> bool {
        self.0.iter().all(Option::is_some) && self.clashes().is_empty()
    }
}

impl TryFrom<Vec<Option<Digit>>> for Grid {
    type Error = GridError;

    fn try_from(cells: Vec<Option<Digit>>) -> Result<Self, GridError> {
        cells.try_into().map(Self).map_err(|cells: Vec<_>| GridError::WrongCount(cells.len()))
    }
}

impl From<Grid> for Vec<Option<Digit>> {
    fn from(grid: Grid) -> Self {
        grid.0.into()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(|digit| digit.map_or('.', Digit::to_char)).collect::<String>())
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
    fn rows_columns_and_boxes_all_count() {
        for (other, clashes) in
            [(Cell::at(0, 8), 2), (Cell::at(8, 0), 2), (Cell::at(2, 2), 2), (Cell::at(3, 3), 0)]
        {
            let mut grid = Grid::EMPTY;
            grid[Cell::at(0, 0)] = Digit::from_char('7');
            grid[other] = Digit::from_char('7');
            assert_eq!(grid.clashes().len(), clashes, "{other}");
        }
    }

    #[test]
    fn a_latin_square_with_wrong_boxes_is_not_solved() {
        let shifted_rows: String = (0..81).map(|i| Digit::from_index((i / 9 + i) % 9).to_char()).collect();
        assert!(!Grid::parse(&shifted_rows).unwrap().is_solved());
    }
}
