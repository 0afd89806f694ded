//! Endgames (残局): open hands, solved exactly.

pub mod analysis;
mod memory;
pub mod puzzles;
pub mod solver;
#[cfg(test)]
mod tests;
