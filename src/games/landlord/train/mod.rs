//! Training the player by self-play, from a seed. It meets no other opponent.

mod learner;
mod self_play;

use learner::Learner;
use self_play::Learners;

use super::player::inputs;
use super::player::mind::Mind;
use super::player::network::Network;
use crate::random;

const GAMES_A_STEP: usize = 64;
/// The guesser gets fewer examples from a game, so it takes fewer steps.
const STEPS_FOR_A_GUESSERS: usize = 4;
/// Adam's learning rate at the start. It falls evenly to zero. At twice this, a quarter of the policy's units die early.
const RATE: f32 = 0.0006;
/// The rate rises for so many steps, while Adam's means settle.
const WARM_UP: f32 = 300.0;
/// The share of exploring plays, at the start and at the end.
const EXPLORING: (f32, f32) = (0.12, 0.03);
const REPORTS: usize = 10;

/// Trains a player of Dou Dizhu from nothing, and returns its weights.
///
/// `report` hears ten times how many games have been played.
pub fn train_landlord(games: usize, seed: u64, mut report: impl FnMut(usize)) -> Vec<u8> {
    let mut rng = random::seeded(seed);
    let mut mind = Mind {
        policy: Network::random(inputs::OF_POLICY, &mut rng),
        critic: Network::random(inputs::OF_CRITIC, &mut rng),
        guesser: Network::random(inputs::OF_GUESSER, &mut rng),
    };
    let mut learners = Learners {
        policy: Learner::of(&mind.policy),
        critic: Learner::of(&mind.critic),
        guesser: Learner::of(&mind.guesser),
    };
    let steps = games.div_ceil(GAMES_A_STEP);
    for step in 1..=steps {
        let left = 1.0 - (step - 1) as f32 / steps as f32;
        for _ in 0..GAMES_A_STEP {
            learners.play_a_game(&mind, EXPLORING.1 + (EXPLORING.0 - EXPLORING.1) * left, &mut rng);
        }
        let rate = RATE * left * (step as f32 / WARM_UP).min(1.0);
        learners.policy.step(&mut mind.policy, rate);
        learners.critic.step(&mut mind.critic, rate);
        if step % STEPS_FOR_A_GUESSERS == 0 {
            learners.guesser.step(&mut mind.guesser, rate);
        }
        if step % steps.div_ceil(REPORTS) == 0 {
            report(step * GAMES_A_STEP);
        }
    }
    weights_of(&mind)
}

/// As [`Mind::read`] reads them.
fn weights_of(mind: &Mind) -> Vec<u8> {
    let mut bytes = Vec::new();
    mind.policy.write(&mut bytes);
    mind.critic.write(&mut bytes);
    mind.guesser.write(&mut bytes);
    bytes
}
