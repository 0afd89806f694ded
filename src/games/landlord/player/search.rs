//! Weighing plays by trying each on many likely deals of the unseen cards.

use rand::Rng;

use super::guess::Guess;
use super::inputs;
use super::mind::{Mind, Prospect};
use crate::games::landlord::endgame::solver::{Endgame, Solver};
use crate::games::landlord::rules::{Play, Position, View};

/// The search weighs the policy's best plays, up to so many.
pub const MOST_PLAYS: usize = 5;
/// How many choices are played out before the critic judges.
const CHOICES_AHEAD: usize = 8;
/// With so few cards in all three hands, each deal is also solved exactly.
const MOST_CARDS_SOLVED: usize = 18;
/// Open hands let each side find plays that it cannot know of, so the exact result is only a part of a deal's chance.
const WEIGHT_OF_EXACT: f32 = 0.5;
/// The policy has seen far more deals than one search, so its score still counts.
const WEIGHT_OF_POLICY: f32 = 0.3;
/// A play is dropped once it is so many standard errors from being better than the leader by more than is negligible.
const STANDARD_ERRORS: f32 = 2.0;
const NEGLIGIBLE: f32 = 0.002;
/// Added to a sum of squares, for a rare deal that has not turned up yet.
const UNSEEN_VARIANCE: f32 = 0.1;
/// What came true of the odds that the search gave, fitted to 12,000 games of the policy against itself.
const SOBER_ODDS: f32 = 0.78;
const SOLVER_BYTES: usize = 4 << 20;
/// Deals between two looks at which plays are still in the running.
const DEALS_A_ROUND: usize = 16;

/// A play in the search.
#[derive(Clone)]
pub struct Candidate {
    pub play: Play,
    /// The policy's score.
    first_impression: f32,
    /// For the searching seat, on each deal so far.
    prospects: Vec<Prospect>,
}

impl Candidate {
    fn prospect(&self) -> Prospect {
        let running_mean =
            |mean: Prospect, (count, &next): (u16, &Prospect)| mean.towards(next, 1.0 / f32::from(count));
        (1..).zip(&self.prospects).fold(Prospect::default(), running_mean)
    }

    /// The chance to tell a person. Until deals are solved exactly, the search is too hopeful, whichever side it is on.
    pub fn chance(&self, view: &View) -> f32 {
        let hoped = self.prospect().chance;
        let sobered = hoped * SOBER_ODDS / (hoped * SOBER_ODDS + (1.0 - hoped));
        if is_near_the_end(view) { hoped } else { sobered }
    }

    /// What a play is chosen by.
    pub fn merit(&self) -> f32 {
        self.prospect().worth() + WEIGHT_OF_POLICY * self.first_impression
    }

    /// Whether more deals are unlikely to show that this is much better than the leader. Both were tried on the
    /// same deals, so most of the luck cancels.
    fn is_out_of_reach_of(&self, leader: &Self) -> bool {
        let gaps = Vec::from_iter(
            self.prospects.iter().zip(&leader.prospects).map(|(own, best)| best.worth() - own.worth()),
        );
        let (count, mean) = (gaps.len() as f32, gaps.iter().sum::<f32>() / gaps.len() as f32);
        let variance = (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f32>() + UNSEEN_VARIANCE) / count;
        leader.merit() - self.merit() + NEGLIGIBLE > STANDARD_ERRORS * (variance / count).sqrt()
    }
}

pub struct Search<'a> {
    mind: &'a Mind,
    view: View,
    guess: Guess,
    solver: Solver,
    /// The best first.
    pub candidates: Vec<Candidate>,
}

impl<'a> Search<'a> {
    /// `plays` are legal ones, with the policy's scores.
    pub fn new(mind: &'a Mind, view: &View, plays: &[(Play, f32)]) -> Self {
        let guess = Guess::new(view, &mind.guesser.apply(&inputs::of_guess(view), view.role).outputs);
        let candidate = |&(play, first_impression): &(Play, f32)| Candidate {
            play,
            first_impression,
            prospects: Vec::new(),
        };
        Self {
            mind,
            view: *view,
            guess,
            solver: Solver::new(SOLVER_BYTES),
            candidates: plays.iter().map(candidate).collect(),
        }
    }

    /// Tries every play on so many more deals.
    pub fn try_deals(&mut self, deals: usize, rng: &mut impl Rng) {
        for _ in 0..deals {
            let position = self.guess.sample(rng);
            for place in 0..self.candidates.len() {
                let prospect = self.play_out(position.at_next_choice(self.candidates[place].play));
                self.candidates[place].prospects.push(prospect.for_role(self.view.role));
            }
        }
        self.candidates.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    }

    /// Drops plays as they fall behind, until one is left or so many have been played out.
    pub fn best(mut self, most_tries: usize, rng: &mut impl Rng) -> Option<Play> {
        let mut tries = 0;
        while self.candidates.len() > 1 && tries < most_tries {
            tries += DEALS_A_ROUND * self.candidates.len();
            self.try_deals(DEALS_A_ROUND, rng);
            let leader = self.candidates[0].clone();
            self.candidates.retain(|other| other.play == leader.play || !other.is_out_of_reach_of(&leader));
        }
        self.candidates.first().map(|best| best.play)
    }

    /// The landlord's prospect. Each seat goes on by the policy, from its own view, and then the critic judges.
    fn play_out(&mut self, start: Position) -> Prospect {
        let mut position = start;
        for _ in 0..CHOICES_AHEAD {
            if position.table.winner().is_none() {
                position = position.at_next_choice(self.mind.at_a_glance(&position.view_in_turn()));
            }
        }
        let doublings =
            position.table.bombs - self.view.table.bombs + u8::from(position.table.stake().is_spring);
        let played = self.mind.prospect(&position).doubled(doublings);
        match self.solve(&start) {
            Some(landlord_wins) => Prospect {
                points: played.points,
                ..played.towards(Prospect::certain(landlord_wins), WEIGHT_OF_EXACT)
            },
            None => played,
        }
    }

    fn solve(&mut self, position: &Position) -> Option<bool> {
        is_near_the_end(&self.view).then(|| self.solver.first_wins(&Endgame::of_three(position), u64::MAX))?
    }
}

fn is_near_the_end(view: &View) -> bool {
    view.hand.len() + view.unseen().len() <= MOST_CARDS_SOLVED
}
