//! A deal as a link: to play it, or to look back at it.

use super::SLUG;
use super::round::{Round, Score};
use super::seating::Seating;
use crate::games::landlord::rules::{Deal, Seat};
use crate::link::{BadPart, Link};
use crate::puzzle::MOVES;

pub const REVIEW_PATH: &str = "landlord/review";
const DECK: &str = "deck";
/// Marks a link from the review, where all hands were seen.
const AGAIN: &str = "again";
const SCORE: &str = "score";

impl Round {
    /// The deck comes last, so that a link which was cut short is never taken for a shorter game.
    fn link(&self, path: &str, score: Option<Score>) -> Link {
        let link =
            Link::to(path).with("level", self.seating).with("first", self.game().first_bidder().index());
        let link = if let Some(score) = score { link.with(SCORE, score) } else { link };
        link.with(MOVES, self.written_turns(",")).with(DECK, self.game().deal().pack())
    }

    /// To play on from where it stands.
    pub fn play_link(&self) -> Link {
        self.link(SLUG, self.rival)
    }

    /// To try again from the last turn of a person that is not after this one, or else from their first.
    pub fn retry_link(&self, turns: usize) -> Option<Link> {
        let own_turns = || self.seating.people().flat_map(|seat| self.plays_of(seat));
        let number = own_turns().filter(|&number| number <= turns).max().or(own_turns().min())?;
        Some(self.after(number).play_link().with(AGAIN, 1))
    }

    pub fn review_link(&self) -> Link {
        self.link(REVIEW_PATH, None)
    }

    /// For a friend, who gets the first seat's cards and role, and the same computer. `None` until it is over.
    pub fn challenge(&self, is_helped: bool) -> Option<Link> {
        let points = i32::try_from(*self.game().points()?.first()?).ok()?;
        let mut start = self.after(self.bid_count());
        start.seating = Seating::alone(self.seating.level);
        Some(start.link(SLUG, Some(Score { points, is_helped })))
    }

    fn from_link(link: &Link) -> Result<Self, BadPart> {
        let deal = link.read(DECK, Deal::unpack)?;
        let start = Self::new(link.read("level", Seating::parse)?, deal, link.read("first", Seat::parse)?);
        let mut round = link.read(MOVES, |moves| start.with_turns(moves))?;
        round.given = round.turns().len();
        round.rival = link.get(SCORE).map(|_| link.read(SCORE, Score::parse)).transpose()?;
        Ok(round)
    }

    /// `None` for a link that holds no deal. One that does has its landlord, and cards left to play.
    pub fn to_play(link: &Link) -> Result<Option<Self>, BadPart> {
        if ["level", MOVES, DECK].iter().all(|name| link.get(name).is_none()) {
            return Ok(None);
        }
        let round = Self::from_link(link)?;
        let is_under_way = round.game().landlord().is_some() && round.seat_in_turn().is_some();
        if is_under_way { Ok(Some(round)) } else { Err(BadPart(MOVES)) }
    }

    /// Only a deal that is over has its hands opened.
    pub fn to_review(link: &Link) -> Result<Self, BadPart> {
        let round = Self::from_link(link)?;
        if round.game().points().is_some() { Ok(round) } else { Err(BadPart(MOVES)) }
    }
}

pub fn is_retry(link: &Link) -> bool {
    link.get(AGAIN).is_some()
}
