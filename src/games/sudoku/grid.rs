//! Eighty-one cells, each blank or holding a digit.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::digits::Digit;
use super::geometry::Cell;
use crate::typed;

/// Written as one line, with `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    /// Reads 81 cells, with any usual sign for a blank. White space is passed over.
    pub fn parse(text: &str) -> Result<Self, GridError> {
        let read = |(index, character)| match Digit::from_char(character) {
            None if !"0.-_*xX?".contains(character) => {
                Err(GridError::NotACell { character, place: index + 1 })
            }
            digit => Ok(digit),
        };
        let text = typed::normalize(text);
        let cells: Vec<_> =
            text.chars().filter(|c| !c.is_whitespace()).enumerate().map(read).collect::<Result<_, _>>()?;
        let count = cells.len();
        cells.try_into().map(Self).map_err(|_| GridError::WrongCount(count))
    }

    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().zip(&self.0).filter_map(|(cell, digit)| Some((cell, (*digit)?)))
    }

    pub fn blanks(&self) -> usize {
        81 - self.filled().count()
    }

    /// Whether the cell's digit stands again in its row, column or box.
    pub fn clashes_at(&self, cell: Cell) -> bool {
        self[cell].is_some() && Cell::all().any(|other| self[other] == self[cell] && cell.sees(other))
    }

    pub fn clashes(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.clashes_at(cell))
    }

    pub fn is_solved(&self) -> bool {
        self.0.iter().all(Option::is_some) && self.clashes().next().is_none()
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
            assert_eq!(grid.clashes().count(), clashes, "{other}");
        }
    }

    #[test]
    fn a_latin_square_with_wrong_boxes_is_not_solved() {
        let shifted_rows: String = (0..81).map(|i| Digit::from_index((i / 9 + i) % 9).to_char()).collect();
        assert!(!Grid::parse(&shifted_rows).unwrap().is_solved());
    }
}
