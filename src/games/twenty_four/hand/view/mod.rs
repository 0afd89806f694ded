//! Cards and calculations on screen.

pub mod cards;
pub mod numbers;
