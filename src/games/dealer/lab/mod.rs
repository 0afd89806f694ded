//! The mathematics of the shuffle lab.

pub mod odds;
pub mod riffles;
pub mod shuffles;
pub mod tally;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

/// The cards in the lab's deck.
pub const CARDS: usize = 52;
