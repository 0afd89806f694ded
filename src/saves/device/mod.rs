//! A device's storage and clock, as one profile sees them in one tab.

mod store;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use store::Store;

use super::kept::Listed;
use super::{Change, Reader, SaveError, SaveMap, Saved, Shelf, Writer, aside_key, without_stamp};
use crate::date::Date;

#[derive(Debug, PartialEq, Eq)]
pub struct FullOrBlocked;

/// Text by key, shared by all tabs.
pub trait Storage: Send + Sync {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// `None` empties the key.
    fn put(&self, key: &str, value: Option<&str>) -> Result<(), FullOrBlocked>;
    /// Hears of each save before it is parsed, so that one which stops the app can be set aside.
    fn note_opened(&self, _key: &str) {}
}

pub trait Clock: Send + Sync {
    /// Milliseconds on a clock that is never set back, for timing.
    fn ticks(&self) -> u64;
    /// Milliseconds since 1970, for putting saves in order.
    fn now(&self) -> u64;
    /// By the player's own calendar.
    fn today(&self) -> Date;
}

/// What the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Reported once.
    FullOrBlocked,
    /// A newer release writes this save, so this tab has stopped.
    NewerTab,
    SetAside(SaveError),
    /// There was no room to set it aside, so it stays, and this tab does not write its key.
    LeftInPlace(SaveError),
}

pub struct Parts {
    pub storage: Box<dyn Storage>,
    pub clock: Box<dyn Clock>,
    pub random: Box<dyn Fn() -> u64 + Send + Sync>,
    pub report: Box<dyn Fn(Trouble) + Send + Sync>,
    /// Whether a key belongs to the device, so that all profiles have the same save under it.
    pub is_shared: fn(&str) -> bool,
}

#[derive(Clone)]
pub struct Device {
    store: Arc<Store>,
    /// `None` for the [whole](Self::whole) storage.
    shelf: Option<Shelf>,
}

impl Device {
    pub fn new(parts: Parts) -> Self {
        Self { store: Arc::new(Store::new(parts)), shelf: Some(Shelf::First) }
    }

    /// As the profile on that shelf sees it.
    pub fn on(&self, shelf: Shelf) -> Self {
        Self { store: self.store.clone(), shelf: Some(shelf) }
    }

    /// With the saves of all profiles, under the keys that they are stored by.
    pub fn whole(&self) -> Self {
        Self { store: self.store.clone(), shelf: None }
    }

    pub fn shelf(&self) -> Shelf {
        self.shelf.clone().unwrap_or_default()
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.store.parts.clock
    }

    /// A name that no other device will give.
    pub fn new_id(&self) -> String {
        format!("{:x}", self.random() >> 16)
    }

    pub fn random(&self) -> u64 {
        (self.store.parts.random)()
    }

    pub fn is_shared(&self, key: &str) -> bool {
        (self.store.parts.is_shared)(key)
    }

    fn stored_key(&self, key: &str) -> String {
        match &self.shelf {
            Some(further @ Shelf::Further(_)) if !self.is_shared(key) => further.stored_key(key),
            _ => key.to_owned(),
        }
    }

    /// The keys that start with `prefix` and have a value, in no order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for stored in self.store.keys() {
            let key = if self.shelf.is_some() { Shelf::of(&stored).1 } else { stored.clone() };
            if key.starts_with(prefix) && self.stored_key(&key) == stored {
                keys.push(key);
            }
        }
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.store.get(&self.stored_key(key))
    }

    pub fn saves(&self, prefix: &str) -> SaveMap {
        let mut saves = SaveMap::new();
        for key in self.keys(prefix) {
            if let Some(save) = self.get(&key) {
                saves.insert(key, save);
            }
        }
        saves
    }

    fn open(&self, key: &str) -> Option<String> {
        self.store.parts.storage.note_opened(&self.stored_key(key));
        self.get(key)
    }

    /// A save that cannot be read is set aside intact, never overwritten.
    pub fn load<T: Saved>(&self, key: &str) -> Option<T> {
        T::from_save(&self.open(key)?).map_err(|error| self.set_aside(key, error)).ok()
    }

    /// Leaves alone what it cannot read, since another tab may be using it.
    pub fn peek<T: Saved>(&self, key: &str) -> Option<T> {
        T::from_save(&self.open(key)?).ok()
    }

    /// [`peek`](Self::peek), for a save that must not be set aside with the others after a panic.
    pub fn glance<T: Saved>(&self, key: &str) -> Option<T> {
        T::from_save(&self.get(key)?).ok()
    }

    /// Empties the key, and keeps its save under another. `public/start.js` does the same after a panic.
    pub fn set_aside(&self, key: &str, cause: SaveError) {
        let aside = aside_key(key, &|aside| self.get(aside).is_none());
        match self.change_all(&[(key.to_owned(), None), (aside, self.get(key))]) {
            Ok(()) => self.store.report(Trouble::SetAside(cause)),
            Err(FullOrBlocked) => {
                self.store.leave_alone(&self.stored_key(key));
                self.store.report(Trouble::LeftInPlace(cause));
            }
        }
    }

    pub fn store(&self, key: &str, value: &(impl Saved + Listed)) {
        self.store_text(key, value.to_save());
    }

    fn store_text(&self, key: &str, save: String) {
        let stored = self.get(key).unwrap_or_default();
        // The stamp tells when the save last changed, so an equal one leaves it as it is.
        // One that is only in memory gets another try.
        if without_stamp(&stored) == save && !self.store.is_only_in_memory(&self.stored_key(key)) {
            return;
        }
        if let Err(SaveError::Newer { .. }) = Reader::open(&stored) {
            self.store.leave_alone(&self.stored_key(key));
            self.store.report(Trouble::NewerTab);
        }
        self.put(key, Some(&self.stamped(save)));
    }

    pub fn stamped(&self, save: String) -> String {
        Writer::after(save).stamped(self.clock().now())
    }

    pub fn remove(&self, key: &str) {
        self.put(key, None);
    }

    /// Writes the text as it is, to memory if the storage refuses.
    pub fn put(&self, key: &str, value: Option<&str>) {
        self.store.put(&self.stored_key(key), value);
    }

    /// Stores all that `change` writes, or else keeps all of it in memory, until there is room for all.
    pub fn together<T>(&self, change: impl FnOnce() -> T) -> T {
        self.store.together(change)
    }

    /// Stores all of the changes, or none.
    pub fn change_all(&self, changes: &[Change]) -> Result<(), FullOrBlocked> {
        let stored = changes.iter().map(|(key, value)| (self.stored_key(key), value.clone()));
        self.store.change_all(&Vec::from_iter(stored))
    }
}
