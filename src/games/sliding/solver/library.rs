//! The tables that exist so far. They outlive any one search, even half built.

use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use super::duplicates::Automaton;
use super::partition::View;
use super::pattern_database::{Builder, PatternDatabase};
use super::space::{Places, Space};
use crate::games::sliding::board::Shape;
use crate::work::{Cache, NoCache};

/// The tables of a board with no more places are built sooner than a cache would answer.
pub const TINY: usize = 9;

enum Entry {
    Building(Box<Builder>),
    Ready(Rc<PatternDatabase>),
}

pub struct Library {
    cache: Rc<dyn Cache>,
    spaces: HashMap<(Shape, usize), Rc<Space>>,
    tables: HashMap<(Shape, usize, Places), Entry>,
    automaton: Option<Rc<Automaton>>,
}

impl Library {
    pub fn new(cache: Rc<dyn Cache>) -> Self {
        Self { cache, spaces: HashMap::new(), tables: HashMap::new(), automaton: None }
    }

    /// Bounds the memory: only the tables for one goal stay here. The cache keeps the others.
    pub fn keep_only(&mut self, views: &[View]) {
        self.spaces.retain(|(shape, _), _| views.iter().any(|view| view.shape == *shape));
        self.tables.retain(|&(shape, blank, _), _| {
            views.iter().any(|view| (view.shape, view.goal_blank) == (shape, blank))
        });
    }

    /// Each call does a little of the work, until the table is there.
    pub fn table(&mut self, shape: Shape, goal_blank: usize, pattern: Places) -> Option<Rc<PatternDatabase>> {
        let (key, size) = ((shape, goal_blank, pattern), pattern.count_ones() as usize);
        let name = || format!("sliding/{}x{}/{goal_blank}/{pattern:x}", shape.width(), shape.height());
        let cache = if shape.area() <= TINY { &NoCache } else { &*self.cache };
        let entry = match self.tables.remove(&key) {
            Some(Entry::Building(mut builder)) => match builder.advance() {
                false => Entry::Building(builder),
                true => {
                    let table = builder.finish();
                    cache.put(&name(), &table.to_bytes(&name()));
                    Entry::Ready(Rc::new(table))
                }
            },
            Some(ready) => ready,
            None => {
                let Poll::Ready(cached) = cache.fetch(&name()) else { return None };
                let space =
                    self.spaces.entry((shape, size)).or_insert_with(|| Rc::new(Space::new(shape, size)));
                match cached.and_then(|bytes| {
                    PatternDatabase::from_bytes(space.clone(), pattern, goal_blank, &name(), &bytes)
                }) {
                    Some(table) => Entry::Ready(Rc::new(table)),
                    None => Entry::Building(Box::new(Builder::new(space.clone(), pattern, goal_blank))),
                }
            }
        };
        match self.tables.entry(key).or_insert(entry) {
            Entry::Ready(table) => Some(table.clone()),
            Entry::Building(_) => None,
        }
    }

    pub fn automaton(&mut self) -> Rc<Automaton> {
        self.automaton.get_or_insert_with(|| Rc::new(Automaton::new())).clone()
    }
}
