//! What the page asks the worker about the sliding puzzle.

use serde::{Deserialize, Serialize};

use super::board::{Board, Direction};
use super::breadth_first::Search;
use super::rules::Position;
use crate::work::{Question, Slices, at_once};

/// A shortest solution, or `None` for a board that is too large.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Position);

impl Question for Solve {
    type Answer = Option<Vec<Direction>>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || Search::new(self.0.goal())?.path_to_root(self.0.board()))
    }
}

/// The layers of a breadth-first search from the board, down to the one that holds the goal.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SearchLayers(pub Position);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub size: usize,
    /// The first of its boards in the order of expansion; in the last layer, the goal leads.
    pub sample: Vec<Board>,
}

const SAMPLE_SIZE: usize = 24;

impl Question for SearchLayers {
    type Answer = Option<Vec<Layer>>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || {
            let (mut search, goal) = (Search::new(self.0.board())?, self.0.goal());
            let mut layers = Vec::new();
            loop {
                let found = search.has_seen(goal).then_some(goal);
                let others = search.layer().iter().filter(|&board| board != goal);
                let sample = found.into_iter().chain(others).take(SAMPLE_SIZE).cloned().collect();
                layers.push(Layer { size: search.layer().len(), sample });
                if found.is_some() {
                    return Some(layers);
                }
                search.expand_layer();
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layers_end_with_the_one_that_holds_the_goal() {
        let position = Position::parse("1 2 3/4 0 6/7 5 8", None).unwrap();
        let layers = SearchLayers(position.clone()).answer().flatten().flatten().next().unwrap();
        assert_eq!(layers.iter().map(|layer| layer.size).collect::<Vec<_>>(), [1, 4, 8]);
        assert_eq!(&layers[2].sample[0], position.goal());
    }
}
