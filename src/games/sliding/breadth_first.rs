//! Breadth-first search: all boards one move away, then all that are two moves away, and so on.

use super::board::{Board, Direction, Shape};

/// The search keeps a byte for every arrangement, which only small boards allow.
pub const MOST_PLACES: usize = 9;

const UNSEEN: u8 = u8::MAX;

pub struct Search {
    /// Each board's distance from the root, by its rank.
    depths: Vec<u8>,
    layer: Vec<Board>,
    depth: u8,
}

impl Search {
    pub fn can_search(shape: Shape) -> bool {
        shape.area() <= MOST_PLACES
    }

    /// `None` for a board that is too large.
    pub fn new(root: &Board) -> Option<Self> {
        Self::can_search(root.shape()).then(|| {
            let mut depths = vec![UNSEEN; (1..=root.shape().area()).product()];
            depths[rank(root)] = 0;
            Self { depths, layer: vec![root.clone()], depth: 0 }
        })
    }

    /// The boards at the present depth: seen, but not yet expanded.
    pub fn layer(&self) -> &[Board] {
        &self.layer
    }

    /// Replaces the layer by its neighbours that have not been seen.
    pub fn expand_layer(&mut self) {
        self.depth += 1;
        for mut board in std::mem::take(&mut self.layer) {
            for direction in Direction::ALL {
                if board.slide(direction).is_some() {
                    let depth = &mut self.depths[rank(&board)];
                    if *depth == UNSEEN {
                        *depth = self.depth;
                        self.layer.push(board.clone());
                    }
                    board.slide(direction.opposite());
                }
            }
        }
    }

    pub fn has_seen(&self, board: &Board) -> bool {
        self.depths[rank(board)] != UNSEEN
    }

    /// A shortest path from `board` to the root, searching on as far as that needs.
    /// `None` where there is no path. The board has the root's shape.
    pub fn path_to_root(&mut self, board: &Board) -> Option<Vec<Direction>> {
        while !self.has_seen(board) && !self.layer.is_empty() {
            self.expand_layer();
        }
        let mut board = self.has_seen(board).then(|| board.clone())?;
        let distance = self.depths[rank(&board)];
        let step_to = |depth| {
            let leads_there = |direction| {
                let mut next = board.clone();
                next.slide(direction)?;
                (self.depths[rank(&next)] == depth).then_some((direction, next))
            };
            let (direction, next) = Direction::ALL.into_iter().find_map(leads_there)?;
            board = next;
            Some(direction)
        };
        (0..distance).rev().map(step_to).collect()
    }
}

/// The arrangement's place in the dictionary order of all arrangements.
fn rank(board: &Board) -> usize {
    let tiles = board.tiles();
    let smaller_after = |place: usize| tiles[place..].iter().filter(|&&tile| tile < tiles[place]).count();
    (0..tiles.len()).fold(0, |rank, place| rank * (tiles.len() - place) + smaller_after(place))
}

#[cfg(test)]
mod tests {
    use super::super::notation::parse;
    use super::super::parity::Parity;
    use super::*;

    fn every_board(shape: Shape) -> impl Iterator<Item = Board> {
        let count = (1..=shape.area()).product::<usize>();
        (0..count).map(move |mut code| {
            let mut left: Vec<_> = (0..shape.area() as u8).collect();
            let take = |choices| {
                let tile = left.remove(code % choices);
                code /= choices;
                tile
            };
            Board::new(shape, (1..=shape.area()).rev().map(take).collect()).unwrap()
        })
    }

    /// The number of boards at each distance, each path replayed and held against parity.
    fn distances(goal: &Board) -> Vec<usize> {
        let (mut search, mut counts) = (Search::new(goal).unwrap(), Vec::new());
        for mut board in every_board(goal.shape()) {
            let path = search.path_to_root(&board);
            assert_eq!(path.is_some(), Parity::between(&board, goal).is_solvable(), "{board}");
            if let Some(path) = path {
                assert!(path.iter().all(|&direction| board.slide(direction).is_some()) && board == *goal);
                counts.resize(counts.len().max(path.len() + 1), 0);
                counts[path.len()] += 1;
            }
        }
        counts
    }

    #[test]
    fn all_181440_solvable_boards_are_solved_in_at_most_31_moves() {
        let counts = distances(&Board::ordered(Shape::THREE_BY_THREE));
        assert_eq!((counts.iter().sum::<usize>(), counts.len() - 1), (181_440, 31));
        assert_eq!((counts[0], counts[24], counts[31]), (1, 24_047, 2));
    }

    #[test]
    fn parity_also_decides_even_widths_and_other_goals() {
        assert_eq!(distances(&parse("0 1/2 3/4 5").unwrap()).iter().sum::<usize>(), 360);
        assert_eq!(distances(&parse("1 2 0 3/7 6 5 4").unwrap()).iter().sum::<usize>(), 20_160);
    }

    #[test]
    fn the_hardest_board_needs_31_moves() {
        let mut search = Search::new(&Board::ordered(Shape::THREE_BY_THREE)).unwrap();
        assert_eq!(search.path_to_root(&parse("8 6 7/2 5 4/3 0 1").unwrap()).unwrap().len(), 31);
    }
}
