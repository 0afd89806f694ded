//! All the hands of a variant, sorted into levels.

use std::cell::OnceCell;

use rand::Rng;

use crate::games::twenty_four::coach::difficulty;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::options::{Level, Variant};
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::solve;
use crate::random;

/// Where impossible hands are allowed, one in so many is.
const IMPOSSIBLE_ONE_IN: usize = 5;
/// Five cards take too long to rate them all, so their thirds are those of an even sample of this size.
const SAMPLE_OF_FIVES: usize = 150;

/// A rating, with the hand's number to break ties.
type Rank = (f64, usize);

pub struct Deck {
    pub variant: Variant,
    solvable: Vec<Hand>,
    impossible: Vec<Hand>,
    need_fractions: Vec<usize>,
    /// The easiest medium hand, and the easiest hard one.
    borders: OnceCell<[Rank; 2]>,
}

impl Deck {
    pub fn new(variant: Variant) -> Self {
        let Variant { cards, highest, target, limits } = variant;
        let (solvable, impossible): (Vec<_>, _) =
            Hand::every(cards, highest, target).partition(|hand| solve::exists(hand, limits));
        let needs_fractions = |&index: &usize| {
            !limits.is_whole && !solve::exists(&solvable[index], Limits { is_whole: true, ..limits })
        };
        Self {
            need_fractions: (0..solvable.len()).filter(needs_fractions).collect(),
            variant,
            solvable,
            impossible,
            borders: OnceCell::new(),
        }
    }

    pub fn has(&self, level: Level) -> bool {
        match level {
            Level::Any => !self.solvable.is_empty(),
            Level::Fractions => !self.need_fractions.is_empty(),
            Level::Easy | Level::Medium | Level::Hard => self.solvable.len() >= 3,
        }
    }

    fn rank(&self, index: usize) -> Rank {
        (
            difficulty::rate(&Position::new(self.solvable[index].clone(), self.variant.limits))
                .unwrap_or(f64::MAX),
            index,
        )
    }

    fn is_of(&self, level: Level, index: usize) -> bool {
        let borders = || {
            let stride =
                if self.variant.cards < 5 { 1 } else { self.solvable.len().div_ceil(SAMPLE_OF_FIVES) };
            let mut ranks: Vec<_> =
                (0..self.solvable.len()).step_by(stride).map(|index| self.rank(index)).collect();
            ranks.sort_by(|a, b| a.0.total_cmp(&b.0));
            [1, 2].map(|third| ranks[ranks.len() * third / 3])
        };
        match level {
            Level::Fractions => self.need_fractions.contains(&index),
            // Too few hands have no thirds.
            _ if level == Level::Any || !self.has(level) => true,
            _ => {
                let rank = self.rank(index);
                level
                    == [Level::Easy, Level::Medium, Level::Hard]
                        [self.borders.get_or_init(borders).iter().filter(|&&border| border <= rank).count()]
            }
        }
    }

    /// Different hands, each with its cards in random order; fewer than `count` if the level has no more.
    pub fn deal(&self, level: Level, count: usize, rng: &mut impl Rng) -> Vec<Hand> {
        let [solvable, mut impossible] = [&self.solvable, &self.impossible].map(|hands| {
            let mut order = Vec::from_iter(0..hands.len());
            random::shuffle(rng, &mut order);
            order.into_iter()
        });
        let mut solvable = solvable.filter(|&index| self.is_of(level, index));
        let draw = || {
            let is_trap = self.variant.limits.may_be_impossible && random::below(rng, IMPOSSIBLE_ONE_IN) == 0;
            let trap = is_trap.then(|| impossible.next()).flatten().map(|index| &self.impossible[index]);
            Some(trap.or_else(|| Some(&self.solvable[solvable.next()?]))?.shuffled(rng))
        };
        std::iter::from_fn(draw).take(count).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn sizes(variant: Variant) -> [usize; 5] {
        let deck = Deck::new(variant);
        Level::ALL.map(|level| {
            let hands = deck.deal(level, usize::MAX, &mut random::seeded(1));
            assert!(!deck.has(level) || !hands.is_empty());
            assert_eq!(HashSet::<_>::from_iter(hands.iter().map(Hand::sorted_cards)).len(), hands.len());
            hands.len()
        })
    }

    #[test]
    fn levels_are_thirds_of_the_hands_in_play_and_16_need_fractions() {
        assert_eq!(sizes(Variant::USUAL), [1362, 454, 454, 454, 16]);
        let [all, easy, medium, hard, fractions] = sizes(Variant::CHILDREN);
        assert!(all == easy + medium + hard && hard - easy <= 1 && fractions == 0);
    }

    #[test]
    fn a_variant_may_have_no_hands_or_few() {
        let sums =
            Variant { cards: 3, limits: Limits { is_sums_only: true, ..Limits::WHOLE }, ..Variant::CHILDREN };
        assert_eq!(sizes(Variant { target: 31, ..sums }), [0; 5]);
        assert_eq!(sizes(Variant { target: 27, ..sums }), [3, 1, 1, 1, 0]);
    }

    #[test]
    fn impossible_hands_come_only_when_they_are_allowed() {
        let impossible = |may_be_impossible| {
            let deck =
                Deck::new(Variant { limits: Limits { may_be_impossible, ..Limits::NONE }, ..Variant::USUAL });
            deck.deal(Level::Any, 500, &mut random::seeded(2))
                .iter()
                .filter(|hand| !solve::exists(hand, Limits::NONE))
                .count()
        };
        assert!(impossible(false) == 0 && (70..130).contains(&impossible(true)));
    }
}
