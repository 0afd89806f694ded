//! All distinct solutions. Formulas are built flat, and those that no later step could tell apart
//! are merged at once, keeping the simplest.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::super::expression::Expression;
use super::super::fraction::Operator;
use super::super::hand::Hand;
use super::super::limits::Limits;
use super::forms::{Forms, Kind, Part, Parts};
use super::ratio::Ratio;
use super::tables::{Join, Set, Tables};

/// What makes a formula harder to follow. Sizes of values, in bits, only break ties.
const FRACTION_COST: u32 = 1 << 20;
const BRACKET_COST: u32 = 1 << 12;
const INVERSE_COST: u32 = 3;

#[derive(Clone, Copy)]
struct Formula {
    /// `None` for a card, whose number is its form.
    kind: Option<Kind>,
    parts: Parts,
    /// The forms of the parts that are not neutral, sorted.
    part_forms: Parts,
    /// That of the parts, without the formula's own value.
    cost: u32,
    form: u32,
    value: Ratio,
    value_cost: u32,
}

struct Search<'a> {
    tables: &'a Tables,
    limits: Limits,
    formulas: Vec<Formula>,
    forms: Forms,
    /// The formulas for a value in a table.
    known: FxHashMap<(Set, usize), Range<u32>>,
}

pub fn solutions(hand: &Hand, limits: Limits) -> Vec<Expression> {
    let tables = Tables::new(hand);
    let mut search = Search {
        tables: &tables,
        limits,
        formulas: Vec::new(),
        forms: Forms::default(),
        known: FxHashMap::default(),
    };
    let mut found: Vec<_> = search
        .ways(tables.all(), hand.target().into())
        .map(|id| (search.formula(id).form, search.formula(id).cost, id))
        .collect();
    found.sort_unstable();
    found.dedup_by_key(|&mut (form, ..)| form);
    found.sort_by_key(|&(_, cost, _)| cost);
    found.into_iter().filter_map(|(.., id)| search.expression(id)).collect()
}

pub fn exists(hand: &Hand, limits: Limits) -> bool {
    fn can_make(tables: &Tables, limits: Limits, set: Set, target: Ratio) -> bool {
        let is_possible = !tables.is_small(set) || tables.find(set, target).is_ok();
        let by_split = |(part, rest)| {
            tables.of(part).iter().any(|known| {
                let by_join = |join: Join| {
                    join.needed(known.value, target)
                        .is_some_and(|needed| can_make(tables, limits, rest, needed))
                };
                (is_times_zero(limits, known.value, target) || joins(limits).any(by_join))
                    && can_make(tables, limits, part, known.value)
            })
        };
        is_possible
            && is_allowed(limits, target)
            && (set.is_power_of_two() || tables.splits(set).any(by_split))
    }
    let tables = Tables::new(hand);
    can_make(&tables, limits, tables.all(), hand.target().into())
}

fn joins(limits: Limits) -> impl Iterator<Item = Join> {
    Join::ALL.into_iter().filter(move |join| limits.allows(join.operator))
}

fn is_allowed(limits: Limits, value: Ratio) -> bool {
    !limits.is_whole || value.is_whole()
}

/// Then the other part may be worth anything.
fn is_times_zero(limits: Limits, known: Ratio, target: Ratio) -> bool {
    known.is_zero() && target.is_zero() && limits.allows(Operator::Multiply)
}

