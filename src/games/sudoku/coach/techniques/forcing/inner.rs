//! Chains within a chain. Which candidates they remove is quick to tell; a proof is worked out only
//! once the outer chain turns out to need it.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::implications::{Claim, Implications, Nesting, Reach};
use super::probe::Probe;
use super::story::{Contradiction, EveryCase, Split};
use super::{Chain, splits};
use crate::games::sudoku::coach::lesson::Lesson;
use crate::games::sudoku::coach::techniques::Technique;
use crate::games::sudoku::coach::techniques::prelude::*;
use crate::games::sudoku::grid::setup::Setup;

/// How a candidate is refuted: by its own contradiction, or in every case of a split.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Refutation {
    refuted: Candidate,
    reach: Reach,
    split: Option<Split>,
}

impl Refutation {
    fn chain(self, board: &Candidates) -> Option<Box<dyn Chain>> {
        let suppose = |case| Rc::new(Implications::of(case, board, self.reach));
        let Some(split) = self.split else {
            return Some(Box::new(Contradiction::in_case(suppose(self.refuted))?));
        };
        let cases = split.cases(board).map(suppose).collect();
        Some(Box::new(EveryCase::reaching(Claim::off(self.refuted), split, cases)?))
    }

    fn technique(self) -> Technique {
        match (self.reach, self.split) {
            (Reach::Nested(nesting), _) => nesting.technique(),
            (Reach::Static, None) => Technique::AlternatingChain,
            (Reach::Static, Some(Split::Cell(_))) => Technique::CellForcingChain,
            (Reach::Static, Some(Split::Unit(..))) => Technique::UnitForcingChain,
            _ => Technique::DynamicForcingChain,
        }
    }
}

pub struct InnerChain {
    /// As the outer chain has left it.
    board: Rc<Candidates>,
    refutation: Refutation,
    /// The proof's length and premises. The whole proof would take too much memory.
    summary: OnceCell<(usize, Marks)>,
}

impl InnerChain {
    pub fn refuted(&self) -> Candidate {
        self.refutation.refuted
    }

    fn summary(&self) -> &(usize, Marks) {
        self.summary.get_or_init(|| {
            let chain = self.refutation.chain(&self.board);
            debug_assert!(chain.is_some(), "a probe finds only what implications prove");
            let absent = Marks::of(Cells::ALL, Digits::ALL) - self.board.marks();
            chain.map_or((0, absent), |chain| (chain.length(), chain.premises() & absent))
        })
    }

    pub fn length(&self) -> usize {
        self.summary().0
    }

    /// The candidates whose absence it rests on.
    pub fn premises(&self) -> Marks {
        self.summary().1
    }

    pub fn to_open(&self, outer_assumption: Candidate) -> InnerProof {
        let position = Setup { layout: self.board.layout.clone(), givens: *self.board.grid() };
        InnerProof { position, marks: self.board.marks(), refutation: self.refutation, outer_assumption }
    }
}

/// All that it takes to tell an inner chain, which is done only when a reader opens it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InnerProof {
    position: Setup,
    marks: Marks,
    refutation: Refutation,
    outer_assumption: Candidate,
}

impl InnerProof {
    pub fn lesson(&self) -> Option<Lesson> {
        let Setup { layout, givens } = &self.position;
        let board = Candidates::new(layout, givens, Marks::of(Cells::ALL, Digits::ALL) - self.marks);
        let (chain, technique) = (self.refutation.chain(&board)?, self.refutation.technique());
        let (mut pointer, mut frames) = (chain.pointer(), chain.frames(&board));
        // Inner chains are found in batches, each on the board as it was before the batch.
        let setting = text!(
            "The outer chain supposes that {assumption}. It had left these candidates before its latest inner chains.",
            "外层假设 {assumption}。盘面上是最近几条内层链之前剩余的候选数。",
            assumption = say::is(self.outer_assumption),
        );
        pointer.text = setting.and(&pointer.text);
        for frame in [&mut pointer].into_iter().chain(&mut frames) {
            frame.holds.insert(self.outer_assumption);
        }
        let (remove, last) = (Marks::from_iter([self.refutation.refuted]), frames.last_mut()?);
        let result = text!(
            "The outer chain goes on from this: {claim}.",
            "外层的链由此继续：{claim}。",
            claim = say::is_not(self.refutation.refuted),
        );
        (last.removed, last.text) = (remove, last.text.and(&result));
        let (rating, candidates) = (technique.rating(), Some(board.marks()));
        Some(Lesson { technique, rating, pointer, frames, candidates, place: None, remove })
    }
}

/// Those of the simplest kind that removes anything. `settled` has the candidates that are known to be true.
pub fn find(board: &Candidates, settled: Marks, nesting: Nesting) -> Vec<InnerChain> {
    let open = board.marks() - settled;
    let probe = Probe::new(&board.layout, open);
    let mut found = by_probing(board, &probe, Reach::Static, nesting >= Nesting::Cases);
    if found.is_empty() && nesting >= Nesting::Dynamic {
        found = by_probing(board, &probe, Reach::Dynamic, true);
    }
    if found.is_empty() && nesting == Nesting::Deep {
        // Each try is a nested search of its own, so the first success must do.
        let reach = Reach::Nested(Nesting::Dynamic);
        let refuted =
            open.iter().find(|&candidate| Implications::of(candidate, board, reach).clash.is_some());
        found.extend(refuted.map(|refuted| Refutation { refuted, reach, split: None }));
    }
    let board = Rc::new(board.clone());
    let chain = |refutation| InnerChain { board: board.clone(), refutation, summary: OnceCell::new() };
    found.into_iter().map(chain).collect()
}

/// Contradictions if there are any, and otherwise what every case of a split removes.
fn by_probing(board: &Candidates, probe: &Probe, reach: Reach, tries_splits: bool) -> Vec<Refutation> {
    let outcome = probe.suppose_each(reach);
    let by_contradiction = |refuted| Refutation { refuted, reach, split: None };
    let mut found = Vec::from_iter(outcome.contradicted().into_iter().map(by_contradiction));
    if !found.is_empty() || !tries_splits {
        return found;
    }
    let (removals, mut unrefuted) = (outcome.removals(), board.marks());
    for split in splits(&board.layout) {
        let in_every_case = split.cases(board).map(&removals).reduce(|a, b| a & b);
        if let Some(refuted) = in_every_case.map(|all| all & unrefuted).filter(|new| !new.is_empty()) {
            found.extend(refuted.iter().map(|refuted| Refutation { refuted, reach, split: Some(split) }));
            unrefuted = unrefuted - refuted;
        }
    }
    found
}
