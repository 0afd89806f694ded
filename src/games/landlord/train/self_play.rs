//! One game of the player against itself, and what each network learns from it.

use rand::{Rng, RngExt};

use super::learner::Learner;
use crate::games::landlord::player::bidder;
use crate::games::landlord::player::guess::Guess;
use crate::games::landlord::player::inputs::{self, Inputs};
use crate::games::landlord::player::mind::{GUESSES, Mind, Prospect, obvious};
use crate::games::landlord::player::network::{Row, Sums};
use crate::games::landlord::rules::bidding::Bidding;
use crate::games::landlord::rules::{BiddingView, Deal, Play, Position, Role, Seat};
use crate::random;

/// How many of the policy's best plays it learns about at each turn, beside one at random.
const BEST_PLAYS: usize = 3;
/// TD(λ): how far the critic's target looks past its own next estimate.
const TRACE: f32 = 0.7;
/// The play that was made also learns this share of the surprise in what followed, which the critic may not see coming.
const SURPRISE: f32 = 0.25;
/// Most of an error that all plays share is the luck of the hidden cards, and is not learned.
const LUCK: f32 = 0.8;
/// Points are noisier than wins, so the critic's second output counts for less.
const WEIGHT_OF_BONUS: f32 = 0.1;
/// The guesser learns at one turn in so many: a game's turns are much alike for it.
const GUESS_EVERY: usize = 4;
/// A rough estimate, so that the guesser does not expect perfect bids.
const DEALS_FOR_A_BID: usize = 3;

pub struct Learners {
    pub policy: Learner<1>,
    pub critic: Learner<2>,
    pub guesser: Learner<GUESSES>,
}

/// A play that the policy learns about.
struct Tried {
    inputs: Inputs,
    sums: Sums<1>,
    /// The critic's worth of what it leads to.
    target: f32,
}

/// A turn at which a seat had a choice.
struct Step {
    role: Role,
    seen: Inputs,
    critic: Sums<2>,
    /// What the policy's plays share, and those plays. The one that was made is first.
    policy: Option<(Inputs, Vec<Tried>)>,
    is_bomb: bool,
    is_exploring: bool,
}

/// Half of the games have no bidding, as in research, and so the landlord's hand is any hand.
fn start(mind: &Mind, rng: &mut impl Rng) -> Position {
    let (deal, mut bidding) = (Deal::shuffled(rng), Bidding::default());
    let has_bidding = rng.random();
    while has_bidding && !bidding.is_over() {
        let view = BiddingView { hand: deal.hand(Seat::ALL[bidding.0.len()]), bidding: bidding.clone() };
        bidding.0.push(bidder::by_estimate(mind, &view, DEALS_FOR_A_BID, rng));
    }
    match bidding.leader() {
        Some(landlord) => deal.start(Seat::ALL[landlord], bidding.by_role(landlord)),
        None => deal.start(Seat::ALL[0], [None; 3]),
    }
}

impl Learners {
    /// Plays a game, in which a share of the plays are for `exploring`, and adds to the gradients.
    pub fn play_a_game(&mut self, mind: &Mind, exploring: f32, rng: &mut impl Rng) {
        let (mut position, mut steps) = (start(mind, rng), Vec::with_capacity(64));
        while position.table.winner().is_none() {
            if random::below(rng, GUESS_EVERY) == 0 {
                self.learn_to_guess(mind, &position);
            }
            let (play, step) = take_turn(mind, &position, exploring, rng);
            position = position.at_next_choice(play);
            steps.push(step);
        }
        let mut estimate = mind.prospect(&position);
        let mut outcome = estimate;
        for step in steps.iter().rev() {
            let target = estimate.towards(outcome, TRACE).doubled(step.is_bomb.into());
            self.learn_to_play(mind, step, target);
            estimate = Prospect::of_critic(&step.critic.outputs);
            // What follows an exploring play says nothing of how the player really plays.
            outcome = if step.is_exploring { estimate } else { target };
            if !step.is_exploring {
                self.learn_to_judge(mind, step, estimate, target);
            }
        }
    }

