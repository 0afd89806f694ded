//! Everything that the player has begun and can go on with.

use super::kinds::{self, DISCARDS, LISTINGS};
use crate::saves::Device;
use crate::saves::kept::{Listing, Unfinished};
use crate::sorting;

/// The latest first.
pub fn all(device: &Device) -> Vec<Unfinished> {
    let listed = |key: &String| match LISTINGS[kinds::of(key)?] {
        Listing::While(unfinished) => unfinished(device, key),
        Listing::Never => None,
    };
    let mut all = Vec::from_iter(device.keys("").iter().filter_map(listed));
    sorting::by(&mut all, |one, other| (other.stamp, &other.key).cmp(&(one.stamp, &one.key)));
    all
}

pub fn discard(device: &Device, key: &str) {
    if let Some(kind) = kinds::of(key) {
        DISCARDS[kind](device, key);
    }
}
