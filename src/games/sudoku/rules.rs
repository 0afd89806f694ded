//! A puzzle with the player's entries and pencil marks.

use rand::Rng;

use super::candidates::{Candidate, Candidates, Marks};
use super::digits::Digit;
use super::generate;
use super::geometry::Cell;
use super::grid::Grid;
use super::level::Level;
use super::moves::Move;
use super::sets::{Cells, Digits};
use super::solver::solve;
use crate::link::Link;
use crate::puzzle::Puzzle;

/// No puzzle with fewer givens has a unique solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_GIVENS: usize = 17;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    solution: Grid,
    /// The level that it was generated for; a puzzle from elsewhere has none.
    level: Option<Level>,
    /// The givens and the entries.
    grid: Grid,
    marks: Marks,
    /// Marks that the player wrote and then took out. One that was never written is not among them.
    struck: Marks,
    /// Marks that entries cleared.
    cleared: Marks,
    /// Candidates that the coach has disproved, kept whether or not the player keeps marks.
    ruled_out: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Given,
    NoRoomForMarks,
    ChangesNothing,
}

/// What Check reports.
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
    pub fn cell(self) -> Cell {
        let (Self::WrongDigit(candidate) | Self::StruckAnswer(candidate)) = self;
        candidate.cell
    }

    pub fn remedy(self) -> Move {
        match self {
            Self::WrongDigit(Candidate { cell, .. }) => Move::Erase(Cells::of(cell)),
            Self::StruckAnswer(Candidate { cell, digit }) => Move::Mark(Cells::of(cell), digit),
        }
    }
}

impl Position {
    /// It needs no worker.
    pub fn easy(rng: &mut impl Rng) -> Self {
        Self::new(generate::first_puzzle(rng), Some(Level::Easy)).expect("a generated puzzle is unique")
    }

