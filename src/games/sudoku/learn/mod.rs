//! The course, and exercises for any technique.

pub mod course;
pub mod practice;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
