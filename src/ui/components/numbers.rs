//! Choosing a number, and showing some.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::{Icon, IconButton};
use crate::language::Text;
use crate::ui::words::t;

/// A number within `range`, with a button on either side to change it by one.
#[component]
pub fn Stepper(
    label: Text,
    range: RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let less = text!("{label}: less", "减少{label}", label = label);
    let more = text!("{label}: more", "增加{label}", label = label);
    view! {
        <div class="stepper">
            <span>{t(label)}</span>
            <IconButton
                icon=Icon::Subtract
                label=less
                enabled=move || { value.get() > least }
                repeats=true
                on_press=move || on_change.run(value.get() - 1)
            />
            <output>{move || value.get().to_string()}</output>
            <IconButton
                icon=Icon::Add
                label=more
                enabled=move || { value.get() < most }
                repeats=true
                on_press=move || on_change.run(value.get() + 1)
            />
        </div>
    }
}

/// Over the whole numbers from `least` to `most`.
#[component]
pub fn Slider(
    label: Text,
    #[prop(optional)] least: usize,
    #[prop(into)] most: Signal<usize>,
    #[prop(into)] value: Signal<usize>,
    /// What a screen reader says instead of the bare number.
    #[prop(optional, into)]
    spoken: Option<Signal<Text>>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let spoken = spoken.map(t);
    let read = move |input| {
        let value = event_target_value(&input).parse().unwrap_or(least);
        on_change.run(value.min(most.get_untracked()).max(least));
    };
    view! {
        <input
            type="range"
            aria-label=t(label)
            aria-valuetext=move || spoken.map(|spoken| spoken.get())
            min=least.to_string()
            max=move || most.get().to_string()
            prop:value=move || value.get().to_string()
            on:input=read
        />
    }
}

/// A labelled number, such as the time or the count of moves.
#[component]
pub fn Figure(#[prop(optional)] label: Text, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <p class="figure">
            <span>{t(label)}</span>
            " "
            <b>{value}</b>
        </p>
    }
}

/// Each row has a heading, then its cells.
#[component]
pub fn FigureTable(#[prop(into)] headings: Vec<Text>, rows: Vec<(Text, Vec<Text>)>) -> impl IntoView {
    let column = |heading: Text| view! { <th scope="col">{t(heading)}</th> };
    let row = |(heading, cells): (Text, Vec<Text>)| {
        let cells = cells.into_iter().map(|cell| view! { <td>{t(cell)}</td> });
        view! {
            <tr>
                <th scope="row">{t(heading)}</th>
                {cells.collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>{headings.into_iter().map(column).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
