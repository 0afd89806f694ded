//! What 24 says about its rules.

use super::hand::expression::Step;
use super::hand::fraction::Operator;
use super::hand::limits::Limits;
use super::hand::{FEWEST_CARDS, HIGHEST_NUMBER, Hand, HandError, MOST_CARDS};
use super::play::formula::{FormulaError, MOST_CHARACTERS, MOST_NESTING};
use super::play::rules::Illegal;
use super::series::round;
use crate::language::{Text, counted, joined};
use crate::puzzle::SavedGame;
use crate::saves::Reader;

pub const DEALING: Text = Text::new("Dealing…", "正在发牌…");
pub const MISSED_HANDS: Text = Text::new("Missed hands", "错题本");

impl From<HandError> for Text {
    fn from(error: HandError) -> Self {
        match error {
            HandError::NotACard(word) => text!(
                "“{word}” is not a card. Use whole numbers up to {HIGHEST_NUMBER}, or A, J, Q and K, with spaces between them.",
                "“{word}”不是一张牌。请输入 0 到 {HIGHEST_NUMBER} 的整数或 A、J、Q、K，用空格隔开。"
            ),
            HandError::WrongCount(0) => {
                Text::new("Enter the cards, such as 4 1 8 7.", "请输入牌，例如 4 1 8 7。")
            }
            HandError::WrongCount(count) => {
                text!(
                    "A hand has {FEWEST_CARDS} to {MOST_CARDS} cards, with spaces between them, but this has {count}.",
                    "一手牌应有 {FEWEST_CARDS} 到 {MOST_CARDS} 张（用空格隔开），这里是 {count} 张。"
                )
            }
            HandError::TooLong => text!(
                "That is far too long for a hand, which has {FEWEST_CARDS} to {MOST_CARDS} cards.",
                "内容太长了，一手牌只有 {FEWEST_CARDS} 到 {MOST_CARDS} 张。"
            ),
            HandError::SeveralHands(count) => text!(
                "This looks like {count} hands. Enter one at a time, or put all the cards of one hand in a single row.",
                "这看起来是 {count} 手牌。请一次输入一手；如果是同一手牌，请写成一行。"
            ),
            HandError::NotATarget(word) => text!(
                "“{word}” cannot be the target. Use a whole number from 0 to {HIGHEST_NUMBER}.",
                "“{word}”不能作为目标，请用 0 到 {HIGHEST_NUMBER} 的整数。"
            ),
        }
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::NeedsTwoCards => Text::new("Choose two different cards.", "请选两张不同的牌。"),
            Illegal::DivisionByZero => Text::new("You can’t divide by zero.", "除数不能是 0。"),
            Illegal::Fraction => Text::new(
                "That does not divide exactly. This hand is played with whole numbers.",
                "除不尽。这手牌只用整数。",
            ),
            Illegal::Negative => Text::new(
                "That goes below 0. Take the smaller number from the larger.",
                "不够减，请用大数减小数。",
            ),
            Illegal::SumsOnly => {
                Text::new("This hand is played with + and − only.", "这手牌只用加法和减法。")
            }
            Illegal::HasSolution => Text::new("That hand does have a solution.", "这手牌其实有解。"),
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

pub fn count(hand: &Hand, solutions: usize) -> Text {
    match solutions {
        0 => verdict(hand, false),
        _ => verdict(hand, true).and(&text!(
            "The hand has {count}.",
            "共 {count}。",
            count = counted(solutions, "distinct solution", "种不同解法")
        )),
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

impl From<FormulaError> for Text {
    fn from(error: FormulaError) -> Self {
        match error {
            FormulaError::Empty => {
                Text::new("Type an expression that uses every card.", "请输入算式，每张牌都要用上。")
            }
            FormulaError::TooLong => text!(
                "That is too long: the limit is {MOST_CHARACTERS} characters.",
                "算式太长，最多 {MOST_CHARACTERS} 个字符。"
            ),
            FormulaError::TooDeep => text!(
                "That is nested too deeply: the limit is {MOST_NESTING}.",
                "括号套得太深，最多 {MOST_NESTING} 层。"
            ),
            FormulaError::Unexpected(token) => text!(
                "“{token}” is out of place. Join the cards with + − × ÷ and brackets.",
                "“{token}”放在这里不对。请用 + − × ÷ 和括号把牌连起来。"
            ),
            FormulaError::EndsEarly => {
                Text::new("A card is missing at the end.", "算式没写完，末尾还缺一个数。")
            }
            FormulaError::OpenBracket => {
                Text::new("A bracket is still open: add a “)”.", "括号不配对，少了“)”。")
            }
            FormulaError::StrayBracket => {
                Text::new("A “)” has no “(” before it.", "多了一个“)”，前面没有对应的“(”。")
            }
            FormulaError::NotInHand(number) => {
                text!("There is no {number} in this hand.", "这手牌里没有 {number}。")
            }
            FormulaError::UsedTooOften(card) => {
                text!("{card} is used too often: each card counts once.", "{card} 用多了，每张牌只能用一次。")
            }
            FormulaError::Unused(cards) => text!(
                "Not used yet: {cards}.",
                "还没用上：{cards}。",
                cards = Text::list(cards.iter().map(Text::plain))
            ),
            FormulaError::Illegal(illegal) => illegal.into(),
            FormulaError::NotEqual { side, made } => text!(
                "The expression makes {made}, but “{side}” does not. Both sides of = must be equal.",
                "算式的结果是 {made}，“{side}”却不是。等号两边应当相等。"
            ),
            FormulaError::WrongValue { made, target } => {
                text!("That makes {made}, not {target}.", "结果是 {made}，不是 {target}。")
            }
        }
    }
}

/// What to make for the last step.
pub fn aim(Step { left, operator, right, .. }: Step) -> Text {
    let way = match operator {
        Operator::Add => Text::new("add them", "相加"),
        Operator::Subtract => Text::new("subtract", "相减"),
        Operator::Multiply => Text::new("multiply", "相乘"),
        Operator::Divide => Text::new("divide", "相除"),
    };
    text!("Make {left} and {right}, then {way}.", "凑出 {left} 和 {right}，再{way}。", way = way)
}

/// The rules beyond the usual ones, as a sentence.
pub fn limits(limits: Limits) -> Text {
    let sentences = [
        (limits.is_sums_only, Text::new("Only + and −.", "只用加减法。")),
        (limits.is_whole, Text::new("No fractions or negative numbers.", "不出现分数和负数。")),
        (limits.may_be_impossible, Text::new("A hand may have no solution.", "有的题可能无解。")),
    ];
    sentences
        .into_iter()
        .filter_map(|(holds, sentence)| holds.then_some(sentence))
        .reduce(|all, next| all.and(&next))
        .unwrap_or_default()
}

/// For a list of unfinished games: a hand's cards, or a round's subject and how far it is. `None` for any other game.
pub fn unfinished(saved: &SavedGame, save: &Reader) -> Option<Text> {
    if saved.origin == round::ORIGIN {
        let count = |field| save.raw(field).unwrap_or_default().split_whitespace().count();
        let so_far = Text::plain(format!("{}/{}", count("done"), count("done") + 1 + count("waiting")));
        return Some(round::Purpose::parse(save.raw("purpose")?)?.name().dotted(&so_far));
    }
    let is_one_hand = saved.game == "24" && !saved.origin.is_series() && saved.origin.day().is_none();
    let (cards, _) = save.raw("setup").filter(|_| is_one_hand)?.split_once('=')?;
    Some(Text::plain(cards.replace(',', " ")))
}
