//! One decision at a table that is set for it.

use crate::cards::face::Face;
use crate::cards::landlord::Ranks;
use crate::games::landlord::play::seating::Seating;
use crate::games::landlord::rules::{Bid, Play, Role, Seat, notation};
use crate::games::landlord::table::choosing::Holding;
use crate::games::landlord::table::laid::{self, Laid};
use crate::games::landlord::table::place::{Badge, Place, Turn};
use crate::language::Text;

pub struct Exercise {
    pub task: Text,
    pub setting: Setting,
    /// Cards, with none for a pass; or a bid's points.
    pub answers: &'static [&'static str],
    pub why: Text,
}

pub struct Setting {
    /// `None` during the bidding.
    pub role: Option<Role>,
    pub hand: &'static str,
    /// Of the next player and the one before, if they matter. The learner sees only the counter.
    pub others: [&'static str; 2],
    /// What the player before has played, if the learner must answer it.
    pub table: &'static str,
}

fn ranks(letters: &str) -> Ranks {
    notation::cards(letters).unwrap_or_default()
}

impl Setting {
    /// The three hands in the order of play, and the cards on the table.
    fn faces(&self) -> [Vec<Face>; 4] {
        laid::with_suits([self.hand, self.others[0], self.others[1], self.table].map(ranks))
    }

    pub fn play_to_beat(&self) -> Option<Play> {
        Play::readings(ranks(self.table)).next()
    }

    pub fn holding(&self) -> Holding {
        let [faces, ..] = self.faces();
        Holding { faces, to_beat: self.play_to_beat().and_then(|play| play.combination), is_in_turn: true }
    }

    /// For the counter, where the other hands matter.
    pub fn unseen(&self) -> Option<Ranks> {
        Some(ranks(&self.others.concat())).filter(|unseen| !unseen.is_empty())
    }

    pub fn places(&self) -> Vec<Place> {
        let faces = self.faces();
        let place = |seat: Seat| Place {
            badge: Badge {
                name: Seating::USUAL.name_of(seat),
                role: self
                    .role
                    .filter(|_| self.unseen().is_some())
                    .map(|role| Role::ALL[(role.index() + seat.index()) % 3]),
                cards_left: Some(faces[seat.index()].len()).filter(|&count| count > 0),
                is_in_turn: seat == Seat::FIRST,
                total: None,
            },
            ..Place::default()
        };
        let [own, next, mut previous] = Seat::ALL.map(place);
        previous.turn = self.play_to_beat().map(|play| (0, Turn::Play(Laid::from_hand(play, &faces[3]))));
        vec![own, next, previous]
    }
}

impl Exercise {
    /// The turns that are right, the best first.
    pub fn right_turns(&self) -> Vec<Turn> {
        let hand = self.setting.holding().faces;
        let turn = |answer: &&str| match self.setting.role {
            None => Some(Turn::Bid(*Bid::ALL.get(answer.parse::<usize>().ok()?)?)),
            Some(_) => Some(Turn::Play(Laid::from_hand(
                Play::readings(ranks(answer)).next().unwrap_or(Play::PASS),
                &hand,
            ))),
        };
        self.answers.iter().filter_map(turn).collect()
    }

    /// Whatever the suits.
    pub fn is_right(&self, turn: &Turn) -> bool {
        self.right_turns().iter().any(|right| match (right, turn) {
            (Turn::Play(right), Turn::Play(laid)) => right.play().cards == laid.play().cards,
            _ => right == turn,
        })
    }
}
