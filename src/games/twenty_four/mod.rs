//! 24: combine four cards with + − × ÷ to make the target.

pub mod expression;
pub mod fraction;
pub mod hand;
pub mod questions;
pub mod rules;
pub mod solver;
mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
