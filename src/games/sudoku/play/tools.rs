//! What a digit of the pad, or its erase key, does to the chosen cells.

use super::moves::Move;
use super::notes::COLOURS;
use super::rules::Position;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::options::Options;
use crate::language::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Digit,
    Mark,
    Corner,
    Colour,
    /// Colours single candidates.
    Tint,
    /// Draws from one candidate to another.
    Link,
}

/// What a tap on a cell does with the armed digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Write,
    Erase,
    /// The cell's given digit is armed instead.
    Arm(Digit),
}

impl Tool {
    pub const ALL: [Self; 6] = [Self::Digit, Self::Corner, Self::Mark, Self::Colour, Self::Tint, Self::Link];
    /// A key for each. The first four are those that other Sudoku programs have.
    pub const KEYS: &str = "zxcvbn";

    pub fn name(self) -> Text {
        match self {
            Self::Digit => Text::new("Digit", "数字"),
            Self::Mark => Text::new("Centre", "中注"),
            Self::Corner => Text::new("Corner", "角注"),
            Self::Colour => Text::new("Colour", "涂色"),
            Self::Tint => Text::new("Tint", "染候选"),
            Self::Link => Text::new("Link", "连线"),
        }
    }

    /// One button goes through those that the player has switched on.
    pub fn next(self, options: &Options) -> Self {
        match self {
            Self::Digit => Self::Mark,
            Self::Mark if options.has_corner_marks => Self::Corner,
            Self::Mark | Self::Corner if options.has_colours => Self::Colour,
            Self::Colour => Self::Tint,
            Self::Tint => Self::Link,
            _ => Self::Digit,
        }
    }

    /// `None` for a digit that stands for no colour, for a candidate that is not on show, and for half a link.
    pub fn writing(self, digit: Digit, cells: Cells, position: &Position, options: &Options) -> Option<Move> {
        let empty = cells & position.grid().blanks();
        let shown = empty & shown_marks(position, options)[digit];
        Some(match (self, cells.only()) {
            (Self::Digit, Some(cell)) => Move::Enter(Candidate { cell, digit }),
            // Several cells cannot all hold a digit, so for them it is a mark.
            (Self::Digit | Self::Mark, _) if options.has_automatic_marks && !shown.is_empty() => {
                Move::Strike(shown, digit)
            }
            (Self::Digit | Self::Mark, _) if shown != empty => Move::Mark(empty, digit),
            (Self::Digit | Self::Mark, _) => Move::Unmark(empty, digit),
            (Self::Corner, _) => Move::Corner(empty, digit),
            (Self::Tint, _) if !shown.is_empty() => Move::Tint(shown, digit),
            (Self::Tint | Self::Link, _) => return None,
            (Self::Colour, _) if digit.index() >= COLOURS => return None,
            (Self::Colour, _) => {
                let has_it = cells.is_within(position.notes().colours[digit.index()]);
                Move::Colour(cells, (!has_it).then_some(digit.index()))
            }
        })
    }

    pub fn tapping(self, armed: Digit, cell: Cell, position: &Position) -> Tap {
        match (position.givens()[cell], position.grid()[cell]) {
            _ if self == Self::Colour => Tap::Write,
            (Some(given), _) => Tap::Arm(given),
            (_, entry) if entry == Some(armed) => Tap::Erase,
            _ => Tap::Write,
        }
    }

    /// With a digit armed for marks, a drag marks each cell that it reaches.
    pub fn dragging(
        self,
        armed: Digit,
        cells: Cells,
        position: &Position,
        options: &Options,
    ) -> Option<Move> {
        if self != Self::Mark || cells.len() < 2 {
            return None;
        }
        let unmarked = (cells & position.grid().blanks()) - shown_marks(position, options)[armed];
        (!unmarked.is_empty()).then_some(Move::Mark(unmarked, armed))
    }

