//! How people solve a hand: its ways, their ideas and difficulty, and the hint.

pub mod difficulty;
pub mod hint;
pub mod idea;
pub mod paths;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
