//! What 24 says about its rules.

use super::fraction::Operator;
use super::hand::{CARDS, HIGHEST_CARD, HIGHEST_TARGET, Hand, HandError};
use super::rules::Illegal;
use crate::language::{Text, joined};

impl From<HandError> for Text {
    fn from(error: HandError) -> Self {
        match error {
            HandError::NotACard(word) => text!(
                "“{word}” is not a card. Use 1 to {HIGHEST_CARD}, or A, J, Q and K, with spaces between them.",
                "“{word}”不是一张牌。请输入 1 到 {HIGHEST_CARD} 或 A、J、Q、K，用空格隔开。"
            ),
            HandError::WrongCount(0) => Text::new("Enter four cards.", "请输入四张牌。"),
            HandError::WrongCount(count) => {
                text!(
                    "A hand has {CARDS} cards, but this has {count}.",
                    "一手牌应有 {CARDS} 张，这里是 {count} 张。"
                )
            }
            HandError::NotATarget(word) => text!(
                "“{word}” cannot be the target. Use a whole number from 0 to {HIGHEST_TARGET}.",
                "“{word}”不能作为目标，请用 0 到 {HIGHEST_TARGET} 的整数。"
            ),
        }
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::NeedsTwoCards => Text::new("Choose two different cards.", "请选两张不同的牌。"),
            Illegal::DivisionByZero => Text::new("You can’t divide by zero.", "除数不能是 0。"),
        }
    }
}

pub fn operator_name(operator: Operator) -> Text {
    match operator {
        Operator::Add => Text::new("Add", "加"),
        Operator::Subtract => Text::new("Subtract", "减"),
        Operator::Multiply => Text::new("Multiply", "乘"),
        Operator::Divide => Text::new("Divide", "除"),
    }
}

pub fn verdict(hand: &Hand, solvable: bool) -> Text {
    let (cards, listed, target) = (joined(hand.cards(), ", "), joined(hand.cards(), "、"), hand.target());
    if solvable {
        text!("{cards} can make {target}.", "{listed} 能算出 {target}。")
    } else {
        text!("{cards} cannot make {target}.", "{listed} 算不出 {target}。")
    }
}
