//! A set of cells as three bands of three rows, and what one digit's places imply by themselves.
//!
//! Each band is 27 bits, nine to a row, so that in an octal mask a digit is one row of one box.
//! Every operation treats the bands alike and has no branch, which lets the compiler use one
//! vector instruction for all three where the target has them.

use std::ops::{BitAnd, BitOr, Not};

use super::super::geometry::Cell;

const WHOLE_BAND: u32 = 0o777_777_777;
const FIRST_OF_EACH_ROW: u32 = 0o001_001_001;
const LAST_OF_EACH_ROW: u32 = 0o400_400_400;

/// The fourth band is padding, and stays empty.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(16))]
pub struct Bands([u32; 4]);

impl Bands {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0]);

    pub const fn of(cell: Cell) -> Self {
        let mut bands = [0; 4];
        bands[cell.index() / 27] = 1 << (cell.index() % 27);
        Self(bands)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut bits = u128::from(self.0[0]) | u128::from(self.0[1]) << 27 | u128::from(self.0[2]) << 54;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::at(index / 9, index % 9))
        })
    }

    fn map(self, each: impl Fn(u32) -> u32) -> Self {
        Self(self.0.map(each))
    }

    fn zip(self, other: Self, each: impl Fn(u32, u32) -> u32) -> Self {
        Self(std::array::from_fn(|band| each(self.0[band], other.0[band])))
    }

    /// The whole of each row that has a cell in the set.
    pub fn whole_rows(self) -> Self {
        self.map(|band| {
            let low = WHOLE_BAND & !LAST_OF_EACH_ROW;
            let occupied = (((band & low) + low) | band) & LAST_OF_EACH_ROW;
            (occupied << 1) - (occupied >> 8)
        })
    }

    /// The cells that are alone in their row. Only meaningful when no row is empty.
    pub fn alone_in_row(self) -> Self {
        self & !self.map(|band| band & band.wrapping_sub(FIRST_OF_EACH_ROW)).whole_rows()
    }

    pub fn has_empty_band(self) -> bool {
        (self.0[0] == 0) | (self.0[1] == 0) | (self.0[2] == 0)
    }

    /// Within a band, a digit pairs the three rows with the three boxes one to one.
    /// Keeps the cells that fit some such pairing; a band that has none comes out empty.
    pub fn fitting_rows(self) -> Self {
        self.map(|band| {
            let present = (band | band >> 1 | band >> 2) & 0o111_111_111;
            let next_box = (present >> 3 & 0o011_011_011) | (present << 6 & 0o100_100_100);
            let last_box = (present >> 6 & 0o001_001_001) | (present << 3 & 0o110_110_110);
            let next_row = |bits: u32| bits >> 9 | bits << 18 & WHOLE_BAND;
            let fits = next_row((next_box & next_row(last_box)) | (last_box & next_row(next_box)));
            band & ((fits << 3) - fits)
        })
    }

    /// The same for the three columns and three boxes of each stack.
    pub fn fitting_columns(self) -> Self {
        let present = self.map(|band| (band | band >> 9 | band >> 18) & 0o777);
        let next_column = present.map(|bits| (bits >> 1 & 0o333) | (bits << 2 & 0o444));
        let last_column = present.map(|bits| (bits >> 2 & 0o111) | (bits << 1 & 0o666));
        let next_band = |Self([a, b, c, padding])| Self([b, c, a, padding]);
        let fits = next_band((next_column & next_band(last_column)) | (last_column & next_band(next_column)));
        self & fits.map(|bits| bits | bits << 9 | bits << 18)
    }
}

impl BitAnd for Bands {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u32::bitand)
    }
}

impl BitOr for Bands {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u32::bitor)
    }
}

/// Sets the unused bits too, so the result is only for use with `&`.
impl Not for Bands {
    type Output = Self;

    fn not(self) -> Self {
        self.map(u32::not)
    }
}
