//! A puzzle with the player's entries and notes. It is played and won without its solution, which may take long to find.

pub mod checking;
#[cfg(test)]
mod tests;

use rand::Rng;

use super::moves::Move;
use super::notes::Notes;
use super::ripple::ripple;
use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::{Candidate, Candidates, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::{FEWEST_GIVENS, Setup};
use crate::link::Link;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    /// The level that it was generated for; a puzzle from elsewhere has none.
    level: Option<Level>,
    /// The givens and the entries.
    grid: Grid,
    notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Given,
    NoRoomForMarks,
    /// The highest digit of a small grid.
    Above(usize),
    ChangesNothing,
}

/// What Check reports. It judges digits, and leaves marks to the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Untouched,
    /// Right so far.
    Unfinished {
        blanks: usize,
    },
    /// These entries differ from the solution.
    Wrong(Cells),
    Solved,
}

/// Something that makes the position impossible to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    WrongDigit(Candidate),
    StruckAnswer(Candidate),
}

impl Mistake {
    pub fn candidate(self) -> Candidate {
        let (Self::WrongDigit(candidate) | Self::StruckAnswer(candidate)) = self;
        candidate
    }

    pub fn remedy(self) -> Move {
        match self {
            Self::WrongDigit(Candidate { cell, .. }) => Move::TakeOut(Cells::of(cell)),
            Self::StruckAnswer(Candidate { cell, digit }) => Move::Mark(Cells::of(cell), digit),
        }
    }
}

impl Position {
    /// It needs no worker.
    pub fn starter(rng: &mut impl Rng) -> Self {
        Self::easy_from(generate::starter(rng))
    }

    pub fn easy(rng: &mut impl Rng) -> Self {
        Self::easy_from(generate::easy_puzzle(rng))
    }

    fn easy_from(setup: Setup) -> Self {
        Self { level: Some(Level::Easy), grid: setup.givens, notes: Notes::default(), setup }
    }

    /// `None` if it shows without solving that the puzzle has not exactly one solution.
    pub fn new(setup: Setup, level: Option<Level>) -> Option<Self> {
        let Setup { layout, givens } = &setup;
        let says_enough = if layout.is_classic() {
            givens.filled().count() >= FEWEST_GIVENS
        } else {
            !setup.is_blank() && layout.shape().check().is_ok()
        };
        let may_be_unique = says_enough && layout.clashes(givens).is_empty();
        may_be_unique.then(|| Self { level, grid: setup.givens, notes: Notes::default(), setup })
    }

