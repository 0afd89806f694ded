//! The searches that remember every board. They differ only in the order of the open list.

use std::collections::BTreeSet;

use super::heuristics::Estimator;
use super::snapshot::{MOST_DRAWN, MOST_LISTED, MOST_ON_PATH, lineage};
use super::{Algorithm, Card, Depth, Drawn, Event, Experiment, Role, Snapshot, Tally};
use crate::games::sliding::solver::rank;

const ARRANGEMENTS: usize = 362_880;
const UNSEEN: u32 = u32::MAX;
const MOST_DEPTHS: usize = 40;

pub struct GraphSearch {
    experiment: Experiment,
    estimator: Estimator,
    nodes: Vec<Drawn>,
    /// Each board's node, by the board's rank.
    seen: Vec<u32>,
    open: BTreeSet<(Priority, usize)>,
    closed: Vec<usize>,
    current: usize,
    path: Vec<usize>,
    pub tally: Tally,
}

/// The lowest is taken first; among equals, the oldest node.
type Priority = (usize, usize);

impl GraphSearch {
    pub fn new(experiment: Experiment) -> Self {
        let mut search = Self {
            experiment,
            estimator: Estimator::new(&experiment),
            nodes: Vec::new(),
            seen: vec![UNSEEN; ARRANGEMENTS],
            open: BTreeSet::new(),
            closed: Vec::new(),
            current: 0,
            path: Vec::new(),
            tally: Tally::default(),
        };
        let root = Card {
            tiles: experiment.start,
            g: 0,
            h: search.estimator.estimate(experiment.start),
            is_backward: false,
        };
        search.add(root, None);
        // In one queue, the two sides take turns a layer at a time, so their first meeting is a shortest way.
        if experiment.algorithm == Algorithm::Bidirectional {
            search.add(Card { tiles: experiment.goal, is_backward: true, ..root }, None);
        }
        search.tally = Tally::start(search.open.len());
        search
    }

    fn priority(&self, Card { g, h, .. }: Card) -> Priority {
        match self.experiment.algorithm {
            Algorithm::DepthFirst => (usize::MAX - g, 0),
            Algorithm::Greedy => (h, 0),
            Algorithm::AStar => (g + h, h),
            _ => (0, 0),
        }
    }

    fn add(&mut self, card: Card, parent: Option<usize>) -> usize {
        let node = self.nodes.len();
        self.seen[rank(&card.tiles.to_array())] = node as u32;
        self.open.insert((self.priority(card), node));
        self.nodes.push(Drawn { card, parent, role: Role::Open });
        node
    }

    /// The search has not ended.
    pub fn step(&mut self) {
        let (_, node) = self.open.pop_first().expect("the goal can be reached");
        (self.current, self.nodes[node].role) = (node, Role::Closed);
        let card = self.nodes[node].card;
        let event = if card.tiles == self.experiment.goal && !card.is_backward {
            self.finish(node, None)
        } else {
            self.expand(node)
        };
        self.tally.count(event, self.open.len());
    }

    fn expand(&mut self, node: usize) -> Event {
        let (parent, first_child) = (self.nodes[node].card, self.nodes.len());
        self.closed.push(node);
        self.tally.expanded += 1;
        for tiles in parent.tiles.neighbours() {
            let child = Card { tiles, g: parent.g + 1, h: self.estimator.estimate(tiles), ..parent };
            let earlier = self.seen[rank(&tiles.to_array())] as usize;
            match self.nodes.get(earlier).map(|earlier| earlier.card) {
                None => {}
                Some(met) if met.is_backward != child.is_backward => {
                    let meeting = self.add(child, Some(node));
                    return if child.is_backward {
                        self.finish(earlier, Some(meeting))
                    } else {
                        self.finish(meeting, Some(earlier))
                    };
                }
                // The heuristics are consistent, so such a board is still open.
                Some(longer) if self.experiment.algorithm == Algorithm::AStar && child.g < longer.g => {
                    self.open.remove(&(self.priority(longer), earlier));
                    self.nodes[earlier].role = Role::Dropped;
                }
                Some(_) => continue,
            }
            self.add(child, Some(node));
        }
        Event::Expanded { added: self.nodes.len() - first_child }
    }

    /// The two nodes hold the same board, reached from the start and from the goal.
    fn finish(&mut self, forward: usize, backward: Option<usize>) -> Event {
        self.path = lineage(&self.nodes, forward).collect();
        self.path.reverse();
        self.path.extend(backward.into_iter().flat_map(|node| lineage(&self.nodes, node).skip(1)));
        self.path.iter().chain(&backward).for_each(|&node| self.nodes[node].role = Role::OnPath);
        Event::Found { moves: self.path.len() - 1 }
    }

    pub fn snapshot(&self) -> Snapshot {
        let card = |&node: &usize| self.nodes[node].card;
        Snapshot {
            tally: self.tally,
            limit: None,
            current: card(&self.current),
            tree: (self.nodes.len() <= MOST_DRAWN).then(|| (self.nodes.clone(), self.current)),
            depths: self.depths(),
            open: self.open.iter().take(MOST_LISTED).map(|(_, node)| card(node)).collect(),
            closed: self.closed.iter().rev().take(MOST_LISTED).map(card).collect(),
            path: self.path.iter().take(MOST_ON_PATH).map(card).collect(),
        }
    }

    /// From the start towards the goal.
    fn depths(&self) -> Vec<Depth> {
        let span = self.nodes.iter().map(|node| node.card.g).max().unwrap_or(0) / MOST_DEPTHS + 1;
        let mut sides = [false, true].map(|is_backward| {
            Vec::from_iter((0..MOST_DEPTHS).map(|bar| Depth {
                g: bar * span,
                is_backward,
                ..Depth::default()
            }))
        });
        let depth_of =
            |node: usize| (usize::from(self.nodes[node].card.is_backward), self.nodes[node].card.g / span);
        self.closed.iter().map(|&node| depth_of(node)).for_each(|(side, bar)| sides[side][bar].closed += 1);
        self.open.iter().map(|&(_, node)| depth_of(node)).for_each(|(side, bar)| sides[side][bar].open += 1);
        sides[1].reverse();
        sides.into_iter().flatten().filter(|depth| depth.closed + depth.open > 0).collect()
    }
}
