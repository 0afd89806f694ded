//! A puzzle as it was found: its givens, and how far a player had got.

use super::Fault;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::{Cells, Digits};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::{Grid, GridError, is_blank};
use crate::games::sudoku::play::moves::Move;

/// What a text says about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Blank,
    Given(Digit),
    Entered(Digit),
    /// All that the cell can still take.
    Candidates(Digits),
    /// Pencil marks that may be only some of the candidates.
    Notes(Digits),
    /// A field with nothing in it: a blank, or a spreadsheet's margin.
    Empty,
    /// A field with something else in it.
    Stray,
}

impl Square {
    pub fn from_char(character: char) -> Option<Self> {
        match Digit::from_char(character) {
            Some(digit) => Some(Self::Given(digit)),
            None => is_blank(character).then_some(Self::Blank),
        }
    }

    /// In a grid of candidates, nothing tells a given from a cell that has only one left.
    pub fn from_candidates(digits: Digits) -> Self {
        digits.only().map_or(Self::Candidates(digits), Self::Given)
    }

    /// Whether it is written as a cell, rather than being empty or something else.
    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Empty | Self::Stray)
    }

    pub fn has_digit(self) -> bool {
        self.is_cell() && self != Self::Blank
    }
}

/// The digits whose bits are set, from the lowest.
pub fn digits_in(bits: u32) -> Digits {
    Digit::all().filter(|digit| bits >> digit.index() & 1 == 1).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub givens: Grid,
    /// `None` for a plain 9×9.
    pub layout: Option<Layout>,
    /// Boxed, since few of a large file's puzzles have any.
    pub(super) progress: Option<Box<Progress>>,
    /// Whether it is all that its line holds.
    pub(super) is_listed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Progress {
    entries: Vec<Candidate>,
    marks: Marks,
    /// The cells whose marks are all of their candidates, so that any others have been ruled out.
    fully_marked: Cells,
}

impl From<Grid> for Found {
    fn from(givens: Grid) -> Self {
        Self { givens, layout: None, progress: None, is_listed: false }
    }
}

impl From<Setup> for Found {
    fn from(Setup { layout, givens }: Setup) -> Self {
        Self { layout: Some(layout).filter(|layout| !layout.is_classic()), ..givens.into() }
    }
}

impl Found {
    pub fn setup(&self) -> Setup {
        Setup { layout: self.layout.clone().unwrap_or_else(Layout::classic), givens: self.givens }
    }

    pub(super) fn from_squares(squares: &[Square]) -> Result<Self, Fault> {
        if squares.len() != 81 {
            return Err(GridError::WrongCount(squares.len()).into());
        }
        let mut found = Self::from(Grid::EMPTY);
        for (cell, &square) in Cell::all().zip(squares) {
            match square {
                Square::Given(digit) => found.givens[cell] = Some(digit),
                Square::Stray => return Err(Fault::Column(cell.column() + 1)),
                _ => found.add(cell, square),
            }
        }
        Ok(found)
    }

    /// Adds what a player wrote in a cell that has no given.
    pub(super) fn add(&mut self, cell: Cell, square: Square) {
        if self.givens[cell].is_some() {
            return;
        }
        match square {
            Square::Entered(digit) => self.progress().entries.push(Candidate { cell, digit }),
            Square::Candidates(digits) | Square::Notes(digits) if !digits.is_empty() => {
                let progress = self.progress();
                progress.marks = progress.marks | Marks::of(Cells::of(cell), digits);
                if square == Square::Candidates(digits) {
                    progress.fully_marked |= Cells::of(cell);
                }
            }
            _ => {}
        }
    }

    fn progress(&mut self) -> &mut Progress {
        let none = || Progress { entries: Vec::new(), marks: Marks::default(), fully_marked: Cells::NONE };
        self.progress.get_or_insert_with(|| Box::new(none()))
    }

    /// Takes a later stage of the same puzzle as the player's position.
    pub(super) fn continue_to(&mut self, later: &Self) {
        for (cell, digit) in later.grid().filled() {
            self.add(cell, Square::Entered(digit));
        }
        if let Some(theirs) = &later.progress {
            let progress = self.progress();
            (progress.marks, progress.fully_marked) = (theirs.marks, theirs.fully_marked);
        }
    }

    /// The givens and the player's digits.
    pub(super) fn grid(&self) -> Grid {
        let mut grid = self.givens;
        for entry in self.progress.iter().flat_map(|progress| &progress.entries) {
            grid[entry.cell] = Some(entry.digit);
        }
        grid
    }

    /// The moves that lead from the givens to the player's position. A finished puzzle has none.
    pub fn moves(&self) -> Vec<Move> {
        let Some(progress) = &self.progress else { return Vec::new() };
        let (grid, setup) = (self.grid(), self.setup());
        if setup.layout.is_solved(&grid) {
            return Vec::new();
        }
        let solution = (!progress.entries.is_empty()).then(|| setup.solution()).flatten();
        let is_right =
            |entry: &Candidate| solution.is_none_or(|solution| solution[entry.cell] == Some(entry.digit));
        let (right, wrong): (Vec<_>, Vec<_>) = progress.entries.iter().copied().partition(is_right);

        // The coach takes a candidate as gone once it has been written and then struck.
        let marks = progress.marks.within(grid.blanks());
        let struck = Setup { givens: grid, ..setup }.board().marks().within(progress.fully_marked) - marks;
        let written = marks | struck;
        let mut moves = Vec::from_iter(right.into_iter().map(Move::Enter));
        moves.extend(written.digits().iter().map(|digit| Move::Mark(written[digit], digit)));
        moves.extend(struck.digits().iter().map(|digit| Move::Unmark(struck[digit], digit)));
        // Last, so that going back to the first mistake keeps the rest.
        moves.extend(wrong.into_iter().map(Move::Enter));
        moves
    }
}
