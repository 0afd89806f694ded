//! One deal, from the shuffle to the points.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::bidding::{Bid, Bidding, BiddingView};
use super::plays::Play;
use super::table::{HAND_SIZE, Position, Role, Table, View};
use crate::cards::face::{self, Face};
use crate::cards::landlord::{Combination, Ranks};
use crate::random;

/// A place at the table. Play goes from each to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(usize);

impl Seat {
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self(2)];
    /// Of the player whose device it is.
    pub const FIRST: Self = Self(0);

    pub fn parse(number: &str) -> Option<Self> {
        Self::ALL.get(number.parse::<usize>().ok()?).copied()
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn after(self, places: usize) -> Self {
        Self((self.0 + places) % 3)
    }
}

/// A shuffled deck: the three seats' cards, and then the kitty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal(Vec<Face>);

impl Deal {
    /// The only way to make a new one, so that no deal is ever chosen.
    pub fn shuffled(rng: &mut impl Rng) -> Self {
        let mut deck = Vec::from_iter(Face::all());
        random::shuffle(rng, &mut deck);
        Self(deck)
    }

    pub fn pack(&self) -> String {
        face::pack(&self.0)
    }

    /// `None` unless it has each card once.
    pub fn unpack(letters: &str) -> Option<Self> {
        let deck = face::unpack(letters)?;
        face::without(&Vec::from_iter(Face::all()), &deck)?.is_empty().then_some(Self(deck))
    }

    pub fn faces(&self, seat: Seat) -> &[Face] {
        &self.0[seat.0 * HAND_SIZE..][..HAND_SIZE]
    }

    pub fn kitty_faces(&self) -> &[Face] {
        &self.0[3 * HAND_SIZE..]
    }

    pub fn hand(&self, seat: Seat) -> Ranks {
        Ranks::of_faces(self.faces(seat))
    }

    pub fn kitty(&self) -> Ranks {
        Ranks::of_faces(self.kitty_faces())
    }

