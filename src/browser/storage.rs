//! `localStorage`, with memory standing in when it is full or blocked.

use std::cell::RefCell;

use leptos::prelude::window;
use web_sys::Storage;

use super::host;

/// Other projects may share the origin, as on `github.io`.
const PREFIX: &str = "puzzlebox:";

/// What this tab holds for a key instead of the storage. It lasts until the tab closes.
#[derive(Clone)]
struct StandIn {
    key: String,
    value: Option<String>,
    /// Whether the stored value must stay as it is.
    is_for_good: bool,
}

thread_local! {
    static STAND_INS: RefCell<Vec<StandIn>> = const { RefCell::new(Vec::new()) };
}

pub struct FullOrBlocked;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored(key: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

fn put(storage: &Storage, key: &str, value: Option<&str>) -> bool {
    let key = format!("{PREFIX}{key}");
    value.map_or_else(|| storage.remove_item(&key), |value| storage.set_item(&key, value)).is_ok()
}

fn stand_in(key: &str) -> Option<StandIn> {
    STAND_INS.with_borrow(|all| all.iter().find(|stand_in| stand_in.key == key).cloned())
}

fn is_left_alone(key: &str) -> bool {
    stand_in(key).is_some_and(|stand_in| stand_in.is_for_good)
}

fn set_stand_in(key: &str, stand_in: Option<StandIn>) {
    STAND_INS.with_borrow_mut(|all| {
        all.retain(|other| other.key != key);
        all.extend(stand_in);
    });
}

/// Every key that has a value.
pub fn keys() -> Vec<String> {
    let stored = storage().map(|storage| js_sys::Object::keys(&storage).to_vec()).unwrap_or_default();
    let stored = stored.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()));
    let mut keys = Vec::from_iter(stored.filter(|key| stand_in(key).is_none()));
    let stand_ins = STAND_INS.with_borrow(Vec::clone).into_iter();
    keys.extend(stand_ins.filter_map(|stand_in| stand_in.value.and(Some(stand_in.key))));
    keys
}

pub fn get(key: &str) -> Option<String> {
    stand_in(key).map_or_else(|| stored(key), |stand_in| stand_in.value)
}

pub fn set(key: &str, value: &str) -> Result<(), FullOrBlocked> {
    write(key, Some(value))
}

pub fn remove(key: &str) {
    let _ = write(key, None);
}

/// Makes all of the changes, or none, and never in memory alone. `None` empties a key.
pub fn change_all(changes: &[(&str, Option<&str>)]) -> Result<(), FullOrBlocked> {
    let is_barred = changes.iter().any(|(key, _)| is_left_alone(key));
    let storage = storage().filter(|_| !is_barred && !host::has_stopped()).ok_or(FullOrBlocked)?;
    let put_all = |values: &[(&str, Option<&str>)]| {
        // Emptied first, so that there is room to move a save.
        values.iter().for_each(|(key, _)| _ = put(&storage, key, None));
        values.iter().all(|&(key, value)| put(&storage, key, value))
    };
    let before = Vec::from_iter(changes.iter().map(|(key, _)| stored(key)));
    if !put_all(changes) {
        put_all(&Vec::from_iter(
            changes.iter().zip(&before).map(|((key, _), value)| (*key, value.as_deref())),
        ));
        return Err(FullOrBlocked);
    }
    changes.iter().for_each(|(key, _)| set_stand_in(key, None));
    Ok(())
}

/// From now on this tab keeps the key in memory, and leaves the stored value alone.
pub fn stop_writing(key: &str) {
    set_stand_in(key, Some(StandIn { key: key.to_owned(), value: None, is_for_good: true }));
}

fn write(key: &str, value: Option<&str>) -> Result<(), FullOrBlocked> {
    let is_for_good = is_left_alone(key);
    let is_written =
        !is_for_good && !host::has_stopped() && storage().is_some_and(|storage| put(&storage, key, value));
    set_stand_in(
        key,
        (!is_written).then(|| StandIn { key: key.to_owned(), value: value.map(str::to_owned), is_for_good }),
    );
    if is_written || is_for_good { Ok(()) } else { Err(FullOrBlocked) }
}
