//! Buttons of every kind.

use std::ops::RangeInclusive;
use std::sync::Arc;

use leptos::prelude::*;

use super::Handler;
use crate::language::Text;
use crate::link::Link;
use crate::ui::reactive::derived;
use crate::ui::words::t;

/// One of the symbols in `public/drawings.svg`.
pub fn icon(name: &str) -> AnyView {
    view! { <svg class="icon" aria-hidden="true"><use href=format!("#{name}") /></svg> }.into_any()
}

pub fn icon_button(name: &str, label: Text, press: impl Fn() + Send + Sync + 'static) -> AnyView {
    Action::new(name, label, press).view("icon-button")
}

pub fn primary_button(label: Text, press: impl Fn() + Send + Sync + 'static) -> AnyView {
    Action::new("", label, press).view("button primary")
}

pub fn link_button(label: Text, link: &Link) -> AnyView {
    link_view("button primary", label, link)
}

pub fn link_view(class: &'static str, label: Text, link: &Link) -> AnyView {
    view! { <a class=class href=link.to_string()>{t(label)}</a> }.into_any()
}

/// A button with a label and, unless its name is empty, an icon.
#[derive(Clone)]
pub struct Action {
    icon: String,
    label: Text,
    press: Handler,
    enabled: Option<Signal<bool>>,
    pressed: Option<Signal<bool>>,
    is_for_repeats: bool,
}

impl Action {
    pub fn new(icon: &str, label: Text, press: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            icon: icon.to_owned(),
            label,
            press: Arc::new(press),
            enabled: None,
            pressed: None,
            is_for_repeats: false,
        }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Some(derived(enabled)), ..self }
    }

    /// Makes it a toggle.
    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(derived(pressed)), ..self }
    }

    /// Lets it be tapped in quick succession. Any other button takes a double tap as one.
    pub fn repeating(self) -> Self {
        Self { is_for_repeats: true, ..self }
    }

    pub fn view(self, class: &'static str) -> AnyView {
        let Self { icon: name, label, press, enabled, pressed, is_for_repeats } = self;
        let is_enabled = move || enabled.is_none_or(|enabled| enabled.get());
        view! {
            <button
                type="button"
                class=if is_for_repeats { format!("{class} repeats") } else { class.to_owned() }
                // Unlike `disabled`, this keeps the focus when the last undo disables the button.
                aria-disabled=move || (!is_enabled()).then_some("true")
                aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
                on:click=move |_| if untrack(is_enabled) { press() }
            >
                {(!name.is_empty()).then(|| icon(&name))}
                <span>{t(label)}</span>
            </button>
        }
        .into_any()
    }
}

/// The row of actions under a board.
pub fn actions(actions: Vec<Action>) -> AnyView {
    view! { <div class="actions">{actions.into_iter().map(|action| action.view("action")).collect_view()}</div> }.into_any()
}

/// A labelled row of options, of which at most one is chosen.
pub fn choices(
    label: Text,
    options: Vec<Text>,
    chosen: Signal<Option<usize>>,
    choose: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn shared(
        label: Text,
        options: Vec<Text>,
        chosen: Signal<Option<usize>>,
        choose: Callback<usize>,
    ) -> AnyView {
        let option = |(index, name)| {
            Action::new("", name, move || choose.run(index)).pressed(move || chosen.get() == Some(index))
        };
        choice_row(label, options.into_iter().enumerate().map(option).collect())
    }
    shared(label, options, chosen, Callback::new(choose))
}

/// [`choices`], for the place of an option in a signal.
pub fn picker(label: Text, options: Vec<Text>, chosen: RwSignal<usize>) -> AnyView {
    choices(label, options, derived(move || Some(chosen.get())), move |index| chosen.set(index))
}

/// [`choices`], for options that differ in more than their names.
pub fn choice_row(label: Text, options: Vec<Action>) -> AnyView {
    let options = options.into_iter().map(|option| option.view("choice")).collect_view();
    view! { <fieldset class="choices"><legend>{t(label)}</legend><div>{options}</div></fieldset> }.into_any()
}

/// A setting that is on or off.
pub fn switch(
    label: Text,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    flip: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    Action::new("", label, flip).pressed(is_on).view("switch")
}

/// A [`switch`] for one field of a game's options.
pub fn setting<T: Clone + Send + Sync + 'static>(
    options: RwSignal<T>,
    label: Text,
    field: fn(&mut T) -> &mut bool,
) -> AnyView {
    switch(
        label,
        move || *field(&mut options.get()),
        move || options.update(|options| *field(options) ^= true),
    )
}

/// A number within `range`, with a button on either side to change it by one.
pub fn stepper(
    label: Text,
    range: RangeInclusive<usize>,
    value: Signal<usize>,
    set: Callback<usize>,
) -> AnyView {
    let (least, most) = range.into_inner();
    let less = Action::new("subtract", text!("{label}: less", "减少{label}", label = label), move || {
        set.run(value.get() - 1)
    });
    let more = Action::new("add", text!("{label}: more", "增加{label}", label = label), move || {
        set.run(value.get() + 1)
    });
    let less = less.enabled(move || value.get() > least).repeating().view("icon-button");
    let more = more.enabled(move || value.get() < most).repeating().view("icon-button");
    let shown = derived(move || value.get().to_string());
    view! { <div class="stepper"><span>{t(label)}</span>{less}<output>{shown}</output>{more}</div> }
        .into_any()
}

/// A slider over whole numbers, from 0 to `last`.
pub fn range(label: Text, last: Signal<usize>, value: Signal<usize>, set: Callback<usize>) -> AnyView {
    view! {
        <input
            type="range"
            aria-label=t(label)
            min="0"
            max=move || last.get().to_string()
            prop:value=move || value.get().to_string()
            on:input=move |event| set.run(event_target_value(&event).parse().unwrap_or(0))
        />
    }
    .into_any()
}

/// A heading and what belongs under it.
pub fn section(class: &'static str, title: Text, children: Vec<AnyView>) -> AnyView {
    view! { <section class=class><h2>{t(title)}</h2>{children}</section> }.into_any()
}

/// A plain container.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}
