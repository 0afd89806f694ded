//! A device for tests: storage in memory, a clock that moves when told, and any number of tabs.

use std::sync::{Arc, Mutex, MutexGuard};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::{
    Clock, Device, FullOrBlocked, Parts, Reader, SaveError, SaveMap, Saved, Storage, Trouble, Writer,
};
use crate::date::Date;

pub const DAY_MS: u64 = 86_400_000;
/// The start of 25 December 2026.
const START_MS: u64 = 1_798_156_800_000;

struct State {
    saves: SaveMap,
    /// The most bytes that the keys and saves may take.
    capacity: Option<usize>,
    now: u64,
    today: Date,
    rng: ChaCha8Rng,
    troubles: Vec<Trouble>,
}

#[derive(Clone)]
pub struct Phone(Arc<Mutex<State>>);

pub fn bytes_of(saves: &SaveMap) -> usize {
    saves.iter().map(|(key, save)| key.len() + save.len()).sum()
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        Self::holding::<&str>(seed, [])
    }

    pub fn holding<T: Into<String>>(seed: u64, saves: impl IntoIterator<Item = (T, T)>) -> Self {
        Self(Arc::new(Mutex::new(State {
            saves: saves.into_iter().map(|(key, save)| (key.into(), save.into())).collect(),
            capacity: None,
            now: START_MS,
            today: Date::new(2026, 12, 25).unwrap(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            troubles: Vec::new(),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn tab(&self) -> Device {
        self.tab_sharing(|_| false)
    }

    pub fn tab_sharing(&self, is_shared: fn(&str) -> bool) -> Device {
        let (for_random, for_report) = (self.clone(), self.clone());
        Device::new(Parts {
            storage: Box::new(self.clone()),
            clock: Box::new(self.clone()),
            random: Box::new(move || for_random.state().rng.next_u64()),
            report: Box::new(move |trouble| for_report.state().troubles.push(trouble)),
            is_shared,
        })
    }

    pub fn saves(&self) -> SaveMap {
        self.state().saves.clone()
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.state().troubles.clone()
    }

    pub fn leave_room_for(&self, bytes: usize) {
        let mut state = self.state();
        state.capacity = Some(bytes_of(&state.saves) + bytes);
    }

    pub fn wait(&self, ms: u64) {
        let mut state = self.state();
        for _ in state.now / DAY_MS..(state.now + ms) / DAY_MS {
            let number = state.today.number();
            let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
            let next = Date::new(year, month, day + 1).or(Date::new(year, month + 1, 1));
            state.today = next.or(Date::new(year + 1, 1, 1)).unwrap();
        }
        state.now += ms;
    }
}

impl Storage for Phone {
    fn keys(&self) -> Vec<String> {
        // Backwards, since a browser promises no order.
        self.state().saves.keys().rev().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.state().saves.get(key).cloned()
    }

    fn put(&self, key: &str, value: Option<&str>) -> Result<(), FullOrBlocked> {
        let mut state = self.state();
        let before = state.saves.remove(key);
        let Some(value) = value else { return Ok(()) };
        if state.capacity.is_some_and(|most| bytes_of(&state.saves) + key.len() + value.len() > most) {
            state.saves.extend(before.map(|before| (key.to_owned(), before)));
            return Err(FullOrBlocked);
        }
        state.saves.insert(key.to_owned(), value.to_owned());
        Ok(())
    }
}

impl Clock for Phone {
    fn ticks(&self) -> u64 {
        self.now() - START_MS
    }

    fn now(&self) -> u64 {
        self.state().now
    }

    fn today(&self) -> Date {
        self.state().today
    }
}

/// The smallest kind of save.
#[derive(Debug, PartialEq)]
pub struct Count(pub u8);

impl super::kept::Listed for Count {}

impl Saved for Count {
    fn write(&self, save: &mut Writer) {
        save.field("count", &self.0);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        save.parse("count").map(Self)
    }
}
