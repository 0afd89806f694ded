//! Formulas over the cards, and how they are written.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fraction::{Fraction, Operator};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expression {
    value: Fraction,
    /// `None` for a card.
    parts: Option<Box<(Expression, Operator, Expression)>>,
}

/// One calculation: `left operator right = result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub left: Fraction,
    pub operator: Operator,
    pub right: Fraction,
    pub result: Fraction,
}

impl Expression {
    pub fn card(number: u16) -> Self {
        Self { value: number.into(), parts: None }
    }

    /// `None` for a division by zero.
    pub fn combine(left: Self, operator: Operator, right: Self) -> Option<Self> {
        let value = operator.apply(left.value, right.value)?;
        Some(Self { value, parts: Some(Box::new((left, operator, right))) })
    }

    pub fn parts(&self) -> Option<&(Self, Operator, Self)> {
        self.parts.as_deref()
    }

    pub fn value(&self) -> Fraction {
        self.value
    }

    pub fn is_card(&self) -> bool {
        self.parts.is_none()
    }

    /// The calculations, in an order in which they can be played.
    pub fn steps(&self) -> Vec<Step> {
        let Some((left, operator, right)) = self.parts.as_deref() else { return Vec::new() };
        let last = Step { left: left.value, operator: *operator, right: right.value, result: self.value };
        [left.steps(), right.steps(), vec![last]].concat()
    }

    /// As a programming language would write it: `8/(3-8/3)`.
    pub fn ascii(&self) -> String {
        let mut text = String::with_capacity(24);
        self.write(&mut text, &["+", "-", "*", "/"]);
        text
    }

    /// Uses the fewest brackets that keep the value.
    fn write(&self, text: &mut String, signs: &[&str; 4]) {
        let Some((left, operator, right)) = self.parts.as_deref() else {
            // By hand, since formatting would take as long as solving.
            let card = self.value.numerator() as u16;
            let places = [1000, 100, 10, 1].into_iter().filter(|&place| place <= card.max(1));
            return text.extend(places.map(|place| char::from(b'0' + (card / place % 10) as u8)));
        };
        for (part, is_right) in [(left, false), (right, true)] {
            let needs_brackets = part.parts.as_deref().is_some_and(|(_, inner, _)| {
                let same_rank = inner.binds_tightly() == operator.binds_tightly();
                if same_rank { is_right && !operator.is_commutative() } else { operator.binds_tightly() }
            });
            text.push_str(if is_right { signs[*operator as usize] } else { "" });
            text.extend(needs_brackets.then_some('('));
            part.write(text, signs);
            text.extend(needs_brackets.then_some(')'));
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text, &[" + ", " − ", " × ", " ÷ "]);
        f.write_str(&text)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { left, operator, right, result } = self;
        let is_ambiguous =
            |value: &Fraction| value.is_negative() || !value.is_whole() && *operator == Operator::Divide;
        let [left, right] = [left, right]
            .map(|value| if is_ambiguous(value) { format!("({value})") } else { value.to_string() });
        write!(f, "{left} {} {right} = {result}", operator.symbol())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Operator::*;

    fn nested_right(outer: Operator, inner: Operator) -> Expression {
        let [a, b, c] = [8, 4, 3].map(Expression::card);
        Expression::combine(a, outer, Expression::combine(b, inner, c).unwrap()).unwrap()
    }

    #[test]
    fn brackets_stand_only_where_they_change_the_value() {
        assert_eq!(nested_right(Add, Subtract).ascii(), "8+4-3");
        assert_eq!(nested_right(Subtract, Subtract).ascii(), "8-(4-3)");
        assert_eq!(nested_right(Subtract, Divide).ascii(), "8-4/3");
        assert_eq!(nested_right(Divide, Multiply).ascii(), "8/(4*3)");
        assert_eq!(nested_right(Multiply, Add).to_string(), "8 × (4 + 3)");
    }

    #[test]
    fn steps_come_inside_out_with_exact_results() {
        let steps: Vec<_> = nested_right(Subtract, Divide).steps().iter().map(Step::to_string).collect();
        assert_eq!(steps, ["4 ÷ 3 = 4/3", "8 − 4/3 = 20/3"]);
    }
}
