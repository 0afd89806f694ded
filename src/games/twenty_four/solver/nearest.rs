//! A first solution, or else the nearest value.
//!
//! With one operand fixed, a result rises or falls steadily with the other. So the nearest results
//! come from the other part's values just below and just above the one that would hit the target.

use super::number::Number;
use super::tables::{Join, Set, Tables, Term};
use super::wide::Wide;
use crate::games::twenty_four::expression::Expression;
use crate::games::twenty_four::fraction::Operator;
use crate::games::twenty_four::hand::Hand;

/// The best terms on either side of a target. One that hits it counts as above.
struct Around {
    target: Wide,
    below: Option<Term<Wide>>,
    above: Option<Term<Wide>>,
}

impl Around {
    fn new(target: Wide) -> Self {
        Self { target, below: None, above: None }
    }

    fn is_hit(&self) -> bool {
        self.above.is_some_and(|term| term.value == self.target)
    }

    fn offer(&mut self, term: Term<Wide>) {
        if term.value < self.target {
            self.below = self.below.filter(|below| below.value >= term.value).or(Some(term));
        } else {
            self.above = self.above.filter(|above| above.value <= term.value).or(Some(term));
        }
    }

    fn search(tables: &Tables<Wide>, set: Set, target: Wide) -> Self {
        if tables.is_small(set) {
            let terms = tables.of(set);
            let index = terms.partition_point(|term| term.value < target);
            return Self { target, below: terms[..index].last().copied(), above: terms.get(index).copied() };
        }
        let mut around = Self::new(target);
        for (part, rest) in tables.splits(set) {
            for (known, join) in tables.of(part).iter().flat_map(|known| Join::ALL.map(|join| (known, join)))
            {
                around.try_join(tables, known, join, rest);
                if around.is_hit() {
                    return around;
                }
            }
        }
        around
    }

    fn try_join(&mut self, tables: &Tables<Wide>, known: &Term<Wide>, join: Join, rest: Set) {
        // Where no value would hit the target, the smallest comes nearest; to divide `known` down to 0, the largest.
        let is_into_known = join.operator == Operator::Divide && !join.is_swapped && !known.value.is_zero();
        let needed = join.needed(known.value, self.target).unwrap_or(if is_into_known {
            Wide::INFINITY
        } else {
            Wide::ZERO
        });
        let others = Self::search(tables, rest, needed);
        [others.below, others.above]
            .iter()
            .flatten()
            .filter_map(|other| join.terms(known, other))
            .for_each(|term| self.offer(term));
    }
}

/// The search for all the cards, cut into slices.
pub struct Nearest {
    tables: Tables<Wide>,
    around: Around,
    /// The splits that are left, the present one last, and how many of its values and joins were tried.
    splits: Vec<(Set, Set)>,
    tried: usize,
}

impl Nearest {
    pub fn new(hand: &Hand) -> Self {
        let tables = Tables::new(hand);
        let mut splits: Vec<_> = tables.splits(tables.all()).collect();
        // Even splits are the quickest to try.
        splits.sort_by_key(|(part, _)| part.count_ones());
        Self { tables, around: Around::new(hand.target().into()), splits, tried: 0 }
    }

    /// Works for a slice, and returns whether the search is over.
    pub fn advance(&mut self) -> bool {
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

    /// The nearest so far; in a tie, the lower.
    pub fn best(&self) -> Option<Expression> {
        let Around { target, below, above } = &self.around;
        let gap =
            |term: &&Term<Wide>| term.value.max(*target).apply(Operator::Subtract, term.value.min(*target));
        self.tables.expression(below.iter().chain(above).min_by_key(gap)?)
    }
}
