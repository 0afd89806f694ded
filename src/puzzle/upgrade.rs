//! Moves the games that version 1 saved on this device into the present form.

use super::library::{self, Current};
use super::version_1::{self, Slot};
use super::{SavedGame, join};
use crate::saves::{self, Device, Reader, SaveMap, Saved, Writer, fingerprint};

/// Lists the fingerprints of the games that have been brought in. They may have been won since, and must not come
/// back if their old saves do: a tab of version 1 writes its own again, and the first release of version 2 kept them.
const COPIED: &str = "device:upgraded";

/// Of the play in a save of version 2. The clock is left out, since it runs in a tab that is only looked at.
fn play_in(text: &str) -> String {
    let names = ["id", "setup", "moves", "played", "hints", "looked", "progress"];
    let fields = Reader::open(text).map(|save| names.map(|name| save.raw(name).unwrap_or_default()));
    fingerprint(&fields.unwrap_or_default().join("\n"))
}

pub fn is_needed(device: &Device) -> bool {
    device.keys("").iter().any(|key| version_1::parse_key(key).is_some())
}

/// Afterwards it is no longer needed. Without room, the change is made in memory, and again at the next visit.
pub fn run(device: &Device) {
    let note = device.get(COPIED).unwrap_or_default();
    let listed = Reader::open(&note).ok().and_then(|note| note.raw("copied")).unwrap_or_default();
    let mut copied = Vec::from_iter(listed.split_whitespace().map(str::to_owned));
    let mut before = device.saves(library::PREFIX);
    before.extend(device.saves(Current::PREFIX));
    let mut after = before.clone();
    let mut removals = Vec::new();
    for (key, old_text) in device.saves("") {
        let Some((game, slot)) = version_1::parse_key(&key) else { continue };
        if slot != Slot::Visit {
            let (new_key, text) = match version_1::upgrade(game, &slot, &old_text) {
                Ok(upgraded) => upgraded,
                Err(cause) => {
                    device.set_aside(&key, cause);
                    continue;
                }
            };
            if !copied.contains(&play_in(&text)) {
                copied.push(play_in(&text));
                if let Some(key) = join::add(&mut after, &new_key, &text) {
                    follow_slot(&mut after, &slot, key);
                }
            }
        }
        removals.push((key, None));
    }
    let mut note = Writer::new(2);
    note.field("copied", &copied.join(" "));
    after.insert(COPIED.to_owned(), note.finish());
    let changes = [saves::changes(&before, &after), removals].concat();
    if device.change_all(&changes).is_err() {
        device.together(|| changes.iter().for_each(|(key, save)| device.put(key, save.as_deref())));
    }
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
