//! The felt, the hand and the opponent, for every page of the game.

pub mod asking;
pub mod felt;
pub mod hand;
pub mod opponent;
