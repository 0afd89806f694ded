//! The digits 1 to 9.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digit(u8);

impl Digit {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub fn from_char(character: char) -> Option<Self> {
        matches!(character, '1'..='9').then(|| Self(character as u8 - b'1'))
    }

    /// `index` is below 9.
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// One less than the digit, for use in tables.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn value(self) -> usize {
        self.index() + 1
    }

    pub fn to_char(self) -> char {
        (b'1' + self.0).into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
