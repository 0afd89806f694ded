//! This browser as a [`Device`], and signals that are saved on it.

use std::cell::RefCell;

use leptos::prelude::*;
use rand::Rng;

use super::reactive::on_change;
use crate::browser::clock::{self, SystemClock};
use crate::browser::storage::{self, LocalStorage};
use crate::browser::{document, events};
use crate::language::Text;
use crate::puzzle::PageEvent;
use crate::saves::kept::Listed;
use crate::saves::{Device, Parts, Saved, Shelf, Trouble};
use crate::{profiles, random};

const TICK_MS: u64 = 250;

/// The tab's note of its profile, so that a choice in another tab does not change it at a reload.
const PROFILE: &str = "profile";

thread_local! {
    /// Not a context: it holds no signal, and timers and event handlers need it as much as views do.
    static DEVICE: RefCell<Option<Device>> = const { RefCell::new(None) };
}

/// Call it before any use of the [`device`], whose troubles go to `report`.
pub fn connect(is_shared: fn(&str) -> bool, report: impl Fn(Text) + Send + Sync + 'static) {
    let device = Device::new(Parts {
        storage: Box::new(LocalStorage),
        clock: Box::new(SystemClock),
        random: Box::new(|| random::system().next_u64()),
        report: Box::new(move |trouble| report(explain(trouble))),
        is_shared,
    });
    play_as(profiles::to_open(&device, storage::tab_note(PROFILE).map(|name| Shelf::named(&name))));
}

/// As the profile that plays in this tab sees it.
pub fn device() -> Device {
    DEVICE.with_borrow(Clone::clone).expect("the app connects the device as it starts")
}

/// Only from a page that has no game open.
pub fn play_as(theirs: Device) {
    storage::set_tab_note(PROFILE, theirs.shelf().name());
    DEVICE.set(Some(theirs));
}

fn explain(trouble: Trouble) -> Text {
    let (cause, outcome) = match trouble {
        Trouble::FullOrBlocked => {
            return Text::new(
                "The browser’s storage is full or blocked. You can play on, but progress ends with this tab.",
                "浏览器存储已满或被禁用。可以继续玩，但关闭页面后进度不会保留。",
            );
        }
        Trouble::NewerTab => {
            return Text::new(
                "A newer version is open in another tab, so this tab has stopped saving. Please reload it.",
                "另一个标签页打开了更新的版本，本页已停止保存，请刷新。",
            );
        }
        Trouble::SetAside(cause) => (
            cause,
            Text::new(
                "It has been set aside unchanged; see “Backup and storage” in Settings.",
                "已将它原样搁置，见设置里的“备份与存储”。",
            ),
        ),
        Trouble::LeftInPlace(cause) => (
            cause,
            Text::new(
                "Storage is full, so it stays where it is, and this game is not saved.",
                "存储已满，它仍留在原处，本局不会保存。",
            ),
        ),
    };
    text!("A save could not be opened: {why}.", "有一份存档无法打开：{why}。", why = cause.text())
        .and(&outcome)
}

/// Calls `catch_up` when another tab may have saved something. A tab in the background can miss `storage`.
pub fn follow_other_tabs(catch_up: impl Fn() + Clone + 'static) {
    events::on_window("storage", catch_up.clone());
    events::on_window("visibilitychange", catch_up);
}

/// Tells an open game what happens to it, until its view has gone.
pub fn on_page_event(notice: Callback<PageEvent>) {
    let visibility =
        move || notice.run(if document::is_hidden() { PageEvent::Hidden } else { PageEvent::Shown });
    if document::is_hidden() {
        visibility();
    }
    clock::every(TICK_MS, move || {
        // A game that was waited for may begin in a hidden tab.
        if !document::is_hidden() {
            notice.run(PageEvent::Tick);
        }
    });
    events::on_window("storage", move || notice.run(PageEvent::OtherTab));
    events::on_window("visibilitychange", visibility);
    events::on_window("pagehide", move || notice.run(PageEvent::Hidden));
    events::on_window("pageshow", visibility);
    on_cleanup(move || notice.run(PageEvent::Hidden));
}

/// Lets the change that follows be painted before it is saved, and saves once for a whole gesture.
/// `notice` may be called after its view has gone.
pub fn save_after_paint(notice: impl Fn(PageEvent) + 'static) {
    notice(PageEvent::Gesture);
    clock::after_paint(move || notice(PageEvent::Painted));
}

/// A value that is saved at each change, and follows other tabs. Its default is not saved, so a
/// backup's choice can take its place.
pub fn kept<T: Saved + Listed + Default + PartialEq + Send + Sync + 'static>(key: &str) -> RwSignal<T> {
    follow(key.to_owned(), device().load(key).unwrap_or_default())
}

/// [`kept`], for a value that is loaded or made already. It is saved at once.
pub fn keep<T: Saved + Listed + PartialEq + Send + Sync + 'static>(key: &str, value: T) -> RwSignal<T> {
    device().store(key, &value);
    follow(key.to_owned(), value)
}

fn follow<T: Saved + Listed + PartialEq + Send + Sync + 'static>(key: String, value: T) -> RwSignal<T> {
    let (value, own_key) = (RwSignal::new(value), key.clone());
    on_change(value, move || device().store(&own_key, &*value.read()));
    follow_other_tabs(move || {
        if let Some(saved) = device().peek::<T>(&key).filter(|saved| *saved != *value.read_untracked()) {
            value.set(saved);
        }
    });
    value
}
