//! Entering any puzzle, and counting its solutions.

pub mod drafts;
pub mod mends;
pub mod sketch;
pub mod solver;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
