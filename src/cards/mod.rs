//! Playing cards.

pub mod face;
pub mod landlord;

use std::fmt;

use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    pub fn letter(self) -> char {
        b"SHDC"[self as usize].into()
    }

    pub fn name(self) -> Text {
        match self {
            Self::Spades => Text::new("spades", "黑桃"),
            Self::Hearts => Text::new("hearts", "红桃"),
            Self::Diamonds => Text::new("diamonds", "方块"),
            Self::Clubs => Text::new("clubs", "梅花"),
        }
    }
}

/// One of the 52 cards. It is written as rank and suit, with T for ten: `AS`, `TH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    rank: u8,
    pub suit: Suit,
}

impl Card {
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (1..=13).contains(&rank).then_some(Self { rank, suit })
    }

    /// A new deck: spades, hearts, diamonds and clubs, each from ace to king.
    pub fn deck() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| (1..=13).map(move |rank| Self { rank, suit }))
    }

    pub fn parse(code: &str) -> Option<Self> {
        Self::deck().find(|card| code.chars().eq([card.rank_letter(), card.suit.letter()]))
    }

    /// From 1 for the ace to 13 for the king.
    pub fn rank(self) -> u8 {
        self.rank
    }

    pub fn rank_letter(self) -> char {
        b"A23456789TJQK"[usize::from(self.rank) - 1].into()
    }

    /// What is printed in the card's corner.
    pub fn index(self) -> String {
        if self.rank == 10 { "10".to_owned() } else { self.rank_letter().to_string() }
    }

    pub fn name(self) -> Text {
        let rank = match self.rank {
            1 => Text::new("Ace", "A"),
            11 => Text::new("Jack", "J"),
            12 => Text::new("Queen", "Q"),
            13 => Text::new("King", "K"),
            number => Text::plain(number),
        };
        text!("{rank} of {suit}", "{suit}{rank}", rank = rank, suit = self.suit.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank_letter(), self.suit.letter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_52_cards_is_read_back_from_its_code() {
        assert_eq!(Card::deck().filter(|&card| Card::parse(&card.to_string()) == Some(card)).count(), 52);
        assert_eq!(Card::parse("TH").unwrap().name(), Text::new("10 of hearts", "红桃10"));
        assert_eq!(Card::parse("1S"), None);
    }
}
