//! One deal at the table: who plays it, the real cards, and every turn so far.

use std::fmt;

use rand::Rng;

use super::seating::Seating;
use crate::cards::face::Face;
use crate::games::landlord::rules::{Deal, Game, Illegal, Move, Outcome, Phase, Seat};
use crate::games::landlord::table::laid::Laid;
use crate::games::landlord::table::place::Turn;
use crate::puzzle::{Playable, Progress};

/// What the first seat made of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: i32,
    pub is_helped: bool,
}

impl Score {
    pub fn parse(word: &str) -> Option<Self> {
        Some(Self { points: word.trim_end_matches('h').parse().ok()?, is_helped: word.ends_with('h') })
    }
}

/// `-4`, or `-4h` with help.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.points, if self.is_helped { "h" } else { "" })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub seating: Seating,
    /// By seat, before this deal. `None` for one from a link, which stands alone.
    pub totals: Option<[i64; 3]>,
    /// Of the friend who sent it.
    pub rival: Option<Score>,
    /// So many turns came with its link.
    pub given: usize,
    game: Game,
    turns: Vec<(Seat, Turn)>,
    hands: [Vec<Face>; 3],
}

impl Round {
    pub fn new(seating: Seating, deal: Deal, first_bidder: Seat) -> Self {
        let hands = Seat::ALL.map(|seat| deal.faces(seat).to_vec());
        let game = Game::new(deal, first_bidder);
        Self { seating, totals: None, rival: None, given: 0, game, turns: Vec::new(), hands }
    }

    /// The player bids first, and so need not wait for the computer to be downloaded.
    pub fn first(seating: Seating, rng: &mut impl Rng) -> Self {
        Self { totals: Some([0; 3]), ..Self::new(seating, Deal::shuffled(rng), Seat::FIRST) }
    }

    /// The next seat bids first. The score goes on while the same people play.
    pub fn next(&self, seating: Seating, rng: &mut impl Rng) -> Self {
        let totals = self.totals_now().filter(|_| seating.guests == self.seating.guests).unwrap_or_default();
        Self {
            totals: Some(totals),
            ..Self::new(seating, Deal::shuffled(rng), self.game.first_bidder().after(1))
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turns(&self) -> &[(Seat, Turn)] {
        &self.turns
    }

    pub fn hand(&self, seat: Seat) -> &[Face] {
        &self.hands[seat.index()]
    }

    pub fn seat_in_turn(&self) -> Option<Seat> {
        match self.game.phase() {
            Phase::Bidding(seat) | Phase::Play(seat) => Some(seat),
            Phase::Over(_) => None,
        }
    }

    pub fn person_in_turn(&self) -> Option<Seat> {
        self.seat_in_turn().filter(|&seat| self.seating.is_person(seat))
    }

    /// The person who is in turn, or will be next. Once it is over, the first.
    pub fn next_person(&self) -> Seat {
        let in_turn = self.seat_in_turn().unwrap_or(Seat::FIRST);
        (0..3)
            .map(|places| in_turn.after(places))
            .find(|&seat| self.seating.is_person(seat))
            .unwrap_or(Seat::FIRST)
    }

    pub fn is_passed_out(&self) -> bool {
        self.game.phase() == Phase::Over(Outcome::AllPassed)
    }

    /// With this deal, once it is over.
    pub fn totals_now(&self) -> Option<[i64; 3]> {
        let mut totals = self.totals?;
        for (total, points) in totals.iter_mut().zip(self.game.points().unwrap_or_default()) {
            *total = total.saturating_add(points);
        }
        Some(totals)
    }

    /// Takes the turn for the seat that has it, or leaves all as it was.
    pub fn take(&mut self, turn: Turn) -> Result<(), Illegal> {
        let seat = self.seat_in_turn().ok_or(Illegal::Over)?;
        match &turn {
            Turn::Bid(bid) => {
                self.game.play(Move::Bid(*bid))?;
                if let Some(landlord) = self.game.landlord() {
                    self.hands[landlord.index()].extend(self.game.deal().kitty_faces());
                }
            }
            Turn::Play(laid) => {
                let left = laid.taken_from(self.hand(seat))?;
                self.game.play(Move::Play(laid.play()))?;
                self.hands[seat.index()] = left;
            }
        }
        self.turns.push((seat, turn));
        Ok(())
    }

    /// The computer's move, in cards from the hand in turn.
    pub fn turn_for(&self, step: Move) -> Option<Turn> {
        Some(match step {
            Move::Bid(bid) => Turn::Bid(bid),
            Move::Play(play) => Turn::Play(Laid::from_hand(play, self.hand(self.seat_in_turn()?))),
        })
    }

    /// As it stood after so many turns.
    pub fn after(&self, turns: usize) -> Self {
        let start = Self::new(self.seating, self.game.deal().clone(), self.game.first_bidder());
        let mut round =
            Self { totals: self.totals, rival: self.rival, given: self.given.min(turns), ..start };
        for (_, turn) in self.turns.iter().take(turns) {
            // They were legal the first time.
            _ = round.take(turn.clone());
        }
        round
    }

    pub fn bid_count(&self) -> usize {
        self.turns.iter().filter(|(_, turn)| turn.laid().is_none()).count()
    }

    /// The numbers of the turns in which the seat has played or passed.
    pub fn plays_of(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (self.bid_count()..self.turns.len()).filter(move |&number| self.turns[number].0 == seat)
    }

    /// The last play of a person. A bid is never taken back, since the kitty has been seen.
    pub fn turn_to_take_back(&self) -> Option<usize> {
        self.seat_in_turn()?;
        self.seating
            .people()
            .flat_map(|seat| self.plays_of(seat))
            .max()
            .filter(|&number| number >= self.given)
    }
}

impl Playable for Round {
    /// A deal that all have passed leaves no trace.
    fn progress(&self) -> Progress {
        let is_begun = self.turns.iter().skip(self.given).any(|&(seat, _)| self.seating.is_person(seat));
        match self.game.phase() {
            Phase::Over(Outcome::WentOut(_)) => Progress::Finished,
            Phase::Bidding(_) | Phase::Play(_) if is_begun => Progress::Unfinished,
            _ => Progress::Untouched,
        }
    }

    fn move_count(&self) -> usize {
        self.turns.len()
    }
}
