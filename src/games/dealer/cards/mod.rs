//! Cards as the table's games know them: combinations, the level card and a player's holding.

pub mod combination;
pub mod holding;
pub mod level;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
