//! A way to the goal that hints keep to.
//!
//! Without a proof, a new search may find a longer way than the last one did, and its first move may
//! lead back. So a plan gives way only to a shorter one, and each hint that is followed brings the goal nearer.

use super::board::Direction;
use super::rules::Position;
use super::solver::Progress;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub start: Position,
    pub moves: Vec<Direction>,
    pub is_proven: bool,
}

impl Plan {
    pub fn found(start: &Position, progress: &Progress) -> Option<Self> {
        Some(Self { start: start.clone(), moves: progress.moves.clone()?, is_proven: progress.is_proven() })
    }

    /// What is left of the plan at a position that it passes through.
    pub fn rest_from(&self, position: &Position) -> Option<Self> {
        let mut passing = self.start.clone();
        let mut last_visit = (passing == *position).then_some(0);
        for (index, &direction) in self.moves.iter().enumerate() {
            passing = passing.after(&[direction]);
            last_visit = (passing == *position).then_some(index + 1).or(last_visit);
        }
        Some(Self {
            start: position.clone(),
            moves: self.moves[last_visit?..].to_vec(),
            is_proven: self.is_proven,
        })
    }

    /// This plan, unless what is left of the known one is as good.
    pub fn or_keep(self, known: Option<&Self>) -> Self {
        let rest = known.and_then(|known| known.rest_from(&self.start));
        rest.filter(|rest| !self.is_proven && rest.moves.len() <= self.moves.len()).unwrap_or(self)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::games::sliding::board::{Board, Shape};
    use crate::games::sliding::solver::{Library, Solver};
    use crate::puzzle::Puzzle;
    use crate::random;
    use crate::work::NoCache;

    #[test]
    fn every_hint_brings_the_goal_nearer_however_rough_the_searches() {
        let mut library = Library::new(Rc::new(NoCache));
        let mut position =
            Position::scrambled(&mut random::seeded(1), &Board::ordered(Shape::new(7, 6).unwrap()));
        let (mut plan, mut left) = (None, usize::MAX);
        while !position.is_won() {
            let found =
                Plan::found(&position, Solver::new(&position, &mut library).advance(&mut library)).unwrap();
            let kept = plan.insert(found.or_keep(plan.as_ref()));
            assert!(kept.moves.len() < left);
            (position, left) = (position.after(&kept.moves[..1]), kept.moves.len());
        }
    }
}
