//! Plain words, and the panels that hold them.

use leptos::prelude::*;

use crate::language::Text;
use crate::ui::words::t;

/// A quiet paragraph.
#[component]
pub fn Note(#[prop(into)] text: Signal<Text>) -> impl IntoView {
    view! { <p class="note">{t(text)}</p> }
}

/// A small, centred line.
#[component]
pub fn Caption(#[prop(into)] text: Signal<Text>) -> impl IntoView {
    view! { <p class="caption">{t(text)}</p> }
}

#[component]
pub fn Panel(title: Text, children: Children) -> impl IntoView {
    view! {
        <section class="panel">
            <h2>{t(title)}</h2>
            {children()}
        </section>
    }
}
