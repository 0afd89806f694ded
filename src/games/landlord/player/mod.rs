//! The computer player. It is given one seat's view, and a seed.

pub mod arena;
pub mod beginner;
pub mod bidder;
pub mod certainty;
pub mod guess;
pub mod inputs;
pub mod mind;
pub mod network;
pub mod search;
pub mod splitting;
#[cfg(test)]
pub mod tests;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::rules::{Bid, BiddingView, Move, Play, Role, SeatView, View};
use crate::random;
use mind::Mind;
use search::Search;

/// Medium adds up to this much at random to each play's score, so it never takes a play that looks much worse than the best.
const BLUR: f32 = 0.26;
/// A master does not search a play that the policy puts so far behind its best.
const HOPELESS: f32 = 0.3;
/// A master plays out about so many deals for one turn. Time is never counted, so that a play can be repeated.
const MOST_TRIES: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// A beginner's rules of thumb.
    Easy,
    /// The policy at a glance, which now and then takes a play that looks nearly as good.
    Medium,
    /// The policy's best plays, weighed by a search.
    Master,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Master];

    pub fn slug(self) -> &'static str {
        ["easy", "medium", "master"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.slug() == slug)
    }

    /// For the seat in turn. The same view and seed always give the same move.
    pub fn choose(self, mind: &Mind, view: &SeatView, seed: u64) -> Move {
        match view {
            SeatView::Bidding(view) => Move::Bid(self.bid(mind, view, seed)),
            SeatView::Play(view) => Move::Play(self.play(mind, view, seed)),
        }
    }

    fn bid(self, mind: &Mind, view: &BiddingView, seed: u64) -> Bid {
        let mut rng = random::seeded(seed ^ view.hand.bits());
        match self {
            Self::Easy => bidder::by_high_cards(view),
            Self::Medium => bidder::by_estimate(mind, view, 10, &mut rng),
            Self::Master => bidder::by_estimate(mind, view, 400, &mut rng),
        }
    }

    pub fn play(self, mind: &Mind, view: &View, seed: u64) -> Play {
        let mut rng = stream_for(view, seed);
        let sure_win = || certainty::sure_win(view).filter(|_| self != Self::Easy);
        let chosen = mind::obvious(view, &view.legal_plays()).or_else(sure_win).or_else(|| match self {
            Self::Easy => Some(beginner::play(view)),
            Self::Medium => {
                let blurred = worth_a_look(mind, view)
                    .into_iter()
                    .map(|(play, score)| (play, score + BLUR * rng.random::<f32>()));
                blurred.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(play, _)| play)
            }
            Self::Master => {
                let mut plays = worth_a_look(mind, view);
                let best = plays.first()?.1;
                plays.retain(|&(_, score)| score > best - HOPELESS);
                plays.truncate(search::MOST_PLAYS);
                Search::new(mind, view, &plays).best(MOST_TRIES, &mut rng)
            }
        });
        chosen.unwrap_or(Play::PASS)
    }
}

/// The legal plays with the policy's scores, the best first. A bomb on a partner's play is left out until the
/// landlord is nearly out: whatever it gains, no partner would understand it.
pub fn worth_a_look(mind: &Mind, view: &View) -> Vec<(Play, f32)> {
    const NEARLY_OUT: u8 = 4;
    let is_partners = view.table.last.is_some_and(|(player, _)| !player.is_against(view.role));
    let spares_partner = is_partners && view.table.of(Role::Landlord).cards_left > NEARLY_OUT;
    let mut plays = mind.ranked(view);
    plays.retain(|(play, _)| !(spares_partner && play.is_bomb()));
    plays
}

/// One seed serves a whole deal, and still each turn has other numbers.
pub fn stream_for(view: &View, seed: u64) -> impl Rng + use<> {
    random::seeded(seed ^ view.hand.bits() ^ view.table.played().bits().rotate_left(31))
}
