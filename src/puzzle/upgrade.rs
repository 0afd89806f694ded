//! Brings in the games that version 1 saved on this device.
//!
//! A tab of that release may still be open, and would set aside any save of its own that had changed
//! form. So its saves are copied, not moved, and copied again whenever that tab has played on. They
//! go once it has been silent for a month.

use std::collections::BTreeSet;

use super::library::{self, Current};
use super::version_1::{self, Slot};
use super::{SavedGame, join};
use crate::language::joined;
use crate::saves::{self, Change, Device, Reader, SaveError, SaveMap, Saved, Writer, fingerprint, stamp_of};

const KEY: &str = "device:upgraded";
const KEPT_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// The fingerprints of the old saves as they were last copied.
#[derive(Default, PartialEq)]
struct Copied(BTreeSet<String>);

impl Saved for Copied {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("copied", &joined(&self.0, " "));
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self(save.required("copied")?.split_whitespace().map(str::to_owned).collect()))
    }
}

/// Of the play in a save of version 2. The clock is left out, since it runs in a tab that is only looked at.
fn play_in(text: &str) -> String {
    let names = ["id", "setup", "moves", "played", "hints", "looked", "progress"];
    let fields = Reader::open(text).map(|save| names.map(|name| save.raw(name).unwrap_or_default()));
    fingerprint(&fields.unwrap_or_default().join("\n"))
}

/// Whether [`run`] has anything to look at.
pub fn is_needed(device: &Device) -> bool {
    device.keys("").iter().any(|key| version_1::parse_key(key).is_some())
}

/// Returns whether any game was copied.
pub fn run(device: &Device) -> bool {
    let last_copied: Option<Copied> = device.peek(KEY);
    let (mut copied, mut old_keys, mut changed_games) = (Copied::default(), Vec::new(), Vec::new());
    for key in device.keys("") {
        let Some((game, slot)) = version_1::parse_key(&key) else { continue };
        if slot != Slot::Visit {
            let stamp = if last_copied.is_some() { device.clock().now() } else { slot.stamp() };
            match version_1::upgrade(game, &slot, &device.get(&key).unwrap_or_default(), stamp) {
                Ok((new_key, text)) => {
                    let play = play_in(&text);
                    if !last_copied.as_ref().is_some_and(|last| last.0.contains(&play)) {
                        changed_games.push((slot, new_key, text));
                    }
                    copied.0.insert(play);
                }
                Err(cause) => {
                    device.set_aside(&key, cause);
                    continue;
                }
            }
        }
        old_keys.push(key);
    }
    let removals: Vec<Change> =
        old_keys.into_iter().map(|key| (key, None)).chain([(KEY.to_owned(), None)]).collect();
    let has_changes = !changed_games.is_empty();
    if has_changes || last_copied.is_none() {
        let copies = copies(device, changed_games, &last_copied.unwrap_or_default());
        write(device, &copies, &copied, &removals);
    } else if device.clock().now() > stamp_of(&device.get(KEY).unwrap_or_default()).saturating_add(KEPT_MS) {
        // If this fails, the next visit tries again.
        try_to_store(device, &[&removals]);
    }
    has_changes
}

/// The changes that bring the games in.
fn copies(device: &Device, changed_games: Vec<(Slot, String, String)>, last_copied: &Copied) -> Vec<Change> {
    let mut here = device.saves(library::PREFIX);
    here.extend(device.saves(Current::PREFIX));
    let mut saves = here.clone();
    for (slot, key, text) in changed_games {
        // A copy that this release has not played on simply follows the old tab, through an undo too.
        let stages = saves.range(key.clone()..).take_while(|(other, _)| other.starts_with(&key));
        let mut as_copied = stages.filter(|(_, copy)| last_copied.0.contains(&play_in(copy)));
        if let Some(follower) = as_copied.next().map(|(key, _)| key.clone()) {
            saves.remove(&follower);
        }
        if let Some(key) = join::add(&mut saves, &key, &text) {
            follow_slot(&mut saves, &slot, key);
        }
    }
    saves::changes(&here, &saves)
}

/// What was the current or the previous game there is so here.
fn follow_slot(saves: &mut SaveMap, slot: &Slot, key: String) {
    let Some((game, origin)) = library::parse_key(&key).filter(|(_, origin)| origin.has_current()) else {
        return;
    };
    let current_key = Current::key_of(game, &origin);
    let mut current =
        saves.get(&current_key).and_then(|text| Current::from_save(text).ok()).unwrap_or_default();
    if *slot == Slot::Previous {
        current.replaced = key;
    } else if current.key != key {
        let old_key = std::mem::replace(&mut current.key, key);
        let old = saves.get(&old_key).and_then(|text| SavedGame::read(&old_key, text).ok());
        if old.is_some_and(|old| !old.is_unfinished()) {
            saves.remove(&old_key);
        }
    }
    saves.insert(current_key, current.to_save());
}

/// Returns whether the storage took the changes.
fn try_to_store(device: &Device, changes: &[&[Change]]) -> bool {
    device.change_all(&changes.concat()).is_ok()
}

fn write(device: &Device, copies: &[Change], copied: &Copied, removals: &[Change]) {
    let note = [(KEY.to_owned(), Some(device.stamped(copied.to_save())))];
    if try_to_store(device, &[copies, &note]) {
        return;
    }
    // There is no room for both forms, so the old one gives way.
    if try_to_store(device, &[copies, removals]) {
        return;
    }
    // The old form stays stored, and the next visit tries again.
    for (key, save) in copies.iter().chain(&note) {
        device.hold(key, save.as_deref());
    }
}
