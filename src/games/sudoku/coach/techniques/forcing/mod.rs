//! Forcing chains: suppose a candidate true, and follow it. Either it contradicts itself, or each
//! of the cases of a cell or unit leads to the same result.

mod implications;
mod inner;
mod probe;
mod story;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::task::Poll;

pub use implications::Reach;
use implications::{Claim, Implications, Nesting};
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
    for candidate in found.board.marks().iter() {
        if let Some(chain) = Contradiction::in_case(Rc::new(Implications::of(candidate, found.board, reach)))
        {
            record(found, chain);
        }
    }
}

pub fn cases_of_cells(found: &mut Findings) {
    find_agreements(found, &suppose_each(found.board, Reach::Static), cells());
}

pub fn cases_of_units(found: &mut Findings) {
    find_agreements(found, &suppose_each(found.board, Reach::Static), units(&found.board.layout));
}

/// A whole [`DynamicSearch`] at once.
pub fn dynamic(found: &mut Findings) {
    let Some(mut search) = DynamicSearch::new(found.technique, found.board) else { return };
    found.steps = loop {
        if let Poll::Ready(steps) = search.advance(found.board) {
            break steps;
        }
    };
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

/// The search for one of the [`DYNAMIC`] techniques: a supposition at a time, and then a split at a time.
pub struct DynamicSearch {
    technique: Technique,
    reach: Reach,
    unsupposed: VecDeque<Candidate>,
    unsplit: VecDeque<Split>,
    suppositions: Suppositions,
    steps: Vec<Step>,
}

impl DynamicSearch {
    /// `None` for any other technique.
    pub fn new(technique: Technique, board: &Candidates) -> Option<Self> {
        let (_, reach) = DYNAMIC.into_iter().find(|&(dynamic, _)| dynamic == technique)?;
        Some(Self {
            technique,
            reach,
            unsupposed: board.marks().iter().collect(),
            unsplit: splits(&board.layout).collect(),
            suppositions: Suppositions::new(),
            steps: Vec::new(),
        })
    }

    /// Ends with the steps, the best first. `board` is always the same.
    pub fn advance(&mut self, board: &Candidates) -> Poll<Vec<Step>> {
        let mut found = Findings { board, technique: self.technique, steps: std::mem::take(&mut self.steps) };
        if let Some(candidate) = self.unsupposed.pop_front() {
            let implications = Rc::new(Implications::of(candidate, board, self.reach));
            self.suppositions.insert(candidate, implications.clone());
            if let Some(chain) = Contradiction::in_case(implications) {
                record(&mut found, chain);
                // The deepest kind is too slow to look for the shortest.
                if self.reach == Reach::Nested(Nesting::Deep) {
                    return Poll::Ready(found.best_first());
                }
            }
        } else if let Some(split) = self.unsplit.pop_front() {
            find_agreements(&mut found, &self.suppositions, std::iter::once(split));
        } else {
            return Poll::Ready(found.best_first());
        }
        self.steps = found.steps;
        Poll::Pending
    }
}
