//! The level card of Guandan and Shengji: the rank that stands above the aces in a deal.

use std::fmt;

use crate::language::Text;

/// From 2 to 14, which is the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

const NAMES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

impl Level {
    pub const TWO: Self = Self(2);
    pub const ACE: Self = Self(14);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::TWO.0..=Self::ACE.0).map(Self)
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::all().find(|level| level.to_string() == name)
    }

    /// The ace cannot be skipped.
    pub fn raised(self, by: u8) -> Self {
        Self(self.0 + by).min(Self::ACE)
    }

    /// As a card counts it, with 1 for the ace.
    pub fn rank(self) -> u8 {
        if self == Self::ACE { 1 } else { self.0 }
    }

    pub fn name(self) -> Text {
        text!("Level {self}", "打 {self}")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES[usize::from(self.0 - Self::TWO.0)])
    }
}
