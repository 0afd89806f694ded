//! The textbook searches on 3×3 boards, made to be watched. A step takes one board off the open list.

mod catalogue;
mod graph;
mod heuristics;
mod iterative;
pub mod layout;
mod pseudocode;
mod snapshot;
#[cfg(test)]
mod tests;
mod tiles;
mod timeline;

pub use catalogue::{Algorithm, Heuristic};
use serde::{Deserialize, Serialize};
pub use snapshot::{Card, Depth, Drawn, Event, Role, Snapshot, Tally};
pub use tiles::Tiles;
pub use timeline::{Row, Timeline, compare};

use super::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experiment {
    start: Tiles,
    goal: Tiles,
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
}

impl Experiment {
    /// `None` unless the board is 3×3.
    pub fn new(position: &Position, algorithm: Algorithm, heuristic: Heuristic) -> Option<Self> {
        Some(Self {
            start: Tiles::of(position.board())?,
            goal: Tiles::of(position.goal())?,
            algorithm,
            // Or a change of it would begin a search anew that does not use it.
            heuristic: if algorithm.is_informed() { heuristic } else { Heuristic::Manhattan },
        })
    }
}
