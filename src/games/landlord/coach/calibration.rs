//! Whether the coach's chances come true.

use super::{DEALS, advise};
use crate::games::landlord::player::Level;
use crate::games::landlord::player::mind::Mind;
use crate::games::landlord::rules::{Deal, Seat};
use crate::random;

/// The coach is asked at one choice in so many, and its best play is made.
const ASKED_EVERY: usize = 8;

/// For each fifth of the range: how many chances fell in it, their mean, and the share of those games that were won.
pub fn calibration(mind: &Mind, deals: usize, seed: u64) -> [(usize, f64, f64); 5] {
    let (mut rng, mut bands) = (random::seeded(seed), [(0, 0.0, 0.0); 5]);
    for _ in 0..deals {
        let (mut position, mut promises) =
            (Deal::shuffled(&mut rng).start(Seat::ALL[0], [None; 3]), Vec::new());
        let winner = loop {
            if let Some(winner) = position.table.winner() {
                break winner;
            }
            let view = position.view_in_turn();
            let is_asked = random::below(&mut rng, ASKED_EVERY) == 0;
            let best = is_asked.then(|| advise(mind, &view, DEALS, seed).swap_remove(0));
            promises.extend(best.as_ref().map(|best| (view.role, f64::from(best.chance))));
            position = position
                .at_next_choice(best.map_or_else(|| Level::Master.play(mind, &view, seed), |best| best.play));
        };
        for (role, chance) in promises {
            let (count, promised, won) = &mut bands[((chance * 5.0) as usize).min(4)];
            *count += 1;
            *promised += chance;
            *won += f64::from(u8::from(!winner.is_against(role)));
        }
    }
    bands.map(|(count, promised, won)| (count, promised / count as f64, won / count as f64))
}
