//! A player's own phone: the hands that it scans, and the cards that it hands over.

pub mod handover;
pub mod scanned;
pub mod ticket;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
