//! What the dealer and the game against the computer both know of Dou Dizhu: its ranks, combinations and scoring.

mod combination;
mod ranks;
mod stake;

pub use combination::{Combination, House, Kickers};
pub use ranks::{Rank, Ranks};
pub use stake::{BIDS, SPRING, Stake, is_spring};
