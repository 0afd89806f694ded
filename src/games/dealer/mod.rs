//! The dealer: a fairly shuffled deck, and the cards taken from its top.

pub mod deal;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
