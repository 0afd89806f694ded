//! The course: lessons of short exercises, and then endgames.

pub mod course;
pub mod endgames;
pub mod exercise;
pub mod exercises;
#[cfg(test)]
mod tests;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
