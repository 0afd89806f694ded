//! The solver for two to eight numbers. `docs/twenty-four.md` has the methods.

mod distinct;
mod forms;
mod nearest;
mod number;
mod tables;
#[cfg(test)]
pub mod tests;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
mod wide;

pub use distinct::exists;
use forms::Forms;
use serde::{Deserialize, Serialize};

use super::hand::expression::Expression;
use super::hand::limits::Limits;
use super::hand::{Hand, MOST_CARDS_LISTED};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// Every distinct solution, the simplest first.
    All(Vec<Expression>),
    /// One solution, of a hand that is too large to list them all.
    First(Expression),
    /// There is no solution; this comes nearest.
    Nearest(Expression),
    /// The nearest so far.
    Searching(Expression),
}

impl Outcome {
    fn of_search(hand: &Hand, best: Expression, is_over: bool) -> Self {
        match is_over {
            _ if best.value() == hand.target().into() => Self::First(best),
            true => Self::Nearest(best),
            false => Self::Searching(best),
        }
    }

    pub fn solutions(&self) -> &[Expression] {
        match self {
            Self::All(all) => all,
            Self::First(first) => std::slice::from_ref(first),
            Self::Nearest(_) | Self::Searching(_) => &[],
        }
    }
}

/// The simplest first; none for a hand that is too large to list.
pub fn distinct_solutions(hand: &Hand, limits: Limits) -> Vec<Expression> {
    if hand.cards().len() <= MOST_CARDS_LISTED { distinct::solutions(hand, limits) } else { Vec::new() }
}

/// Without the one that is the same as `own`.
pub fn other_solutions(hand: &Hand, limits: Limits, own: Option<&Expression>) -> Vec<Expression> {
    let (mut forms, mut all) = (Forms::new(), distinct_solutions(hand, limits));
    all.retain(|solution| own.is_none_or(|own| forms.of_expression(own) != forms.of_expression(solution)));
    all
}

/// The last outcome of [`solve`], without the cost of those on the way.
pub fn outcome(hand: &Hand) -> Option<Outcome> {
    let all = distinct_solutions(hand, Limits::NONE);
    if !all.is_empty() {
        return Some(Outcome::All(all));
    }
    let mut nearest = nearest::search(hand);
    while !nearest.advance() {}
    nearest.best().map(|best| Outcome::of_search(hand, best, true))
}

/// The outcome after each slice of work.
pub fn solve(hand: Hand) -> impl Iterator<Item = Option<Outcome>> {
    let (mut nearest, mut is_over) = (None, false);
    std::iter::from_fn(move || {
        if is_over {
            return None;
        }
        let all = if nearest.is_none() { distinct_solutions(&hand, Limits::NONE) } else { Vec::new() };
        if !all.is_empty() {
            is_over = true;
            return Some(Some(Outcome::All(all)));
        }
        let nearest = nearest.get_or_insert_with(|| nearest::search(&hand));
        is_over = nearest.advance();
        Some(nearest.best().map(|best| Outcome::of_search(&hand, best, is_over)))
    })
}
