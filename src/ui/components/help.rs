//! The sheet that says how to play.

use leptos::prelude::*;

use crate::language::Text;
use crate::ui::words::t;

pub const UNDO_KEYS: (Text, Text) =
    (Text::new("Ctrl+Z, Ctrl+Y", "Ctrl+Z、Ctrl+Y"), Text::new("Undo, redo", "撤销、恢复"));

#[component]
pub fn HowToPlay(
    paragraphs: &'static [Text],
    /// The keys, and what they do.
    keys: &'static [(Text, Text)],
) -> impl IntoView {
    let key = |(keys, effect): (Text, Text)| {
        view! {
            <dt>
                <kbd>{t(keys)}</kbd>
            </dt>
            <dd>{t(effect)}</dd>
        }
    };
    view! {
        {paragraphs.iter().map(|text| view! { <p>{t(text.clone())}</p> }).collect_view()}
        <section class="keyboard-help">
            <h3>{t(Text::new("Keyboard", "键盘"))}</h3>
            <dl class="keys">{keys.iter().cloned().map(key).collect_view()}</dl>
        </section>
    }
}
