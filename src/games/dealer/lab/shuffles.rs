//! The fair shuffle, and the popular ones that are not.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::CARDS;
use crate::language::Text;
use crate::random;

pub const MOST_RIFFLES: usize = 12;
pub const FEW_SWAPS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shuffle {
    FisherYates,
    SwapWithAny,
    FewSwaps,
    RandomSort,
    Riffles(usize),
}

impl Shuffle {
    pub fn apply(self, rng: &mut impl Rng, deck: &mut [u8; CARDS]) {
        match self {
            Self::FisherYates => random::shuffle(rng, deck),
            Self::SwapWithAny => (0..CARDS).for_each(|place| deck.swap(place, random::below(rng, CARDS))),
            Self::FewSwaps => {
                (0..FEW_SWAPS).for_each(|_| deck.swap(random::below(rng, CARDS), random::below(rng, CARDS)))
            }
            Self::RandomSort => sort_by_coin(rng, deck),
            Self::Riffles(count) => (0..count).for_each(|_| riffle(rng, deck)),
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::FisherYates => Text::new("Fisher–Yates", "Fisher–Yates"),
            Self::SwapWithAny => Text::new("Swap with any", "逐张任意交换"),
            Self::FewSwaps => Text::new("A few swaps", "随机换几次"),
            Self::RandomSort => Text::new("Random sort", "随机比较排序"),
            Self::Riffles(_) => Text::new("Riffles", "交错洗牌"),
        }
    }

    pub fn rule(self) -> Text {
        match self {
            Self::FisherYates => Text::new(
                "Each place in turn swaps with itself or a later one. The dealer uses this.",
                "每个位置依次与自己或后面的某个位置交换。发牌器用的就是它。",
            ),
            Self::SwapWithAny => Text::new(
                "Each place in turn swaps with any place, earlier ones too.",
                "每个位置依次与任意位置交换，包括前面的。",
            ),
            Self::FewSwaps => text!(
                "{FEW_SWAPS} times, two random cards change places.",
                "随机挑两张交换，共 {FEW_SWAPS} 次。"
            ),
            Self::RandomSort => Text::new(
                "A merge sort in which a coin answers each comparison.",
                "归并排序，但每次比较都靠抛硬币决定。",
            ),
            Self::Riffles(_) => Text::new(
                "Cut near the middle and interleave the halves, as people do.",
                "像人手洗牌那样，从中间附近分成两叠再交错叠合。",
            ),
        }
    }
}

/// Written out, since the standard sort may panic when its comparisons contradict each other.
fn sort_by_coin(rng: &mut impl Rng, cards: &mut [u8]) {
    if cards.len() < 2 {
        return;
    }
    let (middle, mut halves) = (cards.len() / 2, [0; CARDS]);
    sort_by_coin(rng, &mut cards[..middle]);
    sort_by_coin(rng, &mut cards[middle..]);
    halves[..cards.len()].copy_from_slice(cards);
    let (mut next, ends, coins) = ([0, middle], [middle, cards.len()], rng.next_u64());
    for (place, card) in cards.iter_mut().enumerate() {
        let wanted = (coins >> place & 1) as usize;
        let half = if next[wanted] < ends[wanted] { wanted } else { 1 - wanted };
        *card = halves[next[half]];
        next[half] += 1;
    }
}

/// The Gilbert–Shannon–Reeds model: a coin for each place says from which half its card falls.
fn riffle(rng: &mut impl Rng, deck: &mut [u8; CARDS]) {
    let (coins, halves) = (rng.next_u64() >> (64 - CARDS), *deck);
    let mut next = [0, CARDS - coins.count_ones() as usize];
    for (place, card) in deck.iter_mut().enumerate() {
        let half = (coins >> place & 1) as usize;
        *card = halves[next[half]];
        next[half] += 1;
    }
}
