//! The digits that were read, the player's corrections to them, and whether they can be played.

use serde::{Deserialize, Serialize};

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::{FEWEST_GIVENS, Setup, SetupError};
use crate::games::sudoku::import::collection::Started;
use crate::games::sudoku::play::moves::Move;
use crate::games::sudoku::solve::solver::Solutions;
use crate::language::joined;
use crate::link::Link;
use crate::puzzle::MOVES;

const DOUBTS: &str = "doubts";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The givens and the player's digits together.
    pub cells: Grid,
    /// The player's.
    pub own: Cells,
    /// For the player to look over.
    pub doubtful: Cells,
}

/// A verdict on the givens. A wrong digit of the player's is for the coach to point out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Playable,
    /// Full, and right.
    Solved,
    /// Too few digits for any puzzle, as in a killer.
    TooFew,
    /// Without any one of the suspects, there is exactly one.
    NoSolution {
        suspects: Cells,
    },
    SeveralSolutions {
        /// Whether there is one if every digit is a given.
        needs_own_digits: bool,
    },
}

impl Reading {
    /// `None` for a link without digits. What does not fit the grid is passed over.
    pub fn from_link(link: &Link) -> Result<Option<Self>, SetupError> {
        let Some(setup) = Setup::from_link(link)? else { return Ok(None) };
        let (givens, size) = (setup.givens, setup.givens.size());
        let mut cells = givens;
        let started = Started { setup, moves: link.get(MOVES).unwrap_or_default().to_owned() };
        for (cell, digit) in started.grid().filled() {
            if size.cells().contains(cell) && size.digits().contains(digit) {
                cells[cell] = Some(digit);
            }
        }
        let doubtful: Cells =
            link.get(DOUBTS).unwrap_or_default().split(',').filter_map(Cell::parse).collect();
        Ok(Some(Self { cells, own: cells.differences(&givens), doubtful: doubtful & size.cells() }))
    }

    pub fn link(&self, path: &str) -> Link {
        let link = self.started().link(path);
        if self.doubtful.is_empty() { link } else { link.with(DOUBTS, joined(self.doubtful.iter(), ",")) }
    }

    pub fn setup(&self) -> Setup {
        let mut givens = self.cells;
        for cell in self.own.iter() {
            givens[cell] = None;
        }
        Setup { layout: Shape::plain(givens.size()).into(), givens }
    }

    pub fn started(&self) -> Started {
        let entered = self.cells.filled().filter(|&(cell, _)| self.own.contains(cell));
        let moves = entered.map(|(cell, digit)| Move::Enter(Candidate { cell, digit }));
        Started { setup: self.setup(), moves: joined(moves, " ") }
    }

    /// A digit that the reader missed is a given, unless the player has written in a puzzle that lacks none.
    pub fn correct(&mut self, cell: Cell, digit: Option<Digit>, verdict: Option<Verdict>) {
        if digit.is_some_and(|digit| !self.cells.size().digits().contains(digit)) {
            return;
        }
        if digit.is_none() {
            self.own = self.own.without(cell);
        } else if self.cells[cell].is_none() && !self.own.is_empty() && verdict == Some(Verdict::Playable) {
            self.own = self.own.with(cell);
        }
        self.cells[cell] = digit;
        self.confirm(cell);
    }

    pub fn confirm(&mut self, cell: Cell) {
        self.doubtful = self.doubtful.without(cell);
    }

    /// From a given to the player's own, or back.
    pub fn change_owner(&mut self, cell: Cell) {
        if self.own.contains(cell) {
            self.own = self.own.without(cell);
        } else if self.cells[cell].is_some() {
            self.own = self.own.with(cell);
        }
    }

    /// Makes the corrections that led from `as_read` to `corrected`, if this is another reading of the same grid.
    pub fn with_corrections(mut self, as_read: &Self, corrected: &Self) -> Self {
        let filled = as_read.cells.filled().count();
        let alike = as_read.cells.filled().filter(|&(cell, digit)| self.cells[cell] == Some(digit)).count();
        if self.cells.size() != as_read.cells.size() || 2 * alike < filled.max(1) {
            return self;
        }
        let other_owner = (as_read.own - corrected.own) | (corrected.own - as_read.own);
        let confirmed = as_read.doubtful - corrected.doubtful;
        let touched = as_read.cells.differences(&corrected.cells) | other_owner | confirmed;
        touched.iter().for_each(|cell| self.cells[cell] = corrected.cells[cell]);
        Self {
            own: (self.own - touched) | (corrected.own & touched),
            doubtful: self.doubtful - touched,
            ..self
        }
    }

    /// The player's digits of an earlier reading that this one lacks.
    pub fn dropped_from(&self, earlier: &Self) -> Marks {
        let is_dropped =
            |&(cell, digit): &(Cell, Digit)| earlier.own.contains(cell) && self.cells[cell] != Some(digit);
        earlier.cells.filled().filter(is_dropped).map(|(cell, digit)| Candidate { cell, digit }).collect()
    }

