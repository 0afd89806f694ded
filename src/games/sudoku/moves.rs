//! What a player can do, and how a save writes it.

use std::fmt;

use super::candidates::{Candidate, Marks};
use super::digits::Digit;
use super::geometry::Cell;
use super::lesson::Lesson;
use super::sets::Cells;
use crate::language::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// `r3c6=4`. Clears the cell's marks, and that digit's marks in its peers.
    Enter(Candidate),
    /// `r3c6,r3c7=0`: their digits and marks.
    Erase(Cells),
    /// `r3c6,r3c7+4`
    Mark(Cells, Digit),
    /// `r3c6,r3c7-4`
    Unmark(Cells, Digit),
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

    /// Marks the digit in the cells, or unmarks it if all of them have it.
    pub fn toggling_mark(cells: Cells, digit: Digit, marks: Marks) -> Self {
        if cells.is_within(marks[digit]) { Self::Unmark(cells, digit) } else { Self::Mark(cells, digit) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        if let Some(candidates) = text.strip_prefix("out:") {
            return candidates.split(',').map(Candidate::parse).collect::<Option<_>>().map(Self::RuleOut);
        }
        let Some(sign) = text.find(['=', '+', '-']) else {
            return [Self::FillMarks, Self::Reset].into_iter().find(|word| word.to_string() == text);
        };
        let cells: Cells = text[..sign].split(',').map(Cell::parse).collect::<Option<_>>()?;
        let digit = || Digit::from_char(text[sign + 1..].parse().ok()?);
        Some(match &text.as_bytes()[sign..] {
            b"=0" => Self::Erase(cells),
            [b'=', ..] => Self::Enter(Candidate::new(cells.only()?, digit()?)),
            [b'+', ..] => Self::Mark(cells, digit()?),
            _ => Self::Unmark(cells, digit()?),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let list = |cells: &Cells| joined(cells.iter(), ",");
        match self {
            Self::Enter(Candidate { cell, digit }) => write!(f, "{cell}={digit}"),
            Self::Erase(cells) => write!(f, "{}=0", list(cells)),
            Self::Mark(cells, digit) => write!(f, "{}+{digit}", list(cells)),
            Self::Unmark(cells, digit) => write!(f, "{}-{digit}", list(cells)),
            Self::FillMarks => f.write_str("marks"),
            Self::RuleOut(candidates) => write!(f, "out:{}", joined(candidates, ",")),
            Self::Reset => f.write_str("reset"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_back_from_their_text() {
        for text in ["r3c6=4", "r1c1,r9c1=0", "r3c6,r3c7+4", "r3c6-4", "marks", "out:r3c6-4,r3c7-9", "reset"]
        {
            assert_eq!(Move::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(
            ["", "r3c6=", "r3c6,r3c7=4", "r0c1+2", "r3c6+数", "out:"].map(Move::parse),
            [const { None }; 6]
        );
    }
}
