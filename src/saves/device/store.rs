//! The storage by its own keys, as one tab sees it. Where it refuses, memory stands in.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{FullOrBlocked, Parts, Storage, Trouble};
use crate::saves::Change;

/// What this tab holds for a key instead of the storage.
#[derive(Clone)]
struct StandIn {
    key: String,
    value: Option<String>,
    until: Until,
}

#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// The next write of its key is tried by itself.
    ThereIsRoom,
    /// The write is part of a change of several saves, which are stored all together or not at all.
    ThereIsRoomForAll,
    /// The stored value must stay as it is.
    TheTabCloses,
}

pub struct Store {
    pub parts: Parts,
    stand_ins: Mutex<Vec<StandIn>>,
    has_reported_full: AtomicBool,
    /// Inside [`Store::together`].
    is_gathering: AtomicBool,
}

impl Store {
    pub fn new(parts: Parts) -> Self {
        Self {
            parts,
            stand_ins: Mutex::default(),
            has_reported_full: false.into(),
            is_gathering: false.into(),
        }
    }

    fn storage(&self) -> &dyn Storage {
        &*self.parts.storage
    }

    pub fn report(&self, trouble: Trouble) {
        (self.parts.report)(trouble);
    }

    fn stand_ins(&self) -> MutexGuard<'_, Vec<StandIn>> {
        self.stand_ins.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stand_in(&self, key: &str) -> Option<StandIn> {
        self.stand_ins().iter().find(|stand_in| stand_in.key == key).cloned()
    }

    fn drop_stand_in(&self, key: &str) {
        self.stand_ins().retain(|stand_in| stand_in.key != key);
    }

    fn keep_in_memory(&self, key: &str, value: Option<&str>, until: Until) {
        self.drop_stand_in(key);
        self.stand_ins().push(StandIn { key: key.to_owned(), value: value.map(str::to_owned), until });
    }

    fn held_until(&self, key: &str) -> Option<Until> {
        self.stand_in(key).map(|stand_in| stand_in.until)
    }

    pub fn is_only_in_memory(&self, key: &str) -> bool {
        self.stand_in(key).is_some()
    }

    /// From now on, this tab neither sees the stored value nor writes over it.
    pub fn leave_alone(&self, key: &str) {
        self.keep_in_memory(key, None, Until::TheTabCloses);
    }

    /// The keys that have a value, in no order.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage().keys();
        for stand_in in self.stand_ins().iter() {
            keys.retain(|key| *key != stand_in.key);
            if stand_in.value.is_some() {
                keys.push(stand_in.key.clone());
            }
        }
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.stand_in(key) {
            Some(stand_in) => stand_in.value,
            None => self.storage().get(key),
        }
    }

    pub fn put(&self, key: &str, value: Option<&str>) {
        let until = self.held_until(key);
        if until == Some(Until::TheTabCloses) {
            self.keep_in_memory(key, value, Until::TheTabCloses);
        } else if until == Some(Until::ThereIsRoomForAll) || self.is_gathering.load(Ordering::Relaxed) {
            self.together(|| self.keep_in_memory(key, value, Until::ThereIsRoomForAll));
        } else if self.storage().put(key, value).is_ok() {
            self.drop_stand_in(key);
        } else {
            self.keep_in_memory(key, value, Until::ThereIsRoom);
            self.report_full();
        }
    }

    pub fn together<T>(&self, change: impl FnOnce() -> T) -> T {
        let is_inner = self.is_gathering.swap(true, Ordering::Relaxed);
        let outcome = change();
        if !is_inner {
            self.is_gathering.store(false, Ordering::Relaxed);
            let is_gathered = |stand_in: &StandIn| stand_in.until == Until::ThereIsRoomForAll;
            let as_change = |stand_in: &StandIn| (stand_in.key.clone(), stand_in.value.clone());
            let changes =
                Vec::from_iter(self.stand_ins().iter().filter(|one| is_gathered(one)).map(as_change));
            match self.put_all(&self.growing_first(changes)) {
                Ok(()) => self.stand_ins().retain(|stand_in| !is_gathered(stand_in)),
                Err(FullOrBlocked) => self.report_full(),
            }
        }
        outcome
    }

    fn report_full(&self) {
        if !self.has_reported_full.swap(true, Ordering::Relaxed) {
            self.report(Trouble::FullOrBlocked);
        }
    }

    /// What memory holds is stored with the changes, since they may rely on it: an original must not
    /// go while its copy would end with the tab.
    pub fn change_all(&self, changes: &[Change]) -> Result<(), FullOrBlocked> {
        if changes.iter().any(|(key, _)| self.held_until(key) == Some(Until::TheTabCloses)) {
            return Err(FullOrBlocked);
        }
        let mut changes = changes.to_vec();
        for StandIn { key, value, until } in self.stand_ins().iter() {
            if *until != Until::TheTabCloses && changes.iter().all(|(changed, _)| changed != key) {
                changes.push((key.clone(), value.clone()));
            }
        }
        let mut changes = self.growing_first(changes);
        if self.put_all(&changes).is_err() {
            // The other way round makes room to move a save.
            changes.reverse();
            self.put_all(&changes)?;
        }
        self.stand_ins().retain(|stand_in| stand_in.until == Until::TheTabCloses);
        Ok(())
    }

    /// In this order nothing is taken out of the storage until all that is new has fitted in.
    fn growing_first(&self, changes: Vec<Change>) -> Vec<Change> {
        let length = |value: Option<&String>| value.map(String::len);
        let grows = |(key, value): &Change| length(value.as_ref()) > length(self.storage().get(key).as_ref());
        let (mut growing, others): (Vec<_>, Vec<_>) = changes.into_iter().partition(grows);
        growing.extend(others);
        growing
    }

    /// If one is refused, those before it are taken back.
    fn put_all(&self, changes: &[Change]) -> Result<(), FullOrBlocked> {
        let mut written: Vec<(&str, Option<String>)> = Vec::new();
        for (key, value) in changes {
            let before = self.storage().get(key);
            if self.storage().put(key, value.as_deref()).is_err() {
                for (key, before) in written.iter().rev() {
                    // It fitted before.
                    let _ = self.storage().put(key, before.as_deref());
                }
                return Err(FullOrBlocked);
            }
            written.push((key, before));
        }
        Ok(())
    }
}
