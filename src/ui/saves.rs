//! Loads and stores saves, and tells the player when either goes wrong.

use std::cell::Cell;

use leptos::prelude::*;

use super::notices;
use super::reactive::effect;
use crate::browser::storage::{self, FullOrBlocked};
use crate::browser::{clock, events, host};
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::{Glance, Playthrough, Puzzle, Shelf, Slot, Visit};
use crate::save::{self, SaveError, Saved};

thread_local! {
    static HAS_WARNED: Cell<bool> = const { Cell::new(false) };
}

fn open(key: &str) -> Option<String> {
    host::note_opened(key);
    storage::get(key)
}

/// A save that cannot be read is set aside intact, never overwritten.
pub fn load<T: Saved>(key: &str) -> Option<T> {
    T::from_save(&open(key)?).map_err(|error| report_unreadable(key, error)).ok()
}

/// Leaves alone what it cannot read, since another tab may be using it.
pub fn peek<T: Saved>(key: &str) -> Option<T> {
    T::from_save(&open(key)?).ok()
}

pub fn glance(key: &str) -> Option<Glance> {
    Glance::read(&storage::get(key)?)
}

/// What the player may come back to in a puzzle: the current game, the last one from a link,
/// the latest unfinished one of another day, and today's.
pub fn at_hand(game: &str) -> Vec<Visit> {
    let today = clock::today();
    let visit = |slot: Slot, link| Visit { link, key: slot.key(game) };
    let daily = |date| visit(Slot::Daily(date), Link::to(game).with("daily", date));
    let is_unfinished = |key: &str| glance(key).is_some_and(|game| game.is_unfinished());
    let other_day =
        |key: &String| Slot::date_of(key, game).filter(|&date| date != today && is_unfinished(key));
    let other_day = storage::keys().iter().filter_map(other_day).max().map(daily);
    let all =
        [Some(visit(Slot::Current, Link::to(game))), peek(&Visit::key(game)), other_day, Some(daily(today))];
    all.into_iter().flatten().collect()
}

/// Calls `catch_up` when another tab may have saved something. A tab in the background can miss `storage`.
pub fn follow_other_tabs(catch_up: impl Fn() + Clone + 'static) {
    events::on_window("storage", catch_up.clone());
    events::on_window("visibilitychange", catch_up);
}

pub fn store(key: &str, value: &impl Saved) {
    write(key, &value.to_save());
}

/// A value that is saved at each change, and follows other tabs.
pub fn kept<T: Saved + PartialEq + Send + Sync + 'static>(
    key: &str,
    otherwise: impl FnOnce() -> T,
) -> RwSignal<T> {
    keep(key.to_owned(), load(key).unwrap_or_else(otherwise))
}

/// [`kept`], for a value that is loaded already.
pub fn keep<T: Saved + PartialEq + Send + Sync + 'static>(key: String, value: T) -> RwSignal<T> {
    let (value, own_key) = (RwSignal::new(value), key.clone());
    effect(move || store(&own_key, &*value.read()));
    follow_other_tabs(move || {
        if let Some(saved) = peek::<T>(&key).filter(|saved| *saved != *value.read_untracked()) {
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
    storage::change_all(&[(key, None), (&free_aside_key(key), Some(&save))])
}

pub fn free_aside_key(key: &str) -> String {
    save::aside_key(key, &|aside| storage::get(aside).is_none())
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
