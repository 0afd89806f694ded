//! Cards that a seat hands to another or puts face down, as players' own phones know of them.

use std::fmt;

use super::ticket::{self, SealTicket};
use crate::cards::face::{self, Face};
use crate::games::dealer::sealing::links::{self, LinkError, optional};
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::round::Round;
use crate::games::dealer::table::setup::SEATS;
use crate::language::joined;
use crate::link::Link;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub from: usize,
    /// Who may scan it. The table's own need no scan, and older codes are for anybody.
    pub to: Option<usize>,
    /// How many that seat made before it. A code that is scanned twice gives its cards once.
    pub number: usize,
    pub is_face_down: bool,
    pub cards: Vec<Face>,
}

impl Handover {
    /// As in `3.0.up.2A`, or `3.0.to1.2A`.
    fn parse(text: &str) -> Option<Self> {
        let [from, number, side, cards] = *Vec::from_iter(text.split('.')) else { return None };
        let seat = |number: &str| number.parse().ok().filter(|seat| seat < SEATS.end());
        Some(Self {
            from: seat(from)?,
            to: if matches!(side, "up" | "down") { None } else { Some(seat(side.strip_prefix("to")?)?) },
            number: number.parse().ok()?,
            is_face_down: side == "down",
            cards: face::unpack(cards).filter(|cards| (1..=ticket::MOST_CARDS).contains(&cards.len()))?,
        })
    }

    pub fn write_all(all: &[Self]) -> String {
        joined(all, "-")
    }

    pub fn parse_all(text: &str) -> Option<Vec<Self>> {
        text.split_terminator('-').map(Self::parse).collect()
    }
}

impl fmt::Display for Handover {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unaddressed = if self.is_face_down { "down" } else { "up" };
        let side = self.to.map_or(unaddressed.to_owned(), |to| format!("to{to}"));
        write!(f, "{}.{}.{side}.{}", self.from, self.number, face::pack(&self.cards))
    }
}

/// A code that one phone shows, and that gives cards to whoever scans it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gift {
    pub sealed: SealTicket,
    pub handover: Handover,
}

impl Gift {
    /// The seal comes last, so that a link that was cut short is noticed.
    pub fn link(&self) -> Link {
        self.sealed.added_to(links::start(ticket::PATH).with("gift", &self.handover))
    }

    /// `None` for a link that is no gift.
    pub fn from_link(link: &Link) -> Result<Option<Self>, LinkError> {
        let read = |text: &str| Handover::parse(text).filter(|handover| !handover.is_face_down);
        let Some(handover) = optional(link, "gift", read)? else { return Ok(None) };
        Ok(Some(Self { sealed: SealTicket::from_link(link)?, handover }))
    }

    pub fn is_for(&self, seat: usize) -> bool {
        seat != self.handover.from && self.handover.to.is_none_or(|to| to == seat)
    }

    /// For a seat that plays on the table's own device. Returns whether the seat now has the cards.
    pub fn give_at_table(&self, round: &mut Round, seat: usize) -> bool {
        let Handover { from, cards, .. } = self.handover.clone();
        round.handovers(seat).contains(&Handover { to: None, ..self.handover.clone() })
            || round.apply(Event::HandOver { from, to: Some(seat), cards })
    }
}
