//! Seeing the solution of a game that is not yet won counts as help, on whichever page it is seen.

use super::library::{self, SavedGame};
use super::{Attempt, Help, Playthrough, Progress, Puzzle, attempt};
use crate::saves::{Device, without_stamp};

/// The player's attempts, won or not, of which `is_shown` holds. A series is judged by its present puzzle.
pub fn attempts_shown<P: Puzzle>(
    device: &Device,
    is_shown: &dyn Fn(&Playthrough<P>) -> bool,
) -> Vec<SavedGame> {
    let mut attempts = library::saved_games(device, &library::prefix(P::SLUG));
    attempts.retain(|saved| {
        device.peek(&saved.key).is_some_and(|attempt: Attempt<Playthrough<P>>| is_shown(&attempt.game))
    });
    attempts
}

fn is_at_stake(saved: &SavedGame) -> bool {
    saved.progress != Progress::Finished && !saved.help.has_looked
}

/// Whether the player must be told first. A look at a game that they never touched counts without a word.
pub fn needs_warning<P: Puzzle>(device: &Device, is_shown: &dyn Fn(&Playthrough<P>) -> bool) -> bool {
    attempts_shown(device, is_shown).iter().any(|saved| saved.is_unfinished() && is_at_stake(saved))
}

pub fn count<P: Puzzle>(device: &Device, is_shown: &dyn Fn(&Playthrough<P>) -> bool) {
    for saved in attempts_shown(device, is_shown).into_iter().filter(is_at_stake) {
        let save = device.get(&saved.key).unwrap_or_default();
        let save = attempt::with_help(without_stamp(&save), Help { has_looked: true, ..saved.help });
        device.put(&saved.key, Some(&device.stamped(save)));
    }
}
