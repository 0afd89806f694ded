//! The grid on screen, with its pad.

pub mod board;
pub mod kinds;
pub mod lines;
pub mod overlay;
pub mod pad;
pub mod picture;
pub mod scene;
pub mod selector;
