//! Dealing a real game: its set-up, the deal in play, and those that have ended.

pub mod event;
pub mod history;
pub mod pbn;
pub mod preset;
pub mod role;
pub mod round;
pub mod setup;
pub mod turns;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
