//! The rules: three players, one deck, bids of 1 to 3, bombs, the rocket and the spring.

pub mod bidding;
pub mod game;
pub mod notation;
pub mod plays;
mod table;
#[cfg(test)]
pub mod tests;

pub use bidding::{Bid, BiddingView};
pub use game::{Deal, Game, Illegal, Move, Outcome, Phase, Seat, SeatView};
pub use plays::Play;
pub use table::{HAND_SIZE, KITTY_SIZE, Position, Role, Table, View};
