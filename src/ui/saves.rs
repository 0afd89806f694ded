//! Loads and stores saves, and tells the player when either goes wrong.

use std::cell::Cell;

use leptos::prelude::*;

use super::notices;
use super::reactive::effect;
use crate::browser::events;
use crate::browser::storage::{self, FullOrBlocked};
use crate::language::Text;
use crate::puzzle::{Glance, Playthrough, Puzzle, Shelf, Slot};
use crate::save::{self, SaveError, Saved};

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

/// A save that cannot be read is set aside intact, never overwritten.
pub fn load<T: Saved>(key: &str) -> Option<T> {
    let save = storage::get(key)?;
    T::from_save(&save).map_err(|error| report_unreadable(key, error)).ok()
}

/// Leaves alone what it cannot read, since another tab may be using it.
pub fn peek<T: Saved>(key: &str) -> Option<T> {
    T::from_save(&storage::get(key)?).ok()
}

pub fn glance(key: &str) -> Option<Glance> {
    Glance::read(&storage::get(key)?)
}

pub fn store(key: &str, value: &impl Saved) {
    write(key, &value.to_save());
}

/// A value that is saved at each change, and follows other tabs.
pub fn kept<T: Saved + PartialEq + Send + Sync + 'static>(
    key: &'static str,
    otherwise: impl FnOnce() -> T,
) -> RwSignal<T> {
    let value = RwSignal::new(load(key).unwrap_or_else(otherwise));
    effect(move || store(key, &*value.read()));
    events::on_window("storage", move || {
        if let Some(saved) = peek::<T>(key).filter(|saved| *saved != *value.read_untracked()) {
            value.set(saved);
        }
    });
    value
}

fn write(key: &str, save: &str) {
    if storage::get(key).is_some_and(|stored| save::is_newer(&stored)) {
        storage::stop_writing(key);
        notices::show(Text::new(
            "A newer version is open in another tab, so this tab has stopped saving. Please reload it.",
            "另一个标签页打开了更新的版本，本页已停止保存，请刷新。",
        ));
    }
    if storage::set(key, save).is_err() && !HAS_WARNED.replace(true) {
        notices::show(Text::new(
            "The browser’s storage is full or blocked. You can play on, but progress ends with this tab.",
            "浏览器存储已满或被禁用。可以继续玩，但关闭页面后进度不会保留。",
        ));
    }
}

/// Empties the key, and keeps its save under another. `public/start.js` does the same after a panic.
pub fn set_aside(key: &str) -> Result<(), FullOrBlocked> {
    let Some(save) = storage::get(key) else { return Ok(()) };
    let free_key =
        (1_u32..).map(|number| format!("aside:{number}:{key}")).find(|key| storage::get(key).is_none());
    storage::set(&free_key.unwrap_or_default(), &save).map(|()| storage::remove(key))
}

/// For a save that was set aside, the key that it had.
pub fn former_key(key: &str) -> Option<&str> {
    Some(key.strip_prefix("aside:")?.split_once(':')?.1)
}

/// Swaps a save that was set aside with the one that has taken its place.
pub fn put_back(aside: &str) -> Result<(), FullOrBlocked> {
    let Some((key, save)) = former_key(aside).zip(storage::get(aside)) else { return Ok(()) };
    set_aside(key)?;
    storage::set(key, &save).map(|()| storage::remove(aside))
}

fn report_unreadable(key: &str, error: SaveError) {
    let outcome = if set_aside(key).is_ok() {
        Text::new("It has been set aside unchanged; see Records.", "已将它原样搁置，见“战绩”页。")
    } else {
        storage::stop_writing(key);
        Text::new(
            "Storage is full, so it stays where it is, and this game is not saved.",
            "存储已满，它仍留在原处，本局不会保存。",
        )
    };
    notices::show(
        text!("A save could not be opened: {why}.", "有一份存档无法打开：{why}。", why = error.text())
            .and(&outcome),
    );
}

/// The browser's storage, as a place for games.
pub struct Stored;

impl<P: Puzzle> Shelf<P> for Stored {
    fn load(&self, slot: &Slot) -> Option<Playthrough<P>> {
        load(&slot.key(P::SLUG))
    }

    fn store(&mut self, slot: &Slot, game: Option<&Playthrough<P>>) {
        let key = slot.key(P::SLUG);
        game.map_or_else(|| storage::remove(&key), |game| store(&key, game));
    }
}
