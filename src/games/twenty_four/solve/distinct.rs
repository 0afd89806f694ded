//! All distinct solutions. Formulas are built flat, and those that no later step could tell apart
//! are merged at once, keeping the simplest.

use std::cmp::Reverse;
use std::iter::Chain;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::forms::{Forms, Operand, Parts, SumOrProduct};
use super::number::{Narrow, Number};
use super::tables::{Join, Set, Tables, size};
use super::wide::Wide;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::Operator;
use crate::games::twenty_four::hand::limits::Limits;

/// What makes a formula harder to follow. Sizes of values, in bits, only break ties.
const FRACTION_COST: u32 = 1 << 20;
const BRACKET_COST: u32 = 1 << 12;
const INVERSE_COST: u32 = 3;
/// So few formulas are quicker to search than to index.
const FEW: usize = 12;

#[derive(Clone, Copy)]
struct Formula<N> {
    /// `None` for a card, whose number is its form.
    kind: Option<SumOrProduct>,
    parts: Parts,
    /// The forms of the parts that are not neutral, sorted.
    part_forms: Parts,
    /// The cost of the parts, without the formula's own value.
    cost: u32,
    form: u32,
    value: N,
    value_cost: u32,
}

/// The numbers of two formulas, and the operator between them.
type Pair = (u32, Operator, u32);

struct Search<'a, N> {
    tables: &'a Tables<N>,
    limits: Limits,
    /// The first are the cards.
    formulas: Vec<Formula<N>>,
    forms: Forms<N>,
    /// What the searches under way have found, the innermost last.
    pairs: Vec<Pair>,
    /// The sums, or products, of each set and value that has been searched, where that is worth keeping.
    known: FxHashMap<(Set, bool, (u128, u128)), Range<u32>>,
}

pub fn solutions(hand: &Hand, limits: Limits) -> Vec<Expression> {
    if Narrow::fits(hand) {
        Search::<Narrow>::solve(hand, limits)
    } else {
        Search::<Wide>::solve(hand, limits)
    }
}

pub fn exists(hand: &Hand, limits: Limits) -> bool {
    fn can_make<N: Number>(tables: &Tables<N>, limits: Limits, set: Set, target: N) -> bool {
        let by_split = |(part, rest)| {
            tables.of(part).iter().any(|known| {
                let by_join = |join| {
                    needed(tables, limits, join, known.value, rest, target)
                        .is_some_and(|needed| can_make(tables, limits, rest, needed))
                };
                Join::ALL.into_iter().any(by_join) && can_make(tables, limits, part, known.value)
            })
        };
        is_allowed(limits, target) && (set.is_power_of_two() || tables.splits(set).any(by_split))
    }
    fn with<N: Number>(hand: &Hand, limits: Limits) -> bool {
        let tables = Tables::<N>::new(hand);
        can_make(&tables, limits, tables.all(), hand.target().into())
    }
    if Narrow::fits(hand) { with::<Narrow>(hand, limits) } else { with::<Wide>(hand, limits) }
}

/// What `rest` must be worth to make the target, unless its table rules that out.
#[inline(always)]
fn needed<N: Number>(
    tables: &Tables<N>,
    limits: Limits,
    join: Join,
    known: N,
    rest: Set,
    target: N,
) -> Option<N> {
    let needed = match join.needed(known, target) {
        // Anything will do for a factor of 0, and all such products are alike.
        None if join.operator == Operator::Multiply && target.is_zero() => tables.sum(rest).into(),
        needed => needed?,
    };
    (limits.allows(join.operator) && (!tables.is_small(rest) || tables.contains(rest, needed)))
        .then_some(needed)
}

fn is_allowed(limits: Limits, value: impl Number) -> bool {
    !limits.is_whole || value.reduced().1 == 1
}

