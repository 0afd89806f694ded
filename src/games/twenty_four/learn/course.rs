//! The course: a round for each idea, dealt from all the hands that are solved by it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::twenty_four::coach::difficulty;
use crate::games::twenty_four::coach::hint;
use crate::games::twenty_four::coach::idea::Idea;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::{Hand, USUAL_TARGET};
use crate::games::twenty_four::play::rules::{Combination, Position};
use crate::language::Text;
use crate::puzzle::course::{Course, Lesson, Measure};
use crate::random;

pub const KEY: &str = "course:24";
pub const PATH: &str = "24/course";
/// The parameter of a round's link.
pub const ROUND: &str = "round";
pub const HANDS_A_ROUND: usize = 10;
pub const MOST_STARS: usize = 3;
/// A round draws from so many hands, so that it differs when it is played again.
const HANDS_AT_HAND: usize = 16;

#[derive(Debug, PartialEq)]
pub struct Stage {
    /// Saves and links hold it.
    pub slug: &'static str,
    pub idea: Idea,
    cards: usize,
    highest: u16,
    /// The fitted difficulty that its hands should be near.
    rating: f64,
    pub lesson: Text,
}

pub static STAGES: [Stage; 10] = [
    Stage {
        slug: "sums",
        idea: Idea::Sums,
        cards: 3,
        highest: 13,
        rating: -1.0,
        lesson: Text::new(
            "Use every card once, and make 24. With three big cards, try adding them up.",
            "每张牌用一次，算出 24。三张牌都比较大时，先试试全部加起来。",
        ),
    },
    Stage {
        slug: "3x8",
        idea: Idea::ThreeEights,
        cards: 4,
        highest: 10,
        rating: -2.2,
        lesson: Text::new(
            "3 × 8 is 24. If you see a 3 or an 8, try to make the other from the rest.",
            "三八二十四。看到 3 就用其余的牌凑 8，看到 8 就凑 3。",
        ),
    },
    Stage {
        slug: "4x6",
        idea: Idea::FourSixes,
        cards: 4,
        highest: 10,
        rating: -1.6,
        lesson: Text::new(
            "4 × 6 is 24. Keep a 4 or a 6 and make the other, or make each from two cards.",
            "四六二十四。留下 4 去凑 6，留下 6 去凑 4，也可以两张牌凑一个。",
        ),
    },
    Stage {
        slug: "2x12",
        idea: Idea::TwoTwelves,
        cards: 4,
        highest: 13,
        rating: -1.3,
        lesson: Text::new(
            "2 × 12 is 24. With a 2, the other cards need only make 12.",
            "2 × 12 也是 24。有了 2，其余的牌只要凑出 12。",
        ),
    },
    Stage {
        slug: "product-plus",
        idea: Idea::ProductPlus,
        cards: 4,
        highest: 13,
        rating: -1.0,
        lesson: Text::new(
            "Multiply to get near 24, such as 18, 20 or 21. Then add what is missing.",
            "先乘出一个接近 24 的数，比如 18、20、21，差多少再加多少。",
        ),
    },
    Stage {
        slug: "product-minus",
        idea: Idea::ProductMinus,
        cards: 4,
        highest: 13,
        rating: -0.85,
        lesson: Text::new(
            "It is fine to go past 24, to 25, 28 or 30. Then take away what is too much.",
            "乘过了头也不要紧，比如 25、28、30，多了多少就减多少。",
        ),
    },
    Stage {
        slug: "one",
        idea: Idea::One,
        cards: 4,
        highest: 13,
        rating: 0.0,
        lesson: Text::new(
            "Multiplying by 1 changes nothing. So a spare 1, or two cards that differ by 1, can be used up.",
            "乘 1 不改变结果。多出来的 1，或者相差 1 的两张牌，都可以这样用掉。",
        ),
    },
    Stage {
        slug: "pair",
        idea: Idea::Pair,
        cards: 4,
        highest: 13,
        rating: 0.0,
        lesson: Text::new(
            "Two equal numbers make 0 by subtracting, and 1 by dividing. That can put big cards out of the way.",
            "两个相同的数相减得 0，相除得 1。用不上的大牌可以这样消掉。",
        ),
    },
    Stage {
        slug: "division",
        idea: Idea::Division,
        cards: 4,
        highest: 13,
        rating: 0.7,
        lesson: Text::new(
            "Dividing turns big numbers into the small ones that you need. 48 ÷ 2 and 72 ÷ 3 are 24 too.",
            "除法能把大数变成需要的小数。48 ÷ 2、72 ÷ 3 也都是 24。",
        ),
    },
    Stage {
        slug: "fractions",
        idea: Idea::Fractions,
        cards: 4,
        highest: 13,
        rating: 4.0,
        lesson: Text::new(
            "Some hands need a division that does not come out. Keep the fraction: the last step clears it.",
            "有的题会遇到除不尽的情况。先保留分数，最后一步会把分母约掉。",
        ),
    },
];

