//! Who becomes the landlord. Each seat speaks once, and a bid of 3 ends the bidding.

use serde::{Deserialize, Serialize};

use crate::cards::landlord::Ranks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Bid {
    Pass,
    One,
    Two,
    Three,
}

impl Bid {
    pub const ALL: [Self; 4] = [Self::Pass, Self::One, Self::Two, Self::Three];

    pub fn points(self) -> usize {
        self as usize
    }
}

/// What has been said, from the first bidder on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bidding(pub Vec<Bid>);

impl Bidding {
    pub fn highest(&self) -> Bid {
        self.0.iter().copied().max().unwrap_or(Bid::Pass)
    }

    pub fn allows(&self, bid: Bid) -> bool {
        !self.is_over() && (bid == Bid::Pass || bid > self.highest())
    }

    pub fn is_over(&self) -> bool {
        self.0.len() == 3 || self.highest() == Bid::Three
    }

    /// How many places after the first bidder the highest bidder sits.
    pub fn leader(&self) -> Option<usize> {
        self.0.iter().rposition(|&bid| bid != Bid::Pass)
    }

    /// The bids by role, for a landlord who sits so many places after the first bidder.
    pub fn by_role(&self, landlord: usize) -> [Option<Bid>; 3] {
        [0, 1, 2].map(|role| self.0.get((landlord + role) % 3).copied())
    }
}

/// All that one seat may know during the bidding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BiddingView {
    pub hand: Ranks,
    pub bidding: Bidding,
}
