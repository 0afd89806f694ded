//! A grid with the digits that each empty cell can still take.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Grid;
use super::digits::Digit;
use super::geometry::{Cell, Unit};
use super::layout::Layout;
use super::sets::{Cells, Digits};

/// A digit in a cell. Written `r3c6-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const COUNT: usize = 81 * 9;

    pub fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (cell, digit) = text.split_once('-')?;
        Some(Self::new(Cell::parse(cell)?, Digit::from_char(digit.parse().ok()?)?))
    }

    pub fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.cell, self.digit)
    }
}

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Marks([Cells; 9]);

impl Marks {
    /// Each of the digits in each of the cells.
    pub fn of(cells: Cells, digits: Digits) -> Self {
        let mut marks = Self::default();
        digits.iter().for_each(|digit| marks[digit] = cells);
        marks
    }

    pub fn of_digit(cells: Cells, digit: Digit) -> Self {
        Self::of(cells, Digits::of(digit))
    }

    pub fn in_cell(cell: Cell) -> Self {
        Self([Cells::of(cell); 9])
    }

    pub fn at(&self, cell: Cell) -> Digits {
        Digit::all().filter(|&digit| self[digit].contains(cell)).collect()
    }

    pub fn cells(&self) -> Cells {
        self.0.into_iter().collect()
    }

    pub fn digits(&self) -> Digits {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self[digit].contains(cell)
    }

    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self[digit] |= Cells::of(cell);
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| self[digit].iter().map(move |cell| Candidate { cell, digit }))
    }

    pub fn within(self, cells: Cells) -> Self {
        self & Self([cells; 9])
    }

    pub fn outside(self, cells: Cells) -> Self {
        self - Self([cells; 9])
    }
}

impl std::ops::Index<Digit> for Marks {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl std::ops::IndexMut<Digit> for Marks {
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

macro_rules! for_each_digit {
    ($($trait:ident $method:ident),*) => {$(
        impl std::ops::$trait for Marks {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|digit| self.0[digit].$method(other.0[digit])))
            }
        }
    )*};
}

for_each_digit!(BitAnd bitand, BitOr bitor, Sub sub);

impl FromIterator<Candidate> for Marks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut marks = Self::default();
        candidates.into_iter().for_each(|candidate| marks.insert(candidate));
        marks
    }
}

/// What the techniques see. The solution is not part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates {
    pub layout: Layout,
    grid: Grid,
    blanks: Cells,
    marks: Marks,
    /// The same as `marks`, by cell.
    digits: [Digits; 81],
}

impl Candidates {
    /// All that the digits among each cell's peers allow, but for `removed`. Sums play no part.
    pub fn new(layout: &Layout, grid: &Grid, removed: Marks) -> Self {
        let blanks = grid.blanks();
        let mut marks = Marks::of(blanks, layout.digits()) - removed;
        for (cell, digit) in grid.filled() {
            marks[digit] -= layout.peers(cell);
        }
        let digits = std::array::from_fn(|index| marks.at(Cell::from_index(index)));
        Self { layout: layout.clone(), grid: *grid, blanks, marks, digits }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    pub fn at(&self, cell: Cell) -> Digits {
        self.digits[cell.index()]
    }

    /// The digits that any of the cells can take.
    pub fn among(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.at(cell)).collect()
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.marks[digit]
    }

    pub fn places_in(&self, unit: Unit, digit: Digit) -> Cells {
        self.marks[digit] & unit.cells
    }

    pub fn open_cells(&self) -> Cells {
        self.marks.cells()
    }

    pub fn cells_with_count(&self, count: usize) -> Cells {
        self.open_cells().iter().filter(|&cell| self.at(cell).len() == count).collect()
    }

    /// The units in which the digit has just two places, with those places in either order.
    pub fn strong_links(&self, digit: Digit) -> impl Iterator<Item = (Unit, Cell, Cell)> {
        let pairs =
            self.layout.units().filter_map(move |unit| Some((unit, self.places_in(unit, digit).pair()?)));
        pairs.flat_map(|(unit, [a, b])| [(unit, a, b), (unit, b, a)])
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.marks[digit] -= Cells::of(cell);
        self.digits[cell.index()] -= Digits::of(digit);
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.grid[candidate.cell] = Some(candidate.digit);
        self.blanks = self.blanks.without(candidate.cell);
        (self.marks & self.layout.conflicting(candidate))
            .iter()
            .chain([candidate])
            .for_each(|gone| self.remove(gone));
    }
}
