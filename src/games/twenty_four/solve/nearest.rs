//! A first solution, or else the nearest value.
//!
//! With one operand fixed, a result rises or falls steadily with the other. So the nearest results
//! come from the other part's values just below and just above the one that would hit the target.

use super::number::{Narrow, Number};
use super::tables::{Join, Set, Tables, Term};
use super::wide::Wide;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::Operator;

/// The best terms on either side of a target. One that hits it counts as above.
struct Around<N> {
    target: N,
    below: Option<Term<N>>,
    above: Option<Term<N>>,
}

impl<N: Number> Around<N> {
    fn new(target: N) -> Self {
        Self { target, below: None, above: None }
    }

    fn is_hit(&self) -> bool {
        self.above.is_some_and(|term| term.value == self.target)
    }

    fn offer(&mut self, term: Term<N>) {
        if term.value < self.target {
            if self.below.is_none_or(|below| below.value < term.value) {
                self.below = Some(term);
            }
        } else if self.above.is_none_or(|above| above.value > term.value) {
            self.above = Some(term);
        }
    }

    /// Inlined, with `try_join`, since most of the time goes into the small sets at the bottom.
    #[inline(always)]
    fn search(tables: &Tables<N>, set: Set, target: N) -> Self {
        if !tables.is_small(set) {
            return Self::search_splits(tables, set, target);
        }
        let terms = tables.of(set);
        let index = terms.partition_point(|term| term.value < target);
        Self { target, below: terms[..index].last().copied(), above: terms.get(index).copied() }
    }

    #[inline(never)]
    fn search_splits(tables: &Tables<N>, set: Set, target: N) -> Self {
        let mut around = Self::new(target);
        for (part, rest) in tables.splits(set) {
            for known in tables.of(part) {
                for join in Join::ALL {
                    around.try_join(tables, known, join, rest);
                    if around.is_hit() {
                        return around;
                    }
                }
            }
        }
        around
    }

    #[inline(always)]
    fn try_join(&mut self, tables: &Tables<N>, known: &Term<N>, join: Join, rest: Set) {
        // Where no value would hit the target, the smallest comes nearest; to divide `known` down to 0, the largest.
        let is_into_known = join.operator == Operator::Divide && !join.is_swapped && !known.value.is_zero();
        let needed = join.needed(known.value, self.target).unwrap_or(if is_into_known {
            N::INFINITY
        } else {
            N::from(0)
        });
        let others = Self::search(tables, rest, needed);
        if let Some(term) = others.below.and_then(|other| join.terms(known, &other)) {
            self.offer(term);
        }
        if let Some(term) = others.above.and_then(|other| join.terms(known, &other)) {
            self.offer(term);
        }
    }
}

/// The search for all the cards, cut into slices.
pub trait Nearest {
    /// Works for a slice, and returns whether the search is over.
    fn advance(&mut self) -> bool;
    /// The nearest so far; in a tie, the lower.
    fn best(&self) -> Option<Expression>;
}

pub fn search(hand: &Hand) -> Box<dyn Nearest> {
    if Narrow::fits(hand) {
        Box::new(Search::<Narrow>::new(hand))
    } else {
        Box::new(Search::<Wide>::new(hand))
    }
}

struct Search<N> {
    tables: Tables<N>,
    around: Around<N>,
    /// The splits that are left, the present one last, and how many of its values and joins were tried.
    splits: Vec<(Set, Set)>,
    tried: usize,
}

impl<N: Number> Search<N> {
    fn new(hand: &Hand) -> Self {
        let tables = Tables::new(hand);
        let mut splits: Vec<_> = tables.splits(tables.all()).collect();
        // Even splits are the quickest to try.
        splits.sort_by_key(|(part, _)| part.count_ones());
        Self { tables, around: Around::new(hand.target().into()), splits, tried: 0 }
    }
}

impl<N: Number> Nearest for Search<N> {
    fn advance(&mut self) -> bool {
        let Some(&(part, rest)) = self.splits.last() else { return true };
        let (terms, joins) = (self.tables.of(part), Join::ALL.len());
        let end = if self.tables.is_small(rest) { terms.len() * joins } else { self.tried + 1 };
        while self.tried < end && !self.around.is_hit() {
            self.around.try_join(
                &self.tables,
                &terms[self.tried / joins],
                Join::ALL[self.tried % joins],
                rest,
            );
            self.tried += 1;
        }
        if self.tried == terms.len() * joins {
            self.splits.pop();
            self.tried = 0;
        }
        self.around.is_hit() || self.splits.is_empty()
    }

    fn best(&self) -> Option<Expression> {
        let Around { target, below, above } = &self.around;
        let gap =
            |term: &&Term<N>| term.value.max(*target).apply(Operator::Subtract, term.value.min(*target));
        self.tables.expression(below.iter().chain(above).min_by_key(gap)?)
    }
}
