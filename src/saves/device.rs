//! A device's storage and clock, as one tab sees them. Where the storage refuses, memory stands in.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::kept::Listed;
use super::{Change, Reader, SaveError, SaveMap, Saved, Writer, aside_key, without_stamp};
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
}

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

struct Shared {
    parts: Parts,
    stand_ins: Mutex<Vec<StandIn>>,
    has_reported_full: AtomicBool,
    /// Inside [`Device::together`].
    is_gathering: AtomicBool,
}

#[derive(Clone)]
pub struct Device(Arc<Shared>);

impl Device {
    pub fn new(parts: Parts) -> Self {
        Self(Arc::new(Shared {
            parts,
            stand_ins: Mutex::default(),
            has_reported_full: false.into(),
            is_gathering: false.into(),
        }))
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.0.parts.clock
    }

    /// A name that no other device will give.
    pub fn new_id(&self) -> String {
        format!("{:x}", self.random() >> 16)
    }

    pub fn random(&self) -> u64 {
        (self.0.parts.random)()
    }

    fn storage(&self) -> &dyn Storage {
        &*self.0.parts.storage
    }

    fn report(&self, trouble: Trouble) {
        (self.0.parts.report)(trouble);
    }

    fn stand_ins(&self) -> MutexGuard<'_, Vec<StandIn>> {
        self.0.stand_ins.lock().unwrap_or_else(PoisonError::into_inner)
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

