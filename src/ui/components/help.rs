//! The sheet that says how to play.

use leptos::prelude::*;

use super::ReadAloud;
use crate::language::Text;
use crate::ui::words::{self, t};

pub const UNDO_KEYS: (Text, Text) =
    (Text::new("Ctrl+Z, Ctrl+Y", "Ctrl+Z、Ctrl+Y"), Text::new("Undo, redo", "撤销、重做"));

/// What is needed to begin stands first, as pictures and a paragraph. The rest is a tap away.
#[component]
pub fn HowToPlay(
    /// Each with its caption.
    pictures: Vec<(AnyView, Text)>,
    paragraphs: &'static [Text],
    /// The keys, and what they do.
    keys: &'static [(Text, Text)],
) -> impl IntoView {
    let picture = |(picture, caption): (AnyView, Text)| {
        view! {
            <li>
                <div aria-hidden="true">{picture}</div>
                <p>{t(caption)}</p>
            </li>
        }
    };
    let key = |(keys, effect): (Text, Text)| {
        view! {
            <dt>
                <kbd>{t(keys)}</kbd>
            </dt>
            <dd>{t(effect)}</dd>
        }
    };
    let mut paragraphs = paragraphs.iter().map(|text| view! { <p>{t(text.clone())}</p> });
    view! {
        <ol class="help-pictures">{pictures.into_iter().map(picture).collect_view()}</ol>
        <div class="read-aloud">
            {paragraphs.next()}<ReadAloud selector=".sheet-body :is(.read-aloud, details) p" />
        </div>
        <details class="more-choices">
            <summary>{t(words::MORE)}</summary>
            <div>{paragraphs.collect_view()}</div>
        </details>
        <section class="keyboard-help">
            <h3>{t(Text::new("Keyboard", "键盘"))}</h3>
            <dl class="keys">{keys.iter().cloned().map(key).collect_view()}</dl>
        </section>
    }
}

/// A small board in the style of a game's miniature. In `cells`, `_` is a blank, and `*` marks a cell.
pub fn sketch(class: &'static str, cells: &'static str) -> AnyView {
    let cell = |cell: &'static str| {
        let shown = cell.trim_matches(['*', '_']);
        view! {
            <b class:blank=shown.is_empty() class:marked=cell.ends_with('*')>
                {shown}
            </b>
        }
    };
    view! { <div class=class>{cells.split(' ').map(cell).collect_view()}</div> }.into_any()
}
