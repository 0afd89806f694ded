//! What is said about cards, refusals and unreadable positions.

use super::rules::notation::{MOST_CARDS, Unreadable};
use super::rules::{Illegal, KITTY_SIZE, Role};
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
            Illegal::DoesNotBeat(table) => text!(
                "That does not beat the table ({name}, {top} high).",
                "压不过桌上的{name}（{top}）。",
                name = table.name(),
                top = table.top().name()
            ),
        }
    }
}

impl From<Unreadable> for Text {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::NoCard(letter) => {
                let letter = letter.escape_debug();
                text!(
                    "“{letter}” is no card. Write 3456789TJQKA2, with B for the small joker and R for the big one, and one - for a pass.",
                    "“{letter}”不是牌。请用 3456789TJQKA2 表示，小王写 B，大王写 R，不出写一个 -。"
                )
            }
            Unreadable::TooManyOf(rank) => {
                let most = Ranks::DECK.count(rank);
                text!(
                    "Too many of one rank ({rank}): a deck has {most}.",
                    "{rank} 太多了，一副牌只有 {most} 张。",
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
