//! 24: combine the cards with + − × ÷ to make the target.

pub mod coach;
pub mod duel;
pub mod generate;
pub mod hand;
pub mod learn;
pub mod options;
pub mod play;
pub mod print;
pub mod questions;
pub mod series;
pub mod solve;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