impl Search<'_> {
    fn formula(&self, id: u32) -> &Formula {
        &self.formulas[id as usize]
    }

    fn ways(&mut self, set: Set, target: Ratio) -> Range<u32> {
        if !self.tables.is_small(set) {
            return self.search(set, target);
        }
        let Ok(index) = self.tables.find(set, target) else { return 0..0 };
        self.known.get(&(set, index)).cloned().unwrap_or_else(|| {
            let ways = self.search(set, target);
            self.known.insert((set, index), ways.clone());
            ways
        })
    }

    fn search(&mut self, set: Set, target: Ratio) -> Range<u32> {
        let (tables, mut found) = (self.tables, Vec::new());
        if set.is_power_of_two() {
            let form = tables.cards(set).sum::<u16>().into();
            found.push(Formula {
                kind: None,
                parts: Parts::default(),
                part_forms: Parts::default(),
                cost: 0,
                form,
                value: target,
                value_cost: 0,
            });
        } else if is_allowed(self.limits, target) {
            for (part, rest) in tables.splits(set) {
                for known in tables.of(part).iter().map(|term| term.value) {
                    for join in joins(self.limits) {
                        let needed = match join.needed(known, target) {
                            Some(needed) => needed,
                            None if join.operator == Operator::Multiply
                                && is_times_zero(self.limits, known, target) =>
                            {
                                tables.cards(rest).sum::<u16>().into()
                            }
                            None => continue,
                        };
                        let others = self.ways(rest, needed);
                        if !others.is_empty() {
                            let pairs = self
                                .ways(part, known)
                                .flat_map(|id| others.clone().map(move |other| join.order(id, other)));
                            found.extend(
                                pairs.map(|(left, right)| self.joined(left, join.operator, right, target)),
                            );
                        }
                    }
                }
            }
        }
        self.keep_distinct(&found, target)
    }

    fn joined(&self, left: u32, operator: Operator, right: u32, value: Ratio) -> Formula {
        let kind = Kind::of(operator);
        let (mut parts, mut part_forms, mut cost) = (Parts::default(), Parts::default(), 0);
        for (id, is_inverse) in [(left, false), (right, !operator.is_commutative())] {
            let operand = self.formula(id);
            cost += operand.cost;
            if operand.kind == Some(kind) {
                operand.parts.as_slice().iter().for_each(|part| parts.push(part.inverted(is_inverse)));
                operand
                    .part_forms
                    .as_slice()
                    .iter()
                    .for_each(|form| part_forms.push(form.inverted(is_inverse)));
                continue;
            }
            cost += operand.value_cost + if operand.kind == Some(Kind::Sum) { BRACKET_COST } else { 0 };
            parts.push(Part::new(id, is_inverse));
            if !kind.is_neutral(operand.value) {
                part_forms.push(Part::new(operand.form, is_inverse));
            }
        }
        Formula {
            kind: Some(kind),
            parts,
            part_forms: part_forms.sorted(),
            cost,
            form: 0,
            value,
            value_cost: 0,
        }
    }

    fn keep_distinct(&mut self, found: &[Formula], value: Ratio) -> Range<u32> {
        let first = self.formulas.len() as u32;
        if found.is_empty() {
            return first..first;
        }
        let value_cost =
            if value.is_whole() { 0 } else { FRACTION_COST } + (value.roughly() as u64 + 1).ilog2();
        let total = |formula: &Formula| {
            formula.cost
                + INVERSE_COST
                    * formula.parts.as_slice().iter().filter(|part| part.is_inverse()).count() as u32
        };
        let mut places = FxHashMap::with_capacity_and_hasher(
            if found.len() > 1 { found.len() } else { 0 },
            Default::default(),
        );
        for formula in found {
            let new_place = self.formulas.len();
            let place = if found.len() > 1 {
                *places.entry((formula.kind, formula.part_forms)).or_insert(new_place)
            } else {
                new_place
            };
            match self.formulas.get_mut(place) {
                Some(kept) if total(formula) < total(kept) => {
                    (kept.parts, kept.cost) = (formula.parts, formula.cost)
                }
                Some(_) => {}
                None => self.formulas.push(match formula.kind {
                    Some(kind) => Formula {
                        form: self.forms.of(kind, &formula.part_forms, value),
                        value_cost,
                        ..*formula
                    },
                    None => *formula,
                }),
            }
        }
        first..self.formulas.len() as u32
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
