//! A place for what took long to compute, and is worth keeping between visits.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

/// It may lose or damage anything, so users check what they fetch.
pub trait Cache {
    /// Ask again, in a later slice, while the answer is pending.
    fn fetch(&self, name: &str) -> Poll<Option<Vec<u8>>>;
    fn put(&self, name: &str, bytes: &[u8]);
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
