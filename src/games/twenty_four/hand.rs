//! The cards and the target, and how people write them.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::solver;
use crate::language::joined;
use crate::link::Link;
use crate::{random, typed};

pub const CARDS: usize = 4;
pub const HIGHEST_CARD: u16 = 13;
pub const USUAL_TARGET: u16 = 24;
pub const HIGHEST_TARGET: u16 = 9999;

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
}

impl Hand {
    /// Reads cards such as `4 1 8 7`, `[A, J, Q, K]` or `3♠ 3♥ 8♦ 8♣`. Without a target it is 24.
    pub fn parse(cards: &str, target: Option<&str>) -> Result<Self, HandError> {
        let cards = typed::normalize(cards);
        let is_separator = |c: char| c.is_whitespace() || ",;()[]{}\"'♠♥♦♣♤♡♢♧".contains(c);
        let words = cards.split(is_separator).filter(|word| !word.is_empty());
        let cards: Vec<u16> = words.map(parse_card).collect::<Result<_, _>>()?;
        if cards.len() != CARDS {
            return Err(HandError::WrongCount(cards.len()));
        }
        Ok(Self { cards, target: target.map_or(Ok(USUAL_TARGET), Self::parse_target)? })
    }

    pub fn parse_target(target: &str) -> Result<u16, HandError> {
        let number = typed::normalize(target).trim().parse().ok().filter(|&number| number <= HIGHEST_TARGET);
        number.ok_or_else(|| HandError::NotATarget(typed::excerpt(target)))
    }

    /// Draws hands until one can make 24, as about four in five can.
    pub fn deal(rng: &mut impl Rng) -> Self {
        loop {
            let cards = (0..CARDS).map(|_| 1 + random::below(rng, HIGHEST_CARD.into()) as u16).collect();
            let hand = Self { cards, target: USUAL_TARGET };
            if solver::is_solvable(&hand) {
                return hand;
            }
        }
    }

    pub fn cards(&self) -> &[u16] {
        &self.cards
    }

    pub fn target(&self) -> u16 {
        self.target
    }

    pub fn link(&self, path: &str) -> Link {
        Link::to(path).with("cards", joined(&self.cards, ",")).with("target", self.target)
    }
}

fn parse_card(word: &str) -> Result<u16, HandError> {
    let number = match word.to_ascii_uppercase().as_str() {
        "A" => Some(1),
        "J" => Some(11),
        "Q" => Some(12),
        "K" => Some(13),
        digits => digits.parse().ok().filter(|number| (1..=HIGHEST_CARD).contains(number)),
    };
    number.ok_or_else(|| HandError::NotACard(typed::excerpt(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_are_read_as_people_write_them() {
        for form in ["1 11 12 13", "a,J,q,K", "【１，１１、１２　１３】", "A♠️ J♥ ♦Q ♣K"]
        {
            assert_eq!(Hand::parse(form, None).unwrap().cards(), [1, 11, 12, 13], "{form}");
        }
    }

    #[test]
    fn errors_name_the_fault() {
        assert_eq!(Hand::parse("1 2 3", None), Err(HandError::WrongCount(3)));
        for word in ["z", "0", "14", "1.5", "-2"] {
            assert_eq!(Hand::parse(&format!("1 2 3 {word}"), None), Err(HandError::NotACard(word.into())));
        }
        assert_eq!(Hand::parse("1 2 3 4", Some("10000")), Err(HandError::NotATarget("10000".into())));
    }

    #[test]
    fn dealt_hands_can_be_solved_and_use_every_card() {
        let mut rng = random::seeded(1);
        let hands: Vec<_> = (0..200).map(|_| Hand::deal(&mut rng)).collect();
        assert!(hands.iter().all(|hand| solver::simplest(hand).is_some()));
        assert!((1..=13).all(|card| hands.iter().any(|hand| hand.cards().contains(&card))));
    }
}
