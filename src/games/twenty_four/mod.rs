//! 24: combine the cards with + − × ÷ to make the target.

pub mod choice;
pub mod deck;
pub mod difficulty;
pub mod expression;
pub mod formula;
pub mod fraction;
pub mod hand;
pub mod hint;
pub mod limits;
pub mod notation;
pub mod options;
pub mod paths;
pub mod questions;
pub mod rules;
pub mod solver;
pub mod sprint;
mod text;
pub mod worksheet;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
