//! In how many plays a hand can be emptied, roughly: quick enough to be an input of the networks.

use std::cell::Cell;

use crate::cards::landlord::{Combination, Ranks};

const CACHE_BITS: u32 = 15;

thread_local! {
    /// A hand's bits, and its count in the four lowest bits.
    static CACHE: Box<[Cell<u64>]> = vec![Cell::new(0); 1 << CACHE_BITS].into();
}

/// As a person counts: the best choice of straights and runs of pairs, with bombs left whole.
pub fn rough_plays(hand: Ranks) -> usize {
    if hand.len() < Combination::SHORTEST_RUNS[0].into() {
        return without_runs(hand);
    }
    let slot = (hand.bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - CACHE_BITS)) as usize;
    let kept = CACHE.with(|cache| cache[slot].get());
    if kept >> 4 == hand.bits() {
        return (kept & 15) as usize;
    }
    let mut fewest = without_runs(hand);
    for (width, shortest) in (1..=2).zip(Combination::SHORTEST_RUNS) {
        let of_each_length = (shortest..).map(|length| (length, hand.tops_of_runs(width, length)));
        for (length, tops) in of_each_length.take_while(|(_, tops)| !tops.is_empty()) {
            for top in tops.ranks() {
                fewest = fewest.min(1 + rough_plays(hand - Ranks::run(width, length, top)));
            }
        }
    }
    CACHE.with(|cache| cache[slot].set(hand.bits() << 4 | fewest as u64));
    fewest
}

/// A play for each rank, less the kickers, the threes that join an airplane, and the rocket.
fn without_runs(hand: Ranks) -> usize {
    let rocket = usize::from(hand.contains(Ranks::ROCKET));
    let (ranks, fours) = (hand.with_at_least(1), hand.with_at_least(4));
    let threes = hand.with_at_least(3) - fours;
    let kickers = ranks.len() - threes.len() - fours.len() - 2 * rocket;
    ranks.len() - kickers.min(threes.len()) - threes.tops_of_runs(1, 2).len() - rocket
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_and_kickers_save_plays() {
        let hands = ["", "3", "BR", "3456778", "333444589", "3334455", "3333456", "34567789TJ2BR"];
        assert_eq!(hands.map(|hand| rough_plays(hand.into())), [0, 1, 1, 2, 2, 2, 4, 4]);
    }
}
