//! Cards and hands on screen.

pub mod hand;
pub mod options;
