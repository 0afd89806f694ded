//! What is said about cards, refusals and unreadable positions.

use super::player::Level;
use super::rules::notation::{MOST_CARDS, Unreadable};
use super::rules::{Bid, Illegal, KITTY_SIZE, Play, Role};
use crate::cards::landlord::{Combination, Rank, Ranks};
use crate::language::{Text, counted};

pub fn card_count(count: usize) -> Text {
    counted(count, "card", "张")
}

/// "10 J Q K A".
pub fn cards(cards: Ranks) -> Text {
    let with_space = |all: Text, next: Text| text!("{all} {next}", "{all} {next}", all = all, next = next);
    cards.cards().map(Rank::name).reduce(with_space).unwrap_or_default()
}

/// "Pair (7)", "顺子 3–7".
pub fn combination(combination: Combination) -> Text {
    let (name, top) = (combination.name(), combination.top());
    match combination {
        Combination::Rocket => name,
        Combination::Run { length: 2.., .. } => {
            let bottom = combination.body().lowest().unwrap_or(top);
            text!(
                "{name} ({bottom}–{top})",
                "{name} {bottom}–{top}",
                name = name,
                bottom = bottom.name(),
                top = top.name()
            )
        }
        _ => text!("{name} ({top})", "{name} {top}", name = name, top = top.name()),
    }
}

pub const PASS: Text = Text::new("Pass", "不出");
pub const REVIEW: Text = Text::new("Review", "复盘");
pub const ENDGAMES: Text = Text::new("Endgames", "残局");

/// Its cards, or "Pass".
pub fn play(play: Play) -> Text {
    if play.is_pass() { PASS } else { cards(play.cards) }
}

pub fn bid(bid: Bid) -> Text {
    match bid.points() {
        0 => Text::new("No bid", "不叫"),
        points => text!("Bid {points}", "{points} 分"),
    }
}

pub fn role(role: Role) -> Text {
    if role.is_landlord() { Text::new("Landlord", "地主") } else { Text::new("Farmer", "农民") }
}

pub fn level(level: Level) -> Text {
    match level {
        Level::Easy => Text::new("Beginner", "新手"),
        Level::Medium => Text::new("Regular", "普通"),
        Level::Master => Text::new("Master", "大师"),
    }
}

/// With its sign: "+4", "−2", "0".
pub fn points(points: i64) -> String {
    match points {
        1.. => format!("+{points}"),
        0 => "0".to_owned(),
        _ => format!("−{}", points.unsigned_abs()),
    }
}

/// A chance from 0 to 1. Only a certain win is called 100%.
pub fn chance(chance: f32) -> String {
    let percent = if chance == 1.0 { 100 } else { ((chance * 100.0).round() as u8).clamp(1, 99) };
    format!("{percent}%")
}

/// Another player, as the one in the `own` role speaks of them. It can begin a sentence.
pub fn other_player(role: Role, own: Role) -> Text {
    match role {
        Role::Landlord => Text::new("The landlord", "地主"),
        _ if !own.is_landlord() => Text::new("Your partner", "队友"),
        Role::FirstFarmer => Text::new("The next player", "下家"),
        Role::SecondFarmer => Text::new("The player before you", "上家"),
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Over => Text::new("This deal is over.", "这一局已经结束了。"),
            Illegal::StillBidding => Text::new("The bidding is not over yet.", "还没叫完分。"),
            Illegal::BiddingIsOver => Text::new("The bidding is over.", "已经叫完分了。"),
            Illegal::BidTooLow(bid) => {
                let points = bid.points();
                text!("A bid must be above {points}.", "叫分要比 {points} 分高。")
            }
            Illegal::MustLead => Text::new("Whoever leads cannot pass.", "轮到先出牌时不能不出。"),
            Illegal::NotHeld(lacking) => {
                text!("The hand lacks {lacking}.", "手里没有 {lacking}。", lacking = cards(lacking))
            }
            Illegal::NoCombination(played) => {
                text!("{played} is no combination.", "{played} 不成牌型。", played = cards(played))
            }
            Illegal::Misdeclared(played) => {
                text!(
                    "{played} is another combination than was declared.",
                    "{played} 与所报的牌型不符。",
                    played = cards(played)
                )
            }
            Illegal::DoesNotBeat(Combination::Rocket) => {
                Text::new("Nothing beats the rocket.", "王炸最大，没有牌能压。")
            }
            Illegal::DoesNotBeat(table) => match table {
                Combination::Run { .. } => text!(
                    "{play} takes a higher one of the same kind and length, or a bomb.",
                    "压不过{play}：要出同样牌型、同样张数且更大的，或者炸弹。",
                    play = combination(table)
                ),
                _ => text!(
                    "{play} takes a higher bomb, or the rocket.",
                    "压不过{play}：要更大的炸弹或王炸。",
                    play = combination(table)
                ),
            },
        }
    }
}

impl From<Unreadable> for Text {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::NoCard(letter) => {
                let letter = letter.escape_debug();
                text!(
                    "“{letter}” is no card. Write 3 to 10, J, Q, K, A and 2, with B for the black joker and R for the red one.",
                    "“{letter}”不是牌。请写 3 到 10、J、Q、K、A、2、小王（B）、大王（R）。"
                )
            }
            Unreadable::TooManyOf(rank) => {
                let most = Ranks::DECK.count(rank);
                text!(
                    "Too many of one rank ({rank}): a deck has {most}.",
                    "“{rank}”太多了，一副牌只有 {most} 张。",
                    rank = rank.name()
                )
            }
            Unreadable::TooManyCards => {
                text!("A hand has at most {MOST_CARDS} cards.", "一手牌最多 {MOST_CARDS} 张。")
            }
            Unreadable::NotTwoHands => Text::new(
                "Give two hands, with a space between them and none inside.",
                "请给出两手牌，中间用一个空格隔开。",
            ),
            Unreadable::EmptyHand => Text::new("Each hand needs a card.", "两手牌都要有牌。"),
            Unreadable::NoKitty => {
                text!(
                    "The kitty of {KITTY_SIZE} cards must follow the hand.",
                    "手牌后面要写 {KITTY_SIZE} 张底牌。"
                )
            }
            Unreadable::Play(number, illegal) => {
                text!("Play {number}: {why}", "第 {number} 手：{why}", why = Text::from(illegal))
            }
            Unreadable::LongPlay(number) => {
                text!(
                    "Play {number} has more cards than its player had left.",
                    "第 {number} 手比出牌人剩下的牌还多。"
                )
            }
            Unreadable::HandSize { left, given } => text!(
                "After these plays the seat in turn has {left}, but the hand has {given}.",
                "出完这些牌后，该出牌的人应剩 {left}，但手牌是 {given}。",
                left = card_count(left),
                given = card_count(given)
            ),
            Unreadable::KittyMissing(missing) => text!(
                "The landlord took the kitty, but can have neither played nor kept this much of it: {missing}.",
                "底牌里的 {missing} 地主既没出过，也不可能还在手里。",
                missing = cards(missing)
            ),
            Unreadable::Over => {
                Text::new("A player has gone out, so the deal is over.", "已经有人出完牌，这一局结束了。")
            }
        }
    }
}
