//! How a beginner plays: by the look of their own hand, without counting cards or planning for the lead.

use super::mind::obvious;
use super::splitting::rough_plays;
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::rules::plays::legal_plays;
use crate::games::landlord::rules::{Play, Role, View};

/// With so few cards, an opponent is a threat that even a beginner sees.
const NEARLY_OUT: usize = 3;

/// A beginner takes the table from a partner only to go out, or to block the landlord's last card.
pub fn play(view: &View) -> Play {
    let plays = view.legal_plays();
    let opponents = view.role.opponents();
    let fewest_left = opponents.map(|role| view.table.of(role).cards_left.into()).min().unwrap_or_default();
    let chosen = obvious(view, &plays).or_else(|| match view.table.last {
        None => lead(view.hand, fewest_left),
        Some(_) if let Some(block) = block(view, &plays) => Some(block),
        Some((player, _)) if player.is_against(view.role) => answer(view.hand, &plays, fewest_left),
        Some(_) => None,
    });
    chosen.unwrap_or(Play::PASS)
}

/// The highest single, if an opponent with one card would otherwise get to play over a lower one.
fn block(view: &View, plays: &[Play]) -> Option<Play> {
    let is_threat = |role: Role| role.is_against(view.role) && view.table.of(role).cards_left == 1;
    let (player, to_beat) = view.table.last?;
    let needs_blocking = match player.is_against(view.role) {
        true => Role::ALL.into_iter().any(is_threat),
        false => is_threat(view.role.next()) && to_beat.top() < Rank::TWO,
    };
    let singles = plays.iter().copied().filter(|play| play.cards.len() == 1);
    singles.max_by_key(|play| play.cards.highest()).filter(|_| needs_blocking)
}

/// Whether the play takes cards from a bomb or the rocket, or is one.
fn spends_a_bomb(hand: Ranks, play: Play) -> bool {
    let spends_a_joker = !play.cards.above(Rank::TWO).is_empty();
    play.cards.apart_from(hand.with_at_least(4)) != play.cards
        || spends_a_joker && hand.contains(Ranks::ROCKET)
}

/// What a play costs: most if it spends a bomb, then by how many plays the hand still needs, and then by how high the cards are that it gives up.
fn cost(hand: Ranks, play: Play) -> (bool, usize, Option<Rank>, Option<Rank>) {
    (spends_a_bomb(hand, play), rough_plays(hand - play.cards), play.cards.highest(), play.cards.lowest())
}

/// The lowest cards that go together, but not what would let an opponent with so few cards go out.
pub fn lead(hand: Ranks, fewest_left: usize) -> Option<Play> {
    let plays = legal_plays(hand, None);
    let is_risky = |play: &Play| fewest_left <= 2 && play.cards.len() == fewest_left;
    let safe = plays.iter().filter(|play| !is_risky(play) && !spends_a_bomb(hand, **play));
    let highest = || {
        plays.iter().max_by_key(|play| (!spends_a_bomb(hand, **play), play.is_bomb(), play.cards.lowest()))
    };
    safe.min_by_key(|&&play| cost(hand, play)).or_else(highest).copied()
}

/// The cheapest play that beats the table. A bomb waits until somebody is nearly out.
fn answer(hand: Ranks, plays: &[Play], fewest_left: usize) -> Option<Play> {
    let beating = plays.iter().copied().filter(|play| !play.is_pass());
    // A play more in the hand counts as three ranks, and a 2 or a joker as six more.
    let price = |play: Play| {
        let ranks: usize = play.cards.ranks().map(Rank::index).sum();
        3 * rough_plays(hand - play.cards) + ranks + 6 * play.cards.above(Rank::ACE).ranks().count()
    };
    let cheapest = beating.min_by_key(|&play| (spends_a_bomb(hand, play), !play.is_bomb(), price(play)))?;
    let plays_left = rough_plays(hand - cheapest.cards);
    let spoils_the_hand = spends_a_bomb(hand, cheapest) || plays_left > rough_plays(hand) + 1;
    (!spoils_the_hand || fewest_left <= NEARLY_OUT || plays_left == 1).then_some(cheapest)
}
