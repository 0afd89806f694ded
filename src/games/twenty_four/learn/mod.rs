//! The course, and the hands that were missed.

pub mod course;
pub mod notebook;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
