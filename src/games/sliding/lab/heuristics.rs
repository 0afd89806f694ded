//! Estimates of the moves left. None is ever too high, and a move changes each by at most one.

use super::{Experiment, Heuristic, Tiles};
use crate::games::sliding::board::{BLANK, Shape};

#[derive(Clone, Copy)]
pub struct Estimator {
    /// `None` for a blind search, whose estimate is always 0.
    heuristic: Option<Heuristic>,
    /// Each tile's place in the goal.
    homes: [usize; 9],
}

impl Estimator {
    pub fn new(experiment: &Experiment) -> Self {
        let mut homes = [0; 9];
        experiment
            .goal
            .to_array()
            .into_iter()
            .enumerate()
            .for_each(|(place, tile)| homes[usize::from(tile)] = place);
        Self { heuristic: experiment.algorithm.is_informed().then_some(experiment.heuristic), homes }
    }

    #[inline]
    pub fn estimate(&self, tiles: Tiles) -> usize {
        self.heuristic.map_or(0, |heuristic| self.by(heuristic, tiles))
    }

    fn by(&self, heuristic: Heuristic, tiles: Tiles) -> usize {
        let homes = tiles.to_array().map(|tile| (tile != BLANK).then(|| self.homes[usize::from(tile)]));
        let distances = (0..9).filter_map(|place| Some(Shape::THREE_BY_THREE.distance(place, homes[place]?)));
        match heuristic {
            Heuristic::Misplaced => distances.filter(|&distance| distance > 0).count(),
            Heuristic::Manhattan => distances.sum(),
            Heuristic::LinearConflict => {
                let row = |row: usize| {
                    [0, 1, 2].map(|column| homes[row * 3 + column].filter(|home| home / 3 == row))
                };
                let column = |column: usize| {
                    [0, 1, 2].map(|row| homes[row * 3 + column].filter(|home| home % 3 == column))
                };
                distances.sum::<usize>()
                    + 2 * (0..3).flat_map(|line| [row(line), column(line)]).map(must_leave).sum::<usize>()
            }
        }
    }
}

/// The fewest tiles that must leave a line, given the homes of those that belong in it.
/// That is less than the number of reversed pairs, since one tile can be in the way of two.
fn must_leave([a, b, c]: [Option<usize>; 3]) -> usize {
    let reversed =
        [(a, b), (a, c), (b, c)].into_iter().filter(|&(first, second)| second.is_some() && first > second);
    [0, 1, 1, 2][reversed.count()]
}
