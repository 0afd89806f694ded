//! A board together with a goal that it can reach.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::board::{BLANK, Board, Direction, Shape};
use super::method::order;
use super::notation::{self, BoardError};
use super::parity::Parity;
use super::path::Level;
use super::scramble::Scramble;
use crate::link::Link;
use crate::puzzle::{Attempt, PlayEvent, Playthrough, Puzzle, library};
use crate::saves::Device;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    board: Board,
    goal: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionError {
    Board(BoardError),
    Goal(BoardError),
    DifferentShapes { board: Shape, goal: Shape },
    Unsolvable(Board, Parity),
}

/// No tile can move that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blocked;

/// How far the hardest 3×3 boards are from the goal; `None` for other shapes.
pub fn greatest_distance(goal: &Board) -> Option<u8> {
    const CENTRE: usize = 4;
    (goal.shape() == Shape::THREE_BY_THREE).then(|| if goal.place_of(BLANK) == CENTRE { 30 } else { 31 })
}

impl Position {
    pub fn new(board: Board, goal: Board) -> Result<Self, PositionError> {
        if board.shape() != goal.shape() {
            return Err(PositionError::DifferentShapes { board: board.shape(), goal: goal.shape() });
        }
        let parity = Parity::between(&board, &goal);
        if parity.is_solvable() {
            Ok(Self { board, goal })
        } else {
            Err(PositionError::Unsolvable(board, parity))
        }
    }

    /// Without a goal, the tiles go in order with the blank last.
    pub fn parse(board: &str, goal: Option<&str>) -> Result<Self, PositionError> {
        let board = notation::parse(board).map_err(PositionError::Board)?;
        let goal =
            goal.map_or(Ok(Board::ordered(board.shape())), notation::parse).map_err(PositionError::Goal)?;
        Self::new(board, goal)
    }

    /// Each solvable board but the goal is equally likely, since the others are simply redrawn.
    pub fn scrambled(rng: &mut impl Rng, goal: &Board) -> Self {
        loop {
            let mut board = goal.clone();
            board.shuffle(rng);
            match Self::new(board, goal.clone()) {
                Ok(position) if !position.is_won() => return position,
                _ => {}
            }
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> &Board {
        &self.goal
    }

    pub fn after(&self, moves: &[Direction]) -> Self {
        let mut position = self.clone();
        for &direction in moves {
            position.board.slide(direction);
        }
        position
    }

    pub fn has_usual_goal(&self) -> bool {
        self.goal == Board::ordered(self.goal.shape())
    }

    pub fn link(&self, path: &str) -> Link {
        let link = Link::to(path).with("board", self.board.written(","));
        if self.has_usual_goal() { link } else { link.with("goal", self.goal.written(",")) }
    }
}

impl Puzzle for Position {
    type Move = Direction;
    type Illegal = Blocked;
    type Recipe = Scramble;
    const SLUG: &'static str = "sliding";
    const CLOCK_WAITS_FOR_FIRST_MOVE: bool = true;

    fn play(&mut self, &direction: &Direction) -> Result<(), Blocked> {
        self.board.slide(direction).map(drop).ok_or(Blocked)
    }

    fn is_won(&self) -> bool {
        self.board == self.goal
    }

    /// The lines of the method that are in place, up to the first that is not.
    fn milestones(&self) -> usize {
        order::lines(&self.goal).iter().take_while(|line| line.is_finished(&self.board, &self.goal)).count()
    }

    fn remember(device: &Device, attempt: &Attempt<Playthrough<Self>>, event: PlayEvent) {
        let game = &attempt.game;
        if event == PlayEvent::Move
            && game.is_won()
            && library::grade_of(&attempt.level).is_some()
            && let Some(level) = Level::starting_from(game.start())
        {
            level.note_win(device, game.moves().len(), attempt.help);
        }
    }

    fn daily(rng: &mut impl Rng) -> Self {
        Self::scrambled(rng, &Board::ordered(Shape::FOUR_BY_FOUR))
    }

    fn play_link(&self) -> Link {
        self.link(Self::SLUG)
    }

    fn write_setup(&self) -> String {
        format!("{}>{}", self.board.written(","), self.goal.written(","))
    }

    fn read_setup(text: &str) -> Option<Self> {
        let (board, goal) = text.split_once('>')?;
        Self::parse(board, Some(goal)).ok()
    }

    fn read_move(text: &str) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| text.chars().eq([direction.letter()]))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::random;

    #[test]
    fn scrambles_are_spread_evenly_over_the_solvable_unsolved_boards() {
        let (mut rng, goal) = (random::seeded(1), Board::ordered(Shape::new(2, 2).unwrap()));
        let mut seen = HashMap::new();
        for _ in 0..11_000 {
            *seen.entry(Position::scrambled(&mut rng, &goal).board).or_insert(0) += 1;
        }
        assert!(seen.len() == 11 && !seen.contains_key(&goal));
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }

    #[test]
    fn the_goal_decides_what_is_solvable() {
        assert!(matches!(Position::parse("283104765", None), Err(PositionError::Unsolvable(..))));
        let spiral = Position::parse("283104765", Some("123804765")).unwrap();
        assert_eq!(Position::read_setup(&spiral.write_setup()), Some(spiral));
        assert!(matches!(
            Position::parse("283104765", Some("1 2/3 0")),
            Err(PositionError::DifferentShapes { .. })
        ));
    }
}
