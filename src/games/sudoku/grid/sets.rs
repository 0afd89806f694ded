//! Sets of digits and of cells, as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::digits::Digit;
use super::geometry::Cell;

macro_rules! bit_set {
    ($set:ident of $count:literal $member:ident in $bits:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub struct $set($bits);

        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self((1 << $count) - 1);

            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | Self::of(member).0)
            }

            pub fn without(self, member: $member) -> Self {
                self - Self::of(member)
            }

            pub fn contains(self, member: $member) -> bool {
                self.meets(Self::of(member))
            }

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub fn is_within(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            pub fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            /// The member of a set that has just one.
            pub fn only(self) -> Option<$member> {
                self.first().filter(|_| self.0.is_power_of_two())
            }

            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
            }

            /// Every subset but the empty one. Only for small sets.
            pub fn subsets(self) -> impl Iterator<Item = Self> + Clone {
                let next = move |subset: &Self| Some(Self(subset.0.wrapping_sub(self.0) & self.0));
                std::iter::successors(Some(Self::NONE), next).skip(1).take_while(|subset| !subset.is_empty())
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, Self::with)
            }
        }

        /// The union.
        impl FromIterator<$set> for $set {
            fn from_iter<I: IntoIterator<Item = $set>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, Self::bitor)
            }
        }

        bit_set!(@operator $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@operator $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@operator $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $trait:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for $set {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $set {
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

bit_set!(Digits of 9 Digit in u16);
bit_set!(Cells of 81 Cell in u128);

impl Digits {
    /// From 1 to `highest`.
    pub fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    /// The lowest is for 1.
    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn from_bits(bits: u16) -> Self {
        Self(bits) & Self::ALL
    }

    /// The values of its lowest and its highest digit. It is not empty.
    pub fn bounds(self) -> (isize, isize) {
        (self.0.trailing_zeros() as isize + 1, 16 - self.0.leading_zeros() as isize)
    }

    /// Those of 1 to 9 that lie within the bounds.
    pub fn between(lowest: isize, highest: isize) -> Self {
        Self::up_to(highest.clamp(0, 9) as usize) - Self::up_to((lowest - 1).clamp(0, 9) as usize)
    }
}

impl Cells {
    /// In the top left corner.
    pub const fn square(side: usize) -> Self {
        let (mut cells, mut index) = (Self::NONE, 0);
        while index < side * side {
            cells = cells.with(Cell::at(index / side, index % side));
            index += 1;
        }
        cells
    }

    /// The members of a set that has just two.
    pub fn pair(self) -> Option<[Cell; 2]> {
        let first = self.first()?;
        Some([first, self.without(first).only()?])
    }

    /// The other cells of the largest grid that share an edge with any of these.
    pub fn neighbours(self) -> Self {
        // A bit in every ninth place.
        const FIRST_COLUMN: u128 = Cells::ALL.0 / 0b1_1111_1111;
        let (left, right) = ((self.0 & !FIRST_COLUMN) >> 1, (self.0 << 1) & !FIRST_COLUMN);
        (Self(left | right | self.0 >> 9 | self.0 << 9) & Self::ALL) - self
    }

    /// Whether they are in one piece.
    pub fn is_connected(self) -> bool {
        self.first().is_none_or(|first| self.piece_with(first) == self)
    }

    /// Those that can be reached from the cell, from neighbour to neighbour.
    pub fn piece_with(self, cell: Cell) -> Self {
        let mut reached = Self::of(cell);
        while reached.neighbours().meets(self) {
            reached |= reached.neighbours() & self;
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_three_has_seven_subsets_and_is_neither_single_nor_pair() {
        let cells: Cells = [0, 40, 80].map(Cell::from_index).into_iter().collect();
        assert_eq!(cells.subsets().map(Cells::len).collect::<Vec<_>>(), [1, 1, 2, 1, 2, 2, 3]);
        assert_eq!((cells.only(), cells.pair()), (None, None));
        assert_eq!(cells.without(Cell::at(0, 0)).pair(), Some([Cell::at(4, 4), Cell::at(8, 8)]));
    }

    #[test]
    fn the_end_of_a_row_is_no_neighbour_of_the_next_rows_start() {
        let [end, start, below] = [Cell::at(0, 8), Cell::at(1, 0), Cell::at(1, 8)];
        assert_eq!(Cells::of(end).neighbours(), Cells::of(Cell::at(0, 7)).with(below));
        assert_eq!([start, below].map(|other| Cells::of(end).with(other).is_connected()), [false, true]);
    }
}
