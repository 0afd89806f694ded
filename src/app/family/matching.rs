//! Which profile of a backup is which of this device.

use std::collections::BTreeMap;

use crate::app::kinds;
use crate::profiles::Profile;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::results;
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

    /// Whether nothing has been won or learnt there.
    fn is_unused(&self, shelf: &Shelf) -> bool {
        let is_of_play =
            |key: &String| key.starts_with(results::PREFIX) || key.starts_with(CourseProgress::PREFIX);
        self.shelves.get(shelf).is_none_or(|saves| !saves.keys().any(is_of_play))
    }

    /// The shelf here for one of a backup's. Profiles match by their ids. Somebody who has never made one
    /// matches the other side's first shelf, where all play from before profiles lies, and never a later player.
    pub fn shelf_for(&self, backup: &Self, theirs: &Shelf) -> Shelf {
        let Some(id) = backup.id_on(theirs) else { return Shelf::First };
        if let Some(same) = self.shelves.keys().find(|shelf| self.id_on(shelf).as_ref() == Some(&id)) {
            return same.clone();
        }
        let is_first_free = self.id_on(&Shelf::First).is_none();
        if is_first_free && (*theirs == Shelf::First || self.is_unused(&Shelf::First)) {
            Shelf::First
        } else {
            Shelf::Further(id)
        }
    }
}
