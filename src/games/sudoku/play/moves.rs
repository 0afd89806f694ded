//! What a player can do, and how a save writes it. Saves are replayed, so a move never changes its meaning.

use std::fmt;

use super::notes::COLOURS;
use crate::games::sudoku::coach::lesson::Lesson;
use crate::games::sudoku::grid::candidates::Candidate;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Cells;
use crate::language::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// `r3c6=4`. Covers the cell's marks, and clears that digit's marks in its peers.
    Enter(Candidate),
    /// `r3c6,r3c7~0`: their digits, which uncovers their marks.
    TakeOut(Cells),
    /// `r3c6,r3c7=0`: their digits and marks.
    Erase(Cells),
    /// `r3c6,r3c7+4`
    Mark(Cells, Digit),
    /// `r3c6,r3c7-4`
    Unmark(Cells, Digit),
    /// `r3c6,r3c7!4`: a candidate that need not have been written, as with automatic ones.
    Strike(Cells, Digit),
    /// `r3c6,r3c7^4` writes a corner mark, or takes it out if all the cells have it.
    Corner(Cells, Digit),
    /// `r3c6,r3c7@1` for the first colour, and `@0` for none.
    Colour(Cells, Option<usize>),
    /// `r3c6,r3c7*4` gives a candidate the next colour, and after the last none.
    Tint(Cells, Digit),
    /// `link:r3c6-4,r3c7-4` draws a strong link between two candidates, then makes it weak, and then takes it away.
    Link(Candidate, Candidate),
    /// `marks`: every candidate that is left.
    FillMarks,
    /// `out:r3c6-4,r3c7-9`: candidates that the coach has disproved.
    RuleOut(Vec<Candidate>),
    /// `reset`: back to the givens. As a move, it can be undone.
    Reset,
}

impl Move {
    pub fn applying(lesson: &Lesson) -> Self {
        lesson.place.map_or_else(|| Self::RuleOut(lesson.remove.iter().collect()), Self::Enter)
    }

    /// The digit that it writes or takes out.
    pub fn digit(&self) -> Option<Digit> {
        match *self {
            Self::Enter(Candidate { digit, .. })
            | Self::Mark(_, digit)
            | Self::Unmark(_, digit)
            | Self::Strike(_, digit)
            | Self::Corner(_, digit)
            | Self::Tint(_, digit) => Some(digit),
            _ => None,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        if let Some(candidates) = text.strip_prefix("out:") {
            return candidates.split(',').map(Candidate::parse).collect::<Option<_>>().map(Self::RuleOut);
        }
        if let Some((from, to)) = text.strip_prefix("link:").and_then(|ends| ends.split_once(',')) {
            return Some(Self::Link(Candidate::parse(from)?, Candidate::parse(to)?));
        }
        let Some(sign) = text.find(['=', '~', '+', '-', '!', '^', '*', '@']) else {
            return [Self::FillMarks, Self::Reset].into_iter().find(|word| word.to_string() == text);
        };
        let cells: Cells = text[..sign].split(',').map(Cell::parse).collect::<Option<_>>()?;
        let digit = || Digit::from_char(text[sign + 1..].parse().ok()?);
        Some(match &text.as_bytes()[sign..] {
            b"=0" => Self::Erase(cells),
            b"~0" => Self::TakeOut(cells),
            b"@0" => Self::Colour(cells, None),
            [b'=', ..] => Self::Enter(Candidate::new(cells.only()?, digit()?)),
            [b'+', ..] => Self::Mark(cells, digit()?),
            [b'-', ..] => Self::Unmark(cells, digit()?),
            [b'!', ..] => Self::Strike(cells, digit()?),
            [b'^', ..] => Self::Corner(cells, digit()?),
            [b'*', ..] => Self::Tint(cells, digit()?),
            [b'@', ..] if digit()?.index() < COLOURS => Self::Colour(cells, Some(digit()?.index())),
            _ => return None,
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (cells, sign, number) = match *self {
            Self::Enter(Candidate { cell, digit }) => (Cells::of(cell), '=', digit.value()),
            Self::TakeOut(cells) => (cells, '~', 0),
            Self::Erase(cells) => (cells, '=', 0),
            Self::Mark(cells, digit) => (cells, '+', digit.value()),
            Self::Unmark(cells, digit) => (cells, '-', digit.value()),
            Self::Strike(cells, digit) => (cells, '!', digit.value()),
            Self::Corner(cells, digit) => (cells, '^', digit.value()),
            Self::Colour(cells, colour) => (cells, '@', colour.map_or(0, |index| index + 1)),
            Self::Tint(cells, digit) => (cells, '*', digit.value()),
            Self::Link(from, to) => return write!(f, "link:{from},{to}"),
            Self::FillMarks => return f.write_str("marks"),
            Self::RuleOut(ref candidates) => return write!(f, "out:{}", joined(candidates, ",")),
            Self::Reset => return f.write_str("reset"),
        };
        write!(f, "{}{sign}{number}", joined(cells.iter(), ","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_back_from_their_text() {
        let moves = "r3c6=4 r1c1,r9c1=0 r1c1~0 r3c6,r3c7+4 r3c6-4 r3c6!4 r3c6^4 r3c6@4 r3c6@0 r3c6*4 link:r3c6-4,r3c7-4 marks out:r3c6-4,r3c7-9 reset";
        for text in moves.split(' ') {
            assert_eq!(Move::parse(text).unwrap().to_string(), text);
        }
        for text in ["", "r3c6=", "r3c6,r3c7=4", "r0c1+2", "r3c6+数", "out:", "r3c6@5", "r3c6~1"] {
            assert_eq!(Move::parse(text), None, "{text}");
        }
    }
}
