//! The solver's numbers: exact, never negative, and not reduced, which would take longer than all else.
//!
//! Numerator plus denominator is at most the product of (number + 1) over all the numbers that went
//! in. For most hands and their target that fits in 32 bits; for the largest it is 10³⁶, within 128.

use std::cmp::Ordering;

use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::fraction::{Operator, gcd};

pub trait Number: Copy + Ord + From<u16> {
    const INFINITY: Self;

    /// `None` for a division by zero or a negative difference.
    fn apply(self, operator: Operator, other: Self) -> Option<Self>;
    /// The numerator and the denominator.
    fn parts(self) -> (u128, u128);

    fn is_zero(self) -> bool {
        self.parts().0 == 0
    }

    fn is_one(self) -> bool {
        self.parts().0 == self.parts().1
    }

    fn reduced(self) -> (u128, u128) {
        let (numerator, denominator) = self.parts();
        match if denominator == 1 { 1 } else { gcd(numerator, denominator) } {
            1 => (numerator, denominator),
            common => (numerator / common, denominator / common),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Narrow(u32, u32);

impl Narrow {
    pub fn fits(hand: &Hand) -> bool {
        // Beside a factor of 0, the other cards aim for their sum.
        let highest_aim =
            hand.cards().iter().map(|&card| u32::from(card)).sum::<u32>().max(hand.target().into());
        hand.cards()
            .iter()
            .try_fold(highest_aim + 1, |bound, &card| bound.checked_mul(u32::from(card) + 1))
            .is_some()
    }

    fn cross_products(self, other: Self) -> (u64, u64) {
        (u64::from(self.0) * u64::from(other.1), u64::from(other.0) * u64::from(self.1))
    }
}

impl Number for Narrow {
    const INFINITY: Self = Self(1, 0);

    #[inline(always)]
    fn apply(self, operator: Operator, Self(c, d): Self) -> Option<Self> {
        let Self(a, b) = self;
        match operator {
            Operator::Add => Some(Self(a * d + c * b, b * d)),
            Operator::Subtract => Some(Self((a * d).checked_sub(c * b)?, b * d)),
            Operator::Multiply => Some(Self(a * c, b * d)),
            Operator::Divide => (c != 0).then(|| Self(a * d, b * c)),
        }
    }

    fn parts(self) -> (u128, u128) {
        (self.0.into(), self.1.into())
    }

    fn reduced(self) -> (u128, u128) {
        let common = if self.1 == 1 { 1 } else { gcd(self.0.into(), self.1.into()) as u32 };
        Self(self.0 / common, self.1 / common).parts()
    }
}

impl From<u16> for Narrow {
    fn from(whole: u16) -> Self {
        Self(whole.into(), 1)
    }
}

impl Ord for Narrow {
    fn cmp(&self, other: &Self) -> Ordering {
        let (left, right) = self.cross_products(*other);
        left.cmp(&right)
    }
}

impl PartialOrd for Narrow {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Narrow {
    fn eq(&self, other: &Self) -> bool {
        let (left, right) = self.cross_products(*other);
        left == right
    }
}

impl Eq for Narrow {}