impl<N: Number> Search<'_, N> {
    fn solve(hand: &Hand, limits: Limits) -> Vec<Expression> {
        let (tables, mut formulas) = (Tables::<N>::new(hand), Vec::with_capacity(FEW));
        let card = |number: u16| Formula {
            kind: None,
            parts: Parts::default(),
            part_forms: Parts::default(),
            cost: 0,
            form: number.into(),
            value: number.into(),
            value_cost: 0,
        };
        formulas.extend((0..hand.cards().len()).map(|index| card(tables.sum(1 << index))));
        let mut search = Search {
            tables: &tables,
            limits,
            formulas,
            forms: Forms::new(),
            pairs: Vec::with_capacity(2 * FEW),
            known: FxHashMap::default(),
        };
        let ways = search.ways(tables.all(), hand.target().into(), None);
        let mut found: Vec<_> =
            ways.map(|id| (search.formula(id).form, search.formula(id).cost, id)).collect();
        found.sort_unstable();
        found.dedup_by_key(|&mut (form, ..)| form);
        found.sort_unstable_by_key(|&(_, cost, id)| (cost, id));
        found.iter().filter_map(|&(.., id)| search.expression(id)).collect()
    }

    fn formula(&self, id: u32) -> &Formula<N> {
        &self.formulas[id as usize]
    }

    /// The formulas that are not of the kind that is `ruled_out`. A single card is known to have the value.
    #[inline(always)]
    fn ways(
        &mut self,
        set: Set,
        target: N,
        ruled_out: Option<SumOrProduct>,
    ) -> Chain<Range<u32>, Range<u32>> {
        if set.is_power_of_two() {
            return (set.trailing_zeros()..set.trailing_zeros() + 1).chain(0..0);
        }
        let sums =
            if ruled_out == Some(SumOrProduct::Sum) { 0..0 } else { self.recall::<false>(set, target) };
        sums.chain(if ruled_out == Some(SumOrProduct::Product) {
            0..0
        } else {
            self.recall::<true>(set, target)
        })
    }

    fn recall<const IS_PRODUCT: bool>(&mut self, set: Set, target: N) -> Range<u32> {
        // With one card fewer than all, a value rarely comes twice; in a small hand, nothing is slow.
        if size(self.tables.all()) <= 4 || size(set) + 1 >= size(self.tables.all()) {
            return self.search::<IS_PRODUCT>(set, target);
        }
        let key = (set, IS_PRODUCT, target.reduced());
        self.known.get(&key).cloned().unwrap_or_else(|| {
            let ways = self.search::<IS_PRODUCT>(set, target);
            self.known.insert(key, ways.clone());
            ways
        })
    }

    #[inline(always)]
    fn search<const IS_PRODUCT: bool>(&mut self, set: Set, target: N) -> Range<u32> {
        let (tables, limits, first) = (self.tables, self.limits, self.pairs.len());
        if !is_allowed(limits, target) {
            return 0..0;
        }
        for (part, rest) in tables.splits(set) {
            for known in tables.of(part) {
                // Written out, so that each operator is compiled by itself.
                macro_rules! try_joins {
                    ($($index:literal)*) => {$(
                        let join = Join::ALL[3 * usize::from(IS_PRODUCT) + $index];
                        if let Some(needed) = needed(tables, limits, join, known.value, rest, target) {
                            self.pair_up((part, known.value), join, (rest, needed));
                        }
                    )*};
                }
                try_joins!(0 1 2);
            }
        }
        if self.pairs.len() == first { 0..0 } else { self.keep_distinct(first, target) }
    }

    /// A flat sum or product can be split in many ways. It is enough to split off the term with the
    /// highest card, unless the order of the steps matters because each must be whole.
    #[inline(never)]
    fn pair_up(&mut self, (part, known): (Set, N), join: Join, (rest, needed): (Set, N)) {
        let ruled_out = |side, other| {
            (!self.limits.is_whole && self.tables.highest(side) > self.tables.highest(other))
                .then_some(SumOrProduct::of(join.operator))
        };
        let (for_part, for_rest) = (ruled_out(part, rest), ruled_out(rest, part));
        let others = self.ways(rest, needed, for_rest);
        if others.clone().next().is_some() {
            for id in self.ways(part, known, for_part) {
                others
                    .clone()
                    .map(|other| join.order(id, other))
                    .for_each(|(left, right)| self.pairs.push((left, join.operator, right)));
            }
        }
    }

    fn joined(&self, (left, operator, right): Pair, value: N) -> Formula<N> {
        let kind = SumOrProduct::of(operator);
        let (mut parts, mut part_forms, mut cost) = (Parts::default(), Parts::default(), 0);
        for (id, is_inverse) in [(left, false), (right, !operator.is_commutative())] {
            let operand = self.formula(id);
            cost += operand.cost + INVERSE_COST * u32::from(is_inverse);
            if operand.kind == Some(kind) {
                operand.parts.as_slice().iter().for_each(|part| parts.push(part.inverted(is_inverse)));
                operand
                    .part_forms
                    .as_slice()
                    .iter()
                    .for_each(|form| part_forms.insert(form.inverted(is_inverse)));
                continue;
            }
            cost +=
                operand.value_cost + if operand.kind == Some(SumOrProduct::Sum) { BRACKET_COST } else { 0 };
            parts.push(Operand::new(id, is_inverse));
            if !kind.is_neutral(operand.value) {
                part_forms.insert(Operand::new(operand.form, is_inverse));
            }
        }
        Formula { kind: Some(kind), parts, part_forms, cost, form: 0, value, value_cost: 0 }
    }

    /// Turns the pairs from `first_pair` on into formulas.
    #[inline(never)]
    fn keep_distinct(&mut self, first_pair: usize, value: N) -> Range<u32> {
        let (first, count, (numerator, denominator)) =
            (self.formulas.len(), self.pairs.len() - first_pair, value.reduced());
        let value_cost = if denominator == 1 { 0 } else { FRACTION_COST } + (numerator + 1).ilog2();
        let mut places =
            (count > FEW).then(|| FxHashMap::with_capacity_and_hasher(count / 2, Default::default()));
        for index in first_pair..self.pairs.len() {
            let (formula, new_place) = (self.joined(self.pairs[index], value), self.formulas.len());
            let is_alike = |&place: &usize| {
                self.formulas[place].part_forms == formula.part_forms
                    && self.formulas[place].kind == formula.kind
            };
            let place = match &mut places {
                Some(places) => *places.entry((formula.kind, formula.part_forms)).or_insert(new_place),
                None => (first..new_place).find(is_alike).unwrap_or(new_place),
            };
            match self.formulas.get_mut(place) {
                Some(kept) if formula.cost < kept.cost => {
                    (kept.parts, kept.cost) = (formula.parts, formula.cost)
                }
                Some(_) => {}
                None => {
                    let form =
                        self.forms.of(SumOrProduct::of(self.pairs[index].1), &formula.part_forms, value);
                    self.formulas.push(Formula { form, value_cost, ..formula });
                }
            }
        }
        self.pairs.truncate(first_pair);
        first as u32..self.formulas.len() as u32
    }

    /// Adds and multiplies first, so that no step is negative, or a fraction without need.
    fn expression(&self, id: u32) -> Option<Expression> {
        let Formula { kind, parts, form, .. } = self.formula(id);
        let Some(kind) = kind else { return Some(Expression::card(*form as u16)) };
        let mut order = *parts;
        order.as_mut_slice().sort_by_key(|part| {
            (
                part.is_inverse(),
                self.formula(part.id()).kind.is_none(),
                Reverse(self.formula(part.id()).value),
            )
        });
        let (first, others) = order.as_slice().split_first()?;
        others.iter().try_fold(self.expression(first.id())?, |left, part| {
            let operator = Operator::ALL[2 * *kind as usize + usize::from(part.is_inverse())];
            Expression::combine(left, operator, self.expression(part.id())?)
        })
    }
}
