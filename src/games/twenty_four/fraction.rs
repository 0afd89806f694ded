//! Exact arithmetic.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A fraction in lowest terms, with a positive denominator.
/// Four cards of at most 13 keep both parts far below the limit of their type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    /// `None` when the denominator is zero.
    fn new(numerator: i64, denominator: i64) -> Option<Self> {
        (denominator != 0).then(|| {
            let common = gcd(numerator.abs(), denominator.abs()) * denominator.signum();
            Self { numerator: numerator / common, denominator: denominator / common }
        })
    }

    pub fn numerator(self) -> i64 {
        self.numerator
    }

    pub fn denominator(self) -> i64 {
        self.denominator
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub fn is_negative(self) -> bool {
        self.numerator < 0
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl From<u16> for Fraction {
    fn from(whole: u16) -> Self {
        Self { numerator: whole.into(), denominator: 1 }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_negative() { "−" } else { "" }, self.numerator.abs())?;
        if self.is_whole() { Ok(()) } else { write!(f, "/{}", self.denominator) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// `None` for a division by zero.
    pub fn apply(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        let (a, b, c, d) = (left.numerator, left.denominator, right.numerator, right.denominator);
        match self {
            Self::Add => Fraction::new(a * d + c * b, b * d),
            Self::Subtract => Fraction::new(a * d - c * b, b * d),
            Self::Multiply => Fraction::new(a * c, b * d),
            Self::Divide => Fraction::new(a * d, b * c),
        }
    }

    pub fn is_commutative(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// Whether it is worked out before + and −.
    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    pub fn from_char(typed: char) -> Option<Self> {
        let typed = if typed == 'x' || typed == 'X' { '*' } else { typed };
        Self::ALL.into_iter().find(|operator| typed == operator.ascii() || typed == operator.symbol())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_reduced_with_the_sign_in_front() {
        let minus_six = Operator::Subtract.apply(2.into(), 8.into()).unwrap();
        assert_eq!(Operator::Divide.apply(4.into(), minus_six).unwrap().to_string(), "−2/3");
        assert_eq!(Operator::Divide.apply(0.into(), minus_six), Some(0.into()));
        assert_eq!(Operator::Divide.apply(4.into(), 0.into()), None);
    }
}
