//! What is stored, by the categories in which the player can see and clear it.

use super::family::defaults;
use super::kinds::{self, CATEGORIES, EXPIRIES};
use crate::profiles::Profile;
use crate::puzzle::library;
use crate::puzzle::results::Log;
use crate::saves::kept::{Category, Expiry};
use crate::saves::{Change, Device};

/// What only a later release knows goes with the settings.
fn category_of(key: &str, save: &str) -> Category {
    kinds::of(key).map_or(Category::Settings, |kind| CATEGORIES[kind](key, save))
}

/// In bytes, in the order of [`Category::SHOWN`].
pub fn usage(device: &Device) -> [usize; Category::SHOWN.len()] {
    let mut usage = [0; Category::SHOWN.len()];
    for (key, save) in device.saves("") {
        if let Some(bytes) = usage.get_mut(category_of(&key, &save) as usize) {
            *bytes += key.len() + save.len();
        }
    }
    usage
}

pub fn clear(device: &Device, category: Category) {
    let saves = device.saves("").into_iter().filter(|(key, save)| category_of(key, save) == category);
    let removals: Vec<Change> = saves.map(|(key, _)| (key, None)).collect();
    // This also stores what waits in memory, for which there may be room now.
    if device.change_all(&removals).is_err() {
        removals.iter().for_each(|(key, _)| device.remove(key));
    }
    let age = Profile::of(device).age;
    if category == Category::Settings && age.is_child() {
        defaults::apply(device, age);
    }
}

/// Sets aside the games and records that cannot be read, and drops what has had its time.
pub fn tidy(device: &Device) {
    library::set_aside_unreadable(device, library::PREFIX);
    Log::set_aside_unreadable(device);
    for expiry in EXPIRIES {
        if let Expiry::By(drop_expired) = expiry {
            drop_expired(device);
        }
    }
}
