//! Playing a hand: its rules, and the taps, keys and typed expressions that become moves.

pub mod choice;
pub mod formula;
pub mod keys;
pub mod rules;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