    /// `None` unless the givens have exactly one solution.
    pub fn new(givens: Grid, level: Option<Level>) -> Option<Self> {
        let solution = (givens.filled().count() >= FEWEST_GIVENS).then(|| solve(&givens))?.unique()?;
        let [marks, struck, cleared, ruled_out] = [Marks::default(); 4];
        Some(Self { givens, solution, level, grid: givens, marks, struck, cleared, ruled_out })
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn marks(&self) -> Marks {
        self.marks
    }

    /// The candidates that the coach may take as gone.
    pub fn removed(&self) -> Marks {
        self.struck | self.ruled_out
    }

    pub fn wrong_digits(&self) -> Cells {
        self.grid.differences(&self.solution) - self.grid.blanks()
    }

    pub fn check(&self) -> Verdict {
        match (self.wrong_digits(), self.grid.blanks().len()) {
            (wrong, _) if !wrong.is_empty() => Verdict::Wrong(wrong),
            (_, 0) => Verdict::Solved,
            _ if self.grid == self.givens => Verdict::Untouched,
            (_, blanks) => Verdict::Unfinished { blanks },
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        let wrong = self.wrong_digits().first().and_then(|cell| Some(Candidate::new(cell, self.grid[cell]?)));
        let struck = || {
            self.struck
                .within(self.grid.blanks())
                .iter()
                .find(|mark| self.solution[mark.cell] == Some(mark.digit))
        };
        wrong.map(Mistake::WrongDigit).or_else(|| struck().map(Mistake::StruckAnswer))
    }

    /// The right digit of an empty cell with the fewest candidates, for when the coach is stuck.
    pub fn cell_to_reveal(&self) -> Option<Candidate> {
        let board = Candidates::new(&self.grid, self.removed());
        let cell = self.grid.blanks().iter().min_by_key(|&cell| board.at(cell).len())?;
        Some(Candidate::new(cell, self.solution[cell]?))
    }

    /// How many of `moves`, played from this position, lead to the last position without a mistake.
    pub fn moves_before_first_mistake(&self, moves: &[Move]) -> usize {
        let mut position = self.clone();
        let is_sound: Vec<_> =
            moves.iter().map(|step| position.play(step).is_ok() && position.mistake().is_none()).collect();
        is_sound.iter().rposition(|&sound| sound).map_or(0, |index| index + 1)
    }

    fn candidates(&self) -> Marks {
        Candidates::new(&self.grid, self.removed()).marks()
    }

    /// Gives the peers back the marks that a digit cleared, now that it has left the cell.
    fn restore_marks(&mut self, cell: Cell, digit: Option<Digit>) {
        // Working out the candidates is what makes a long game slow to replay.
        if let Some(digit) = digit.filter(|&digit| !(self.cleared[digit] & cell.peers()).is_empty()) {
            let restored = Marks::of_digit(cell.peers(), digit) & self.cleared & self.candidates();
            (self.marks, self.cleared) = (self.marks | restored, self.cleared - restored);
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), Illegal> {
        let some = |cells: Cells, otherwise| if cells.is_empty() { Err(otherwise) } else { Ok(cells) };
        match *step {
            Move::Enter(candidate @ Candidate { cell, digit }) => {
                some(Cells::of(cell) & self.givens.blanks(), Illegal::Given)?;
                let replaced = self.grid[cell].replace(digit);
                self.restore_marks(cell, replaced);
                let contradicted = self.marks & Marks::conflicting(candidate);
                self.cleared = self.cleared | contradicted;
                self.marks = (self.marks - contradicted).outside(Cells::of(cell));
                self.struck = self.struck.outside(Cells::of(cell));
            }
            Move::Erase(cells) => {
                for cell in some(cells & self.givens.blanks(), Illegal::Given)?.iter() {
                    let erased = self.grid[cell].take();
                    self.restore_marks(cell, erased);
                }
                [self.marks, self.struck, self.cleared] =
                    [self.marks, self.struck, self.cleared].map(|marks| marks.outside(cells));
            }
            Move::Mark(cells, digit) => {
                let cells = some(cells & self.grid.blanks(), Illegal::NoRoomForMarks)?;
                self.marks[digit] |= cells;
                self.struck[digit] -= cells;
            }
            Move::Unmark(cells, digit) => {
                let cells = some(cells & self.grid.blanks(), Illegal::NoRoomForMarks)?;
                self.struck[digit] |= cells & self.marks[digit];
                self.marks[digit] -= cells;
                // Taking out a cell's last mark is tidying up, not a claim about its digit.
                self.struck = self.struck.outside(cells - self.marks.cells());
            }
            Move::FillMarks => self.marks = self.candidates(),
            Move::RuleOut(ref candidates) => {
                let gone: Marks = candidates
                    .iter()
                    .copied()
                    .filter(|gone| self.solution[gone.cell] != Some(gone.digit))
                    .collect();
                // Cells without marks get theirs, so that the step leaves something to see.
                let unmarked = Marks::of(gone.cells() - self.marks.cells(), Digits::ALL);
                self.marks = (self.marks | (unmarked & self.candidates())) - gone;
                self.ruled_out = self.ruled_out | gone;
            }
            Move::Reset => {
                self.grid = self.givens;
                [self.marks, self.struck, self.cleared, self.ruled_out] = [Marks::default(); 4];
            }
        }
        Ok(())
    }
}

impl Puzzle for Position {
    type Move = Move;
    type Illegal = Illegal;
    type Recipe = Level;
    const SLUG: &'static str = "sudoku";

    fn play(&mut self, step: &Move) -> Result<(), Illegal> {
        let before = self.clone();
        self.apply(step)?;
        if *self == before { Err(Illegal::ChangesNothing) } else { Ok(()) }
    }

    fn is_won(&self) -> bool {
        self.grid == self.solution
    }

    fn daily(rng: &mut impl Rng) -> Self {
        Self::easy(rng)
    }

    fn play_link(&self) -> Link {
        self.givens.link(Self::SLUG)
    }

    fn write_setup(&self) -> String {
        self.level
            .map_or_else(|| self.givens.to_string(), |level| format!("{}:{}", self.givens, level.slug()))
    }

    fn read_setup(text: &str) -> Option<Self> {
        let (givens, level) = text.split_once(':').unwrap_or((text, ""));
        Self::new(Grid::parse(givens).ok()?, Level::from_slug(level))
    }

    fn read_move(text: &str) -> Option<Move> {
        Move::parse(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::generate;
    use crate::random;

    /// A puzzle, with the right and a wrong candidate of one of its cells.
    fn start() -> (Position, Candidate, Candidate) {
        let position =
            Position::new(generate::first_puzzle(&mut random::seeded(3)), Some(Level::Easy)).unwrap();
        let is_wrong = |mark: &Candidate| position.solution[mark.cell] != Some(mark.digit);
        let wrong = position.candidates().iter().find(is_wrong).unwrap();
        let right = Candidate::new(wrong.cell, position.solution[wrong.cell].unwrap());
        (position, right, wrong)
    }

    fn after(start: &Position, moves: &[Move]) -> Position {
        let mut position = start.clone();
        moves.iter().for_each(|step| position.play(step).unwrap());
        position
    }

    #[test]
    fn check_tells_apart_unfinished_wrong_and_solved() {
        let (start, right, wrong) = start();
        let blanks = start.grid.blanks();
        assert_eq!(
            after(&start, &[Move::Enter(right)]).check(),
            Verdict::Unfinished { blanks: blanks.len() - 1 }
        );
        assert_eq!(after(&start, &[Move::Enter(wrong)]).check(), Verdict::Wrong(Cells::of(wrong.cell)));
        let answers: Vec<_> = blanks
            .iter()
            .map(|cell| Move::Enter(Candidate::new(cell, start.solution[cell].unwrap())))
            .collect();
        let solved = after(&start, &answers);
        assert!(solved.is_won() && solved.check() == Verdict::Solved);
    }

    #[test]
    fn givens_are_locked_and_reset_leaves_only_them() {
        let (start, right, _) = start();
        assert_eq!(start.clone().play(&Move::Erase(Cells::ALL - start.grid.blanks())), Err(Illegal::Given));
        assert_eq!(start.clone().play(&Move::Reset), Err(Illegal::ChangesNothing));
        assert_eq!(after(&start, &[Move::FillMarks, Move::Enter(right), Move::Reset]), start);
        assert_eq!(Position::read_setup(&start.write_setup()), Some(start));
    }

    #[test]
    fn a_digit_clears_the_marks_that_it_contradicts() {
        let (start, right, _) = start();
        let position = after(&start, &[Move::FillMarks, Move::Enter(right)]);
        assert_eq!((position.marks, position.removed()), (position.candidates(), Marks::default()));
    }

    #[test]
    fn erasing_a_digit_gives_its_peers_their_marks_back() {
        let (start, _, wrong) = start();
        let (marked, cell) = (after(&start, &[Move::FillMarks]), Cells::of(wrong.cell));
        assert_eq!(
            after(&marked, &[Move::Enter(wrong), Move::Erase(cell)]).marks,
            marked.marks.outside(cell)
        );
    }

    #[test]
    fn only_a_mark_that_was_written_can_be_wrongly_removed() {
        let (start, right, wrong) = start();
        let cell = Cells::of(right.cell);
        let (write, strike) = (Move::Mark(cell, right.digit), Move::Unmark(cell, right.digit));
        assert_eq!(after(&start, &[Move::Mark(cell, wrong.digit)]).mistake(), None);
        assert_eq!(after(&start, &[write, strike.clone()]).mistake(), None);
        let mistaken = after(&start, &[Move::FillMarks, strike]);
        assert_eq!(mistaken.mistake(), Some(Mistake::StruckAnswer(right)));
        assert_eq!(after(&mistaken, &[Mistake::StruckAnswer(right).remedy()]).mistake(), None);
    }

    #[test]
    fn a_mistake_that_was_mended_is_not_the_first_one() {
        let (start, right, wrong) = start();
        let moves = [Move::Enter(wrong), Move::Enter(right), Move::Enter(wrong), Move::FillMarks];
        assert_eq!([1, 2, 4].map(|count| start.moves_before_first_mistake(&moves[..count])), [0, 2, 2]);
    }
}
