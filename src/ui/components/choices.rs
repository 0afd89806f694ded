//! Choosing among a few options.

use leptos::prelude::*;

use super::{Button, ButtonKind};
use crate::language::Text;
use crate::ui::words::t;

/// A labelled row of options, of which at most one is chosen. Options are known by their places.
#[component]
pub fn Choices(
    label: Text,
    #[prop(into)] options: Vec<Text>,
    #[prop(into)] chosen: Signal<Option<usize>>,
    #[prop(into)] on_choose: Callback<usize>,
    #[prop(optional, into)] is_possible: Option<Callback<usize, bool>>,
) -> impl IntoView {
    let option = |(place, name): (usize, Text)| {
        view! {
            <Button
                kind=ButtonKind::Choice
                label=name
                pressed=move || chosen.get() == Some(place)
                enabled=move || is_possible.is_none_or(|is_possible| is_possible.run(place))
                on_press=move || on_choose.run(place)
            />
        }
    };
    view! {
        <fieldset class="choices">
            <legend>{t(label)}</legend>
            <div>{options.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}

/// [`Choices`], for the place of an option in a signal.
#[component]
pub fn Picker(label: Text, #[prop(into)] options: Vec<Text>, chosen: RwSignal<usize>) -> impl IntoView {
    view! { <Choices label options chosen=move || Some(chosen.get()) on_choose=move |place| chosen.set(place) /> }
}

/// A setting that is on or off.
#[component]
pub fn Switch(
    label: Text,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <Button
            kind=ButtonKind::Switch
            label
            pressed=is_on
            on_press=move || on_change.run(!is_on.get_untracked())
        />
    }
}
