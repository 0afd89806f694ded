//! What the table shows of a deal, and to whom.

use super::round::Round;
use crate::games::landlord::rules::{Phase, Seat, Table};
use crate::games::landlord::table::choosing::Holding;
use crate::games::landlord::table::laid;
use crate::games::landlord::table::place::{Badge, Place};

impl Round {
    /// Whose cards are on show. Among several people, nobody's until the one in turn is the `asker`.
    pub fn viewer(&self, asker: Option<Seat>) -> Option<Seat> {
        if self.seating.has_guests() {
            self.person_in_turn().filter(|&seat| Some(seat) == asker)
        } else {
            Some(Seat::FIRST)
        }
    }

    pub fn holding(&self, seat: Seat) -> Holding {
        let is_in_turn = self.game().phase() == Phase::Play(seat);
        let to_beat = self.game().table().and_then(Table::to_beat).filter(|_| is_in_turn);
        Holding { faces: self.hand(seat).to_vec(), to_beat, is_in_turn }
    }

    /// From `near` on, in the order of play. No hand is among them unless it `lies_open`.
    pub fn places(&self, near: Seat, lies_open: bool) -> Vec<Place> {
        Vec::from_iter((0..3).map(|places| self.place(near.after(places), lies_open)))
    }

    fn place(&self, seat: Seat, lies_open: bool) -> Place {
        let is_in_turn = self.seat_in_turn() == Some(seat);
        let badge = Badge {
            name: self.seating.name_of(seat),
            role: self.game().role(seat),
            cards_left: Some(self.hand(seat).len()),
            is_in_turn,
            total: self.totals_now().map(|totals| totals[seat.index()]),
        };
        // The bids go with the first play.
        let first_shown = if self.turns().len() > self.bid_count() { self.bid_count() } else { 0 };
        let last =
            (first_shown..self.turns().len()).rfind(|&number| self.turns()[number].0 == seat && !is_in_turn);
        let on_top = self.game().table().and_then(|table| table.last).map(|(role, _)| role);
        Place {
            open_cards: if lies_open { laid::in_order(self.hand(seat)) } else { Vec::new() },
            turn: last.map(|number| (number, self.turns()[number].1.clone())),
            is_beaten: on_top != badge.role,
            badge,
        }
    }
}
