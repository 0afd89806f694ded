//! A position as the searches see it: each tile is named after its place in the goal.

use crate::games::sliding::board::{BLANK, Direction, Shape};
use crate::games::sliding::rules::Position;

pub const NO_PLACE: u8 = u8::MAX;

#[derive(Clone)]
pub struct Problem {
    pub shape: Shape,
    /// For each place, where its tile belongs.
    pub tiles: Vec<u8>,
    pub blank: usize,
    pub goal_blank: usize,
    /// For each place of the blank and each [`Direction`], the place of the tile that would move.
    pub sources: Vec<[u8; 4]>,
}

impl Problem {
    pub fn new(position: &Position) -> Self {
        let (board, goal, shape) = (position.board(), position.goal(), position.board().shape());
        let source = |blank, direction: Direction| {
            shape.neighbour(blank, direction.opposite()).map_or(NO_PLACE, |place| place as u8)
        };
        Self {
            shape,
            tiles: board.tiles().iter().map(|&tile| goal.place_of(tile) as u8).collect(),
            blank: board.place_of(BLANK),
            goal_blank: goal.place_of(BLANK),
            sources: (0..shape.area())
                .map(|blank| Direction::ALL.map(|direction| source(blank, direction)))
                .collect(),
        }
    }

    /// The move is possible.
    pub fn slide(&mut self, direction: Direction) {
        let source = self.sources[self.blank][direction as usize].into();
        self.tiles.swap(self.blank, source);
        self.blank = source;
    }

    pub fn after(&self, moves: &[Direction]) -> Self {
        let mut problem = self.clone();
        moves.iter().for_each(|&direction| problem.slide(direction));
        problem
    }

    /// Each tile's place and its place in the goal, the blank aside.
    pub fn journeys(&self) -> impl Iterator<Item = (usize, usize)> {
        self.tiles.iter().map(|&home| usize::from(home)).enumerate().filter(|&(place, _)| place != self.blank)
    }

    pub fn manhattan_distance(&self) -> usize {
        self.journeys().map(|(place, home)| self.shape.distance(place, home)).sum()
    }
}
