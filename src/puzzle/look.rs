//! Seeing the solution of a game that is not yet won counts as help, on whichever page it is seen.

use super::library::{self, Origin};
use super::{Attempt, Playthrough, Progress, Puzzle};
use crate::saves::Device;

/// The player's attempts, won or not, of which `is_shown` holds, each with its key.
pub fn attempts_shown<P: Puzzle>(
    device: &Device,
    is_shown: &dyn Fn(&Playthrough<P>) -> bool,
) -> Vec<(String, Attempt<Playthrough<P>>)> {
    let mut attempts = Vec::new();
    for key in device.keys(&library::prefix(P::SLUG)) {
        if let Some(attempt) = device.peek::<Attempt<Playthrough<P>>>(&key)
            && !key.starts_with(&Origin::Sprint.key(P::SLUG, ""))
            && is_shown(&attempt.game)
        {
            attempts.push((key, attempt));
        }
    }
    attempts
}

fn is_at_stake<P: Puzzle>(attempt: &Attempt<Playthrough<P>>) -> bool {
    attempt.progress() != Progress::Finished && !attempt.help.has_looked
}

/// Whether the player must be told first.
pub fn would_count<P: Puzzle>(device: &Device, is_shown: &dyn Fn(&Playthrough<P>) -> bool) -> bool {
    attempts_shown(device, is_shown).iter().any(|(_, attempt)| is_at_stake(attempt))
}

pub fn count<P: Puzzle>(device: &Device, is_shown: &dyn Fn(&Playthrough<P>) -> bool) {
    for (key, mut attempt) in attempts_shown(device, is_shown) {
        if is_at_stake(&attempt) {
            attempt.help.has_looked = true;
            device.store(&key, &attempt);
        }
    }
}
