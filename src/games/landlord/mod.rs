//! Dou Dizhu (斗地主) against the computer. `docs/landlord.md` describes the rules and the methods.

pub mod coach;
pub mod endgame;
pub mod learn;
pub mod options;
pub mod play;
pub mod player;
pub mod questions;
pub mod rules;
pub mod solve;
pub mod table;
pub mod text;
pub mod train;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
