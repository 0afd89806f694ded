//! Runs a search to any step, forwards or back, and all the searches to their ends.

use serde::{Deserialize, Serialize};

use super::graph::GraphSearch;
use super::iterative::IterativeSearch;
use super::{Algorithm, Experiment, Snapshot, Tally};

/// Each takes some ten milliseconds. A search in rounds leaves a checkpoint, of a kilobyte or two, after every such run.
const GRAPH_STEPS_A_SLICE: usize = 25_000;
const ITERATIVE_STEPS_A_SLICE: usize = 400_000;

enum Search {
    Graph(GraphSearch),
    Iterative(IterativeSearch),
}

pub struct Timeline {
    experiment: Experiment,
    search: Search,
    /// A graph search needs none: its longest run is over in a few slices.
    checkpoints: Vec<IterativeSearch>,
}

impl Search {
    fn new(experiment: Experiment) -> Self {
        if experiment.algorithm.is_iterative() {
            Self::Iterative(IterativeSearch::new(experiment))
        } else {
            Self::Graph(GraphSearch::new(experiment))
        }
    }
}

impl Timeline {
    pub fn new(experiment: Experiment) -> Self {
        Self { experiment, search: Search::new(experiment), checkpoints: Vec::new() }
    }

    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    fn tally(&self) -> Tally {
        match &self.search {
            Search::Graph(search) => search.tally,
            Search::Iterative(search) => search.tally,
        }
    }

    /// Works for a slice, and returns whether the search now stands at the step, or has ended before it.
    pub fn approach(&mut self, step: usize) -> bool {
        let now = self.tally().step;
        match self.checkpoints.iter().rfind(|checkpoint| checkpoint.tally.step <= step) {
            Some(checkpoint) if step < now || now < checkpoint.tally.step => {
                self.search = Search::Iterative(checkpoint.clone())
            }
            None if step < now => self.search = Search::new(self.experiment),
            _ => {}
        }
        let is_before = |tally: &Tally, step| tally.step < step && tally.moves().is_none();
        match &mut self.search {
            Search::Graph(search) => {
                let pause = step.min(search.tally.step + GRAPH_STEPS_A_SLICE);
                while is_before(&search.tally, pause) {
                    search.step();
                }
            }
            Search::Iterative(search) => {
                let next_checkpoint = (self.checkpoints.len() + 1) * ITERATIVE_STEPS_A_SLICE;
                while is_before(&search.tally, step.min(next_checkpoint)) {
                    search.step();
                }
                self.checkpoints.extend((search.tally.step == next_checkpoint).then(|| search.clone()));
            }
        }
        !is_before(&self.tally(), step)
    }

    pub fn snapshot(&self) -> Snapshot {
        match &self.search {
            Search::Graph(search) => search.snapshot(),
            Search::Iterative(search) => search.snapshot(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub algorithm: Algorithm,
    pub tally: Tally,
    /// `None` while it is running.
    pub is_shortest: Option<bool>,
}

/// The table after each slice of work. Breadth-first search comes first, and sets the length to match.
pub fn compare(experiment: Experiment) -> impl Iterator<Item = Vec<Row>> {
    let mut timelines = Algorithm::ALL
        .into_iter()
        .map(move |algorithm| Timeline::new(Experiment { algorithm, ..experiment }))
        .peekable();
    let mut rows: Vec<Row> = Vec::new();
    std::iter::from_fn(move || {
        let timeline = timelines.peek_mut()?;
        timeline.approach(usize::MAX);
        let (algorithm, tally) = (timeline.experiment.algorithm, timeline.tally());
        rows.pop_if(|row| row.algorithm == algorithm);
        let shortest = rows.first().map_or(tally, |row| row.tally).moves();
        rows.push(Row { algorithm, tally, is_shortest: tally.moves().map(|moves| Some(moves) == shortest) });
        timelines.next_if(|_| tally.moves().is_some());
        Some(rows.clone())
    })
}
