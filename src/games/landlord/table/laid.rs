//! A play with its real cards. The rules know only ranks, but a player expects to see the suits that they chose.

use std::fmt;

use crate::cards::face::{self, Face};
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::rules::{Illegal, Play};
use crate::sorting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Laid {
    /// As they lie on the table: the kickers last.
    faces: Vec<Face>,
    play: Play,
}

impl Laid {
    pub const PASS: Self = Self { faces: Vec::new(), play: Play::PASS };

    /// Takes the cards of the play from a hand that has them.
    pub fn from_hand(play: Play, hand: &[Face]) -> Self {
        let mut faces = faces_of(play.cards, hand);
        let is_kicker =
            |rank: Rank| play.combination.is_some_and(|combination| combination.body().count(rank) == 0);
        sorting::by_key(&mut faces, |&face| (is_kicker(Rank::of(face)), Rank::of(face), face));
        Self { faces, play }
    }

    pub fn parse(word: &str) -> Option<Self> {
        if word == "-" {
            return Some(Self::PASS);
        }
        let (letters, reading) = word.split_once('.').unwrap_or((word, "0"));
        let faces = face::unpack(letters)?;
        face::without(&Vec::from_iter(Face::all()), &faces)?;
        let play = Play::readings(Ranks::of_faces(&faces)).nth(reading.parse().ok()?)?;
        Some(Self::from_hand(play, &faces))
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn play(&self) -> Play {
        self.play
    }

    /// What is left of the hand.
    pub fn taken_from(&self, hand: &[Face]) -> Result<Vec<Face>, Illegal> {
        face::without(hand, &self.faces).ok_or(Illegal::NotHeld(self.play.cards))
    }
}

/// `-` for a pass, or a letter a card. Any but the likeliest reading has its number after a point.
impl fmt::Display for Laid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Play::readings(self.play.cards).position(|reading| reading == self.play) {
            None => f.write_str("-"),
            Some(0) => f.write_str(&face::pack(&self.faces)),
            Some(reading) => write!(f, "{}.{reading}", face::pack(&self.faces)),
        }
    }
}

/// The first cards of `from` that have these ranks.
pub fn faces_of(mut wanted: Ranks, from: &[Face]) -> Vec<Face> {
    let mut faces = Vec::new();
    for &face in from {
        let card = Ranks::of(Rank::of(face), 1);
        if wanted.contains(card) {
            wanted -= card;
            faces.push(face);
        }
    }
    faces
}

/// Gives suits to hands that can come from one deck. They are mixed, as in a real deal.
pub fn with_suits<const N: usize>(hands: [Ranks; N]) -> [Vec<Face>; N] {
    let mut deck = Vec::from_iter(Face::all());
    let place =
        |face: &Face| (face.card().map_or(0, |card| card.suit as usize) + Rank::of(*face).index()) % 4;
    sorting::by_key(&mut deck, place);
    hands.map(|hand| {
        let faces = faces_of(hand, &deck);
        deck.retain(|face| !faces.contains(face));
        faces
    })
}

/// As a hand is held: the highest card on the left.
pub fn in_order(hand: &[Face]) -> Vec<Face> {
    let mut hand = hand.to_vec();
    sorting::by(&mut hand, |one, other| (Rank::of(*other), one).cmp(&(Rank::of(*one), other)));
    hand
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::landlord::rules::plays::legal_plays;

    #[test]
    fn every_play_is_read_back_with_its_reading() {
        let [hand] = with_suits(["3334445556667789TJBR".into()]);
        for play in legal_plays(Ranks::of_faces(&hand), None).into_iter().chain([Play::PASS]) {
            let laid = Laid::from_hand(play, &hand);
            assert_eq!(Ranks::of_faces(laid.faces()), play.cards);
            assert_eq!(Laid::parse(&laid.to_string()), Some(laid));
        }
        assert_eq!(["", "AA", "AB", "A.1", "?"].map(Laid::parse), [const { None }; 5]);
    }

    #[test]
    fn kickers_lie_last() {
        let [hand] = with_suits(["3888".into()]);
        let laid = Laid::from_hand(Play::readings("3888".into()).next().unwrap(), &hand);
        assert_eq!(String::from_iter(laid.faces().iter().map(|&face| Rank::of(face).letter())), "8883");
    }
}
