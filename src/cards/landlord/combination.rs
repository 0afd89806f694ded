//! What cards form, and what beats what.

use serde::{Deserialize, Serialize};

use super::{Rank, Ranks};
use crate::language::Text;

/// The spare cards that go with threes or with a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kickers {
    None,
    Singles,
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Combination {
    /// `width` cards of each of `length` ranks in a row, up to `top`.
    Run {
        width: u8,
        length: u8,
        kickers: Kickers,
        top: Rank,
    },
    Bomb {
        size: u8,
        top: Rank,
    },
    Rocket,
}

/// Tables differ in the kickers that they allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum House {
    /// The rules of the programs that research compares: a kicker is of another rank than what it goes with,
    /// and pairs of kickers differ from each other.
    Referee,
    /// With real cards, any spare cards will do, but not both jokers.
    Family,
    /// As a family, but the only kickers are pairs, and only threes take them.
    TwoDecks,
}

impl House {
    fn allows(self, kickers: Kickers, spare: Ranks, body: Ranks, width: u8) -> bool {
        let has_both_jokers = spare.with_at_least(1).contains(Ranks::ROCKET);
        match self {
            Self::Referee => {
                spare.apart_from(body) == spare
                    && (kickers != Kickers::Pairs || spare.with_at_least(4).is_empty())
            }
            Self::Family => !has_both_jokers,
            Self::TwoDecks => !has_both_jokers && kickers == Kickers::Pairs && width == 3,
        }
    }
}

impl Combination {
    /// For each width from 1, the fewest ranks in a row that make a longer run than one.
    pub const SHORTEST_RUNS: [u8; 3] = [5, 3, 2];

    /// How many singles or pairs go with a run of threes, or with a four.
    pub fn kicker_count(width: u8, length: u8) -> u8 {
        if width == 4 { 2 } else { length }
    }

    /// Every way to read the cards, the likeliest first.
    pub fn readings(cards: Ranks, house: House) -> Vec<Self> {
        let (size, rocket) = (cards.len() as u8, Ranks::ROCKET);
        if cards == if house == House::TwoDecks { rocket + rocket } else { rocket } {
            return vec![Self::Rocket];
        }
        if let Some(top) = cards.lowest().filter(|&rank| cards.count(rank) == size && size >= 4) {
            return vec![Self::Bomb { size, top }];
        }
        let mut readings = Vec::new();
        for width in (1..=4).rev() {
            let shortest = Self::SHORTEST_RUNS.get(usize::from(width) - 1).copied().unwrap_or(u8::MAX);
            let longest = (size / width).min(Rank::ACE.index() as u8 + 1);
            for length in (1..=longest).rev().filter(|&length| length == 1 || length >= shortest) {
                let tops = cards.tops_of_runs(width, length);
                for top in Rank::all().rev().filter(|&top| tops.count(top) > 0) {
                    readings.extend(Self::run(cards, width, length, top, house));
                }
            }
        }
        readings
    }

    fn run(cards: Ranks, width: u8, length: u8, top: Rank, house: House) -> Option<Self> {
        let body = Ranks::run(width, length, top);
        let (spare, wanted) = (cards - body, usize::from(Self::kicker_count(width, length)));
        let kickers = match spare.len() {
            0 => return Some(Self::Run { width, length, kickers: Kickers::None, top }),
            _ if width < 3 => return None,
            count if count == wanted => Kickers::Singles,
            count if count == 2 * wanted && spare.ranks().all(|rank| spare.count(rank).is_multiple_of(2)) => {
                Kickers::Pairs
            }
            _ => return None,
        };
        house.allows(kickers, spare, body, width).then_some(Self::Run { width, length, kickers, top })
    }

    pub fn top(self) -> Rank {
        match self {
            Self::Run { top, .. } | Self::Bomb { top, .. } => top,
            Self::Rocket => Rank::RED_JOKER,
        }
    }

    /// Its cards without the kickers.
    pub fn body(self) -> Ranks {
        match self {
            Self::Run { width, length, top, .. } => Ranks::run(width, length, top),
            Self::Bomb { size, top } => Ranks::of(top, size),
            Self::Rocket => Ranks::ROCKET,
        }
    }

    /// The rocket is one too.
    pub fn is_bomb(self) -> bool {
        !matches!(self, Self::Run { .. })
    }

    pub fn beats(self, other: Self) -> bool {
        match (self, other) {
            (_, Self::Rocket) | (Self::Run { .. }, Self::Bomb { .. }) => false,
            (Self::Rocket, _) | (Self::Bomb { .. }, Self::Run { .. }) => true,
            (Self::Bomb { size, top }, Self::Bomb { size: other_size, top: other_top }) => {
                (size, top) > (other_size, other_top)
            }
            (Self::Run { width, length, kickers, top }, Self::Run { top: other_top, .. }) => {
                top > other_top && other == Self::Run { width, length, kickers, top: other_top }
            }
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Rocket => Text::new("Rocket", "王炸"),
            Self::Bomb { .. } => Text::new("Bomb", "炸弹"),
            Self::Run { width, length, kickers, .. } => match (width, length, kickers) {
                (1, 1, _) => Text::new("Single", "单张"),
                (1, ..) => Text::new("Straight", "顺子"),
                (2, 1, _) => Text::new("Pair", "对子"),
                (2, ..) => Text::new("Run of pairs", "连对"),
                (3, 1, Kickers::None) => Text::new("Three of a kind", "三张"),
                (3, 1, Kickers::Singles) => Text::new("Three with one", "三带一"),
                (3, 1, Kickers::Pairs) => Text::new("Three with a pair", "三带二"),
                (3, _, Kickers::None) => Text::new("Airplane", "飞机"),
                (3, ..) => Text::new("Airplane with wings", "飞机带翅膀"),
                (_, _, Kickers::Pairs) => Text::new("Four with two pairs", "四带两对"),
                _ => Text::new("Four with two", "四带二"),
            },
        }
    }
}
