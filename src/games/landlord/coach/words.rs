//! The coach's facts, as sentences.

use super::Advice;
use super::facts::Fact;
use crate::cards::landlord::Rank;
use crate::games::landlord::rules::Role;
use crate::games::landlord::text::{card_count, cards, other_player};
use crate::language::{Text, counted};

/// More would not be read.
const FACTS_IN_A_REASON: usize = 3;

impl Advice {
    /// For the player in this role.
    pub fn reason(&self, role: Role) -> Text {
        let sentences = self.facts.iter().take(FACTS_IN_A_REASON).map(|fact| fact.sentence(role));
        sentences.reduce(|all, next| all.and(&next)).unwrap_or_default()
    }
}

fn play_count(count: usize) -> Text {
    counted(count, "play", "手")
}

impl Fact {
    pub fn sentence(self, own: Role) -> Text {
        match self {
            Self::GoesOut => Text::new("These are your last cards.", "这一手就出完了。"),
            Self::CannotBeat => Text::new("Nothing in your hand beats the table.", "你没有牌能压。"),
            Self::NeedsABomb => {
                Text::new("You could beat it only with a bomb or the rocket.", "要压就得用炸弹。")
            }
            Self::PartnerHasTheTable => {
                Text::new("The play on the table is your partner’s.", "桌上是队友出的牌。")
            }
            Self::AnswersSaveNoPlay(plays) => text!(
                "Your hand needs {plays}, and no answer would make that fewer.",
                "你的牌要 {plays}才能出完，压了也不会更少。",
                plays = play_count(plays)
            ),
            Self::CardsLeft(role, left) => {
                text!(
                    "{who} has {left} left.",
                    "{who}还剩 {left}。",
                    who = other_player(role, own),
                    left = card_count(left.into())
                )
            }
            Self::TooLongForOpponents => {
                Text::new("The other side has too few cards left to beat it.", "对方剩的牌不够，压不了。")
            }
            Self::Unbeaten { but_for_bombs, accounted_for } => {
                let verdict = match but_for_bombs {
                    true => Text::new("Only a bomb or the rocket can beat it.", "别人除了炸弹都压不住。"),
                    false => Text::new("No unseen cards beat it.", "外面没有牌能压。"),
                };
                let ranks = Text::list(accounted_for.ranks().map(Rank::name));
                let gone = text!(
                    "Nobody else has any of these left: {ranks}.",
                    "这些牌别人手里都没有：{ranks}。",
                    ranks = ranks
                );
                if accounted_for.is_empty() { verdict } else { verdict.and(&gone) }
            }
            Self::FewerPlays { plays, other, after_other } => text!(
                "This leaves {plays}, instead of {after_other} after {other}.",
                "这样出还剩 {plays}，出 {other} 则剩 {after_other} 手。",
                plays = play_count(plays),
                other = cards(other.cards)
            ),
            Self::PassedBefore { role, width, rank } => text!(
                "{who} has passed on {played} before.",
                "{who}之前对 {played} 选择过不出。",
                who = other_player(role, own),
                played = cards(std::iter::repeat_n(rank, width.into()).collect())
            ),
            Self::LowestAnswer => {
                Text::new("You have nothing lower that beats the table.", "这是能压的牌里最小的。")
            }
            Self::ShedsLowestCard(rank) => {
                text!(
                    "It gets rid of your lowest rank: {rank}.",
                    "把手里最小的 {rank} 出掉了。",
                    rank = rank.name()
                )
            }
            Self::KeepsHighestCard(rank) => text!(
                "You keep your {rank}, and no unseen card is higher.",
                "手里还留着 {rank}，外面没有更大的单张。",
                rank = rank.name()
            ),
            Self::DoublesTheStake => Text::new("It doubles the stake.", "这一炸让分数翻倍。"),
            Self::PlaysLeft(plays) => text!(
                "The rest of your hand needs {plays}.",
                "出完这手还剩 {plays}。",
                plays = play_count(plays)
            ),
        }
    }
}
