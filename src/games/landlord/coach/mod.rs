//! The coach's knowledge: the best few plays with their chances and reasons, and the plays of a deal that cost most.
//! It is given views, so it judges by what the player could know.

mod calibration;
pub mod facts;
#[cfg(test)]
mod tests;
mod words;

pub use calibration::calibration;
use facts::Fact;
use serde::{Deserialize, Serialize};

use super::player::mind::Mind;
use super::player::search::{self, Candidate, Search};
use super::player::{certainty, stream_for, worth_a_look};
use super::rules::{Play, View};

/// Each play is tried on so many deals, which tells its chance to about two points.
pub const DEALS: usize = 250;
const PLAYS_ADVISED: usize = 3;
const MISTAKES_SHOWN: usize = 3;
/// A smaller loss of chance may be only the luck of the search.
const LEAST_COST: f32 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub play: Play,
    /// That the player's side wins, if everybody plays well from here on.
    pub chance: f32,
    /// The most telling first.
    pub facts: Vec<Fact>,
}

/// The plays that a master would consider, and any `other`, with their chances, the best first.
fn weigh(mind: &Mind, view: &View, other: Option<Play>, deals: usize, seed: u64) -> Vec<(Play, f32)> {
    let (sure_win, mut plays) = (certainty::sure_win(view), worth_a_look(mind, view));
    plays.truncate(search::MOST_PLAYS);
    for play in [other, sure_win].into_iter().flatten() {
        if plays.iter().all(|&(known, _)| known != play) {
            plays.push((play, mind.turn(view).score(play)));
        }
    }
    let mut search = Search::new(mind, view, &plays);
    search.try_deals(deals, &mut stream_for(view, seed));
    let chance = |candidate: &Candidate| match Some(candidate.play) == sure_win {
        true => 1.0,
        // No number of lucky deals makes a win certain.
        false => candidate.chance(view).min(0.99),
    };
    let mut weighed = Vec::from_iter(search.candidates.iter().map(|tried| (tried.play, chance(tried))));
    // A player reads the chances, so they give the order. Between like ones, the search's own order stays.
    weighed.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    weighed.sort_by_key(|&(play, _)| Some(play) != sure_win);
    weighed
}

/// `rival` is the play that its reasons are set against.
fn advice(view: &View, (play, chance): (Play, f32), rival: Option<Play>) -> Advice {
    Advice { play, chance, facts: facts::about(view, play, rival) }
}

/// The best few plays, the best first. There are none unless it is this seat's turn.
pub fn advise(mind: &Mind, view: &View, deals: usize, seed: u64) -> Vec<Advice> {
    let candidates = weigh(mind, view, None, deals, seed);
    let best = candidates.iter().enumerate().take(PLAYS_ADVISED);
    best.map(|(place, &weighed)| advice(view, weighed, candidates.get(place + 1).map(|&(next, _)| next)))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Which of the player's turns it was, counted from 0.
    pub turn: usize,
    pub played: Play,
    /// The chance that it left.
    pub chance: f32,
    pub better: Advice,
}

impl Mistake {
    pub fn cost(&self) -> f32 {
        self.better.chance - self.chance
    }
}

/// `None` if the play was about as good as any.
pub fn judge(
    mind: &Mind,
    turn: usize,
    view: &View,
    played: Play,
    deals: usize,
    seed: u64,
) -> Option<Mistake> {
    if view.legal_plays().len() < 2 {
        return None;
    }
    let candidates = weigh(mind, view, Some(played), deals, seed);
    let &(_, chance) = candidates.iter().find(|&&(play, _)| play == played)?;
    let mistake = Mistake { turn, played, chance, better: advice(view, *candidates.first()?, Some(played)) };
    (mistake.cost() >= LEAST_COST).then_some(mistake)
}

/// The few that cost most, the dearest first.
pub fn dearest(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    mistakes.truncate(MISTAKES_SHOWN);
    mistakes
}