    /// Marking a candidate that a hint shows strikes it, and if the hint was to remove it, makes the whole step.
    /// `None` where the hint changes nothing about the press.
    pub fn answering(self, digit: Digit, cells: Cells, candidates: Marks, removals: Marks) -> Option<Move> {
        match self {
            Self::Mark if cells.is_within(removals[digit]) => Some(Move::RuleOut(removals.iter().collect())),
            Self::Mark if cells.is_within(candidates[digit]) => Some(Move::Strike(cells, digit)),
            _ => None,
        }
    }

    /// Digits go first, and the marks under them at the next press.
    pub fn erasing(self, cells: Cells, position: &Position) -> Move {
        let entries = (cells & position.givens().blanks()) - position.grid().blanks();
        match self {
            Self::Colour => Move::Colour(cells, None),
            _ if entries.is_empty() => Move::Erase(cells),
            _ => Move::TakeOut(entries),
        }
    }
}

/// A press of the link tool names a candidate on show. The first is kept in `start`, and the second makes the link.
/// Naming the first again lets it go.
pub fn linking(start: &mut Option<Candidate>, named: Candidate, shown: &Marks) -> Option<Move> {
    if !shown.contains(named) {
        return None;
    }
    match start.take().filter(|&start| shown.contains(start)) {
        None => *start = Some(named),
        Some(from) if from != named => return Some(Move::Link(from, named)),
        Some(_) => {}
    }
    None
}