/// The hands of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    /// A hand that is shown solved, by these steps.
    pub example: Hand,
    pub steps: Vec<Combination>,
    /// The easiest first.
    pub hands: Vec<Hand>,
}

impl Stage {
    pub fn from_slug(slug: &str) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.slug == slug)
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        STAGES.iter().take_while(|stage| stage.slug != self.slug).count() + 1
    }

    pub fn title(&self) -> Text {
        let number = self.number();
        text!("Round {number}: {idea}", "第 {number} 关：{idea}", idea = self.idea.name())
    }

    pub fn limits(&self) -> Limits {
        if self.idea == Idea::Fractions { Limits::NONE } else { Limits::WHOLE }
    }

    /// The hands of its idea that are nearest to its rating, with their ratings.
    fn pool(&self) -> Vec<(f64, Hand)> {
        let start = |hand: &Hand| Position::new(hand.clone(), self.limits());
        let every = Hand::every(self.cards, self.highest, USUAL_TARGET);
        let mut rated =
            Vec::from_iter(every.filter_map(|hand| Some((difficulty::rate(&start(&hand))?, hand))));
        let distance = |&(rating, _): &(f64, Hand)| (rating - self.rating).abs();
        rated.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        let of_idea = rated.into_iter().filter(|(_, hand)| Idea::of_hand(&start(hand)) == Some(self.idea));
        of_idea.take(HANDS_AT_HAND).collect()
    }

    /// The easiest hand that is drawn is the example.
    pub fn deal(&self, rng: &mut impl Rng) -> Option<Dealt> {
        let mut drawn = self.pool();
        random::shuffle(rng, &mut drawn);
        drawn.truncate(1 + HANDS_A_ROUND);
        drawn.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut hands = drawn.into_iter().map(|(_, hand)| hand.shuffled(rng));
        let example = hands.next()?;
        let way = hint::easiest_way(&Position::new(example.clone(), self.limits()))?;
        Some(Dealt {
            example,
            steps: way.iter().map(|turn| turn.combination).collect(),
            hands: hands.collect(),
        })
    }
}

/// `won` counts the hands that were won with hints too.
pub fn stars(unaided: usize, won: usize) -> usize {
    match (unaided, won) {
        (9.., _) => MOST_STARS,
        (7.., _) => 2,
        (_, 5..) => 1,
        _ => 0,
    }
}

pub fn course() -> Course {
    let listed = |stage: &Stage| Lesson {
        slug: stage.slug,
        title: stage.title(),
        most: MOST_STARS,
        ..Lesson::default()
    };
    let lessons = STAGES.iter().map(listed).collect();
    Course { key: KEY, path: PATH, parameter: ROUND, measure: Measure::Stars, lessons }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn each_round_has_a_worked_hand_and_ten_rising_ones_of_its_idea() {
        for stage in &STAGES {
            let Dealt { example, steps, hands } = stage.deal(&mut random::seeded(1)).unwrap();
            let starts =
                [&[example], &hands[..]].concat().into_iter().map(|hand| Position::new(hand, stage.limits()));
            let starts = Vec::from_iter(starts);
            assert!(starts[0].after(&steps).is_won());
            assert_eq!(hands.len(), HANDS_A_ROUND, "{}", stage.slug);
            assert!(starts.iter().all(|start| Idea::of_hand(start) == Some(stage.idea)), "{}", stage.slug);
            let ratings = Vec::from_iter(starts.iter().filter_map(difficulty::rate));
            assert!(ratings.is_sorted_by(|easier, harder| *easier < harder + 1e-3), "{ratings:?}");
        }
    }

    #[test]
    fn the_rounds_of_four_cards_get_harder() {
        let median = |stage: &Stage| {
            let mut ratings = Vec::from_iter(stage.pool().into_iter().map(|(rating, _)| rating));
            ratings.sort_by(f64::total_cmp);
            ratings[ratings.len() / 2]
        };
        let medians = Vec::from_iter(STAGES[1..].iter().map(median));
        assert!(medians.is_sorted(), "{medians:?}");
    }

    #[test]
    fn stars_go_by_the_hands_won_unaided_and_hints_still_earn_one() {
        assert_eq!(
            [(9, 9), (8, 10), (6, 10), (0, 5), (4, 4)].map(|(unaided, won)| stars(unaided, won)),
            [3, 2, 1, 1, 0]
        );
    }
}
