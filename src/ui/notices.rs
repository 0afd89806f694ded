//! Messages that belong to no one page: banners, and announcements for screen readers.

use std::time::Duration;

use leptos::prelude::*;

use super::reactive::renewed;
use super::widgets::{Action, group, icon_button, paragraph};
use super::words::words;
use crate::language::Text;

const FLASH: Duration = Duration::from_millis(2500);

thread_local! {
    static BANNERS: ArcRwSignal<Vec<(Text, Option<Action>)>> = ArcRwSignal::default();
    static ANNOUNCEMENT: ArcRwSignal<Text> = ArcRwSignal::default();
}

/// Stays until the player closes it.
pub fn show(text: Text) {
    add(text, None);
}

pub fn offer(text: Text, action: Action) {
    add(text, Some(action));
}

/// Goes by itself.
pub fn flash(text: Text) {
    show(text.clone());
    set_timeout(move || close(&text), FLASH);
}

fn add(text: Text, action: Option<Action>) {
    close(&text);
    BANNERS.with(|banners| banners.write().push((text, action)));
}

fn close(text: &Text) {
    BANNERS.with(|banners| banners.write().retain(|(shown, _)| shown != text));
}

/// For a change that sighted players see on the board.
pub fn announce(text: Text) {
    ANNOUNCEMENT.with(|announcement| announcement.set(text));
}

pub fn view() -> AnyView {
    let banner = |(text, action): (Text, Option<Action>)| {
        let (words, action) = (paragraph("", text.clone()), action.map(|action| action.view("offer")));
        let close = icon_button("close", Text::new("Close", "关闭"), move || close(&text));
        group("banner", [words].into_iter().chain(action).chain([close]).collect())
    };
    // The latest only, so that they never cover the board. Closing it shows the one before.
    let latest = renewed(move || BANNERS.with(Get::get).pop().map(banner).into_any());
    view! {
        <div role="alert">{latest}</div>
        <div class="visually-hidden" aria-live="polite">{words(|| ANNOUNCEMENT.with(Get::get))}</div>
    }
    .into_any()
}
