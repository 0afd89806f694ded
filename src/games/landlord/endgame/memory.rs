//! The positions that the solver has proved. Only equivalent positions share a key, so no answer is wrong.

use super::solver::Endgame;
use crate::cards::landlord::{Combination, Ranks};

/// The entries of a bucket share a cache line.
const BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;

pub struct Memory {
    /// An entry is a key, with the result in its lowest bit, or 0. A full bucket forgets its last.
    buckets: Vec<[u128; BUCKET]>,
    most_buckets: usize,
    kept: usize,
}

impl Memory {
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = most_bytes / size_of::<[u128; BUCKET]>();
        Self { buckets: vec![[0; BUCKET]; FIRST_BUCKETS], most_buckets, kept: 0 }
    }

    fn place(&self, key: u128) -> usize {
        let mixed = ((key >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93) ^ key as u64;
        ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            >> (u64::BITS - self.buckets.len().ilog2())) as usize
    }

    pub fn find(&self, key: u128) -> Option<bool> {
        self.buckets[self.place(key)].iter().find(|&&entry| entry & !1 == key).map(|entry| entry & 1 == 1)
    }

    pub fn keep(&mut self, key: u128, first_wins: bool) {
        self.kept += 1;
        if self.kept > 2 * self.buckets.len() && 4 * self.buckets.len() <= self.most_buckets {
            let larger = vec![[0; BUCKET]; 4 * self.buckets.len()];
            let entries = std::mem::replace(&mut self.buckets, larger).into_iter().flatten();
            entries.filter(|&entry| entry != 0).for_each(|entry| self.put(entry));
        }
        self.put(key | u128::from(first_wins));
    }

    fn put(&mut self, entry: u128) {
        let place = self.place(entry & !1);
        let bucket = &mut self.buckets[place];
        bucket.copy_within(..BUCKET - 1, 1);
        bucket[0] = entry;
    }
}

/// Positions get the same key if they differ only in the gaps between their ranks, and no run or rocket tells them apart.
///
/// From the top, a key has a bit for the rocket, 7 bits for each of up to 15 ranks (its share and its link),
/// 17 bits for the table and the turn, and a free bit for the result: 124 in all.
pub fn key(endgame: &Endgame) -> u128 {
    let (hands, top) = (endgame.hands, endgame.to_beat().map(Combination::top));
    let (held, links) = (hands[0] + hands[1] + hands[2], links(&hands));
    let mut key = u128::from(hands.iter().any(|hand| hand.contains(Ranks::ROCKET)));
    let (seat, shape) = match endgame.last {
        None => (0, 0),
        Some((seat, Combination::Run { width, length, kickers, .. })) => {
            (seat, u32::from(width) << 6 | u32::from(length) << 2 | kickers as u32)
        }
        Some((seat, _)) => (seat, 1),
    };
    let ranks_above = top.map_or(0, |top| held.above(top).with_at_least(1).len() as u32);
    for rank in held.ranks() {
        let [first, second, third] = hands.map(|hand| usize::from(hand.count(rank)));
        key = key << 7 | u128::from(SHARES[first][second][third] << 1 | links.count(rank));
    }
    let table = ((shape << 4 | ranks_above) << 2 | u32::from(seat)) << 2 | u32::from(endgame.turn);
    (key << 17 | u128::from(table)) << 1
}

/// A number from 0 to 34 for each way in which three hands can share up to four cards.
const SHARES: [[[u8; 5]; 5]; 5] = {
    let (mut shares, mut digits, mut next) = ([[[0; 5]; 5]; 5], 0, 0);
    while digits < 125 {
        let (first, second, third) = (digits / 25, digits / 5 % 5, digits % 5);
        if first + second + third <= 4 {
            (shares[first][second][third], next) = (next, next + 1);
        }
        digits += 1;
    }
    shares
};

/// One card for each rank that a run in some hand joins to the rank below.
fn links(hands: &[Ranks; 3]) -> Ranks {
    let mut links = Ranks::NONE;
    for hand in hands.iter().filter(|hand| !hand.is_empty()) {
        for (width, length) in (1..).zip(Combination::SHORTEST_RUNS) {
            for top in hand.tops_of_runs(width, length).ranks() {
                links += Ranks::run(1, length - 1, top).less(links);
            }
        }
    }
    links
}
