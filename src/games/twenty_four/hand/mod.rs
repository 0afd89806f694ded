//! The cards and the target, and how people write them.

pub mod expression;
pub mod fraction;
pub mod limits;
pub mod notation;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::language::joined;
use crate::link::Link;
use crate::{random, typed};

/// In a usual hand.
pub const CARDS: usize = 4;
pub const FEWEST_CARDS: usize = 2;
pub const MOST_CARDS_PLAYED: usize = 5;
/// Above this, the solver gives one solution rather than all.
pub const MOST_CARDS_LISTED: usize = 6;
pub const MOST_CARDS: usize = 8;
/// The king.
pub const HIGHEST_CARD: u16 = 13;
pub const USUAL_TARGET: u16 = 24;
/// For cards and targets alike.
pub const HIGHEST_NUMBER: u16 = 9999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    cards: Vec<u16>,
    target: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HandError {
    NotACard(String),
    WrongCount(usize),
    NotATarget(String),
    SeveralHands(usize),
    TooLong,
}

impl Hand {
    /// Reads cards such as `4 1 8 7`, `[A, J, Q, K]` or `3♠ 3♥ 8♦ 8♣`. Without a target it is 24.
    pub fn parse(cards: &str, target: Option<&str>) -> Result<Self, HandError> {
        let cards: Vec<u16> = words(cards).iter().map(|word| parse_card(word)).collect::<Result<_, _>>()?;
        Self::new(cards, target.map_or(Ok(USUAL_TARGET), Self::parse_target)?)
    }

    pub fn new(cards: Vec<u16>, target: u16) -> Result<Self, HandError> {
        match cards.iter().find(|&&card| card > HIGHEST_NUMBER) {
            Some(card) => Err(HandError::NotACard(card.to_string())),
            None if (FEWEST_CARDS..=MOST_CARDS).contains(&cards.len()) => Ok(Self { cards, target }),
            None => Err(HandError::WrongCount(cards.len())),
        }
    }

    pub fn parse_target(target: &str) -> Result<u16, HandError> {
        let number = typed::normalize(target).trim().parse().ok().filter(|&number| number <= HIGHEST_NUMBER);
        number.ok_or_else(|| HandError::NotATarget(typed::excerpt(target)))
    }

    /// A usual hand, which may be impossible.
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self {
            cards: (0..CARDS).map(|_| 1 + random::below(rng, HIGHEST_CARD.into()) as u16).collect(),
            target: USUAL_TARGET,
        }
    }

    /// Each choice of so many cards from 1 to `highest`, once.
    pub fn every(count: usize, highest: u16, target: u16) -> impl Iterator<Item = Self> {
        let next = move |cards: &Vec<u16>| {
            let (index, mut next) = (cards.iter().rposition(|&card| card < highest)?, cards.clone());
            next[index..].fill(cards[index] + 1);
            Some(next)
        };
        std::iter::successors(Some(vec![1; count]), next).map(move |cards| Self { cards, target })
    }

    pub fn shuffled(&self, rng: &mut impl Rng) -> Self {
        let mut hand = self.clone();
        random::shuffle(rng, &mut hand.cards);
        hand
    }

    /// `None` if too few cards would be left.
    pub fn without(&self, index: usize) -> Option<Self> {
        let cards = [&self.cards[..index], &self.cards[index + 1..]].concat();
        (cards.len() >= FEWEST_CARDS).then_some(Self { cards, target: self.target })
    }

    pub fn sorted(&self) -> Self {
        Self { cards: self.sorted_cards(), target: self.target }
    }

    pub fn sorted_cards(&self) -> Vec<u16> {
        let mut cards = self.cards.clone();
        cards.sort_unstable();
        cards
    }

    pub fn cards(&self) -> &[u16] {
        &self.cards
    }

    pub fn target(&self) -> u16 {
        self.target
    }

    /// As a link holds them: `1,2,3,4/3,3,8,8`.
    pub fn write_all(hands: &[Self]) -> String {
        joined(hands.iter().map(|hand| joined(&hand.cards, ",")), "/")
    }

    pub fn read_all(text: &str, target: u16, most: usize) -> Option<Vec<Self>> {
        let read = |cards| Some(Self { target, ..Self::parse(cards, None).ok()? });
        let hands: Vec<_> = text.split_terminator('/').take(most + 1).map(read).collect::<Option<_>>()?;
        (hands.len() <= most).then_some(hands)
    }

    pub fn link(&self, path: &str) -> Link {
        Link::to(path).with("cards", joined(&self.cards, ",")).with("target", self.target)
    }
}

/// What stands for each card, without separators and suits. Letters need no separator: `AJQK`.
pub fn words(cards: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || ",;()[]{}\"'♠♥♦♣♤♡♢♧".contains(c);
    let mut cards = typed::normalize(cards);
    for suit in ["黑桃", "红桃", "红心", "方块", "方片", "梅花"] {
        cards = cards.replace(suit, " ");
    }
    let is_letters = |word: &str| word.chars().all(|c| "atjqkATJQK".contains(c));
    let split = |word: &str| {
        if is_letters(word) { word.chars().map(String::from).collect() } else { vec![word.to_owned()] }
    };
    cards.split(is_separator).flat_map(split).collect()
}

/// A suit's letter may follow, as in `10H`.
pub fn parse_card(word: &str) -> Result<u16, HandError> {
    let number = match word.to_ascii_uppercase().trim_end_matches(['S', 'H', 'D', 'C']) {
        "A" => Some(1),
        "T" => Some(10),
        "J" => Some(11),
        "Q" => Some(12),
        "K" => Some(13),
        digits => digits.parse().ok().filter(|&number| number <= HIGHEST_NUMBER),
    };
    number.ok_or_else(|| HandError::NotACard(typed::excerpt(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_as_people_write_them() {
        for form in [
            "1 11 12 13",
            "a,J,q,K",
            "【１，１１、１２　１３】",
            "A♠️ J♥ ♦Q ♣K",
            "AJQK",
            "AS JH qd 13c",
            "黑桃A红桃J方块Q梅花K",
        ] {
            assert_eq!(Hand::parse(form, None).unwrap().cards(), [1, 11, 12, 13], "{form}");
        }
    }

    #[test]
    fn errors_name_the_fault() {
        assert_eq!(Hand::parse("1", None), Err(HandError::WrongCount(1)));
        for word in ["z", "10000", "1.5", "-2"] {
            assert_eq!(Hand::parse(&format!("1 2 3 {word}"), None), Err(HandError::NotACard(word.into())));
        }
        assert_eq!(Hand::parse("1 2 3 4", Some("10000")), Err(HandError::NotATarget("10000".into())));
    }
}
