//! The sliding puzzle: slide tiles into the blank until they stand in order.

pub mod board;
pub mod breadth_first;
pub mod notation;
pub mod parity;
pub mod questions;
pub mod rules;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