pub fn shown_marks(position: &Position, options: &Options) -> Marks {
    if options.has_automatic_marks { position.board().marks() } else { position.marks() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::setup::tests::{SMALL_KILLER, linked};
    use crate::puzzle::Puzzle;

    const CELL: Cell = Cell::at(0, 0);

    fn killer() -> Position {
        Position::new(linked(SMALL_KILLER), None).unwrap()
    }

    fn press(tool: Tool, digit: char, position: &mut Position, options: &Options) {
        let step = tool.writing(Digit::from_char(digit).unwrap(), Cells::of(CELL), position, options);
        position.play(&step.unwrap()).unwrap();
    }

    #[test]
    fn a_beginners_button_only_turns_marks_on_and_off() {
        let round = |options: &Options| {
            std::iter::successors(Some(Tool::Mark), |tool| Some(tool.next(options)))
                .position(|tool| tool == Tool::Digit)
        };
        let all = Options { has_corner_marks: true, has_colours: true, ..Options::default() };
        assert_eq!([round(&Options::default()), round(&all)], [Some(1), Some(5)]);
    }

    #[test]
    fn an_automatic_candidate_is_struck_and_put_back_and_the_switch_writes_nothing() {
        let (mut position, options) = (killer(), Options { has_automatic_marks: true, ..Options::default() });
        let counts = |position: &Position| {
            [&options, &Options::default()].map(|options| shown_marks(position, options).len())
        };
        assert_eq!(counts(&position), [64, 0]);
        press(Tool::Mark, '1', &mut position, &options);
        assert_eq!(counts(&position), [63, 0]);
        press(Tool::Mark, '1', &mut position, &options);
        assert_eq!(counts(&position)[0], 64);
    }

    #[test]
    fn an_automatic_candidate_is_struck_from_those_of_several_cells_that_have_it() {
        let (mut position, options) = (killer(), Options { has_automatic_marks: true, ..Options::default() });
        press(Tool::Digit, '2', &mut position, &options);
        let cells = Cells::of(Cell::at(0, 3)).with(Cell::at(3, 3));
        let step = Tool::Mark.writing(Digit::from_index(1), cells, &position, &options);
        assert_eq!(step, Move::parse("r4c4!2"));
    }

    #[test]
    fn only_a_mark_answers_a_hint_that_removes_candidates() {
        let removals = Marks::of_digit(Cells::of(CELL).with(Cell::at(0, 1)), Digit::from_index(0));
        let answer = |tool: Tool, index| {
            tool.answering(Digit::from_index(index), Cells::of(CELL), Marks::in_cell(CELL), removals)
        };
        assert_eq!(answer(Tool::Mark, 0), Move::parse("out:r1c1-1,r1c2-1"));
        assert_eq!(answer(Tool::Mark, 1), Move::parse("r1c1!2"));
        assert_eq!([answer(Tool::Digit, 0), answer(Tool::Corner, 0)], [None, None]);
    }

    #[test]
    fn a_tap_with_an_armed_digit_writes_it_or_takes_it_out_and_a_given_arms_its_own() {
        let (mut position, two) = (Position::daily(&mut crate::random::seeded(1)), Digit::from_index(1));
        let blanks = position.givens().blanks();
        let (blank, given) =
            (blanks.first().unwrap(), (position.layout().size().cells() - blanks).first().unwrap());
        assert_eq!(Tool::Digit.tapping(two, blank, &position), Tap::Write);
        position.play(&Move::Enter(Candidate { cell: blank, digit: two })).unwrap();
        assert_eq!(Tool::Digit.tapping(two, blank, &position), Tap::Erase);
        assert_eq!(Tool::Digit.tapping(two, given, &position), Tap::Arm(position.givens()[given].unwrap()));
        assert_eq!([blank, given].map(|cell| Tool::Colour.tapping(two, cell, &position)), [Tap::Write; 2]);
    }

    #[test]
    fn a_drag_marks_only_the_cells_that_lack_the_mark() {
        let (mut position, options, one) = (killer(), Options::default(), Digit::from_index(0));
        let cells = Cells::of(CELL).with(Cell::at(0, 1));
        press(Tool::Mark, '1', &mut position, &options);
        assert_eq!(Tool::Mark.dragging(one, cells, &position, &options), Move::parse("r1c2+1"));
        assert_eq!(Tool::Mark.dragging(one, Cells::of(Cell::at(0, 1)), &position, &options), None);
        assert_eq!(Tool::Digit.dragging(one, cells, &position, &options), None);
    }

    #[test]
    fn a_candidate_goes_through_the_colours_and_a_link_from_strong_to_weak_to_none() {
        let (mut position, options) = (killer(), Options { has_automatic_marks: true, ..Options::default() });
        let tints = [(); 5].map(|()| {
            press(Tool::Tint, '1', &mut position, &options);
            position.notes().tints.first().map(|&(_, colour)| colour)
        });
        assert_eq!(tints, [Some(0), Some(1), Some(2), Some(3), None]);
        let [one, other] = ["r1c1-1", "r1c2-1"].map(|text| Candidate::parse(text).unwrap());
        let (mut start, shown) = (None, shown_marks(&position, &options));
        let links = [(one, other), (other, one), (one, other)].map(|(from, to)| {
            assert_eq!(linking(&mut start, from, &shown), None);
            position.play(&linking(&mut start, to, &shown).unwrap()).unwrap();
            position.notes().links.first().map(|link| link.is_strong)
        });
        assert_eq!(links, [Some(true), Some(false), None]);
        assert_eq!((linking(&mut start, one, &Marks::default()), start), (None, None));
    }

    #[test]
    fn erasing_takes_the_digit_then_the_marks_and_the_colour_only_with_its_tool() {
        let (mut position, options) = (killer(), Options::default());
        for (tool, digit) in [(Tool::Mark, '1'), (Tool::Corner, '3'), (Tool::Colour, '2'), (Tool::Digit, '2')]
        {
            press(tool, digit, &mut position, &options);
        }
        let mut erase = |tool: Tool| {
            position.play(&tool.erasing(Cells::of(CELL), &position)).unwrap();
            (position.marks().len(), position.notes().corners.len(), position.notes().colours[1].len())
        };
        assert_eq!(
            [Tool::Digit, Tool::Digit, Tool::Colour].map(&mut erase),
            [(1, 1, 1), (0, 0, 1), (0, 0, 0)]
        );
    }
}
