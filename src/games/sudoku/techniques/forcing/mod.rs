//! Forcing chains: suppose a candidate true, and follow it. Either it contradicts itself, or each
//! of the cases of a cell or unit leads to the same result.

mod implications;
mod inner;
mod probe;
mod story;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use implications::{Claim, Implications};
pub use implications::{Nesting, Reach};
pub use inner::InnerProof;
use story::{Contradiction, EveryCase, Split};

use super::prelude::*;
use super::{Step, Technique};

/// The techniques that take both contradictions and cases, from the easiest.
pub const DYNAMIC: [(Technique, Reach); 6] = [
    (Technique::DynamicForcingChain, Reach::Dynamic),
    (Technique::ForcingChainWithPatterns, Reach::Patterns),
    (Technique::NestedChain, Reach::Nested(Nesting::Plain)),
    (Technique::NestedCases, Reach::Nested(Nesting::Cases)),
    (Technique::NestedDynamicChain, Reach::Nested(Nesting::Dynamic)),
    (Technique::DeeplyNestedChain, Reach::Nested(Nesting::Deep)),
];

pub trait Chain: Pattern {
    /// How many inferences it takes, those of its inner chains included.
    fn length(&self) -> usize;
    fn result(&self) -> Claim;
}

/// What follows from each candidate.
type Suppositions = HashMap<Candidate, Rc<Implications>>;

fn suppose_each(board: &Candidates, reach: Reach) -> Suppositions {
    board
        .marks()
        .iter()
        .map(|candidate| (candidate, Rc::new(Implications::of(candidate, board, reach))))
        .collect()
}

pub fn contradictions(found: &mut Findings, reach: Reach) {
    find_contradictions(found, &suppose_each(found.board, reach));
}

pub fn cases_of_cells(found: &mut Findings) {
    find_agreements(found, &suppose_each(found.board, Reach::Static), cells());
}

pub fn cases_of_units(found: &mut Findings) {
    find_agreements(found, &suppose_each(found.board, Reach::Static), units(&found.board.layout));
}

pub fn every_kind(found: &mut Findings, reach: Reach) {
    find_every_kind(found, &suppose_each(found.board, reach));
}

fn find_every_kind(found: &mut Findings, suppositions: &Suppositions) {
    find_contradictions(found, suppositions);
    find_agreements(found, suppositions, splits(&found.board.layout));
}

fn cells() -> impl Iterator<Item = Split> {
    Cell::all().map(Split::Cell)
}

fn units(layout: &Layout) -> impl Iterator<Item = Split> {
    layout.units().flat_map(|unit| Digit::all().map(move |digit| Split::Unit(unit, digit)))
}

fn splits(layout: &Layout) -> impl Iterator<Item = Split> {
    cells().chain(units(layout))
}

fn find_contradictions(found: &mut Findings, suppositions: &Suppositions) {
    for candidate in found.board.marks().iter() {
        if let Some(chain) = suppositions.get(&candidate).cloned().and_then(Contradiction::in_case) {
            record(found, chain);
        }
    }
}

fn find_agreements(found: &mut Findings, suppositions: &Suppositions, splits: impl Iterator<Item = Split>) {
    for split in splits {
        let cases: Option<Vec<_>> =
            split.cases(found.board).map(|case| suppositions.get(&case).cloned()).collect();
        let cases = cases.unwrap_or_default();
        let common = |part: fn(&Implications) -> Marks| {
            cases.iter().map(|case| part(case)).reduce(|a, b| a & b).unwrap_or_default()
        };
        for result in
            common(|case| case.on).iter().map(Claim::on).chain(common(|case| case.off).iter().map(Claim::off))
        {
            record(found, EveryCase { split, cases: cases.clone(), result });
        }
    }
}

/// Each of these lengths that a chain exceeds adds a tenth to its technique's rating.
const LENGTH_STEPS: [usize; 17] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];

fn record(found: &mut Findings, chain: impl Chain + 'static) {
    let (result, length) = (chain.result(), chain.length());
    let step = if result.is_true {
        Some(found.place(result.candidate, chain))
    } else {
        found.remove(Marks::from_iter([result.candidate]), chain)
    };
    if let Some(step) = step {
        let surcharge = LENGTH_STEPS.iter().filter(|&&limit| length > limit).count() as u8;
        (step.rating, step.length) = (Rating(step.rating.0 + surcharge).min(Rating::HIGHEST), length);
    }
}

/// The search for nested chains, of one kind after another, a supposition at a time.
#[derive(Default)]
pub struct NestedSearch {
    /// A place in [`Nesting::ALL`].
    depth: usize,
    suppositions: Suppositions,
}

impl NestedSearch {
    /// Ends with the steps of the simplest kind that has any, the best first. `board` is always the same.
    pub fn advance(&mut self, board: &Candidates) -> Poll<Vec<Step>> {
        let Some(&nesting) = Nesting::ALL.get(self.depth) else { return Poll::Ready(Vec::new()) };
        if let Some(candidate) = board.marks().iter().nth(self.suppositions.len()) {
            let implications = Implications::of(candidate, board, Reach::Nested(nesting));
            // The deepest kind is too slow to look for the shortest.
            let is_enough = nesting == Nesting::Deep && implications.clash.is_some();
            self.suppositions.insert(candidate, Rc::new(implications));
            if !is_enough {
                return Poll::Pending;
            }
        }
        let mut found = Findings::new(nesting.technique(), board);
        find_every_kind(&mut found, &std::mem::take(&mut self.suppositions));
        self.depth += 1;
        let steps = found.best_first();
        if steps.is_empty() { Poll::Pending } else { Poll::Ready(steps) }
    }
}
