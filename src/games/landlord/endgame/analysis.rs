//! All that a player asks of an endgame of two hands: who wins, by which plays, and how the loser holds out best.

use serde::{Deserialize, Serialize};

use super::solver::{Endgame, Solver};
use crate::games::landlord::player::splitting::rough_plays;
use crate::games::landlord::rules::Play;

/// With the smaller tables that went before it, the solver then takes 86 MB.
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// The hand in turn wins, by any of these plays and by no other.
    Wins(Vec<Play>),
    /// The hand in turn loses. This is its most stubborn play.
    Loses(Play),
}

/// How far an analysis has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Whether the hand in turn wins, which is known before the whole verdict.
    pub wins: Option<bool>,
    /// So many of the positions that the verdict needs are settled, of so many that are known.
    pub settled: usize,
    pub wanted: usize,
    pub steps: u64,
    pub verdict: Option<Verdict>,
}

pub struct Analysis {
    solver: Solver,
    endgame: Endgame,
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
            wins: None,
            to_settle: Vec::new(),
            results: Vec::new(),
        }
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
                (self.wins, self.to_settle) = (Some(wins), positions_to_settle(&self.endgame, wins));
            }
        }
        Progress {
            wins: self.wins,
            settled: self.results.len(),
            wanted: self.to_settle.len(),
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
}

fn positions_to_settle(endgame: &Endgame, wins: bool) -> Vec<(Play, Endgame)> {
    let mut positions = Vec::new();
    for play in endgame.legal_plays() {
        let after = endgame.after(play);
        if wins {
            positions.push((play, after));
        } else {
            positions.extend(after.legal_plays().into_iter().map(|reply| (play, after.after(reply))));
        }
    }
    positions
}
