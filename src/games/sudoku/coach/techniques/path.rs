//! Which step comes next, and the whole path through a puzzle.

use std::collections::HashSet;
use std::task::{Poll, ready};

use super::forcing::DynamicSearch;
use super::prelude::*;
use super::{Step, Technique, find};

/// From here on a search is slow, and a puzzle needs dozens. So the steps that one finds are all used.
const FIRST_SLOW_RATING: Rating = Rating(94);
/// Up to here a search costs next to nothing.
const LAST_QUICK_RATING: Rating = Rating(54);
/// The limit of the hardest generated levels. It lets in every chain, however long, but the nested ones.
const UNNESTED_LIMIT: Rating = Rating(95);

/// Tries the techniques in order, for the one that has the lowest-rated step.
struct StepSearch {
    limit: Rating,
    untried: std::slice::Iter<'static, Technique>,
    under_way: Option<DynamicSearch>,
    /// The steps of one technique, the best first.
    best: Vec<Step>,
}

impl StepSearch {
    fn new(limit: Rating) -> Self {
        Self { limit, untried: Technique::ALL.iter(), under_way: None, best: Vec::new() }
    }

    /// Pauses only in a search for dynamic chains. `board` is always the same.
    fn advance(&mut self, board: &Candidates) -> Poll<Vec<Step>> {
        if let Some(search) = &mut self.under_way {
            let steps = ready!(search.advance(board));
            self.under_way = None;
            self.keep_if_better(steps);
        }
        while let Some(&technique) = self.untried.next().filter(|&&next| self.is_worth_trying(next, board)) {
            self.under_way = DynamicSearch::new(technique, board);
            if self.under_way.is_some() {
                return Poll::Pending;
            }
            self.keep_if_better(find(technique, board));
        }
        Poll::Ready(std::mem::take(&mut self.best))
    }

    fn is_worth_trying(&self, technique: Technique, board: &Candidates) -> bool {
        // Among a killer's many candidates the deeper kinds take minutes for a step, and they know nothing of sums.
        if technique > Technique::NestedChain && !board.layout.cages().is_empty() {
            return false;
        }
        if technique.is_nested() {
            return self.best.is_empty() && self.limit > UNNESTED_LIMIT;
        }
        let can_improve = |best: &Step| {
            technique.rating() < best.rating || (technique.rating() == best.rating && best.length > 0)
        };
        technique.rating() <= self.limit && self.best.first().is_none_or(can_improve)
    }

    fn keep_if_better(&mut self, steps: Vec<Step>) {
        let is_better = |step: &Step| {
            self.best.first().is_none_or(|best| (step.rating, step.length) < (best.rating, best.length))
        };
        if steps.first().is_some_and(is_better) {
            self.best = steps;
        }
    }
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
    /// Whether this position is known to have no quick step.
    lacks_quick_step: bool,
    search: StepSearch,
}

impl Path {
    pub fn new(board: Candidates, limit: Rating) -> Self {
        let search = StepSearch::new(limit);
        Self { board, limit, peak: Rating::default(), spare: Vec::new(), lacks_quick_step: false, search }
    }

    fn take(&mut self, step: Step) -> (Candidates, Step) {
        let before = self.board.clone();
        step.apply(&mut self.board);
        self.peak = self.peak.max(step.rating);
        self.lacks_quick_step = false;
        self.search = StepSearch::new(self.limit);
        (before, step)
    }

    /// `None` if the best of them is beyond the limit.
    fn take_best(&mut self, mut steps: Vec<Step>) -> Option<(Candidates, Step)> {
        let first = steps.first().filter(|step| step.rating.min(UNNESTED_LIMIT) <= self.limit)?;
        let keeps_spares = self.peak.max(first.rating) >= FIRST_SLOW_RATING
            && first.technique >= Technique::DynamicForcingChain;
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

    /// A quick step, or else the next spare one if it leaves the puzzle's rating as it is.
    fn spare_step(&mut self) -> Option<Step> {
        if !std::mem::replace(&mut self.lacks_quick_step, true)
            && let Poll::Ready(quick) = StepSearch::new(LAST_QUICK_RATING).advance(&self.board)
            && !quick.is_empty()
        {
            return quick.into_iter().next();
        }
        self.spare.pop()?.proved_again(&self.board).filter(|step| step.rating <= self.peak)
    }
}

impl Iterator for Path {
    type Item = Option<(Candidates, Step)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.board.open_cells().first()?;
        if !self.spare.is_empty() {
            return Some(self.spare_step().map(|step| self.take(step)));
        }
        match self.search.advance(&self.board) {
            Poll::Pending => Some(None),
            Poll::Ready(steps) => self.take_best(steps).map(Some),
        }
    }
}

/// The steps of a [`Path`], for a caller that need not pause.
pub fn walk(board: Candidates, limit: Rating) -> impl Iterator<Item = (Candidates, Step)> {
    Path::new(board, limit).fuse().flatten()
}
