//! Which profile of a backup is which of this device.

use std::collections::BTreeMap;

use crate::app::kinds;
use crate::profiles::{Deletion, Profile};
use crate::saves::{SaveMap, Saved, Shelf};

/// The saves of a device or a backup, by their owners.
#[derive(Default)]
pub struct Household {
    pub shared: SaveMap,
    pub shelves: BTreeMap<Shelf, SaveMap>,
}

impl Household {
    pub fn of(stored: &SaveMap) -> Self {
        let mut household = Self::default();
        for (stored_key, save) in stored {
            let (shelf, key) = Shelf::of(stored_key);
            let saves = match shelf {
                Shelf::First if kinds::is_shared(&key) => &mut household.shared,
                _ => household.shelves.entry(shelf).or_default(),
            };
            saves.insert(key, save.clone());
        }
        household
    }

    pub fn stored(self) -> SaveMap {
        let mut stored = self.shared;
        for (shelf, saves) in self.shelves {
            stored.extend(saves.into_iter().map(|(key, save)| (shelf.stored_key(&key), save)));
        }
        stored
    }

    fn profile_on(&self, shelf: &Shelf) -> Option<Profile> {
        Profile::from_save(self.shelves.get(shelf)?.get(Profile::KEY)?).ok()
    }

    /// `None` for somebody who has never made a profile.
    fn id_on(&self, shelf: &Shelf) -> Option<String> {
        match shelf {
            Shelf::First => self.profile_on(shelf).map(|profile| profile.id),
            Shelf::Further(id) => Some(id.clone()),
        }
    }

    /// The earliest that is not deleted.
    fn first_shelf(&self) -> Option<&Shelf> {
        let in_use = self.shelves.iter().filter(|(_, saves)| !saves.contains_key(Deletion::KEY));
        let made = |shelf| self.profile_on(shelf).map(|profile| profile.made);
        in_use.map(|(shelf, _)| shelf).min_by_key(|&shelf| (*shelf != Shelf::First, made(shelf)))
    }

    /// The shelf here for one of the backup's. Profiles match by their ids, and somebody who has never
    /// made one is the other side's first.
    pub fn shelf_for(&self, backup: &Self, theirs: &Shelf) -> Shelf {
        let first = if self.shelves.contains_key(&Shelf::First) { self.first_shelf() } else { None };
        let first = first.cloned().unwrap_or_default();
        let Some(id) = backup.id_on(theirs) else { return first };
        match self.shelves.keys().find(|shelf| self.id_on(shelf).as_ref() == Some(&id)) {
            Some(same) => same.clone(),
            None if self.id_on(&first).is_none() && backup.first_shelf() == Some(theirs) => first,
            None => Shelf::Further(id),
        }
    }
}
