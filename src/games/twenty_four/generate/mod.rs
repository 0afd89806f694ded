//! New hands: by level, and for the day.

pub mod daily;
pub mod deck;
