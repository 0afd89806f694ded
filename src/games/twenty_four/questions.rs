//! What the page asks the worker about 24.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::coach::hint::{self, Hint};
use super::coach::idea::Idea;
use super::generate::deck::Deck;
use super::hand::Hand;
use super::hand::expression::Expression;
use super::hand::limits::Limits;
use super::learn::course::{Dealt, Stage};
use super::options::{Hands, Level, Variant};
use super::play::rules::{Combination, Position};
use super::solve::{self, Outcome};
use crate::puzzle::Puzzle;
use crate::random;
use crate::work::{Question, Slices, at_once, then_answer};

thread_local! {
    static DECK: RefCell<Option<Deck>> = const { RefCell::new(None) };
}

fn with_deck<T>(variant: Variant, read: impl FnOnce(&Deck) -> T) -> T {
    DECK.with_borrow_mut(|kept| {
        kept.take_if(|deck| deck.variant != variant);
        read(kept.get_or_insert_with(|| Deck::new(variant)))
    })
}

/// Answered again whenever the outcome changes.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Hand);

impl Question for Solve {
    type Answer = Outcome;

    fn answer(self) -> Slices<Outcome> {
        let mut told = None;
        Box::new(solve::solve(self.0).map(move |outcome| {
            outcome.filter(|outcome| told.replace(outcome.clone()).as_ref() != Some(outcome))
        }))
    }
}

/// The distinct solutions within the limits, except the player's own.
#[derive(Serialize, Deserialize)]
pub struct Ways(pub Hand, pub Limits, pub Option<Expression>);

impl Question for Ways {
    type Answer = Vec<Expression>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || solve::other_solutions(&self.0, self.1, self.2.as_ref()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Help(pub Hand, pub Limits, pub Vec<Combination>);

impl Question for Help {
    type Answer = Hint;

    fn answer(self) -> Slices<Hint> {
        at_once(move || hint::hint(&Position::new(self.0, self.1), &self.2))
    }
}

/// Different hands; fewer than `count` if the choice has no more.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub hands: Hands,
    pub count: usize,
}

fn deal(Hands { level, variant }: Hands, count: usize) -> Vec<Hand> {
    with_deck(variant, |deck| deck.deal(level, count, &mut random::fresh()))
}

impl Question for Deal {
    type Answer = Vec<Hand>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || deal(self.hands, self.count))
    }
}

/// The set-up of a hand that has other cards than the `last`, if the choice has such a hand.
#[derive(Serialize, Deserialize)]
pub struct NextHand {
    pub hands: Hands,
    pub last: Hand,
}

impl Question for NextHand {
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let is_repeat = |hand: &Hand| hand.sorted_cards() == self.last.sorted_cards();
            let hand = deal(self.hands, 2).into_iter().min_by_key(is_repeat)?;
            Some(Position::new(hand, self.hands.variant.limits).write_setup())
        })
    }
}

/// For each hand, its simplest solution if it has one.
#[derive(Serialize, Deserialize)]
pub struct Answers(pub Vec<Hand>, pub Limits);

impl Question for Answers {
    type Answer = Vec<Option<Expression>>;

    fn answer(self) -> Slices<Self::Answer> {
        let simplest = move |hand: &Hand| solve::distinct_solutions(hand, self.1).into_iter().next();
        at_once(move || self.0.iter().map(simplest).collect())
    }
}

/// For each hand, the solution that its hints lead to, if it has one.
#[derive(Serialize, Deserialize)]
pub struct EasiestAnswers(pub Vec<Hand>, pub Limits);

impl Question for EasiestAnswers {
    type Answer = Vec<Option<Expression>>;

    fn answer(self) -> Slices<Self::Answer> {
        let easiest = move |hand| {
            let start = Position::new(hand, self.1);
            let steps = Vec::from_iter(hint::easiest_way(&start)?.iter().map(|turn| turn.combination));
            start.after(&steps).last_card().cloned()
        };
        then_answer(self.0.into_iter().map(easiest), |answers| answers)
    }
}

/// The hands for the round of the course that has this slug.
#[derive(Serialize, Deserialize)]
pub struct DealRound(pub String);

impl Question for DealRound {
    type Answer = Option<Dealt>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || Stage::from_slug(&self.0)?.deal(&mut random::fresh()))
    }
}

/// For each set-up, its idea if it has one.
#[derive(Serialize, Deserialize)]
pub struct Ideas(pub Vec<String>);

impl Question for Ideas {
    type Answer = Vec<Option<Idea>>;

    fn answer(self) -> Slices<Self::Answer> {
        then_answer(self.0.into_iter().map(|setup| Idea::of_hand(&Position::read_setup(&setup)?)), |ideas| {
            ideas
        })
    }
}

/// The levels that have hands.
#[derive(Serialize, Deserialize)]
pub struct Levels(pub Variant);

impl Question for Levels {
    type Answer = Vec<Level>;

    fn answer(self) -> Slices<Vec<Level>> {
        at_once(move || {
            with_deck(self.0, |deck| Level::ALL.into_iter().filter(|&level| deck.has(level)).collect())
        })
    }
}
