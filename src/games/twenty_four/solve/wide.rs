//! Numbers for any hand, however large.

use std::cmp::Ordering;

use super::number::Number;
use crate::games::twenty_four::hand::fraction::{Fraction, Operator};

#[derive(Clone, Copy, Debug)]
pub struct Wide {
    numerator: u128,
    denominator: u128,
    /// Settles comparisons that are not close.
    roughly: f64,
}

impl Wide {
    #[inline]
    fn new(numerator: u128, denominator: u128) -> Self {
        // By halves, since a conversion from 128 bits is slow.
        let roughly = |number: u128| (number >> 64) as u64 as f64 * 2_f64.powi(64) + number as u64 as f64;
        Self { numerator, denominator, roughly: roughly(numerator) / roughly(denominator) }
    }

    /// Without its sign.
    pub fn size_of(value: Fraction) -> Self {
        Self::new(value.numerator().unsigned_abs(), value.denominator().unsigned_abs())
    }
}

impl Number for Wide {
    const INFINITY: Self = Self { numerator: 1, denominator: 0, roughly: f64::INFINITY };

    #[inline]
    fn apply(self, operator: Operator, other: Self) -> Option<Self> {
        let (a, b, c, d) = (self.numerator, self.denominator, other.numerator, other.denominator);
        match operator {
            Operator::Add => Some(Self::new(times(a, d) + times(c, b), times(b, d))),
            Operator::Subtract => Some(Self::new(times(a, d).checked_sub(times(c, b))?, times(b, d))),
            Operator::Multiply => Some(Self::new(times(a, c), times(b, d))),
            Operator::Divide => (c != 0).then(|| Self::new(times(a, d), times(b, c))),
        }
    }

    fn parts(self) -> (u128, u128) {
        (self.numerator, self.denominator)
    }
}

/// Wasm has no wide multiplication, and most products need none.
#[inline]
fn times(a: u128, b: u128) -> u128 {
    if cfg!(target_arch = "wasm32") && (a | b) >> 32 == 0 { (a as u64 * b as u64).into() } else { a * b }
}

impl From<u16> for Wide {
    fn from(whole: u16) -> Self {
        Self::new(whole.into(), 1)
    }
}

/// Compares a/b with c/d. Where cross products could overflow, it goes on as with continued fractions.
fn compare(a: u128, b: u128, c: u128, d: u128) -> Ordering {
    if (a | b | c | d) >> 64 == 0 {
        return times(a, d).cmp(&times(c, b));
    }
    (a / b).cmp(&(c / d)).then_with(|| match (a % b, c % d) {
        (left @ 0, right) | (left, right @ 0) => left.cmp(&right),
        (left, right) => compare(d, right, b, left),
    })
}

impl Ord for Wide {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        const SAFE_MARGIN: f64 = 1.0 + 1e-12;
        if self.roughly * SAFE_MARGIN < other.roughly {
            Ordering::Less
        } else if other.roughly * SAFE_MARGIN < self.roughly {
            Ordering::Greater
        } else {
            compare(self.numerator, self.denominator, other.numerator, other.denominator)
        }
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Wide {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Wide {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_closer_than_floating_point_can_tell_are_ordered_exactly() {
        let huge = 10_u128.pow(30);
        assert!(Wide::new(huge + 2, huge + 1) < Wide::new(huge + 1, huge));
        assert!(Wide::new(huge + 1, huge) > Wide::from(1));
        assert_eq!(Wide::new(2 * huge, 6 * huge), Wide::new(1, 3));
    }
}
