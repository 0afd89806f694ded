//! A field for typing a puzzle. What was typed stays in it, right or wrong.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

use super::{Message, status};
use crate::language::Text;
use crate::ui::reactive::derived;
use crate::ui::words::t;

static ENTRIES: AtomicUsize = AtomicUsize::new(0);

pub struct Entry {
    pub label: Text,
    pub example: &'static str,
    pub submit_label: Text,
    pub typed: RwSignal<String>,
    /// Why the last text that was submitted is refused.
    pub fault: Signal<Option<Text>>,
    pub submit: Callback<()>,
}

impl Entry {
    pub fn view(self) -> AnyView {
        let Self { label, example, submit_label, typed, fault, submit } = self;
        let id = format!("entry-{}", ENTRIES.fetch_add(1, Ordering::Relaxed));
        // A text area keeps the rows of a pasted grid, but Enter should still submit.
        let submit_on_enter = move |event: leptos::ev::KeyboardEvent| {
            if crate::browser::events::is_plain_enter(&event) {
                event.prevent_default();
                submit.run(());
            }
        };
        view! {
            <div class="entry">
                <label for=id.clone()>{t(label)}</label>
                <textarea
                    id=id.clone()
                    rows=move || typed.read().lines().count().clamp(1, 4).to_string()
                    placeholder=example
                    // Above every parser's limit, so that text cut short here is still refused.
                    maxlength="200000"
                    spellcheck="false"
                    autocapitalize="off"
                    enterkeyhint="go"
                    aria-invalid=move || fault.read().is_some().to_string()
                    aria-describedby=format!("{id}-fault")
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:keydown=submit_on_enter
                ></textarea>
                {super::primary_button(submit_label, move || submit.run(()))}
                <div id=format!("{id}-fault")>{status(derived(move || fault.get().map(Message::problem)))}</div>
            </div>
        }
        .into_any()
    }
}

/// A short field with its label beside it. `input_mode` chooses the phone's keyboard.
pub fn field(label: Text, input_mode: &'static str, typed: RwSignal<String>) -> AnyView {
    let read = move |event| typed.set(event_target_value(&event));
    view! { <label class="field">{t(label)}<input type="text" inputmode=input_mode maxlength="200" prop:value=typed on:input=read /></label> }.into_any()
}
