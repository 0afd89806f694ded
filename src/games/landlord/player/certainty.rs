//! Wins that need no guess. A search over likely deals can miss the one lie of the cards that loses.

use rustc_hash::FxHashMap;

use crate::cards::landlord::Ranks;
use crate::games::landlord::rules::plays::{bombs_over, higher_runs, legal_plays};
use crate::games::landlord::rules::{Play, View};

/// Whether no opponent can beat the play, however the unseen cards lie.
pub fn is_safe(view: &View, play: Play) -> bool {
    let Some(combination) = play.combination else { return false };
    let opponents = view.role.opponents();
    let most_held = opponents.map(|role| usize::from(view.table.of(role).cards_left)).max().unwrap_or(0);
    let unseen = view.unseen();
    let ways_to_beat_it = [
        (play.cards.len(), !higher_runs(unseen, combination).is_empty()),
        (4, !bombs_over(unseen, Some(combination)).is_empty()),
        (2, unseen.contains(Ranks::ROCKET)),
    ];
    !ways_to_beat_it.into_iter().any(|(cards, exists)| exists && cards <= most_held)
}

/// The first of a chain of safe plays that leaves one last play. Of several chains, it is one with the most bombs.
pub fn sure_win(view: &View) -> Option<Play> {
    best_chain(view, view.hand, view.legal_plays(), &mut FxHashMap::default()).map(|(_, first)| first)
}

/// The bombs of the best chain that begins with one of `plays`, and its first play. `known` has the bombs for hands that lead.
fn best_chain(
    view: &View,
    hand: Ranks,
    plays: Vec<Play>,
    known: &mut FxHashMap<Ranks, Option<u8>>,
) -> Option<(u8, Play)> {
    let mut chains = Vec::new();
    for play in plays.into_iter().filter(|&play| play.cards == hand || is_safe(view, play)) {
        let left = hand - play.cards;
        let later_bombs = match known.get(&left) {
            _ if left.is_empty() => Some(0),
            Some(&bombs) => bombs,
            None => best_chain(view, left, legal_plays(left, None), known).map(|(bombs, _)| bombs),
        };
        known.insert(left, later_bombs);
        chains.extend(later_bombs.map(|bombs| (bombs + u8::from(play.is_bomb()), play)));
    }
    chains.into_iter().max_by_key(|&(bombs, play)| (bombs, play.cards.len()))
}
