//! What a new board is made by.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::breadth_first::Search;
use super::notation;
use super::records::{CASUAL, is_speed_mode};
use super::rules::{Position, greatest_distance};
use crate::puzzle::library::OTHER_LEVEL;
use crate::puzzle::{Puzzle, Recipe};
use crate::random;
use crate::saves::Device;
use crate::work::{Question, Slices, at_once};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scramble {
    /// The goal also gives the size.
    pub goal: Board,
    /// From the goal, in moves; 0 for any.
    pub distance: u8,
}

impl Scramble {
    /// A distance that the goal does not have becomes the nearest that it has.
    pub fn new(goal: Board, distance: u8) -> Self {
        Self { distance: distance.min(greatest_distance(&goal).unwrap_or(0)), goal }
    }

    /// The record for boards that are scrambled evenly towards this goal.
    pub fn timed_level(goal: &Board) -> String {
        let shape = goal.shape();
        if *goal == Board::ordered(shape) {
            shape.to_string()
        } else {
            format!("{shape}:{}", goal.written(","))
        }
    }
}

impl Recipe<Position> for Scramble {
    type Question = Self;

    fn written(&self) -> String {
        format!("{}:{}", self.goal.written(","), self.distance)
    }

    fn parse(text: &str) -> Option<Self> {
        let (goal, distance) = text.split_once(':')?;
        Some(Self::new(notation::parse(goal).ok()?, distance.parse().ok()?))
    }

    fn fitted_to(&self, start: &Position, level: &str) -> Self {
        Self::new(start.goal().clone(), if level == OTHER_LEVEL { self.distance } else { 0 })
    }

    fn level(&self) -> String {
        if self.distance == 0 { Self::timed_level(&self.goal) } else { OTHER_LEVEL.to_owned() }
    }

    fn level_on(&self, device: &Device) -> String {
        if self.distance == 0 && !is_speed_mode(device) {
            format!("{CASUAL}{}", self.level())
        } else {
            self.level()
        }
    }

    fn make_at_once(&self, rng: &mut impl Rng) -> (Self, Position) {
        (Self::new(self.goal.clone(), 0), Position::scrambled(rng, &self.goal))
    }

    fn is_quick(&self) -> bool {
        self.distance == 0
    }

    fn question(&self, _: &Position) -> Self {
        self.clone()
    }
}

impl Question for Scramble {
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let board = Search::new(&self.goal)?.draw_at(self.distance, &mut random::fresh())?;
            Some(Position::new(board, self.goal).ok()?.write_setup())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::board::Shape;
    use crate::games::sliding::goal::Goal;
    use crate::puzzle::version_1;

    #[test]
    fn the_times_of_version_1_go_on_under_the_same_level() {
        for (width, height) in [(2, 2), (3, 3), (4, 2), (10, 9)] {
            for goal in Goal::ALL.map(|goal| goal.board(Shape::new(width, height).unwrap())) {
                assert_eq!(version_1::sliding_level(&goal.written(",")), Scramble::timed_level(&goal));
            }
        }
    }
}