    /// For a puzzle from elsewhere. A full grid has one solution too, but nothing to play.
    pub fn to_play(setup: Setup) -> Option<Self> {
        Self::new(setup, None).filter(|position| !position.is_won())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn layout(&self) -> &Layout {
        &self.setup.layout
    }

    pub fn givens(&self) -> &Grid {
        &self.setup.givens
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Those that no digit covers.
    pub fn marks(&self) -> Marks {
        self.notes.marks.within(self.grid.blanks())
    }

    /// The position as the coach sees it.
    pub fn board(&self) -> Candidates {
        Candidates::new(self.layout(), &self.grid, self.notes.removed())
    }

    fn wrong_digits(&self, solution: &Grid) -> Cells {
        self.grid.differences(solution) - self.grid.blanks()
    }

    fn check(&self, solution: &Grid) -> Verdict {
        match (self.wrong_digits(solution), self.grid.blanks().len()) {
            (wrong, _) if !wrong.is_empty() => Verdict::Wrong(wrong),
            (_, 0) => Verdict::Solved,
            _ if self.grid == self.setup.givens => Verdict::Untouched,
            (_, blanks) => Verdict::Unfinished { blanks },
        }
    }

    pub fn mistake(&self, solution: &Grid) -> Option<Mistake> {
        let wrong =
            self.wrong_digits(solution).first().and_then(|cell| Some(Candidate::new(cell, self.grid[cell]?)));
        let is_answer = |mark: &Candidate| solution[mark.cell] == Some(mark.digit);
        let struck = || self.notes.struck.within(self.grid.blanks()).iter().find(is_answer);
        wrong.map(Mistake::WrongDigit).or_else(|| struck().map(Mistake::StruckAnswer))
    }

    /// What the coach may take as gone. A move written by hand can claim that it ruled out a right digit.
    pub fn safely_removed(&self, solution: &Grid) -> Marks {
        self.notes.removed() - solution.filled().map(|(cell, digit)| Candidate { cell, digit }).collect()
    }

    /// The right digit of an empty cell with the fewest candidates, for when the coach is stuck.
    pub fn cell_to_reveal(&self, solution: &Grid) -> Option<Candidate> {
        let board = self.board();
        let cell = self.grid.blanks().iter().min_by_key(|&cell| board.at(cell).len())?;
        Some(Candidate::new(cell, solution[cell]?))
    }

    /// How many of `moves`, played from this position, lead to the last position that Check would call right.
    fn moves_before_first_mistake(&self, moves: &[Move], solution: &Grid) -> usize {
        let mut position = self.clone();
        let is_right: Vec<_> = moves
            .iter()
            .map(|step| position.play(step).is_ok() && position.wrong_digits(solution).is_empty())
            .collect();
        is_right.iter().rposition(|&right| right).map_or(0, |index| index + 1)
    }

    fn restore_marks(&mut self, marks: Marks) {
        self.notes
            .restore(marks, |notes| Candidates::new(&self.setup.layout, &self.grid, notes.removed()).marks());
    }

    /// Gives the peers back the marks that the old digit cleared.
    fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        if let Some(old) = std::mem::replace(&mut self.grid[cell], digit) {
            self.restore_marks(Marks::of_digit(self.layout().peers(cell), old));
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), Illegal> {
        let side = self.grid.size().side();
        if step.digit().is_some_and(|digit| digit.value() > side) {
            return Err(Illegal::Above(side));
        }
        let some = |cells: Cells, otherwise| if cells.is_empty() { Err(otherwise) } else { Ok(cells) };
        let own = |cells| some(cells & self.setup.givens.blanks(), Illegal::Given);
        let empty = |cells| some(cells & self.grid.blanks(), Illegal::NoRoomForMarks);
        match *step {
            Move::Enter(Candidate { cell, digit }) => {
                own(Cells::of(cell))?;
                self.put(cell, Some(digit));
                self.notes.clear(self.setup.layout.peers(cell), digit);
            }
            Move::TakeOut(cells) => {
                for cell in own(cells)?.iter() {
                    self.put(cell, None);
                    self.restore_marks(Marks::in_cell(cell));
                }
            }
            Move::Erase(cells) => {
                own(cells)?.iter().for_each(|cell| self.put(cell, None));
                self.notes.erase(cells);
            }
            Move::Mark(cells, digit) => self.notes.mark(empty(cells)?, digit),
            Move::Unmark(cells, digit) => self.notes.unmark(empty(cells)?, digit),
            Move::Strike(cells, digit) => self.notes.strike(empty(cells)?, digit),
            Move::Corner(cells, digit) => self.notes.toggle_corner(empty(cells)?, digit),
            Move::Colour(cells, colour) => self.notes.colour(cells & self.grid.size().cells(), colour),
            Move::Tint(cells, digit) => self.notes.tint(empty(cells)?, digit),
            Move::Link(from, to) if from == to => return Err(Illegal::ChangesNothing),
            Move::Link(from, to) => self.notes.link(from, to),
            Move::FillMarks => {
                self.notes.marks = self.notes.marks.outside(self.grid.blanks()) | self.board().marks()
            }
            Move::RuleOut(ref gone) => self.notes.rule_out(gone, self.board().marks()),
            Move::Reset => (self.grid, self.notes) = (self.setup.givens, Notes::default()),
        }
        Ok(())
    }
}

impl Puzzle for Position {
    type Move = Move;
    type Illegal = Illegal;
    type Recipe = Choice;
    const SLUG: &'static str = "sudoku";
    const DAILY_NEEDS_WORKER: bool = true;

    fn play(&mut self, step: &Move) -> Result<(), Illegal> {
        let before = (self.grid, self.notes.clone());
        self.apply(step)?;
        if self.grid == before.0 && self.notes == before.1 { Err(Illegal::ChangesNothing) } else { Ok(()) }
    }

    fn is_won(&self) -> bool {
        self.layout().is_solved(&self.grid)
    }

    fn is_a_step_on_from(&self, before: &Self) -> bool {
        ripple(self.layout(), &before.grid, &self.grid).is_some()
    }

    fn daily(rng: &mut impl Rng) -> Self {
        Self::easy(rng)
    }

    fn play_link(&self) -> Link {
        self.setup.link(Self::SLUG)
    }

    fn write_setup(&self) -> String {
        self.level.map_or_else(|| self.setup.to_string(), |level| format!("{}:{}", self.setup, level.slug()))
    }

    fn read_setup(text: &str) -> Option<Self> {
        let (setup, level) = text.split_once(':').unwrap_or((text, ""));
        Self::new(Setup::parse(setup).ok()?, Level::from_slug(level))
    }

    fn read_move(text: &str) -> Option<Move> {
        Move::parse(text)
    }
}
