//! A set of cells as three bands of three rows, and what one digit's places imply by themselves.
//!
//! Each band is 27 bits, nine to a row, so that in an octal mask a digit is one row of one box.
//! The bands are the lanes of one vector, and every operation treats them alike, without a branch.
//! Where the target has no vector instructions, as in the page and the plain worker, `wide` uses plain ones.

use std::ops::{BitAnd, BitOr, Sub};

use wide::u32x4;

use crate::games::sudoku::grid::geometry::Cell;

const WHOLE_BAND: u32 = 0o777_777_777;
const FIRST_OF_EACH_ROW: u32 = 0o001_001_001;
const LAST_OF_EACH_ROW: u32 = 0o400_400_400;

/// The fourth lane is padding, and stays empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bands(u32x4);

/// For each cell: itself, its row, its column, its box, and those three together.
static CELLS: [[Bands; 5]; 81] = {
    let (mut cells, mut index) = ([[Bands::NONE; 5]; 81], 0);
    while index < 81 {
        let (cell, band) = (Cell::from_index(index), index / 27);
        let row = 0o777 << (cell.row() % 3 * 9);
        let column = FIRST_OF_EACH_ROW << cell.column();
        let square = 0o007_007_007 << (cell.column() / 3 * 3);
        cells[index] = [
            Bands::with_band(band, 1 << (index % 27), 0),
            Bands::with_band(band, row, 0),
            Bands::with_band(band, column, column),
            Bands::with_band(band, square, 0),
            Bands::with_band(band, row | square, column),
        ];
        index += 1;
    }
    cells
};

const fn each(bits: u32) -> u32x4 {
    u32x4::from_array([bits, bits, bits, 0])
}

impl Bands {
    pub const NONE: Self = Self(each(0));
    pub const ALL: Self = Self(each(WHOLE_BAND));

    const fn with_band(band: usize, bits: u32, in_every_band: u32) -> Self {
        let mut bands = [in_every_band, in_every_band, in_every_band, 0];
        bands[band] |= bits;
        Self(u32x4::from_array(bands))
    }

    pub fn units(cell: Cell) -> [Self; 3] {
        let [_, row, column, square, _] = CELLS[cell.index()];
        [row, column, square]
    }

    pub fn of(cell: Cell) -> Self {
        CELLS[cell.index()][0]
    }

    /// The cell's row, column and box together.
    pub fn around(cell: Cell) -> Self {
        CELLS[cell.index()][4]
    }

    pub fn len(self) -> u32 {
        let pairs = self.0 - (self.0 >> 1 & each(0x5555_5555));
        let nibbles: u32x4 = (pairs & each(0x3333_3333)) + (pairs >> 2 & each(0x3333_3333));
        let [a, b, c, _] = nibbles.to_array();
        let sum = a + b + c;
        ((sum & 0x0F0F_0F0F) + (sum >> 4 & 0x0F0F_0F0F)).wrapping_mul(0x0101_0101) >> 24
    }

    /// A bit for each of the sets that has a cell.
    #[inline]
    pub fn occupied(sets: [Self; 9]) -> u32 {
        let mut bits = each(0);
        for (place, set) in sets.into_iter().enumerate() {
            bits |= !set.0.simd_eq(each(0)) & each(1 << place);
        }
        let [a, b, c, _] = bits.to_array();
        a | b | c
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let [a, b, c, _] = self.0.to_array().map(u128::from);
        let mut bits = a | b << 27 | c << 54;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::from_index(index))
        })
    }

    /// The whole of each row that has a cell in the set.
    pub fn whole_rows(self) -> Self {
        let low = each(WHOLE_BAND & !LAST_OF_EACH_ROW);
        let occupied = (((self.0 & low) + low) | self.0) & each(LAST_OF_EACH_ROW);
        Self((occupied << 1) - (occupied >> 8))
    }

    /// The cells that are alone in their row. Only meaningful when no row is empty.
    pub fn alone_in_row(self) -> Self {
        self - Self(self.0 & (self.0 - each(FIRST_OF_EACH_ROW))).whole_rows()
    }

    /// The whole of each band that has no cell in the set.
    pub fn empty_bands(self) -> Self {
        Self(self.0.simd_eq(each(0))) & Self::ALL
    }

    /// Within a band, a digit pairs the three rows with the three boxes one to one.
    /// Keeps the cells that fit some such pairing; a band that has none comes out empty.
    pub fn fitting_rows(self) -> Self {
        let present: u32x4 = self.0 | self.0 >> 1 | self.0 >> 2;
        let next_box = (present >> 3 & each(0o011_011_011)) | (present << 6 & each(0o100_100_100));
        let last_box = (present >> 6 & each(0o001_001_001)) | (present << 3 & each(0o110_110_110));
        let next_row = |bits: u32x4| -> u32x4 { bits >> 9 | bits << 18 };
        let fits = next_row((next_box & next_row(last_box)) | (last_box & next_row(next_box)));
        Self(self.0 & ((fits << 3) - fits))
    }

    /// The same for the three columns and three boxes of each stack.
    pub fn fitting_columns(self) -> Self {
        let present: u32x4 = self.0 | self.0 >> 9 | self.0 >> 18;
        let next_column = (present >> 1 & each(0o333)) | (present << 2 & each(0o444));
        let last_column = (present >> 2 & each(0o111)) | (present << 1 & each(0o666));
        let next_band = |bands: u32x4| {
            let [a, b, c, padding] = bands.to_array();
            u32x4::from_array([b, c, a, padding])
        };
        let fits = next_band((next_column & next_band(last_column)) | (last_column & next_band(next_column)));
        Self(self.0 & (fits | fits << 9 | fits << 18))
    }
}

impl BitAnd for Bands {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bands {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bands {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
