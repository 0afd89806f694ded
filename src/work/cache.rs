//! A place for what took long to compute, and is worth keeping between visits.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::{Question, Slices, at_once};

/// With the table that has just been added, which is at most 20 MB, the cache stays under 100 MB.
const MOST_TABLE_BYTES: usize = 80_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    /// A solver's tables, which can be built again.
    Tables,
    /// The player's, under names that start with `file/`. They go only when asked.
    Files,
}

impl Contents {
    pub fn of(name: &str) -> Self {
        if name.starts_with("file/") { Self::Files } else { Self::Tables }
    }
}

/// The bytes held, for each kind of [`Contents`].
pub type Sizes = [usize; 2];

/// Which of the entries, given with their sizes, must go. Those `used` of late, the latest last, go last.
pub fn surplus(entries: &[(String, usize)], used: &[String]) -> Vec<String> {
    let mut tables: Vec<_> =
        entries.iter().filter(|(name, _)| Contents::of(name) == Contents::Tables).collect();
    tables.sort_by_key(|(name, _)| used.iter().rposition(|used| used == name));
    let mut bytes: usize = tables.iter().map(|(_, size)| size).sum();
    let mut surplus = Vec::new();
    for (name, size) in tables {
        if bytes > MOST_TABLE_BYTES {
            bytes -= size;
            surplus.push(name.clone());
        }
    }
    surplus
}

/// A cache may lose or damage anything, so users check what they fetch.
pub trait Cache {
    /// Ask again, in a later slice, while the answer is pending.
    fn fetch(&self, name: &str) -> Poll<Option<Vec<u8>>>;
    fn put(&self, name: &str, bytes: &[u8]);

    /// Clears one kind first, if one is given. Only a cache that outlasts the program has anything to tell.
    fn measure(&self, _clear: Option<Contents>) -> Slices<Sizes> {
        at_once(Sizes::default)
    }
}

/// [`Cache::measure`], for the page.
#[derive(Serialize, Deserialize)]
pub struct Measure(pub Option<Contents>);

impl Question for Measure {
    type Answer = Sizes;

    fn answer(self) -> Slices<Sizes> {
        cache().measure(self.0)
    }
}

pub struct NoCache;

impl Cache for NoCache {
    fn fetch(&self, _: &str) -> Poll<Option<Vec<u8>>> {
        Poll::Ready(None)
    }

    fn put(&self, _: &str, _: &[u8]) {}
}

thread_local! {
    static CACHE: RefCell<Rc<dyn Cache>> = RefCell::new(Rc::new(NoCache));
}

/// The worker's cache.
pub fn cache() -> Rc<dyn Cache> {
    CACHE.with_borrow(Rc::clone)
}

pub fn install_cache(cache: Rc<dyn Cache>) {
    CACHE.set(cache);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_used_longest_ago_go_until_the_rest_fit() {
        let entries = ["a", "b", "c", "d", "file/e"].map(|name| (name.to_owned(), 30_000_000));
        assert_eq!(surplus(&entries, &["a", "b", "d", "a"].map(String::from)), ["c", "b"]);
        assert!(surplus(&entries[2..], &[]).is_empty());
    }
}
