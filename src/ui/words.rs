//! Puts [`Text`] on screen in the chosen language, and again when that changes.

use leptos::prelude::*;

use super::settings;
use crate::language::Text;
use crate::ui::reactive::derived;

pub fn t(text: Text) -> Signal<String> {
    derived(move || say(&text))
}

/// For text that follows other signals.
pub fn words(text: impl Fn() -> Text + Send + Sync + 'static) -> Signal<String> {
    derived(move || say(&text()))
}

pub fn say(text: &Text) -> String {
    text.get(settings::language()).to_owned()
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