    pub fn all_given(self) -> Self {
        Self { own: Cells::NONE, ..self }
    }

    pub fn verdict(&self) -> Verdict {
        let setup = self.setup();
        let is_unique = |reading: Self| reading.setup().solution().is_some();
        let fewest = if setup.layout.is_classic() { FEWEST_GIVENS } else { self.cells.size().side() };
        match setup.solve() {
            _ if self.cells.filled().count() < fewest => Verdict::TooFew,
            Some(Solutions::One(solution)) if solution == self.cells => Verdict::Solved,
            Some(Solutions::One(_)) => Verdict::Playable,
            Some(Solutions::Several(..)) => {
                Verdict::SeveralSolutions { needs_own_digits: is_unique(self.all_given()) }
            }
            Some(Solutions::None) | None => {
                let givens = setup.givens.filled().map(|(cell, _)| cell);
                let suspects = givens.filter(|&cell| is_unique(Self { own: self.own.with(cell), ..*self }));
                Verdict::NoSolution { suspects: suspects.collect() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// A cell whose answer is 4.
    const BLANK: Cell = Cell::at(0, 2);

    fn reading(cells: &str) -> Reading {
        Reading { cells: Grid::parse_any_size(cells).unwrap(), own: Cells::NONE, doubtful: Cells::of(BLANK) }
    }

    fn correct(reading: &mut Reading, cell: Cell, digit: Option<Digit>) {
        reading.correct(cell, digit, Some(reading.verdict()));
    }

    #[test]
    fn a_wrong_digit_stops_play_only_while_it_is_a_given() {
        let mut reading = reading(PUZZLE);
        correct(&mut reading, BLANK, Digit::from_char('1'));
        assert!(matches!(reading.verdict(), Verdict::NoSolution { suspects } if suspects.contains(BLANK)));
        reading.change_owner(BLANK);
        assert_eq!((reading.verdict(), reading.doubtful), (Verdict::Playable, Cells::NONE));
        assert_eq!(reading.started().moves, "r1c3=1");
    }

    #[test]
    fn a_link_holds_the_whole_reading_and_nothing_beyond_its_grid() {
        let reading = Reading { own: Cells::of(Cell::at(0, 0)), ..reading(PUZZLE) };
        assert_eq!(Reading::from_link(&reading.link("photo")), Ok(Some(reading)));
        let beyond = Link::parse("#/photo?p=2000000000040130&moves=r9c9=1 r1c2=9&doubts=r9c9,x");
        let small = Reading::from_link(&beyond).unwrap().unwrap();
        assert_eq!((small.own, small.doubtful), (Cells::NONE, Cells::NONE));
    }

    #[test]
    fn a_missed_digit_is_the_players_only_beside_others_in_a_whole_puzzle() {
        let mut reading = reading(PUZZLE);
        correct(&mut reading, BLANK, Digit::from_char('4'));
        assert_eq!(reading.own, Cells::NONE);
        reading.change_owner(BLANK);
        correct(&mut reading, Cell::at(0, 3), Digit::from_char('6'));
        assert_eq!(reading.own.len(), 2);
        correct(&mut reading, BLANK, None);
        reading.change_owner(BLANK);
        assert_eq!(reading.own, Cells::of(Cell::at(0, 3)));
    }

    #[test]
    fn givens_that_were_taken_for_the_players_can_be_given_back() {
        let own = Cell::all().take(40).filter(|&cell| reading(PUZZLE).cells[cell].is_some()).collect();
        let reading = Reading { own, ..reading(PUZZLE) };
        assert_eq!(reading.verdict(), Verdict::SeveralSolutions { needs_own_digits: true });
        assert_eq!(reading.all_given().verdict(), Verdict::Playable);
    }

    #[test]
    fn reading_again_keeps_the_corrections_but_another_puzzle_gets_none() {
        let (as_read, mut corrected) = (reading(PUZZLE), reading(PUZZLE));
        correct(&mut corrected, BLANK, Digit::from_char('4'));
        corrected.change_owner(Cell::at(0, 0));
        let again = reading(&PUZZLE.replace("79", "7.")).with_corrections(&as_read, &corrected);
        assert_eq!(again.cells.differences(&corrected.cells), Cells::of(Cell::at(8, 8)));
        assert_eq!((again.own, again.doubtful), (corrected.own, Cells::NONE));
        let other = reading(&String::from_iter(PUZZLE.chars().rev()));
        assert_eq!(other.with_corrections(&as_read, &corrected), other);
    }

    #[test]
    fn an_empty_or_finished_grid_has_nothing_to_play_and_a_small_one_takes_no_high_digit() {
        assert_eq!(reading(&"0".repeat(16)).verdict(), Verdict::TooFew);
        let mut finished = reading("1234341221434321");
        correct(&mut finished, BLANK, Digit::from_char('5'));
        assert_eq!(finished.verdict(), Verdict::Solved);
    }
}