    /// Before the first play. `bids` are by role.
    pub fn start(&self, landlord: Seat, bids: [Option<Bid>; 3]) -> Position {
        let mut hands = [0, 1, 2].map(|places| self.hand(landlord.after(places)));
        hands[0] += self.kitty();
        Position { hands, table: Table::new(self.kitty(), bids) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Bid(Bid),
    Play(Play),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// With the seat in turn.
    Bidding(Seat),
    Play(Seat),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The cards are dealt anew.
    AllPassed,
    /// This seat played its last card, and so its side has won.
    WentOut(Seat),
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Over,
    StillBidding,
    BiddingIsOver,
    /// With the bid to beat.
    BidTooLow(Bid),
    MustLead,
    /// With the cards that the hand lacks.
    NotHeld(Ranks),
    NoCombination(Ranks),
    /// The cards form something, but not what was declared.
    Misdeclared(Ranks),
    /// With the play to beat.
    DoesNotBeat(Combination),
}

/// All that one seat may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatView {
    Bidding(BiddingView),
    Play(View),
}

impl SeatView {
    /// The cards that are neither in this seat's hand nor played.
    pub fn unseen(&self) -> Ranks {
        match self {
            Self::Bidding(view) => Ranks::DECK - view.hand,
            Self::Play(view) => view.unseen(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deal: Deal,
    first_bidder: Seat,
    bidding: Bidding,
    /// Once there is a landlord.
    position: Option<Position>,
    plays: Vec<Play>,
}

impl Game {
    pub fn new(deal: Deal, first_bidder: Seat) -> Self {
        Self { deal, first_bidder, bidding: Bidding::default(), position: None, plays: Vec::new() }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn first_bidder(&self) -> Seat {
        self.first_bidder
    }

    /// Once there is a landlord.
    pub fn table(&self) -> Option<Table> {
        Some(self.position?.table)
    }

    pub fn landlord(&self) -> Option<Seat> {
        self.bidding.leader().filter(|_| self.bidding.is_over()).map(|places| self.first_bidder.after(places))
    }

    pub fn role(&self, seat: Seat) -> Option<Role> {
        Some(Role::ALL[(seat.0 + 3 - self.landlord()?.0) % 3])
    }

    pub fn phase(&self) -> Phase {
        let Some((landlord, Position { table, .. })) = self.landlord().zip(self.position) else {
            return match self.bidding.is_over() {
                true => Phase::Over(Outcome::AllPassed),
                false => Phase::Bidding(self.first_bidder.after(self.bidding.0.len())),
            };
        };
        match table.winner() {
            Some(winner) => Phase::Over(Outcome::WentOut(landlord.after(winner.index()))),
            None => Phase::Play(landlord.after(table.turn.index())),
        }
    }

    pub fn view(&self, seat: Seat) -> SeatView {
        match self.position.zip(self.role(seat)) {
            Some((position, role)) => SeatView::Play(position.view(role)),
            None => {
                SeatView::Bidding(BiddingView { hand: self.deal.hand(seat), bidding: self.bidding.clone() })
            }
        }
    }

    /// What the seat in turn may do.
    pub fn legal_plays(&self) -> Vec<Move> {
        match self.position {
            Some(position) => position.view_in_turn().legal_plays().into_iter().map(Move::Play).collect(),
            None => Bid::ALL.into_iter().filter(|&bid| self.bidding.allows(bid)).map(Move::Bid).collect(),
        }
    }

    /// Makes the move for the seat in turn, or leaves the game as it was.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        if let Phase::Over(_) = self.phase() {
            return Err(Illegal::Over);
        }
        match (step, &mut self.position) {
            (Move::Bid(_), Some(_)) => return Err(Illegal::BiddingIsOver),
            (Move::Play(_), None) => return Err(Illegal::StillBidding),
            (Move::Bid(bid), None) if !self.bidding.allows(bid) => {
                return Err(Illegal::BidTooLow(self.bidding.highest()));
            }
            (Move::Bid(bid), None) => {
                self.bidding.0.push(bid);
                self.position = self.start();
            }
            (Move::Play(play), Some(position)) => {
                check(play, position.hand(position.table.turn), position.table.to_beat())?;
                position.put(play);
                self.plays.push(play);
            }
        }
        Ok(())
    }

    fn start(&self) -> Option<Position> {
        Some(self.deal.start(self.landlord()?, self.bidding.by_role(self.bidding.leader()?)))
    }

    /// Each play of a seat, with what that seat could know before it.
    pub fn turns_of(&self, seat: Seat) -> Vec<(View, Play)> {
        let Some((mut position, role)) = self.start().zip(self.role(seat)) else { return Vec::new() };
        let mut turns = Vec::new();
        for &play in &self.plays {
            if position.table.turn == role {
                turns.push((position.view(role), play));
            }
            position.put(play);
        }
        turns
    }

    /// By seat, once somebody has gone out.
    pub fn points(&self) -> Option<Vec<i64>> {
        let table = self.position?.table;
        Some(table.stake().points(Seat::ALL.len(), self.landlord()?.0, table.winner()?.is_landlord()))
    }
}

/// Says why the hand cannot make this play, if it cannot.
pub fn check(play: Play, hand: Ranks, to_beat: Option<Combination>) -> Result<(), Illegal> {
    if play == Play::PASS {
        return to_beat.map(drop).ok_or(Illegal::MustLead);
    }
    if !hand.contains(play.cards) {
        return Err(Illegal::NotHeld(play.cards.less(hand)));
    }
    let readings = Vec::from_iter(Play::readings(play.cards));
    match (play.combination, to_beat) {
        _ if readings.is_empty() => Err(Illegal::NoCombination(play.cards)),
        _ if !readings.contains(&play) => Err(Illegal::Misdeclared(play.cards)),
        (Some(own), Some(to_beat)) if !own.beats(to_beat) => Err(Illegal::DoesNotBeat(to_beat)),
        _ => Ok(()),
    }
}
