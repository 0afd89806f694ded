//! The cards, and the flight of one onto another.

use super::numbers::number;
use crate::browser::document;
use crate::cards::{Card, Suit};
use crate::games::twenty_four::choice::Choice;
use crate::games::twenty_four::expression::Expression;
use crate::games::twenty_four::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

/// A move that has already happened. Pictures of its two cards cover the result until they meet,
/// while the real cards beneath take the next tap.
#[derive(Clone)]
pub struct Flight {
    pub before: Position,
    pub from: usize,
    pub to: usize,
}

pub fn view(
    position: Memo<Position>,
    choice: RwSignal<Choice>,
    flight: Signal<Option<Flight>>,
    as_playing_cards: Memo<bool>,
    tap: Callback<usize>,
) -> AnyView {
    let count = memo(move || position.read().hand().cards().len());
    renewed(move || {
        let (count, as_playing_cards) = (count.get(), as_playing_cards.get());
        untrack(|| laid_out(position, choice, flight, Layout { count, as_playing_cards }, tap))
    })
}

#[derive(Clone, Copy)]
struct Layout {
    count: usize,
    as_playing_cards: bool,
}

fn columns(count: usize) -> usize {
    count.div_ceil(2).max(2)
}

fn laid_out(
    position: Memo<Position>,
    choice: RwSignal<Choice>,
    flight: Signal<Option<Flight>>,
    layout: Layout,
    tap: Callback<usize>,
) -> AnyView {
    let card = |place: usize| {
        let card = memo(move || position.read().card(place).cloned());
        view! {
            <button
                type="button"
                class="number-card"
                id=format!("card-{place}")
                prop:style=layout.corner("", place)
                class:empty=move || card.read().is_none()
                aria-label=words(move || card.read().as_ref().map_or(Text::new("Empty", "空位"), |card| Text::plain(card.value())))
                aria-disabled=move || card.read().is_none().then_some("true")
                aria-pressed=move || (choice.get().card == Some(place)).to_string()
                on:click=move |_| tap.run(place)
            >
                {live(move || card.read().as_ref().map(|card| layout.face(card, place)).into_any())}
            </button>
        }
    };
    let pictures = move |Flight { before, from, to }| {
        let picture = |class: &'static str, place| {
            let style = layout.corner("", place) + &layout.corner("to-", to);
            view! { <div class=class prop:style=style aria-hidden="true">{before.card(place).map(|card| layout.face(card, place))}</div> }
        };
        (picture("number-card covered", to), picture("number-card flying", from))
    };
    view! {
        <div class="number-cards repeats" class:tall=layout.as_playing_cards prop:style=layout.grid() role="group" aria-label=t(Text::new("Cards", "牌"))>
            {(0..layout.count).map(card).collect_view()}
            {renewed(move || flight.get().map(pictures).into_any())}
        </div>
    }
    .into_any()
}

/// A small picture of a saved hand, or of a sprint's present one.
pub fn of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    let position = game.position();
    let cards = (0..position.hand().cards().len()).filter_map(|place| position.card(place));
    Some(group("small-hand", cards.map(|card| paragraph("", Text::plain(card.value()))).collect()))
}

/// Moves the focus one card that way, or to the first card.
pub fn move_focus(count: usize, down: isize, right: isize) {
    let from = (0..count).find(|place| document::is_focused(&format!("#card-{place}")));
    let to = from.map_or(Some(0), |from| from.checked_add_signed(down * columns(count) as isize + right));
    to.inspect(|to| document::focus(&format!("#card-{}", to.min(&(count - 1)))));
}

impl Layout {
    fn grid(self) -> String {
        format!("--columns:{};--rows:{}", columns(self.count), self.count.div_ceil(columns(self.count)))
    }

    /// A last row that is short stands in the middle.
    fn corner(self, prefix: &str, place: usize) -> String {
        let (row, column) = (place / columns(self.count), place % columns(self.count));
        let half = if row == 1 && self.count % 2 == 1 { ".5" } else { "" };
        format!("--{prefix}row:{row};--{prefix}column:{column}{half};")
    }

    fn face(self, card: &Expression, place: usize) -> AnyView {
        let rank =
            u8::try_from(card.value().numerator()).ok().filter(|_| self.as_playing_cards && card.is_card());
        rank.and_then(|rank| Card::new(rank, Suit::ALL[place % 4])).map_or_else(|| face(card), playing_card)
    }
}

fn face(card: &Expression) -> AnyView {
    let value = card.value();
    let digits = value.numerator().to_string().len().max(value.denominator().to_string().len());
    let origin = (!card.is_card()).then(|| view! { <small>{card.to_string()}</small> });
    view! { <span class="value" prop:style=format!("--digits:{digits}")>{number(value)}</span>{origin} }
        .into_any()
}
