//! Endgames (残局): open hands, solved exactly.

pub mod analysis;
mod memory;
pub mod position;
pub mod puzzles;
pub mod solver;
#[cfg(test)]
mod tests;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
