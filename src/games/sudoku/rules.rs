//! A puzzle with the player's entries, and the moves that change them.

use std::fmt;

use super::digits::Digit;
use super::geometry::Cell;
use super::grid::Grid;
use super::solver::{Solutions, solve};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    solution: Grid,
    /// The givens and the entries.
    grid: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAPuzzle {
    NoSolution,
    SeveralSolutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `r3c6=4`
    Enter(Cell, Digit),
    /// `r3c6=0`
    Erase(Cell),
    /// `reset`: back to the givens. As a move, it can be undone.
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Given,
    NothingToErase,
}

/// What Check reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right so far.
    Unfinished {
        blanks: usize,
    },
    /// These entries differ from the solution.
    Wrong(Vec<Cell>),
    Solved,
}

impl Position {
    pub fn new(givens: Grid) -> Result<Self, NotAPuzzle> {
        match solve(&givens) {
            Solutions::None => Err(NotAPuzzle::NoSolution),
            Solutions::One(solution) => Ok(Self { givens, solution, grid: givens }),
            Solutions::Several(..) => Err(NotAPuzzle::SeveralSolutions),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens[cell].is_some()
    }

    pub fn check(&self) -> Verdict {
        let is_wrong = |&cell: &Cell| self.grid[cell].is_some() && self.grid[cell] != self.solution[cell];
        let wrong: Vec<_> = Cell::all().filter(is_wrong).collect();
        match self.grid.blanks() {
            _ if !wrong.is_empty() => Verdict::Wrong(wrong),
            0 => Verdict::Solved,
            blanks => Verdict::Unfinished { blanks },
        }
    }
}

impl Puzzle for Position {
    type Move = Move;
    type Illegal = Illegal;
    const SLUG: &'static str = "sudoku";

    fn play(&mut self, &step: &Move) -> Result<(), Illegal> {
        match step {
            Move::Enter(cell, _) | Move::Erase(cell) if self.is_given(cell) => return Err(Illegal::Given),
            Move::Erase(cell) if self.grid[cell].is_none() => return Err(Illegal::NothingToErase),
            Move::Reset if self.grid == self.givens => return Err(Illegal::NothingToErase),
            Move::Enter(cell, digit) => self.grid[cell] = Some(digit),
            Move::Erase(cell) => self.grid[cell] = None,
            Move::Reset => self.grid = self.givens,
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.grid.is_solved()
    }

    fn write_setup(&self) -> String {
        self.givens.to_string()
    }

    fn read_setup(text: &str) -> Option<Self> {
        Self::new(Grid::parse(text).ok()?).ok()
    }

    fn read_move(text: &str) -> Option<Move> {
        if text == "reset" {
            return Some(Move::Reset);
        }
        let (cell, digit) = text.split_once('=')?;
        let cell = Cell::parse(cell)?;
        match digit.parse().ok()? {
            '0' => Some(Move::Erase(cell)),
            digit => Some(Move::Enter(cell, Digit::from_char(digit)?)),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Enter(cell, digit) => write!(f, "{cell}={digit}"),
            Self::Erase(cell) => write!(f, "{cell}=0"),
            Self::Reset => f.write_str("reset"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::generate;
    use super::*;
    use crate::random;

    #[test]
    fn check_tells_apart_unfinished_wrong_and_solved() {
        let start = Position::new(generate::classic(&mut random::seeded(3))).unwrap();
        let mut position = start.clone();
        let (givens, answers): (Vec<_>, Vec<_>) =
            start.solution.filled().partition(|&(cell, _)| start.is_given(cell));
        assert_eq!(position.check(), Verdict::Unfinished { blanks: 48 });
        assert_eq!(position.play(&Move::Erase(givens[0].0)), Err(Illegal::Given));

        let (cell, right) = answers[0];
        position.play(&Move::Enter(cell, Digit::all().find(|&digit| digit != right).unwrap())).unwrap();
        assert_eq!(position.check(), Verdict::Wrong(vec![cell]));
        position.play(&Move::Reset).unwrap();
        assert_eq!(position, start);

        answers.iter().for_each(|&(cell, digit)| position.play(&Move::Enter(cell, digit)).unwrap());
        assert!(position.is_won() && position.check() == Verdict::Solved);
    }

    #[test]
    fn moves_are_read_back_from_their_text() {
        for text in ["r3c6=4", "r9c1=0", "reset"] {
            assert_eq!(Position::read_move(text).unwrap().to_string(), text);
        }
    }
}
