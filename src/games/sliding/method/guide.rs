//! What to show a player who is following the method: the present aim, its tiles and places, and the routes.

use super::{Aim, Stage, stages};
use crate::games::sliding::board::{BLANK, Direction, Tile};
use crate::games::sliding::rules::Position;
use crate::language::Text;

/// What is left of one stage. It has at least one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    start: Position,
    pub stage: Stage,
}

/// One step of a stage, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub aim: Text,
    pub reason: Text,
    /// Each tile that the step is about, and where it goes.
    pub targets: Vec<(Tile, usize)>,
    /// The places through which the step's first tile goes. The final turn has none.
    pub route: Vec<usize>,
    /// The places through which the blank goes before that tile next moves.
    pub blanks_route: Vec<usize>,
    pub next: (Tile, Direction),
}

impl Guide {
    /// The advice keeps to the `known` guide while the player does: a fresh look halfway through a manoeuvre
    /// could choose another, and lead back. `None` at the goal.
    pub fn at(position: &Position, known: Option<&Self>) -> Option<Self> {
        known.and_then(|known| known.rest_from(position)).or_else(|| {
            let stage = stages(position).find(|stage| !stage.steps.is_empty())?;
            Some(Self { start: position.clone(), stage })
        })
    }

    /// From the last time that it passes through the position.
    fn rest_from(&self, position: &Position) -> Option<Self> {
        let (mut rest, mut found) = (Some(self.clone()), None);
        while let Some(guide) = rest {
            rest = guide.after_one_move();
            if guide.start == *position {
                found = Some(guide);
            }
        }
        found
    }

    fn after_one_move(&self) -> Option<Self> {
        let mut stage = self.stage.clone();
        let direction = stage.steps.first_mut()?.moves.remove(0);
        stage.steps.retain(|step| !step.moves.is_empty());
        (!stage.steps.is_empty()).then(|| Self { start: self.start.after(&[direction]), stage })
    }

    /// The guide after so many moves of a whole solution.
    pub fn within(start: &Position, stages: &[Stage], mut played: usize) -> Option<Self> {
        let mut start = start.clone();
        for stage in stages {
            let moves = Vec::from_iter(stage.moves());
            if played < moves.len() {
                let whole = Self { start, stage: stage.clone() };
                return std::iter::successors(Some(whole), Self::after_one_move).nth(played);
            }
            (start, played) = (start.after(&moves), played - moves.len());
        }
        None
    }

    pub fn advice(&self) -> Option<Advice> {
        let step = self.stage.steps.first()?;
        let home = |tile: Tile| (tile, self.start.goal().place_of(tile));
        let targets = match step.aim {
            Aim::Home(tile) | Aim::StraightIn(tile) => vec![home(tile)],
            Aim::Away { follower, to, .. } => vec![(follower, to)],
            Aim::Behind { leader, follower, to } => vec![(follower, to), (leader, home(follower).1)],
            Aim::Park { leader, follower } => vec![(leader, home(follower).1)],
            Aim::TurnIn { leader, follower } => vec![home(leader), home(follower)],
            Aim::FinalTurn { .. } => self.stage.placed.iter().map(|&tile| home(tile)).collect(),
        };
        let (tile, mut board) = (targets.first()?.0, self.start.board().clone());
        let (mut route, mut blanks_route) = (vec![board.place_of(tile)], vec![board.place_of(BLANK)]);
        for &direction in &step.moves {
            if board.slide(direction) == Some(tile) {
                route.push(board.place_of(tile));
            } else if route.len() == 1 {
                blanks_route.push(board.place_of(BLANK));
            }
        }
        let direction = *step.moves.first()?;
        let next = (self.start.board().clone().slide(direction)?, direction);
        if let Aim::FinalTurn { .. } = step.aim {
            (route, blanks_route) = (Vec::new(), Vec::new());
        }
        let (aim, reason) = step.aim.words(self.stage.part, self.start.goal());
        Some(Advice { aim, reason, targets, route, blanks_route, next })
    }
}
