//! A rectangle of numbered tiles with one blank.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::joined;

/// A tile's number. The blank is 0.
pub type Tile = u8;
pub const BLANK: Tile = 0;

pub const SHORTEST_SIDE: usize = 2;
pub const LONGEST_SIDE: usize = 10;

/// The way in which a tile moves. The blank moves the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction nearest to a movement of so much down and to the right.
    pub fn towards(down: isize, right: isize) -> Self {
        match (down.abs() > right.abs(), down > 0, right > 0) {
            (true, true, _) => Self::Down,
            (true, false, _) => Self::Up,
            (false, _, true) => Self::Right,
            (false, _, false) => Self::Left,
        }
    }

    pub fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub fn letter(self) -> char {
        b"UDLR"[self as usize].into()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A board's size. Places on it are counted from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    width: usize,
    height: usize,
}

impl Shape {
    pub const THREE_BY_THREE: Self = Self { width: 3, height: 3 };
    pub const FOUR_BY_FOUR: Self = Self { width: 4, height: 4 };

    pub fn new(width: usize, height: usize) -> Option<Self> {
        [width, height]
            .iter()
            .all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side))
            .then_some(Self { width, height })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn row_and_column(self, place: usize) -> (usize, usize) {
        (place / self.width, place % self.width)
    }

    /// In moves of one tile.
    pub fn distance(self, a: usize, b: usize) -> usize {
        (a / self.width).abs_diff(b / self.width) + (a % self.width).abs_diff(b % self.width)
    }

    pub fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub fn neighbour(self, place: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(place);
        match direction {
            Direction::Up => (row > 0).then(|| place - self.width),
            Direction::Down => (row + 1 < self.height).then(|| place + self.width),
            Direction::Left => (column > 0).then(|| place - 1),
            Direction::Right => (column + 1 < self.width).then(|| place + 1),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// Holds each tile exactly once. Written as `1 2 3/4 0 6/7 5 8`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    shape: Shape,
    tiles: Vec<Tile>,
}

impl Board {
    /// `None` unless `tiles` holds each tile of the shape once.
    pub fn new(shape: Shape, tiles: Vec<Tile>) -> Option<Self> {
        let is_complete =
            tiles.len() == shape.area() && (0..shape.area()).all(|tile| tiles.contains(&(tile as Tile)));
        is_complete.then_some(Self { shape, tiles })
    }

    /// The usual goal: tiles in order, the blank last.
    pub fn ordered(shape: Shape) -> Self {
        Self { shape, tiles: (1..shape.area() as Tile).chain([BLANK]).collect() }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// `tile` is one of this board's.
    pub fn place_of(&self, tile: Tile) -> usize {
        self.tiles.iter().position(|&other| other == tile).unwrap_or_default()
    }

    /// Moves the tile that can go in that direction, if there is one, and returns it.
    pub fn slide(&mut self, direction: Direction) -> Option<Tile> {
        let blank = self.place_of(BLANK);
        self.tiles.swap(blank, self.shape.neighbour(blank, direction.opposite())?);
        Some(self.tiles[blank])
    }

    /// The tiles that the moves shift, in order.
    pub fn tiles_moved_by(&self, moves: &[Direction]) -> Vec<Tile> {
        let mut board = self.clone();
        moves.iter().filter_map(|&direction| board.slide(direction)).collect()
    }

    /// The moves that push the tile at `place` towards the blank, with every tile between the two.
    /// There are none unless they share a row or column.
    pub fn run_from(&self, place: usize) -> Vec<Direction> {
        let run = |direction| {
            let next = |&place: &usize| self.shape.neighbour(place, direction);
            let length =
                std::iter::successors(Some(place), next).position(|place| self.tiles[place] == BLANK)?;
            Some(vec![direction; length])
        };
        Direction::ALL.into_iter().find_map(run).unwrap_or_default()
    }

    pub fn swap(&mut self, place: usize, other: usize) {
        self.tiles.swap(place, other);
    }

    pub fn shuffle(&mut self, rng: &mut impl rand::Rng) {
        crate::random::shuffle(rng, &mut self.tiles);
    }

    /// The rows, separated by `/`, with `separator` between tiles.
    pub fn written(&self, separator: &str) -> String {
        joined(self.tiles.chunks(self.shape.width).map(|row| joined(row, separator)), "/")
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_do_not_wrap_round_the_edges() {
        let mut board = Board::ordered(Shape::new(3, 2).unwrap());
        assert_eq!((board.slide(Direction::Left), board.slide(Direction::Up)), (None, None));
        let slid = [(); 3].map(|()| board.slide(Direction::Right));
        assert_eq!((slid, board.to_string()), ([Some(5), Some(4), None], "1 2 3/0 4 5".into()));
    }

    #[test]
    fn a_run_reaches_from_a_tile_to_the_blank() {
        let board = Board::ordered(Shape::THREE_BY_THREE);
        assert_eq!(board.run_from(2), [Direction::Down; 2]);
        assert_eq!(board.run_from(7), [Direction::Right]);
        assert_eq!(board.run_from(4), []);
    }
}
