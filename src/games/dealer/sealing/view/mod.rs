//! Checking a revealed deal, and passing it on.

pub mod bridge;
pub mod verify;
