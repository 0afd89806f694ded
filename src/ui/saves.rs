//! Loads and stores saves, and tells the player when either goes wrong.

use std::cell::Cell;

use super::notices;
use crate::browser::storage;
use crate::language::Text;
use crate::save::{SaveError, Saved};

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

/// A save that cannot be read is set aside intact, never overwritten.
pub fn load<T: Saved>(key: &str) -> Option<T> {
    let save = storage::get(key)?;
    T::from_save(&save).map_err(|error| set_aside(key, &save, error)).ok()
}

pub fn store(key: &str, value: &impl Saved) {
    write(key, &value.to_save());
}

fn write(key: &str, save: &str) {
    if storage::set(key, save).is_err() && !HAS_WARNED.replace(true) {
        notices::show(Text::new(
            "The browser’s storage is full or blocked. You can play on, but progress ends with this tab.",
            "浏览器存储已满或被禁用。可以继续玩，但关闭页面后进度不会保留。",
        ));
    }
}

fn set_aside(key: &str, save: &str, error: SaveError) {
    let free_key = (1_u32..).map(|number| format!("aside:{number}:{key}")).find(|key| storage::get(key).is_none());
    // Removing first makes room for the copy in a full storage.
    storage::remove(key);
    write(&free_key.unwrap_or_default(), save);
    notices::show(text!(
        "A save could not be opened: {why}. It has been set aside unchanged.",
        "有一份存档无法打开：{why}。已将它原样另存。",
        why = error.text(),
    ));
}