    fn learn_to_guess(&mut self, mind: &Mind, position: &Position) {
        let view = position.view_in_turn();
        let inputs = inputs::of_guess(&view);
        let sums = mind.guesser.apply(&inputs, view.role);
        let errors = Guess::new(&view, &sums.outputs).errors(position.hand(view.role.next()));
        let wide = self.guesser.back(&mind.guesser, view.role, &sums, &errors);
        self.guesser.blame(&inputs, &wide);
    }

    fn learn_to_judge(&mut self, mind: &Mind, step: &Step, estimate: Prospect, target: Prospect) {
        let of_chance = estimate.chance - target.chance;
        let of_bonus = estimate.points - target.points - 2.0 * of_chance;
        let wide = self.critic.back(
            &mind.critic,
            step.role,
            &step.critic,
            &Row([of_chance, WEIGHT_OF_BONUS * of_bonus]),
        );
        self.critic.blame(&step.seen, &wide);
    }

    fn learn_to_play(&mut self, mind: &Mind, step: &Step, outcome: Prospect) {
        let Some((shared, tried)) = &step.policy else { return };
        let mut errors = Vec::from_iter(tried.iter().map(|tried| tried.sums.outputs.0[0] - tried.target));
        errors[0] -= SURPRISE * (outcome.for_role(step.role).worth() - tried[0].target);
        let luck = LUCK * errors.iter().sum::<f32>() / errors.len() as f32;
        let mut of_all = Row::ZERO;
        for (tried, error) in tried.iter().zip(errors) {
            let wide = self.policy.back(&mind.policy, step.role, &tried.sums, &Row([error - luck]));
            self.policy.blame(&tried.inputs, &wide);
            of_all.add(&wide, 1.0);
        }
        self.policy.blame(shared, &of_all);
    }
}

fn take_turn(mind: &Mind, position: &Position, exploring: f32, rng: &mut impl Rng) -> (Play, Step) {
    let (view, seen) = (position.view_in_turn(), inputs::of_position(position));
    let (role, critic, plays) = (view.role, mind.critic.apply(&seen, view.role), view.legal_plays());
    if let Some(play) = obvious(&view, &plays) {
        return (
            play,
            Step { role, seen, critic, policy: None, is_bomb: play.is_bomb(), is_exploring: false },
        );
    }
    let turn = mind.turn(&view);
    let few = plays.len() <= BEST_PLAYS + 1;
    let judge = |play: Play| {
        let (inputs, after) = (turn.inputs(play), mind.prospect(&position.at_next_choice(play)));
        let target = after.doubled(play.is_bomb().into()).for_role(role).worth();
        (play, Tried { sums: turn.sums(&inputs), inputs, target })
    };
    let mut chosen =
        Vec::from_iter(plays.into_iter().map(|play| (play, if few { 0.0 } else { turn.score(play) })));
    if !few {
        chosen.sort_unstable_by(|(_, one), (_, other)| other.total_cmp(one));
        let any = BEST_PLAYS + random::below(rng, chosen.len() - BEST_PLAYS);
        chosen.swap(BEST_PLAYS, any);
        chosen.truncate(BEST_PLAYS + 1);
    }
    let (mut plays, mut tried): (Vec<Play>, Vec<Tried>) =
        chosen.into_iter().map(|(play, _)| judge(play)).unzip();
    let score = |place: &usize| tried[*place].sums.outputs.0[0];
    let best = (0..tried.len()).max_by(|one, other| score(one).total_cmp(&score(other))).unwrap_or(0);
    let made = if rng.random::<f32>() < exploring { random::below(rng, tried.len()) } else { best };
    plays.swap(0, made);
    tried.swap(0, made);
    let policy = Some((turn.shared, tried));
    (plays[0], Step { role, seen, critic, policy, is_bomb: plays[0].is_bomb(), is_exploring: made != best })
}
