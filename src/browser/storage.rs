//! `localStorage`, and a tab's `sessionStorage`.

use leptos::prelude::window;

use super::host;
use crate::saves::{FullOrBlocked, Storage};

/// Other projects may share the origin, as on `github.io`.
const PREFIX: &str = "puzzlebox:";

pub struct LocalStorage;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let keys = storage().map(|storage| js_sys::Object::keys(&storage).to_vec()).unwrap_or_default();
        keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned())).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn put(&self, key: &str, value: Option<&str>) -> Result<(), FullOrBlocked> {
        let storage = storage().filter(|_| !host::has_stopped()).ok_or(FullOrBlocked)?;
        let key = format!("{PREFIX}{key}");
        let outcome = match value {
            Some(value) => storage.set_item(&key, value),
            None => storage.remove_item(&key),
        };
        outcome.map_err(|_| FullOrBlocked)
    }

    fn note_opened(&self, key: &str) {
        host::note_opened(key);
    }
}

/// A note that this tab keeps for itself. It outlasts a reload.
pub fn tab_note(name: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&format!("{PREFIX}{name}")).ok()?
}

pub fn set_tab_note(name: &str, note: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(&format!("{PREFIX}{name}"), note);
    }
}
