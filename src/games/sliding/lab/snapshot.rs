//! What a search shows of itself between two steps.

use serde::{Deserialize, Serialize};

use super::Tiles;

/// A larger tree is shown by depth.
pub const MOST_DRAWN: usize = 200;
/// How much of the open and closed lists is shown.
pub const MOST_LISTED: usize = 24;
/// Depth-first paths run to tens of thousands of moves.
pub const MOST_ON_PATH: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub tiles: Tiles,
    pub g: usize,
    pub h: usize,
    /// Whether it belongs to the search from the goal.
    pub is_backward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Open,
    Closed,
    /// Cut off at a limit, or replaced by a shorter way to the same board.
    Dropped,
    OnPath,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn {
    pub card: Card,
    /// An earlier node of the tree.
    pub parent: Option<usize>,
    pub role: Role,
}

/// What the latest step did with its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    #[default]
    Start,
    Expanded {
        added: usize,
    },
    CutOff,
    Found {
        moves: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub step: usize,
    /// Boards whose neighbours were generated, in all rounds.
    pub expanded: usize,
    pub frontier: usize,
    pub peak_frontier: usize,
    pub event: Event,
}

impl Tally {
    pub fn start(frontier: usize) -> Self {
        Self { frontier, peak_frontier: frontier, ..Self::default() }
    }

    pub fn count(&mut self, event: Event, frontier: usize) {
        (self.step, self.event) = (self.step + 1, event);
        (self.frontier, self.peak_frontier) = (frontier, self.peak_frontier.max(frontier));
    }

    pub fn moves(&self) -> Option<usize> {
        if let Event::Found { moves } = self.event { Some(moves) } else { None }
    }
}

/// The boards from one depth to just before the next entry's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depth {
    pub g: usize,
    pub is_backward: bool,
    pub closed: usize,
    pub open: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub tally: Tally,
    /// Of depth or of f, for the searches that go in rounds.
    pub limit: Option<usize>,
    /// The board of the latest step.
    pub current: Card,
    /// The tree and the current board's index in it, while the tree is small.
    pub tree: Option<(Vec<Drawn>, usize)>,
    pub depths: Vec<Depth>,
    /// The next to be taken first.
    pub open: Vec<Card>,
    /// The latest first. A search in rounds remembers only the way to the current board.
    pub closed: Vec<Card>,
    /// The start of the solution, once there is one.
    pub path: Vec<Card>,
}

/// A node, then its ancestors.
pub fn lineage(tree: &[Drawn], node: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(node), |&node| tree[node].parent)
}
