//! Having instructions and hints read aloud.

use leptos::prelude::*;

use super::{Icon, IconButton};
use crate::browser::{document, speech};
use crate::language::Text;
use crate::spoken;
use crate::ui::preferences::use_preferences;
use crate::ui::reactive::memo;

pub const READ_ALOUD: Text = Text::new("Read aloud", "朗读");
const NOTHING_TO_READ: Text = Text::new("It is your move.", "该你了。");

/// Whether the device has a voice of its own for the language on show.
pub fn has_voice() -> Memo<bool> {
    let (preferences, listed) = (use_preferences(), Trigger::new());
    speech::on_new_voices(move || listed.notify());
    memo(move || {
        listed.track();
        speech::has_voice_for(preferences.language())
    })
}

/// Reads the elements that the selector finds. It is there only for a player who has it on, and only with a voice.
#[component]
pub fn ReadAloud(selector: &'static str) -> impl IntoView {
    let preferences = use_preferences();
    if !untrack(|| preferences.settings()).can_read_aloud {
        return None;
    }
    on_cleanup(speech::stop);
    let last_read = StoredValue::new(String::new());
    let read = move || {
        let (written, language) = (document::text_of(selector), untrack(|| preferences.language()));
        // A second press stops it, unless there is something new to read.
        if speech::is_speaking() && *last_read.read_value() == written {
            return speech::stop();
        }
        let text = if written.is_empty() {
            NOTHING_TO_READ.get(language).to_owned()
        } else {
            spoken::of(&written, language)
        };
        speech::say(&text, language);
        last_read.set_value(written);
    };
    let has_voice = has_voice();
    Some(move || {
        has_voice.get().then(|| view! { <IconButton icon=Icon::Speaker label=READ_ALOUD on_press=read /> })
    })
}
