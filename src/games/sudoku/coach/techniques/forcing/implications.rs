//! All that follows from one candidate, breadth first, with the cause of each inference.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::inner::{self, InnerChain};
use crate::games::sudoku::coach::techniques::prelude::*;
use crate::games::sudoku::coach::techniques::{Step, Technique, find};

/// Which inferences a chain may draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    /// Only about the supposed digit.
    OneDigit,
    /// Only along links that the position already has, so each inference has one cause.
    Static,
    /// Also singles that several earlier inferences leave.
    Dynamic,
    /// Also [`PATTERNS`].
    Patterns,
    /// Also what inner chains remove.
    Nested(Nesting),
}

/// Which inner chains a chain may use. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Nesting {
    /// Static ones that end in a contradiction.
    Plain,
    /// Static ones through every case of a cell or unit.
    Cases,
    Dynamic,
    /// Ones that are nested themselves.
    Deep,
}

impl Nesting {
    pub fn technique(self) -> Technique {
        match self {
            Self::Plain => Technique::NestedChain,
            Self::Cases => Technique::NestedCases,
            Self::Dynamic => Technique::NestedDynamicChain,
            Self::Deep => Technique::DeeplyNestedChain,
        }
    }
}

/// Each removes candidates, and names its premises.
const PATTERNS: [Technique; 11] = [
    Technique::CageCombinations,
    Technique::CageFit,
    Technique::Pointing,
    Technique::Claiming,
    Technique::CageMustHold,
    Technique::CommonPeer,
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::XWing,
    Technique::InniesAndOuties,
    Technique::Leftovers,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub candidate: Candidate,
    pub is_true: bool,
}

impl Claim {
    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, is_true: true }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, is_true: false }
    }

    fn index(self) -> usize {
        self.candidate.index() * 2 + usize::from(self.is_true)
    }
}

pub enum Cause {
    Supposed,
    /// The candidate conflicts with this true candidate.
    Conflict(Candidate),
    LastInCell,
    LastInUnit(Unit),
    /// With the position in which the pattern arose.
    Pattern(Rc<(Step, Candidates)>),
    Chain(Box<InnerChain>),
}

pub struct Inference {
    pub claim: Claim,
    pub cause: Cause,
}

impl Inference {
    /// The candidates whose absence it rests on.
    fn premises(&self) -> Marks {
        let Candidate { cell, digit } = self.claim.candidate;
        match &self.cause {
            Cause::Supposed | Cause::Conflict(_) => Marks::default(),
            Cause::LastInCell => Marks::of(Cells::of(cell), Digits::ALL.without(digit)),
            Cause::LastInUnit(unit) => Marks::of_digit(unit.cells.without(cell), digit),
            Cause::Pattern(found) => found.0.pattern.premises(),
            Cause::Chain(chain) => chain.premises(),
        }
    }
}

pub struct Implications {
    /// In the order in which they were drawn, so each comes after its causes.
    inferences: Vec<Inference>,
    /// Each claim's place in `inferences`, by its index.
    places: Vec<u16>,
    /// The candidates before anything was supposed.
    marks: Marks,
    pub on: Marks,
    pub off: Marks,
    /// A candidate that came out both true and false; the search stops there.
    pub clash: Option<Candidate>,
}

impl Implications {
    pub fn of(supposed: Candidate, board: &Candidates, reach: Reach) -> Self {
        let (on, off) = Default::default();
        let mut all = Self {
            inferences: Vec::new(),
            places: vec![0; Candidate::COUNT * 2],
            marks: board.marks(),
            on,
            off,
            clash: None,
        };
        all.infer(Claim::on(supposed), Cause::Supposed);
        let (mut left, mut next) = (board.clone(), 0);
        while all.clash.is_none() {
            let Some(&Inference { claim, .. }) = all.inferences.get(next) else {
                if (reach >= Reach::Patterns && all.use_pattern(&left)) || all.use_inner_chains(&left, reach)
                {
                    continue;
                }
                break;
            };
            next += 1;
            if claim.is_true {
                all.follow_true(claim.candidate, &board.layout, reach);
            } else if reach == Reach::Static {
                all.follow_false(claim.candidate, board, reach);
            } else {
                left.remove(claim.candidate);
                all.follow_false(claim.candidate, &left, reach);
            }
        }
        all
    }

    pub fn supposed(&self) -> Candidate {
        self.inferences[0].claim.candidate
    }

