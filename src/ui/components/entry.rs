//! Fields for typing. What was typed stays in them, right or wrong.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::{Button, ButtonKind, Message, Status, aria};
use crate::browser::{document, events};
use crate::language::Text;
use crate::ui::words::t;

/// Above every parser's limit, so that text cut short here is still refused.
const LONGEST_ENTRY: &str = "200000";

/// Gives each entry an id of its own.
static ENTRIES: AtomicUsize = AtomicUsize::new(0);

/// For a puzzle, a backup or anything else that is checked once it is submitted.
#[component]
pub fn Entry(
    label: Text,
    #[prop(optional)] example: &'static str,
    submit_label: Text,
    typed: RwSignal<String>,
    /// Why the last text that was submitted is refused.
    #[prop(into)]
    fault: Signal<Option<Text>>,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(optional)] takes_focus: bool,
    /// For keys of the page's own, which type at the caret.
    #[prop(optional)]
    text_area: NodeRef<leptos::html::Textarea>,
) -> impl IntoView {
    let id = format!("entry-{}", ENTRIES.fetch_add(1, Ordering::Relaxed));
    let fault_id = format!("{id}-fault");
    // A touch screen's keyboard would cover the app's own keys.
    if takes_focus && !document::has_touch_screen() {
        document::focus_soon(text_area);
    }
    // A text area keeps the rows of a pasted grid, but Enter should still submit.
    let submit_on_enter = move |key: KeyboardEvent| {
        if events::is_plain_enter(&key) {
            key.prevent_default();
            on_submit.run(());
        }
    };
    view! {
        <div class="entry">
            <label for=id.clone()>{t(label)}</label>
            <textarea
                node_ref=text_area
                id=id.clone()
                rows=move || typed.read().lines().count().clamp(1, 4).to_string()
                placeholder=example
                maxlength=LONGEST_ENTRY
                spellcheck="false"
                autocapitalize="off"
                enterkeyhint="go"
                aria-invalid=move || aria(fault.read().is_some())
                aria-describedby=fault_id.clone()
                prop:value=typed
                on:input=move |input| typed.set(event_target_value(&input))
                on:keydown=submit_on_enter
            ></textarea>
            <Button kind=ButtonKind::Primary label=submit_label on_press=on_submit />
            <div id=fault_id.clone()>
                <Status message=move || fault.get().map(Message::problem) />
            </div>
        </div>
    }
}

/// A short field with its label beside it.
#[component]
pub fn Field(
    label: Text,
    typed: RwSignal<String>,
    /// Chooses a phone's keyboard.
    #[prop(optional)]
    is_numeric: bool,
    #[prop(default = 200)] longest: usize,
) -> impl IntoView {
    view! {
        <label class="field">
            {t(label)}
            <input
                type="text"
                inputmode=if is_numeric { "numeric" } else { "text" }
                maxlength=longest.to_string()
                prop:value=typed
                on:input=move |input| typed.set(event_target_value(&input))
            />
        </label>
    }
}
