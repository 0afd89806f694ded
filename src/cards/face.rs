//! A card of a deck that may have jokers.

use std::fmt;

use super::{Card, Suit};
use crate::language::Text;

/// Numbered as in a new deck: the 52 cards, then the black and the red joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Face(u8);

/// A character for each face, which keeps links short enough for a QR code.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz12";

impl Face {
    pub const BLACK_JOKER: Self = Self(52);
    pub const RED_JOKER: Self = Self(53);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..54).map(Self)
    }

    /// `None` for a joker.
    pub fn card(self) -> Option<Card> {
        Card::new(self.0 % 13 + 1, *Suit::ALL.get(usize::from(self.0 / 13))?)
    }

    pub fn name(self) -> Text {
        let joker = if self == Self::RED_JOKER {
            Text::new("Red joker", "大王")
        } else {
            Text::new("Black joker", "小王")
        };
        self.card().map_or(joker, Card::name)
    }
}

/// `AS`, `TH`, `BJ`, `RJ`.
impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.card() {
            Some(card) => card.fmt(f),
            None => f.write_str(if *self == Self::BLACK_JOKER { "BJ" } else { "RJ" }),
        }
    }
}

pub fn pack(faces: &[Face]) -> String {
    faces.iter().map(|face| char::from(LETTERS.as_bytes()[usize::from(face.0)])).collect()
}

pub fn unpack(letters: &str) -> Option<Vec<Face>> {
    letters.chars().map(|letter| Some(Face(LETTERS.find(letter)? as u8))).collect()
}

/// Several runs of cards, with a hyphen between them.
pub fn pack_all(runs: &[Vec<Face>]) -> String {
    crate::language::joined(runs.iter().map(|run| pack(run)), "-")
}

pub fn unpack_all(letters: &str) -> Option<Vec<Vec<Face>>> {
    letters.split_terminator('-').map(unpack).collect()
}

/// `all` less one of each of `taken`; `None` if it lacks any.
pub fn without(all: &[Face], taken: &[Face]) -> Option<Vec<Face>> {
    let mut left = all.to_vec();
    for face in taken {
        left.remove(left.iter().position(|other| other == face)?);
    }
    Some(left)
}
