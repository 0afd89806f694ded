//! Playing a puzzle: its rules, moves and notes.

pub mod answering;
pub mod corrections;
pub mod moves;
pub mod notes;
pub mod ripple;
pub mod rules;
pub mod tools;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
