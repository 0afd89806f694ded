//! A position in the search: what follows from it, and where to guess.

use super::bands::Bands;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;

/// Digits are counted from 0 here.
pub struct Guess {
    pub digit: usize,
    pub cell: Cell,
    /// The cell's other candidate, where it is known to have just two.
    pub otherwise: Option<usize>,
}

#[derive(Clone)]
pub struct State {
    /// Where each digit stands or can still go.
    places: [Bands; 9],
    /// Each digit's places when they were last narrowed: while they stay so, it has nothing new.
    narrowed: [Bands; 9],
    /// Where each digit stands.
    placed: [Bands; 9],
    open: Bands,
}

impl State {
    /// `None` if two givens clash.
    pub fn new(puzzle: &Grid) -> Option<Self> {
        let ([mut placed, mut blocked], mut clashes) = ([[Bands::NONE; 9]; 2], Bands::NONE);
        for (cell, digit) in puzzle.filled() {
            let digit = digit.index();
            clashes = clashes | blocked[digit] & Bands::of(cell);
            placed[digit] = placed[digit] | Bands::of(cell);
            blocked[digit] = blocked[digit] | Bands::around(cell);
        }
        let open = placed.iter().fold(Bands::ALL, |open, &cells| open - cells);
        let places = std::array::from_fn(|digit| (open - blocked[digit]) | placed[digit]);
        clashes.is_empty().then_some(Self { places, narrowed: [Bands::ALL; 9], placed, open })
    }

    /// Also marks the digit as one to be narrowed.
    pub fn put(&mut self, digit: usize, cell: Cell) {
        self.places[digit] = (self.places[digit] - Bands::around(cell)) | Bands::of(cell);
        self.placed[digit] = self.placed[digit] | Bands::of(cell);
        self.open = self.open - Bands::of(cell);
        self.narrowed[digit] = Bands::ALL;
    }

    pub fn exclude(&mut self, digit: usize, cell: Cell) {
        self.places[digit] = self.places[digit] - Bands::of(cell);
    }

    /// Applies singles and locked candidates until nothing changes, and returns the cells that
    /// have two candidates, or `None` for a contradiction.
    pub fn propagate(&mut self) -> Option<Bands> {
        loop {
            let [mut once, mut twice, mut thrice] = [Bands::NONE; 3];
            for (places, &placed) in self.places.iter_mut().zip(&self.placed) {
                *places = *places & (self.open | placed);
                thrice = thrice | twice & *places;
                twice = twice | once & *places;
                once = once | *places;
            }
            // A cell has no digit left, or two digits were put into it in the same round.
            if !((Bands::ALL - once) | (twice - self.open)).is_empty() {
                return None;
            }
            let singles = self.open - twice;
            let mut digits_left = self.digits_with_news(singles);
            if digits_left == 0 {
                return Some(twice - thrice);
            }
            let mut faults = Bands::NONE;
            // Two at a time, and neither sees what the other finds, so that the processor can work on both at once.
            // An odd one out is narrowed twice, which costs less than a branch.
            while let digit @ 0..9 = digits_left.trailing_zeros() as usize {
                digits_left &= digits_left - 1;
                let other = (digits_left.trailing_zeros() as usize).min(8);
                let other = if digits_left == 0 { digit } else { other };
                digits_left &= digits_left.wrapping_sub(1);
                let (places, other_places) = (self.places[digit], self.places[other]);
                faults =
                    faults | self.narrow(digit, places, singles) | self.narrow(other, other_places, singles);
            }
            if !faults.is_empty() {
                return None;
            }
        }
    }

    /// A bit for each. Gathering them first spares a branch for each digit, which no processor could predict.
    fn digits_with_news(&self, singles: Bands) -> u32 {
        let news =
            |digit: usize| (self.narrowed[digit] - self.places[digit]) | (self.places[digit] & singles);
        Bands::occupied(std::array::from_fn(news))
    }

    /// Puts the digit into those of the `singles` that are its own, and draws the conclusions that concern it alone.
    /// Returns some cells if that is a contradiction; gathering those costs less than a branch.
    #[cfg_attr(not(all(target_arch = "wasm32", feature = "page")), inline(always))]
    fn narrow(&mut self, digit: usize, places: Bands, singles: Bands) -> Bands {
        let forced = places & singles;
        let places = ((places - forced.whole_rows()) | forced).fitting_rows();
        let placed = places.alone_in_row();
        self.placed[digit] = placed;
        self.open = self.open - placed;
        self.narrowed[digit] = places;
        self.places[digit] = places.fitting_columns();
        places.empty_bands() | (forced - placed)
    }

    fn candidates(&self, cell: Cell) -> u32 {
        Bands::occupied(self.places.map(|places| places & Bands::of(cell)))
    }

    /// Of the cells with two candidates, the one with the most open peers: a guess there settles the most.
    pub fn quick_guess(&self, two_candidates: Bands) -> Option<Guess> {
        let cell = two_candidates.cells().max_by_key(|&cell| (Bands::around(cell) & self.open).len())?;
        let digits = self.candidates(cell);
        Some(Guess {
            digit: digits.trailing_zeros() as usize,
            cell,
            otherwise: Some(digits.ilog2() as usize),
        })
    }

    /// A guess with the fewest alternatives, be they a cell's candidates or a digit's places in a
    /// unit. `variation` decides between equals. `None` when the grid is full.
    pub fn careful_guess(&self, variation: usize) -> Option<Guess> {
        let mut best = None;
        for cell in self.open.cells() {
            let digits = self.candidates(cell);
            for digit in (0..9).filter(|digit| digits >> digit & 1 == 1) {
                let in_units = Bands::units(cell).map(|unit| (self.places[digit] & unit).len());
                let alternatives = in_units.into_iter().fold(digits.count_ones(), u32::min);
                let lot = ((cell.index() * 9 + digit + 1) * (variation + 1)) as u32;
                let option = (alternatives, lot.wrapping_mul(0x9E37_79B9), digit, cell);
                best = Some(best.map_or(option, |best| option.min(best)));
            }
        }
        best.map(|(_, _, digit, cell)| Guess { digit, cell, otherwise: None })
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            self.placed[digit.index()].cells().for_each(|cell| grid[cell] = Some(digit));
        }
        grid
    }
}
