//! Messages that belong to no one page: a banner, and announcements for screen readers.

use leptos::prelude::*;

use super::widgets::icon_button;
use super::words::{t, words};
use crate::language::Text;

thread_local! {
    static BANNER: ArcRwSignal<Option<Text>> = ArcRwSignal::new(None);
    static ANNOUNCEMENT: ArcRwSignal<Text> = ArcRwSignal::default();
}

/// Stays until the player closes it.
pub fn show(text: Text) {
    BANNER.with(|banner| banner.set(Some(text)));
}

/// For a change that sighted players see on the board.
pub fn announce(text: Text) {
    ANNOUNCEMENT.with(|announcement| announcement.set(text));
}

pub fn view() -> AnyView {
    let banner = |text| {
        let close =
            icon_button("close", Text::new("Close", "关闭"), || BANNER.with(|banner| banner.set(None)));
        view! { <div class="banner"><p>{t(text)}</p>{close}</div> }
    };
    view! {
        <div role="alert">{move || BANNER.with(Get::get).map(banner)}</div>
        <div class="visually-hidden" aria-live="polite">{words(|| ANNOUNCEMENT.with(Get::get))}</div>
    }
    .into_any()
}
