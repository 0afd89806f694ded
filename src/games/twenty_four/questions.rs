//! What the page asks the worker about 24.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::expression::Expression;
use super::hand::Hand;
use super::hint::{self, Hint};
use super::limits::Limits;
use super::options::{Level, Variant};
use super::rules::{Combination, Table};
use super::solver::{self, Outcome};
use crate::random;
use crate::work::{Question, Slices, at_once};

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
        Box::new(solver::solve(self.0).map(move |outcome| {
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
        at_once(move || solver::other_solutions(&self.0, self.1, self.2.as_ref()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Help(pub Hand, pub Limits, pub Vec<Combination>);

impl Question for Help {
    type Answer = Hint;

    fn answer(self) -> Slices<Hint> {
        at_once(move || hint::hint(&Table::new(self.0, self.1), &self.2))
    }
}

/// Different hands, each with its simplest solution if it has one.
#[derive(Serialize, Deserialize)]
pub struct Deal {
    pub variant: Variant,
    pub level: Level,
    pub count: usize,
}

impl Question for Deal {
    type Answer = Vec<(Hand, Option<Expression>)>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let hands =
                with_deck(self.variant, |deck| deck.deal(self.level, self.count, &mut random::fresh()));
            let simplest =
                |hand: &Hand| solver::distinct_solutions(hand, self.variant.limits).into_iter().next();
            hands.into_iter().map(|hand| (hand.clone(), simplest(&hand))).collect()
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
