//! `localStorage`, with memory standing in when it is full or blocked.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

/// Other projects may share the origin, as on `github.io`.
const PREFIX: &str = "puzzlebox:";

thread_local! {
    /// What could not be written; it lasts until the tab closes.
    static UNWRITTEN: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub struct OnlyInMemory;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let unwritten = UNWRITTEN.with_borrow(|entries| entries.iter().find(|entry| entry.0 == key).cloned());
    unwritten.map(|(_, value)| value).or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub fn set(key: &str, value: &str) -> Result<(), OnlyInMemory> {
    let written = storage().and_then(|storage| storage.set_item(&format!("{PREFIX}{key}"), value).ok());
    UNWRITTEN.with_borrow_mut(|entries| {
        entries.retain(|entry| entry.0 != key);
        entries.extend(written.is_none().then(|| (key.to_owned(), value.to_owned())));
    });
    written.ok_or(OnlyInMemory)
}

pub fn remove(key: &str) {
    UNWRITTEN.with_borrow_mut(|entries| entries.retain(|entry| entry.0 != key));
    let _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}