    /// The keys that start with `prefix` and have a value, in no order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage().keys();
        for stand_in in self.stand_ins().iter() {
            keys.retain(|key| *key != stand_in.key);
            if stand_in.value.is_some() {
                keys.push(stand_in.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.stand_in(key) {
            Some(stand_in) => stand_in.value,
            None => self.storage().get(key),
        }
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
        self.storage().note_opened(key);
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

    /// Empties the key, and keeps its save under another. `public/start.js` does the same after a panic.
    pub fn set_aside(&self, key: &str, cause: SaveError) {
        let aside = aside_key(key, &|aside| self.get(aside).is_none());
        match self.change_all(&[(key.to_owned(), None), (aside, self.get(key))]) {
            Ok(()) => self.report(Trouble::SetAside(cause)),
            Err(FullOrBlocked) => {
                self.keep_in_memory(key, None, Until::TheTabCloses);
                self.report(Trouble::LeftInPlace(cause));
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
        if without_stamp(&stored) == save && self.stand_in(key).is_none() {
            return;
        }
        if let Err(SaveError::Newer { .. }) = Reader::open(&stored) {
            self.keep_in_memory(key, None, Until::TheTabCloses);
            self.report(Trouble::NewerTab);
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
        let until = self.held_until(key);
        if until == Some(Until::TheTabCloses) {
            self.keep_in_memory(key, value, Until::TheTabCloses);
        } else if until == Some(Until::ThereIsRoomForAll) || self.0.is_gathering.load(Ordering::Relaxed) {
            self.together(|| self.keep_in_memory(key, value, Until::ThereIsRoomForAll));
        } else if self.storage().put(key, value).is_ok() {
            self.drop_stand_in(key);
        } else {
            self.keep_in_memory(key, value, Until::ThereIsRoom);
            self.report_full();
        }
    }

    /// Stores all that `change` writes, or else keeps all of it in memory, until there is room for all.
    pub fn together<T>(&self, change: impl FnOnce() -> T) -> T {
        let is_inner = self.0.is_gathering.swap(true, Ordering::Relaxed);
        let outcome = change();
        if !is_inner {
            self.0.is_gathering.store(false, Ordering::Relaxed);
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
        if !self.0.has_reported_full.swap(true, Ordering::Relaxed) {
            self.report(Trouble::FullOrBlocked);
        }
    }

    /// Stores all of the changes, or none. What memory holds is stored with them, since they may rely
    /// on it: an original must not go while its copy would end with the tab.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::stamp_of;
    use crate::saves::testing::{Count, Phone};

    #[test]
    fn a_save_is_stamped_when_it_changes() {
        let phone = Phone::new(1);
        let tab = phone.tab();
        let stamp_after = |count| {
            phone.wait(10);
            tab.store("x", &Count(count));
            stamp_of(&tab.get("x").unwrap())
        };
        let [first, same, changed] = [1, 1, 2].map(stamp_after);
        assert_eq!((same, changed), (first, first + 20));
    }

    #[test]
    fn with_storage_full_memory_stands_in_and_the_player_is_told_once() {
        let phone = Phone::new(1);
        let tab = phone.tab();
        phone.leave_room_for(0);
        (1..=3).for_each(|count| tab.store("x", &Count(count)));
        assert_eq!((tab.peek("x"), tab.keys("")), (Some(Count(3)), vec!["x".to_owned()]));
        assert_eq!((phone.tab().get("x"), phone.troubles()), (None, vec![Trouble::FullOrBlocked]));
        phone.leave_room_for(1000);
        tab.store("x", &Count(4));
        assert_eq!(phone.tab().peek("x"), Some(Count(4)));
    }

    #[test]
    fn a_save_that_cannot_be_read_is_set_aside_or_else_left_alone() {
        let phone = Phone::holding(1, [("x", "junk"), ("y", "junk")]);
        let tab = phone.tab();
        assert_eq!(tab.load::<Count>("x"), None);
        phone.leave_room_for(0);
        assert_eq!(tab.load::<Count>("y"), None);
        phone.leave_room_for(1000);
        tab.store("y", &Count(1));
        assert_eq!(phone.saves(), Phone::holding(1, [("aside:1:x", "junk"), ("y", "junk")]).saves());
        let damaged = SaveError::NotASave;
        assert_eq!(phone.troubles(), [Trouble::SetAside(damaged), Trouble::LeftInPlace(damaged)]);
    }

    #[test]
    fn what_a_newer_release_saves_is_not_written_over() {
        let phone = Phone::holding(1, [("x", "puzzlebox 99\n")]);
        let tab = phone.tab();
        (1..=2).for_each(|count| tab.store("x", &Count(count)));
        assert_eq!((tab.peek("x"), phone.saves()["x"].as_str()), (Some(Count(2)), "puzzlebox 99\n"));
        assert_eq!(phone.troubles(), [Trouble::NewerTab]);
    }

    #[test]
    fn saves_that_change_together_are_stored_together_or_not_at_all() {
        let phone = Phone::holding(1, [("x", "old")]);
        let (tab, before) = (phone.tab(), phone.saves());
        phone.leave_room_for(10);
        let long = "long".repeat(9);
        tab.together(|| [("x", "new"), ("y", &long)].map(|(key, save)| tab.put(key, Some(save))));
        tab.put("x", Some("end"));
        assert_eq!((phone.saves(), tab.get("x").unwrap()), (before, "end".to_owned()));
        assert_eq!(phone.troubles(), [Trouble::FullOrBlocked]);
        phone.leave_room_for(1000);
        tab.put("x", Some("end"));
        assert_eq!(phone.saves(), Phone::holding(1, [("x", "end"), ("y", &long)]).saves());
    }

    #[test]
    fn a_save_that_does_not_fit_holds_up_no_others() {
        let phone = Phone::new(1);
        let tab = phone.tab();
        phone.leave_room_for(30);
        tab.put("x", Some(&"long".repeat(9)));
        tab.together(|| tab.put("y", Some("short")));
        assert_eq!(phone.saves(), Phone::holding(1, [("y", "short")]).saves());
    }

    #[test]
    fn changes_that_do_not_all_fit_are_taken_back() {
        let phone = Phone::holding(1, [("x", "old")]);
        let before = phone.saves();
        phone.leave_room_for(10);
        let changes = [("x".into(), Some("new".into())), ("y".into(), Some("long".repeat(9)))];
        assert_eq!((phone.tab().change_all(&changes), phone.saves()), (Err(FullOrBlocked), before));
    }
}
