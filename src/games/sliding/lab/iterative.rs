//! Iterative deepening and IDA*: depth-first rounds with a rising limit, in memory that stays small.

use super::heuristics::Estimator;
use super::snapshot::{MOST_DRAWN, MOST_LISTED, lineage};
use super::{Card, Depth, Drawn, Event, Experiment, Role, Snapshot, Tally};

#[derive(Clone)]
pub struct IterativeSearch {
    experiment: Experiment,
    estimator: Estimator,
    limit: usize,
    /// The lowest cost that this round has cut off.
    next_limit: usize,
    /// The next to be taken is last. Each has its index in the tree.
    open: Vec<(Card, usize)>,
    /// From the start to the current board.
    path: Vec<Card>,
    /// This round's tree, until it is too large to draw.
    tree: Option<Vec<Drawn>>,
    current: usize,
    /// The boards that this round has taken, by depth.
    taken: Vec<usize>,
    pub tally: Tally,
}

impl IterativeSearch {
    pub fn new(experiment: Experiment) -> Self {
        let estimator = Estimator::new(&experiment);
        let root = Card {
            tiles: experiment.start,
            g: 0,
            h: estimator.estimate(experiment.start),
            is_backward: false,
        };
        Self {
            experiment,
            estimator,
            limit: root.h,
            next_limit: usize::MAX,
            open: vec![(root, 0)],
            path: vec![root],
            tree: Some(vec![Drawn { card: root, parent: None, role: Role::Open }]),
            current: 0,
            taken: vec![0; root.h + 2],
            tally: Tally::start(1),
        }
    }

    /// The search has not ended.
    pub fn step(&mut self) {
        let Some((card, node)) = self.open.pop() else {
            *self = Self {
                limit: self.next_limit,
                taken: vec![0; self.next_limit + 2],
                tally: self.tally,
                ..Self::new(self.experiment)
            };
            return self.step();
        };
        self.path.truncate(card.g);
        self.path.push(card);
        self.current = node;
        self.taken[card.g] += 1;
        // Without a heuristic, a board that is not the goal is still a move away from it.
        let is_goal = card.tiles == self.experiment.goal;
        let cost = card.g + card.h.max(usize::from(!is_goal));
        let event = if cost > self.limit {
            self.next_limit = self.next_limit.min(cost);
            Event::CutOff
        } else if is_goal {
            Event::Found { moves: card.g }
        } else {
            self.expand(card)
        };
        self.draw(event);
        self.tally.count(event, self.open.len());
    }

    fn expand(&mut self, parent: Card) -> Event {
        let (way_back, before) = (self.path.iter().nth_back(1).map(|card| card.tiles), self.open.len());
        for tiles in parent.tiles.neighbours().rev().filter(|&tiles| Some(tiles) != way_back) {
            self.open.push((Card { tiles, g: parent.g + 1, h: self.estimator.estimate(tiles), ..parent }, 0));
        }
        self.tally.expanded += 1;
        Event::Expanded { added: self.open.len() - before }
    }

    fn draw(&mut self, event: Event) {
        let Some(tree) = &mut self.tree else { return };
        match event {
            Event::Expanded { added } => {
                tree[self.current].role = Role::Closed;
                for (card, node) in self.open.iter_mut().rev().take(added) {
                    *node = tree.len();
                    tree.push(Drawn { card: *card, parent: Some(self.current), role: Role::Open });
                }
            }
            Event::Found { .. } => Vec::from_iter(lineage(tree, self.current))
                .into_iter()
                .for_each(|node| tree[node].role = Role::OnPath),
            _ => tree[self.current].role = Role::Dropped,
        }
        self.tree.take_if(|tree| tree.len() > MOST_DRAWN);
    }

    pub fn snapshot(&self) -> Snapshot {
        let open_at = |g| self.open.iter().filter(|(card, _)| card.g == g).count();
        let depths = self.taken.iter().enumerate().map(|(g, &closed)| Depth {
            g,
            is_backward: false,
            closed,
            open: open_at(g),
        });
        let (&current, ancestors) = self.path.split_last().expect("the path holds the start");
        Snapshot {
            tally: self.tally,
            limit: Some(self.limit),
            current,
            tree: self.tree.clone().map(|tree| (tree, self.current)),
            depths: depths.filter(|depth| depth.closed + depth.open > 0).collect(),
            open: self.open.iter().rev().take(MOST_LISTED).map(|&(card, _)| card).collect(),
            closed: ancestors.iter().rev().take(MOST_LISTED).copied().collect(),
            path: self.tally.moves().map_or(Vec::new(), |_| self.path.clone()),
        }
    }
}
