//! The four cards, and the flight of one onto another.

use super::super::expression::Expression;
use super::super::hand::CARDS;
use super::super::rules::{Choice, Table};
use super::numbers::number;
use crate::browser::document;
use crate::ui::prelude::*;

/// A move that has already happened. Pictures of its two cards cover the result until they meet,
/// while the real cards beneath take the next tap.
#[derive(Clone)]
pub struct Flight {
    pub before: Table,
    pub from: usize,
    pub to: usize,
}

pub fn view(
    table: Memo<Table>,
    choice: RwSignal<Choice>,
    flight: Signal<Option<Flight>>,
    tap: Callback<usize>,
) -> AnyView {
    let card = |place: usize| {
        let card = Memo::new(move |_| table.read().card(place).cloned());
        view! {
            <button
                type="button"
                class="number-card"
                id=format!("card-{place}")
                style=corner("", place)
                class:empty=move || card.read().is_none()
                aria-label=words(move || card.read().as_ref().map_or(Text::new("Empty", "空位"), |card| Text::plain(card.value())))
                aria-disabled=move || card.read().is_none().then_some("true")
                aria-pressed=move || (choice.get().card == Some(place)).to_string()
                on:click=move |_| tap.run(place)
            >
                {live(move || card.read().as_ref().map(face).into_any())}
            </button>
        }
    };
    let pictures = |Flight { before, from, to }| {
        let picture = |class: &'static str, place| {
            let style = corner("", place) + &corner("to-", to);
            view! { <div class=class style=style aria-hidden="true">{before.card(place).map(face)}</div> }
        };
        (picture("number-card covered", to), picture("number-card flying", from))
    };
    view! {
        <div class="number-cards" role="group" aria-label=t(Text::new("Cards", "牌"))>
            {(0..CARDS).map(card).collect_view()}
            {renewed(move || flight.get().map(pictures).into_any())}
        </div>
    }
    .into_any()
}

/// Moves the focus one card that way, or to the first card.
pub fn move_focus(down: isize, right: isize) {
    let from = (0..CARDS).find(|place| document::is_focused(&format!("#card-{place}")));
    let to = from.map_or(0, |from| from ^ (2 * down.unsigned_abs() + right.unsigned_abs()));
    document::focus(&format!("#card-{to}"));
}

fn corner(prefix: &str, place: usize) -> String {
    format!("--{prefix}row:{};--{prefix}column:{};", place / 2, place % 2)
}

fn face(card: &Expression) -> AnyView {
    let value = card.value();
    let digits = value.numerator().to_string().len().max(value.denominator().to_string().len());
    let origin = (!card.is_card()).then(|| view! { <small>{card.to_string()}</small> });
    view! { <span class="value" style=format!("--digits:{digits}")>{number(value)}</span>{origin} }.into_any()
}
