//! Every board of a small puzzle, by its distance from the goal.

use rand::Rng;

use super::board::{Board, Direction};
use super::solver::rank;
use crate::random;

/// The search keeps a byte for every arrangement, which only small boards allow.
const MOST_PLACES: usize = 9;
const UNSEEN: u8 = u8::MAX;

pub struct Search {
    /// Each board's distance from the goal, by its rank.
    distances: Vec<u8>,
    layer: Vec<Board>,
    depth: u8,
}

impl Search {
    /// `None` for a board that is too large.
    pub fn new(goal: &Board) -> Option<Self> {
        (goal.shape().area() <= MOST_PLACES).then(|| {
            let mut distances = vec![UNSEEN; (1..=goal.shape().area()).product()];
            distances[rank(goal.tiles())] = 0;
            Self { distances, layer: vec![goal.clone()], depth: 0 }
        })
    }

    /// Replaces the layer by its neighbours that have not been seen.
    fn expand_layer(&mut self) {
        self.depth += 1;
        for mut board in std::mem::take(&mut self.layer) {
            for direction in Direction::ALL {
                if board.slide(direction).is_some() {
                    let distance = &mut self.distances[rank(board.tiles())];
                    if *distance == UNSEEN {
                        *distance = self.depth;
                        self.layer.push(board.clone());
                    }
                    board.slide(direction.opposite());
                }
            }
        }
    }

    /// `None` for a board that cannot reach the goal.
    #[cfg(test)]
    pub fn distance(&mut self, board: &Board) -> Option<usize> {
        let rank = rank(board.tiles());
        while self.distances[rank] == UNSEEN && !self.layer.is_empty() {
            self.expand_layer();
        }
        (self.distances[rank] != UNSEEN).then(|| self.distances[rank].into())
    }

    /// One of the boards at that distance, each equally likely, if there are any.
    pub fn draw_at(mut self, distance: u8, rng: &mut impl Rng) -> Option<Board> {
        while self.depth < distance && !self.layer.is_empty() {
            self.expand_layer();
        }
        (!self.layer.is_empty()).then(|| self.layer.swap_remove(random::below(rng, self.layer.len())))
    }
}

#[cfg(test)]
pub mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::games::sliding::board::Shape;
    use crate::games::sliding::goal::Goal;
    use crate::games::sliding::notation::parse;
    use crate::games::sliding::rules::{Position, greatest_distance};
    use crate::games::sliding::solver::{Activity, Library, Solver};
    use crate::puzzle::Puzzle;
    use crate::work::NoCache;

    pub fn every_board(shape: Shape) -> impl Iterator<Item = Board> {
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

    /// The number of boards at each distance. Parity and the solver must agree with the search on each.
    fn distances(goal: &Board) -> Vec<usize> {
        let (mut search, mut library, mut counts) =
            (Search::new(goal).unwrap(), Library::new(Rc::new(NoCache)), Vec::new());
        for board in every_board(goal.shape()) {
            let (distance, position) = (search.distance(&board), Position::new(board, goal.clone()).ok());
            assert_eq!(distance.is_some(), position.is_some());
            let Some((distance, position)) = distance.zip(position) else { continue };
            let mut solver = Solver::new(&position, &mut library);
            while solver.advance(&mut library).activity != Activity::Finished {}
            let moves = solver.progress().moves.as_ref().unwrap();
            assert!(moves.len() == distance && position.after(moves).is_won(), "{}", position.board());
            counts.resize(counts.len().max(distance + 1), 0);
            counts[distance] += 1;
        }
        counts
    }

    #[test]
    fn all_181440_solvable_boards_are_solved_shortest_in_at_most_31_moves() {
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
    fn boards_can_be_drawn_up_to_the_goals_greatest_distance() {
        let mut rng = random::seeded(1);
        for goal in
            Goal::ALL.map(|goal| goal.board(Shape::THREE_BY_THREE)).into_iter().chain(parse("102345678"))
        {
            let greatest = greatest_distance(&goal).unwrap();
            let [last, beyond] = [greatest, greatest + 1]
                .map(|distance| Search::new(&goal).unwrap().draw_at(distance, &mut rng));
            assert_eq!(
                (Search::new(&goal).unwrap().distance(&last.unwrap()), beyond),
                (Some(greatest.into()), None)
            );
        }
    }
}
