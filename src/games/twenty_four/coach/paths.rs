//! Every order of steps that wins from a position, as a player would make them.

use std::ops::ControlFlow;

use crate::games::twenty_four::hand::MOST_CARDS_PLAYED;
use crate::games::twenty_four::hand::expression::Step;
use crate::games::twenty_four::hand::fraction::{Fraction, Operator};
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::play::rules::{Combination, Position};

#[derive(Clone, Copy)]
pub struct Turn {
    pub combination: Combination,
    pub step: Step,
    /// Whether neither operand is the result of an earlier turn of this path.
    pub is_fresh: bool,
}

pub type Visitor<'a> = dyn FnMut(&[Turn]) -> ControlFlow<()> + 'a;

/// A value, and whether it was there at the start.
type Places = [Option<(Fraction, bool)>; MOST_CARDS_PLAYED];

struct Walk<'a> {
    target: Fraction,
    limits: Limits,
    /// Negative values help only to undo one that is on the table already.
    may_go_negative: bool,
    length: usize,
    path: Vec<Turn>,
    visit: &'a mut Visitor<'a>,
}

pub fn each<'a>(position: &Position, visit: &'a mut Visitor<'a>) -> ControlFlow<()> {
    let places: Places = std::array::from_fn(|place| Some((position.card(place)?.value(), true)));
    let mut walk = Walk {
        target: position.hand().target().into(),
        limits: position.limits(),
        may_go_negative: places.iter().flatten().any(|(value, _)| value.is_negative()),
        length: places.iter().flatten().count() - 1,
        path: Vec::new(),
        visit,
    };
    walk.from(places)
}

pub fn can_be_won(position: &Position) -> bool {
    position.last_card().map_or_else(
        || each(position, &mut |_| ControlFlow::Break(())).is_break(),
        |last| last.value() == position.hand().target().into(),
    )
}

impl Walk<'_> {
    fn from(&mut self, places: Places) -> ControlFlow<()> {
        let cards = || places.iter().enumerate().filter_map(|(place, card)| Some((place, (*card)?)));
        for (one, other) in cards()
            .flat_map(|one| cards().filter(move |other| other.0 > one.0).map(move |other| (one, other)))
        {
            let (larger, smaller) =
                if one.1.0.roughly() < other.1.0.roughly() { (other, one) } else { (one, other) };
            let backwards =
                [Operator::Subtract, Operator::Divide].map(|operator| (smaller, operator, larger));
            let turns = Operator::ALL
                .map(|operator| (larger, operator, smaller))
                .into_iter()
                .chain(backwards)
                .take(if one.1.0 == other.1.0 { 4 } else { 6 });
            for ((left, (a, is_a_fresh)), operator, (right, (b, is_b_fresh))) in turns {
                let is_last = self.path.len() + 1 == self.length;
                let result = if is_last {
                    Some(self.target).filter(|&target| operator.gives(a, b, target))
                } else {
                    operator.apply(a, b)
                };
                let Some(result) = result.filter(|&result| self.allows(operator, result)) else { continue };
                let (combination, step) =
                    (Combination { left, operator, right }, Step { left: a, operator, right: b, result });
                self.path.push(Turn { combination, step, is_fresh: is_a_fresh && is_b_fresh });
                let mut next = places;
                (next[left], next[right]) = (None, Some((result, false)));
                if is_last {
                    (self.visit)(&self.path)?
                } else {
                    self.from(next)?
                }
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }

    fn allows(&self, operator: Operator, result: Fraction) -> bool {
        self.limits.allows(operator)
            && (self.may_go_negative || !result.is_negative())
            && (result.is_whole() || !self.limits.is_whole)
    }
}
