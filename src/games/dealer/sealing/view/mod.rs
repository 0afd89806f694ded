//! Keeping a seal, and checking a revealed deal.

pub mod ceremony;
pub mod verify;
