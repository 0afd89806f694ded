//! What a deal is worth.

use std::ops::RangeInclusive;

use crate::language::Text;

pub const BIDS: RangeInclusive<usize> = 1..=3;
pub const SPRING: Text = Text::new("Spring", "春天");

/// A win in which the farmers never played, or the landlord only once. Passes are not counted.
pub fn is_spring(has_landlord_won: bool, plays_by_landlord: usize, plays_by_farmers: usize) -> bool {
    if has_landlord_won { plays_by_farmers == 0 } else { plays_by_landlord == 1 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub bid: usize,
    /// With the rocket.
    pub bombs: usize,
    pub is_spring: bool,
}

impl Stake {
    /// The bid, doubled for each bomb and for a spring.
    pub fn amount(self) -> i64 {
        (self.bid as i64) << (self.bombs + usize::from(self.is_spring))
    }

    /// For each seat. The landlord wins the stake from each of the others, or pays it to each.
    pub fn points(self, seats: usize, landlord: usize, has_landlord_won: bool) -> Vec<i64> {
        let of_farmer = if has_landlord_won { -self.amount() } else { self.amount() };
        let of_seat = |seat| if seat == landlord { of_farmer * (1 - seats as i64) } else { of_farmer };
        (0..seats).map(of_seat).collect()
    }
}
