//! The sliding puzzle: slide tiles into the blank until they stand in order.

pub mod board;
pub mod breadth_first;
pub mod course;
pub mod goal;
pub mod lab;
pub mod method;
pub mod notation;
pub mod options;
pub mod parity;
pub mod pasted;
pub mod path;
pub mod picture;
pub mod plan;
pub mod questions;
pub mod records;
pub mod rules;
pub mod scramble;
pub mod solver;
pub mod study;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
mod written_moves;