    fn infer(&mut self, claim: Claim, cause: Cause) {
        let (same, opposite) =
            if claim.is_true { (&mut self.on, &self.off) } else { (&mut self.off, &self.on) };
        if self.clash.is_none() && !same.contains(claim.candidate) {
            same.insert(claim.candidate);
            self.clash = opposite.contains(claim.candidate).then_some(claim.candidate);
            self.places[claim.index()] = self.inferences.len() as u16;
            self.inferences.push(Inference { claim, cause });
        }
    }

    fn follow_true(&mut self, candidate: Candidate, layout: &Layout, reach: Reach) {
        let conflicting = ((layout.conflicting(candidate) & self.marks) - self.off).iter();
        for other in conflicting.filter(|other| reach != Reach::OneDigit || other.digit == candidate.digit) {
            self.infer(Claim::off(other), Cause::Conflict(candidate));
        }
    }

    fn follow_false(&mut self, gone: Candidate, left: &Candidates, reach: Reach) {
        let Candidate { cell, digit } = gone;
        if let Some(digit) = left.at(cell).without(digit).only().filter(|_| reach != Reach::OneDigit) {
            self.infer(Claim::on(Candidate { cell, digit }), Cause::LastInCell);
        }
        let places = left.places(digit).without(cell);
        for &unit in left.layout.units_of(cell) {
            if let Some(cell) = (places & unit.cells).only() {
                self.infer(Claim::on(Candidate { cell, digit }), Cause::LastInUnit(unit));
            }
        }
    }

    /// Returns whether there were any.
    fn use_inner_chains(&mut self, left: &Candidates, reach: Reach) -> bool {
        let Reach::Nested(nesting) = reach else { return false };
        let (chains, count_before) = (inner::find(left, self.on, nesting), self.inferences.len());
        for chain in chains {
            self.infer(Claim::off(chain.refuted()), Cause::Chain(Box::new(chain)));
        }
        self.inferences.len() > count_before
    }

    /// Draws what the simplest kind of pattern in `left` allows. Returns whether there was any.
    fn use_pattern(&mut self, left: &Candidates) -> bool {
        let Some(steps) =
            PATTERNS.into_iter().map(|technique| find(technique, left)).find(|steps| !steps.is_empty())
        else {
            return false;
        };
        for step in steps {
            let (removed, shared) = (step.remove, Rc::new((step, left.clone())));
            removed
                .iter()
                .for_each(|candidate| self.infer(Claim::off(candidate), Cause::Pattern(shared.clone())));
        }
        true
    }

    pub fn inference(&self, claim: Claim) -> &Inference {
        &self.inferences[usize::from(self.places[claim.index()])]
    }

    pub fn has(&self, claim: Claim) -> bool {
        (if claim.is_true { &self.on } else { &self.off }).contains(claim.candidate)
    }

    /// The claims that the inference rests on directly.
    pub fn grounds(&self, inference: &Inference) -> Vec<Claim> {
        match inference.cause {
            Cause::Conflict(other) => vec![Claim::on(other)],
            _ => (inference.premises() & self.marks).iter().map(Claim::off).collect(),
        }
    }

    /// How many inferences the results need, with those of inner chains.
    pub fn length(&self, results: &[Claim]) -> usize {
        let weight = |inference: &Inference| match &inference.cause {
            Cause::Chain(chain) => 1 + chain.length(),
            _ => 1,
        };
        self.proof(results).into_iter().map(weight).sum()
    }

    /// The candidates whose absence the results rest on, whether they were gone before or have been ruled out.
    pub fn premises(&self, results: &[Claim]) -> Marks {
        self.proof(results).into_iter().fold(Marks::default(), |all, inference| all | inference.premises())
    }

    /// Just the inferences that the results need, in order. Each result must have been inferred.
    pub fn proof(&self, results: &[Claim]) -> Vec<&Inference> {
        let (mut needed, mut open) = (vec![false; self.inferences.len()], results.to_vec());
        while let Some(claim) = open.pop() {
            if !std::mem::replace(&mut needed[usize::from(self.places[claim.index()])], true) {
                open.extend(self.grounds(self.inference(claim)));
            }
        }
        self.inferences
            .iter()
            .zip(needed)
            .filter_map(|(inference, is_needed)| is_needed.then_some(inference))
            .collect()
    }
}
