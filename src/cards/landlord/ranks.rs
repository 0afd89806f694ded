//! Cards without their suits, which do not count in Dou Dizhu.

use std::fmt;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use crate::cards::face::Face;
use crate::language::Text;

const LETTERS: &str = "3456789TJQKA2BR";

/// By strength: from the 3 up to the ace, then the 2 and the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rank(u8);

impl Rank {
    pub const COUNT: usize = LETTERS.len();
    /// No run goes past it.
    pub const ACE: Self = Self(11);
    pub const TWO: Self = Self(12);
    pub const BLACK_JOKER: Self = Self(13);
    pub const RED_JOKER: Self = Self(14);

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of(face: Face) -> Self {
        match face.card() {
            Some(card) => Self((card.rank() + 10) % 13),
            None if face == Face::BLACK_JOKER => Self::BLACK_JOKER,
            None => Self::RED_JOKER,
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.find(letter).map(|index| Self(index as u8))
    }

    pub fn letter(self) -> char {
        LETTERS.as_bytes()[self.index()].into()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn name(self) -> Text {
        match self {
            Self::BLACK_JOKER => Face::BLACK_JOKER.name(),
            Self::RED_JOKER => Face::RED_JOKER.name(),
            _ if self.letter() == 'T' => Text::plain(10),
            _ => Text::plain(self.letter()),
        }
    }
}

/// So many cards of each rank, in four bits a rank, so that one machine operation handles all ranks at once.
/// Counting and [`with_at_least`](Self::with_at_least) take two decks; comparing two sets takes one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ranks(u64);

/// One card of each rank.
const ONES: u64 = 0x0111_1111_1111_1111;
/// The highest bit of each count. It is set before a subtraction, and shows afterwards where that borrowed.
const GUARDS: u64 = ONES << 3;

impl Ranks {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self(0x0114_4444_4444_4444);
    pub const ROCKET: Self = Self(0x0110_0000_0000_0000);

    pub fn of(rank: Rank, count: u8) -> Self {
        Self(u64::from(count) << (4 * rank.0))
    }

    pub fn of_faces(faces: &[Face]) -> Self {
        faces.iter().copied().map(Rank::of).collect()
    }

    /// `width` cards of each of `length` ranks in a row, up to `top`.
    pub fn run(width: u8, length: u8, top: Rank) -> Self {
        let ones = ONES >> (4 * (Rank::COUNT as u8 - length));
        Self((ones * u64::from(width)) << (4 * (top.0 + 1 - length)))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn count(self, rank: Rank) -> u8 {
        (self.0 >> (4 * rank.0)) as u8 & 15
    }

    pub fn len(self) -> usize {
        const LOW_HALVES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        let bytes = (self.0 & LOW_HALVES) + (self.0 >> 4 & LOW_HALVES);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, other: Self) -> bool {
        ((self.0 | GUARDS) - other.0) & GUARDS == GUARDS
    }

    /// Less those of `other` that it has.
    pub fn less(self, other: Self) -> Self {
        let difference = (self.0 | GUARDS) - other.0;
        Self(difference & ((difference >> 3 & ONES) * 7))
    }

    /// One card of each rank of which there are so many, from 1 to 8.
    pub fn with_at_least(self, count: u8) -> Self {
        Self((self.0 + u64::from(8 - count) * ONES) >> 3 & ONES)
    }

    pub fn above(self, rank: Rank) -> Self {
        Self(self.0 & (!15 << (4 * rank.0)))
    }

    /// Without any card of a rank that `other` has.
    pub fn apart_from(self, other: Self) -> Self {
        Self(self.0 & !(other.with_at_least(1).0 * 15))
    }

    /// One card for the top of each run of this shape that it holds.
    pub fn tops_of_runs(self, width: u8, length: u8) -> Self {
        let wide = self.with_at_least(width);
        let in_runs = (wide - wide.above(Rank::ACE)).0;
        if length == 1 {
            wide
        } else {
            Self((1..length).fold(in_runs, |tops, step| tops & in_runs << (4 * step)))
        }
    }

    pub fn lowest(self) -> Option<Rank> {
        (self.0 != 0).then(|| Rank(self.0.trailing_zeros() as u8 / 4))
    }

    pub fn highest(self) -> Option<Rank> {
        self.0.checked_ilog2().map(|bit| Rank(bit as u8 / 4))
    }

    /// Each rank that it has, once, from the lowest.
    pub fn ranks(mut self) -> impl Iterator<Item = Rank> {
        std::iter::from_fn(move || {
            let rank = self.lowest()?;
            self = self.above(rank);
            Some(rank)
        })
    }

    /// Each card, from the lowest.
    pub fn cards(self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }
}

impl Add for Ranks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// For cards that it [contains](Ranks::contains).
impl Sub for Ranks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl AddAssign for Ranks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Ranks {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Rank> for Ranks {
    fn from_iter<Cards: IntoIterator<Item = Rank>>(cards: Cards) -> Self {
        cards.into_iter().fold(Self::NONE, |all, rank| all + Self::of(rank, 1))
    }
}

/// A letter a card: `33TB`.
impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cards().try_for_each(|rank| rank.letter().fmt(f))
    }
}

impl fmt::Debug for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
impl From<&str> for Ranks {
    fn from(letters: &str) -> Self {
        letters.chars().map(|letter| Rank::from_letter(letter).unwrap()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_has_four_of_each_rank_and_two_jokers() {
        assert_eq!(Ranks::from_iter(Face::all().map(Rank::of)), Ranks::DECK);
        assert_eq!(Ranks::from_iter(Face::all().take(3).map(Rank::of)).to_string(), "3A2");
        assert_eq!((Ranks::DECK.len(), (Ranks::DECK + Ranks::DECK).with_at_least(8).len()), (54, 13));
    }

    #[test]
    fn sets_are_compared_rank_by_rank() {
        let hand = Ranks::from("3334456QKA22R");
        assert!(hand.contains("334R".into()) && !hand.contains("55".into()));
        assert_eq!(hand.less("355572B".into()), "33446QKA2R".into());
        assert_eq!(hand.apart_from("32".into()).above(Rank::ACE), "R".into());
        assert_eq!(
            [(1, 3), (2, 1), (2, 2)].map(|(width, length)| hand.tops_of_runs(width, length)),
            ["56A", "342", "4"].map(Ranks::from)
        );
    }
}
