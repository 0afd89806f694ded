//! The ideas by which hands are solved. A hand's idea is that of its easiest way.

use serde::{Deserialize, Serialize};

use super::hint;
use crate::games::twenty_four::hand::USUAL_TARGET;
use crate::games::twenty_four::hand::expression::Step;
use crate::games::twenty_four::hand::fraction::Operator::{Add, Divide, Multiply, Subtract};
use crate::games::twenty_four::play::rules::Position;
use crate::language::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    Sums,
    ThreeEights,
    FourSixes,
    TwoTwelves,
    /// The last step multiplies, for a target other than 24.
    OtherFactors,
    ProductPlus,
    ProductMinus,
    One,
    Pair,
    Division,
    Fractions,
}

impl Idea {
    /// `None` for a hand without a solution.
    pub fn of_hand(start: &Position) -> Option<Self> {
        let way = hint::easiest_way(start)?;
        Self::of_way(&Vec::from_iter(way.iter().map(|turn| turn.step)))
    }

    /// A way may have several ideas in it. The one that is learnt last names it.
    pub fn of_way(steps: &[Step]) -> Option<Self> {
        let last = steps.last()?;
        let any = |test: fn(&Step) -> bool| steps.iter().any(test);
        let product = steps.iter().rfind(|step| step.operator == Multiply).map(|step| step.result);
        // As in 13 + 8 − 13.
        let has_round_trip = steps.windows(2).any(|pair| undoes(&pair[0], &pair[1]));
        Some(match product {
            _ if any(has_fraction) => Self::Fractions,
            _ if has_round_trip => Self::Pair,
            _ if any(|step| step.operator == Divide && !cancels(step) && !wastes_a_one(step)) => {
                Self::Division
            }
            _ if any(cancels) => Self::Pair,
            _ if any(wastes_a_one) => Self::One,
            None => Self::Sums,
            Some(_) if last.operator == Multiply => Self::of_factors(last),
            Some(product) if product.roughly() < last.result.roughly() => Self::ProductPlus,
            Some(_) => Self::ProductMinus,
        })
    }

    fn of_factors(last: &Step) -> Self {
        match last.left.numerator().abs().min(last.right.numerator().abs()) {
            _ if last.result != USUAL_TARGET.into() => Self::OtherFactors,
            2 => Self::TwoTwelves,
            3 => Self::ThreeEights,
            4 => Self::FourSixes,
            _ => Self::OtherFactors,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Sums => Text::new("Adding and subtracting", "只用加减"),
            Self::ThreeEights => Text::new("Making 3 × 8", "三八二十四"),
            Self::FourSixes => Text::new("Making 4 × 6", "四六二十四"),
            Self::TwoTwelves => Text::new("Making 2 × 12", "凑 2 × 12"),
            Self::OtherFactors => Text::new("Making two factors", "凑两个因数"),
            Self::ProductPlus => Text::new("A product, plus", "先乘再加"),
            Self::ProductMinus => Text::new("A product, minus", "先乘再减"),
            Self::One => Text::new("Using a 1", "巧用 1"),
            Self::Pair => Text::new("Using a pair", "巧用对子"),
            Self::Division => Text::new("Dividing", "用上除法"),
            Self::Fractions => Text::new("Fractions", "用上分数"),
        }
    }

    /// A first hint: how to think, without a number that gives the way away.
    pub fn nudge(self, target: u16) -> Text {
        match self {
            Self::Sums => text!(
                "Only + and −. How far is their sum from {target}?",
                "只用加减。先全加起来，和 {target} 差多少？"
            ),
            Self::ThreeEights | Self::FourSixes | Self::TwoTwelves => {
                Text::new("Multiply last: is it 3×8, 4×6 or 2×12?", "最后一步用乘法：是 3×8、4×6 还是 2×12？")
            }
            Self::OtherFactors => {
                text!("Multiply last: what times what is {target}?", "最后一步用乘法：几乘几得 {target}？")
            }
            Self::ProductPlus => {
                text!("Multiply to below {target}, then add.", "先乘出比 {target} 小的数，再加上去。")
            }
            Self::ProductMinus => {
                text!("Multiply past {target}, then subtract.", "先乘出比 {target} 大的数，再减回来。")
            }
            Self::One => {
                Text::new("Multiplying by 1 uses up a 1.", "乘 1 不改变结果，多余的 1 可以这样用掉。")
            }
            Self::Pair => Text::new("Two equal numbers make 0 or 1.", "两个相同的数相减得 0，相除得 1。"),
            Self::Division => {
                Text::new("Look for a division that comes out exactly.", "找找哪两个数能整除。")
            }
            Self::Fractions => Text::new("There is a fraction on the way.", "中间会出现分数。"),
        }
    }
}

fn has_fraction(step: &Step) -> bool {
    [step.left, step.right].iter().any(|value| !value.is_whole())
}

fn cancels(step: &Step) -> bool {
    matches!(step.operator, Subtract | Divide) && step.left == step.right
}

/// Whether the second step takes one of the first's numbers out again, and leaves the other.
fn undoes(first: &Step, second: &Step) -> bool {
    let other = match [second.left, second.right] {
        [used, other] | [other, used] if used == first.result => other,
        _ => return false,
    };
    [[first.left, first.right], [first.right, first.left]].contains(&[other, second.result])
}

fn wastes_a_one(step: &Step) -> bool {
    match step.operator {
        Multiply => step.left == 1.into() || step.right == 1.into(),
        Divide => step.right == 1.into(),
        Add | Subtract => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn a_hands_idea_comes_from_its_solution() {
        for (setup, idea) in [
            ("5,9,10=24", Idea::Sums),
            ("3,3,5=24", Idea::ThreeEights),
            ("1,10,13=24", Idea::Sums),
            ("1,4,7=24", Idea::FourSixes),
            ("2,5,7=24", Idea::TwoTwelves),
            ("3,3,7=24", Idea::ProductPlus),
            ("1,5,5=24", Idea::ProductMinus),
            ("1,3,8=24", Idea::One),
            ("3,8,13,13=24", Idea::Pair),
            ("2,6,8=24", Idea::Division),
            ("3,3,8,8=24", Idea::Fractions),
            ("5,7=35", Idea::OtherFactors),
        ] {
            assert_eq!(Idea::of_hand(&Position::read_setup(setup).unwrap()), Some(idea), "{setup}");
        }
        assert_eq!(Idea::of_hand(&Position::read_setup("1,1,1,1=24").unwrap()), None);
    }
}
