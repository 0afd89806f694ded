//! Which step comes next, and the whole path through a puzzle.

use std::collections::HashSet;
use std::task::Poll;

use super::forcing::NestedSearch;
use super::prelude::*;
use super::{Step, Technique, find};

/// From here on a search is slow, and a puzzle needs dozens. So the steps that one finds are all used.
const SLOW: Rating = Rating(94);
/// Up to here a search costs next to nothing.
const QUICK: Rating = Rating(54);

/// The steps of the technique that has the lowest-rated one, the best first. Nested chains play no part.
fn lowest_steps(board: &Candidates, limit: Rating) -> Vec<Step> {
    let mut best: Vec<Step> = Vec::new();
    for technique in Technique::ALL.into_iter().filter(|technique| !technique.is_nested()) {
        let can_improve = |best: &Step| {
            technique.rating() < best.rating || (technique.rating() == best.rating && best.length > 0)
        };
        if technique.rating() > limit || !best.first().is_none_or(can_improve) {
            break;
        }
        let steps = find(technique, board);
        let is_better = |step: &Step| {
            best.first().is_none_or(|best| (step.rating, step.length) < (best.rating, best.length))
        };
        if steps.first().is_some_and(is_better) {
            best = steps;
        }
    }
    best
}

/// Each item is one short piece of work. It may give a step, with the position before it.
/// The path ends early where no step within its limit is left.
pub struct Path {
    board: Candidates,
    limit: Rating,
    /// The highest rating so far.
    peak: Rating,
    /// Found in an earlier position, and to be proved again in this one. The best is last.
    spare: Vec<Step>,
    search: Option<NestedSearch>,
}

impl Path {
    pub fn new(board: Candidates, limit: Rating) -> Self {
        Self { board, limit, peak: Rating::default(), spare: Vec::new(), search: None }
    }

    fn take(&mut self, step: Step) -> (Candidates, Step) {
        let before = self.board.clone();
        step.apply(&mut self.board);
        self.peak = self.peak.max(step.rating);
        (before, step)
    }

    /// `None` if the best of them is beyond the limit.
    fn take_best(&mut self, mut steps: Vec<Step>) -> Option<(Candidates, Step)> {
        let first = steps.first().filter(|step| step.rating <= self.limit)?;
        let keeps_spares =
            self.peak.max(first.rating) >= SLOW && first.technique >= Technique::DynamicForcingChain;
        if keeps_spares {
            // There can be hundreds of ways to one conclusion, and each would be tried again.
            let mut conclusions = HashSet::new();
            steps.retain(|step| conclusions.insert((step.place, step.remove)));
        }
        steps.reverse();
        let best = steps.pop()?;
        if keeps_spares {
            self.spare = steps;
        }
        Some(self.take(best))
    }

    /// One that leaves the puzzle's rating as it is.
    fn spare_step(&mut self) -> Option<Step> {
        if let Some(quick) = lowest_steps(&self.board, QUICK).into_iter().next() {
            return Some(quick);
        }
        while let Some(old) = self.spare.pop() {
            if let Some(step) = old.proved_again(&self.board).filter(|step| step.rating <= self.peak) {
                return Some(step);
            }
        }
        None
    }
}

impl Iterator for Path {
    type Item = Option<(Candidates, Step)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.board.open_cells().first()?;
        if !self.spare.is_empty() {
            return Some(self.spare_step().map(|step| self.take(step)));
        }
        let steps = match self.search.as_mut().map(|search| search.advance(&self.board)) {
            Some(Poll::Pending) => return Some(None),
            Some(Poll::Ready(steps)) => steps,
            None => lowest_steps(&self.board, self.limit),
        };
        let has_searched = self.search.take().is_some();
        if steps.is_empty() && !has_searched && self.limit > Technique::NestedChain.rating() {
            self.search = Some(NestedSearch::default());
            return Some(None);
        }
        self.take_best(steps).map(Some)
    }
}

/// The steps of a [`Path`], for a caller that need not pause.
pub fn walk(board: Candidates, limit: Rating) -> impl Iterator<Item = (Candidates, Step)> {
    Path::new(board, limit).fuse().flatten()
}
