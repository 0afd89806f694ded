//! Exact arithmetic.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A fraction in lowest terms, with a positive denominator.
/// Eight cards of at most 9,999 keep both parts below 10³².
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// `None` when the denominator is zero.
    fn new(numerator: i128, denominator: i128) -> Option<Self> {
        if denominator == 1 {
            return Some(Self { numerator, denominator });
        }
        let common = gcd(numerator.unsigned_abs(), denominator.unsigned_abs()) as i128 * denominator.signum();
        (denominator != 0).then(|| Self { numerator: numerator / common, denominator: denominator / common })
    }

    pub fn numerator(self) -> i128 {
        self.numerator
    }

    pub fn denominator(self) -> i128 {
        self.denominator
    }

    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    pub fn roughly(self) -> f32 {
        match (i32::try_from(self.numerator), i32::try_from(self.denominator)) {
            (Ok(numerator), Ok(denominator)) => numerator as f32 / denominator as f32,
            _ => self.numerator as f32 / self.denominator as f32,
        }
    }

    pub fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    pub fn is_negative(self) -> bool {
        self.numerator < 0
    }
}

pub fn gcd(a: u128, b: u128) -> u128 {
    // Division in 128 bits is slow, and rarely needed.
    fn small(a: u32, b: u32) -> u32 {
        if b == 0 { a } else { small(b, a % b) }
    }
    match (u32::try_from(a), u32::try_from(b)) {
        (Ok(a), Ok(b)) => small(a, b).into(),
        (_, Ok(0)) => a,
        _ => gcd(b, a % b),
    }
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
        let (numerator, denominator) = self.unreduced(left, right);
        Fraction::new(numerator, denominator)
    }

    /// Quicker than comparing the result of [`Self::apply`].
    pub fn gives(self, left: Fraction, right: Fraction, result: Fraction) -> bool {
        let (numerator, denominator) = self.unreduced(left, right);
        denominator != 0 && numerator * result.denominator == result.numerator * denominator
    }

    fn unreduced(self, left: Fraction, right: Fraction) -> (i128, i128) {
        let (a, b, c, d) = (left.numerator, left.denominator, right.numerator, right.denominator);
        match self {
            Self::Add => (a * d + c * b, b * d),
            Self::Subtract => (a * d - c * b, b * d),
            Self::Multiply => (a * c, b * d),
            Self::Divide => (a * d, b * c),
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
        let typed = match typed {
            'x' | 'X' | '✕' | '✖' | '·' | '⋅' | '∙' | '•' | '∗' => '*',
            '–' | '—' | '➖' => '-',
            '➕' => '+',
            ':' | '∶' | '➗' | '∕' | '⁄' => '/',
            other => other,
        };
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
