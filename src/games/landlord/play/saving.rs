//! A deal as text: its turns, for saves and links, and its save.

use super::round::{Round, Score};
use super::seating::Seating;
use crate::games::landlord::rules::{Bid, Deal, Seat};
use crate::games::landlord::table::laid::Laid;
use crate::games::landlord::table::place::Turn;
use crate::language::joined;
use crate::saves::{Reader, SaveError, Saved, Writer};

impl Round {
    /// A bid is its points after a point: `.0` for none, `.3` for the highest.
    pub fn written_turns(&self, separator: &str) -> String {
        let written = |(_, turn): &(Seat, Turn)| match turn {
            Turn::Bid(bid) => format!(".{}", bid.points()),
            Turn::Play(laid) => laid.to_string(),
        };
        joined(self.turns().iter().map(written), separator)
    }

    /// `None` if any of them cannot be read, or is illegal.
    pub fn with_turns(mut self, written: &str) -> Option<Self> {
        for word in written.split_terminator([' ', ',']) {
            let turn = match word.strip_prefix('.') {
                Some(points) => Turn::Bid(*Bid::ALL.get(points.parse::<usize>().ok()?)?),
                None => Turn::Play(Laid::parse(word)?),
            };
            self.take(turn).ok()?;
        }
        Some(self)
    }
}

impl Saved for Round {
    fn write(&self, save: &mut Writer) {
        save.field("seating", &self.seating);
        save.field("deck", &self.game().deal().pack());
        save.field("first", &self.game().first_bidder().index());
        save.field("moves", &self.written_turns(" "));
        save.field("played", &self.turns().len());
        save.field("given", &self.given);
        if let Some(totals) = self.totals {
            save.field("totals", &joined(totals, " "));
        }
        if let Some(rival) = self.rival {
            save.field("rival", &rival);
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let (seating, deal) = (save.with("seating", Seating::parse)?, save.with("deck", Deal::unpack)?);
        let start = Self::new(seating, deal, save.with("first", Seat::parse)?);
        let read_totals = |line: &str| {
            let totals: Option<Vec<i64>> = line.split(' ').map(|total| total.parse().ok()).collect();
            totals?.try_into().ok()
        };
        let mut round = save.with("moves", |moves| start.with_turns(moves))?;
        round.totals = save.raw("totals").map(|_| save.with("totals", read_totals)).transpose()?;
        round.rival = save.raw("rival").and_then(Score::parse);
        round.given = save.parse("given")?;
        Ok(round)
    }
}
