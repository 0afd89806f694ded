//! Bidding, from the critic's estimate of the hand.

use rand::Rng;

use super::mind::Mind;
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::rules::{Bid, BiddingView, HAND_SIZE, KITTY_SIZE, Position, Table};
use crate::random;

/// The least chance as the landlord for each bid. None is below a half, since a good hand also wins as a farmer.
const LEAST_CHANCES: [(Bid, f32); 3] = [(Bid::Three, 0.62), (Bid::Two, 0.56), (Bid::One, 0.5)];

/// The hand's chance as the landlord, over so many kitties and hands of the others.
pub fn chance_as_landlord(mind: &Mind, hand: Ranks, deals: usize, rng: &mut impl Rng) -> f32 {
    let mut unseen = Vec::from_iter((Ranks::DECK - hand).cards());
    let mut total = 0.0;
    for _ in 0..deals {
        random::shuffle(rng, &mut unseen);
        let of = |cards: &[Rank]| Ranks::from_iter(cards.iter().copied());
        let (kitty, (first, second)) = (of(&unseen[..KITTY_SIZE]), unseen[KITTY_SIZE..].split_at(HAND_SIZE));
        let table = Table::new(kitty, [None; 3]);
        total += mind.prospect(&Position { hands: [hand + kitty, of(first), of(second)], table }).chance;
    }
    total / deals as f32
}

pub fn by_estimate(mind: &Mind, view: &BiddingView, deals: usize, rng: &mut impl Rng) -> Bid {
    let chance = chance_as_landlord(mind, view.hand, deals, rng);
    let worth = LEAST_CHANCES.into_iter().find(|&(_, least)| chance >= least);
    worth.map(|(bid, _)| bid).filter(|&bid| view.bidding.allows(bid)).unwrap_or(Bid::Pass)
}

/// As a beginner bids: by the jokers, the 2s, the aces and the bombs.
pub fn by_high_cards(view: &BiddingView) -> Bid {
    let values = [(Rank::RED_JOKER, 4), (Rank::BLACK_JOKER, 3), (Rank::TWO, 2), (Rank::ACE, 1)];
    let high_cards: usize =
        values.iter().map(|&(rank, value)| usize::from(view.hand.count(rank)) * value).sum();
    let bid = match high_cards + 4 * view.hand.with_at_least(4).len() {
        ..8 => Bid::Pass,
        8 => Bid::One,
        9 | 10 => Bid::Two,
        _ => Bid::Three,
    };
    if view.bidding.allows(bid) { bid } else { Bid::Pass }
}
