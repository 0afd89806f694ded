//! Dou Dizhu (斗地主) against the computer. `docs/landlord.md` describes the rules and the methods.

pub mod coach;
pub mod endgame;
pub mod player;
pub mod questions;
pub mod rules;
pub mod text;
pub mod train;
