//! What every page of the game has: cards that are chosen and put down, and the places around the table.

pub mod choosing;
pub mod laid;
pub mod place;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
