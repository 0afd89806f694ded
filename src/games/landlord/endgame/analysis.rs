//! All that a player asks of an endgame of two hands: who wins, by which plays, and how the loser holds out best.

use serde::{Deserialize, Serialize};

use super::solver::{Endgame, Solver, likeliest_first};
use crate::games::landlord::player::splitting::rough_plays;
use crate::games::landlord::rules::Play;

/// With the smaller tables that went before it, the solver then takes 86 MB.
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// The hand in turn wins, by any of these plays. Unless only one was wanted, no other wins.
    Wins(Vec<Play>),
    /// The hand in turn loses. This is its most stubborn play.
    Loses(Play),
}

impl Verdict {
    pub fn best_play(&self) -> Option<Play> {
        match self {
            Self::Wins(plays) => plays.first().copied(),
            Self::Loses(play) => Some(*play),
        }
    }
}

/// How far an analysis has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Whether the hand in turn wins, which is known before the whole verdict.
    pub wins: Option<bool>,
    pub steps: u64,
    pub verdict: Option<Verdict>,
}

pub struct Analysis {
    solver: Solver,
    endgame: Endgame,
    wants_every_play: bool,
    wins: Option<bool>,
    /// Each play, with the positions that decide its merit: the one after it if the hand wins,
    /// and otherwise those after each reply.
    to_settle: Vec<(Play, Endgame)>,
    /// For those that are settled, whether the hand that is in turn in `endgame` wins there.
    results: Vec<bool>,
}

impl Analysis {
    /// No hand of the endgame is empty.
    pub fn new(endgame: Endgame) -> Self {
        Self {
            solver: Solver::new(MOST_BYTES),
            endgame,
            wants_every_play: true,
            wins: None,
            to_settle: Vec::new(),
            results: Vec::new(),
        }
    }

    /// It ends at the first winning play, which the proof of the win has already found.
    pub fn of_one_play(endgame: Endgame) -> Self {
        Self { wants_every_play: false, ..Self::new(endgame) }
    }

    /// Searches for about so many steps more.
    pub fn advance(&mut self, steps: u64) -> Progress {
        let end = self.solver.steps.saturating_add(steps);
        while let Some(next) = self.next_to_settle() {
            let steps_left = end.saturating_sub(self.solver.steps);
            let Some(first_wins) = self.solver.first_wins(&next, steps_left) else { break };
            let wins = first_wins == self.endgame.is_first_in_turn();
            if self.wins.is_some() {
                self.results.push(wins);
            } else {
                (self.wins, self.to_settle) = (Some(wins), self.positions_to_settle(wins));
            }
        }
        Progress {
            wins: self.wins,
            steps: self.solver.steps,
            verdict: self.next_to_settle().is_none().then(|| self.verdict()),
        }
    }

    pub fn finish(mut self) -> Verdict {
        self.advance(u64::MAX);
        self.verdict()
    }

    fn next_to_settle(&self) -> Option<Endgame> {
        match self.wins {
            None => Some(self.endgame),
            Some(true) if !self.wants_every_play && self.results.contains(&true) => None,
            Some(_) => self.to_settle.get(self.results.len()).map(|&(_, endgame)| endgame),
        }
    }

    /// The most stubborn play leaves the smallest share of winning replies. Of equals, it is the one that
    /// brings the hand nearest to going out.
    fn verdict(&self) -> Verdict {
        let settled =
            Vec::from_iter(self.to_settle.iter().map(|&(play, _)| play).zip(self.results.iter().copied()));
        if self.wins == Some(true) {
            return Verdict::Wins(
                settled.into_iter().filter(|&(_, wins)| wins).map(|(play, _)| play).collect(),
            );
        }
        let weakness = |replies: &&[(Play, bool)]| {
            let winning = replies.iter().filter(|&&(_, is_a_slip)| !is_a_slip).count();
            let left = self.endgame.hand_in_turn() - replies[0].0.cards;
            (1000 * winning / replies.len(), rough_plays(left), left.len())
        };
        let best = settled.chunk_by(|(one, _), (other, _)| one == other).min_by_key(weakness);
        Verdict::Loses(best.map_or(Play::PASS, |replies| replies[0].0))
    }

    fn positions_to_settle(&self, wins: bool) -> Vec<(Play, Endgame)> {
        let endgame = &self.endgame;
        let plays =
            if wins && !self.wants_every_play { likeliest_first(endgame) } else { endgame.legal_plays() };
        let mut positions = Vec::new();
        for play in plays {
            let after = endgame.after(play);
            if wins {
                positions.push((play, after));
            } else {
                positions.extend(after.legal_plays().into_iter().map(|reply| (play, after.after(reply))));
            }
        }
        positions
    }
}
