//! Forcing chains: suppose a candidate true, and follow it. Either it contradicts itself, or each
//! of the cases of a cell or unit leads to the same result.

mod implications;
mod story;

use std::collections::HashMap;
use std::rc::Rc;

pub use implications::Reach;
use implications::{Claim, Implications};
use story::{Contradiction, EveryCase, Split};

use super::prelude::*;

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
    let suppositions = suppose_each(found.board, reach);
    find_contradictions(found, &suppositions);
    find_agreements(found, &suppositions, cells().chain(units(&found.board.layout)));
}

fn cells() -> impl Iterator<Item = Split> {
    Cell::all().map(Split::Cell)
}

fn units(layout: &Layout) -> impl Iterator<Item = Split> {
    layout.units().flat_map(|unit| Digit::all().map(move |digit| Split::Unit(unit, digit)))
}

fn find_contradictions(found: &mut Findings, suppositions: &Suppositions) {
    for candidate in found.board.marks().iter() {
        let implications = &suppositions[&candidate];
        if let Some(clash) = implications.clash {
            let length = implications.proof(&[Claim::on(clash), Claim::off(clash)]).len();
            record(
                found,
                Claim::off(candidate),
                length,
                Contradiction { implications: implications.clone(), clash },
            );
        }
    }
}

fn find_agreements(found: &mut Findings, suppositions: &Suppositions, splits: impl Iterator<Item = Split>) {
    for split in splits {
        let cases: Vec<_> =
            (split.cases() & found.board.marks()).iter().map(|case| suppositions[&case].clone()).collect();
        let common = |part: fn(&Implications) -> Marks| {
            cases.iter().map(|case| part(case)).reduce(|a, b| a & b).unwrap_or_default()
        };
        for result in
            common(|case| case.on).iter().map(Claim::on).chain(common(|case| case.off).iter().map(Claim::off))
        {
            let length = cases.iter().map(|case| case.proof(&[result]).len()).sum();
            record(found, result, length, EveryCase { split, cases: cases.clone(), result });
        }
    }
}

/// Each of these lengths that a chain exceeds adds a tenth to its technique's rating.
const LENGTH_STEPS: [usize; 10] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98];

fn record(found: &mut Findings, result: Claim, length: usize, pattern: impl Pattern + 'static) {
    let step = if result.is_true {
        Some(found.place(result.candidate, pattern))
    } else {
        found.remove(Marks::from_iter([result.candidate]), pattern)
    };
    if let Some(step) = step {
        let surcharge = LENGTH_STEPS.iter().filter(|&&limit| length > limit).count() as u8;
        (step.rating, step.length) = (Rating(step.rating.0 + surcharge).min(Rating::HIGHEST), length);
    }
}
