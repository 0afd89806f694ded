//! Cards and hands on screen.

pub mod choosing;
pub mod faces;
pub mod hand;
pub mod options;
