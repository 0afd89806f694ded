//! The cards, and the flight of one onto another.

use leptos::html;

use super::numbers::Number;
use crate::browser::document;
use crate::browser::events::{self, Key};
use crate::cards::{Card, Suit};
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::play::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

/// A move that has already happened. Pictures of its two cards cover the result until they meet,
/// while the real cards beneath take the next tap.
#[derive(Clone)]
pub struct Flight {
    pub before: Position,
    /// Any other position ends the flight.
    pub after: Position,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub count: usize,
    pub as_playing_cards: bool,
    pub in_a_row: bool,
}

impl Layout {
    fn columns(self) -> usize {
        if self.in_a_row { self.count } else { self.count.div_ceil(2).max(2) }
    }

    fn grid_style(self) -> String {
        format!("--columns:{};--rows:{}", self.columns(), self.count.div_ceil(self.columns()))
    }

    /// A last row that is short stands in the middle.
    fn place_style(self, prefix: &str, place: usize) -> String {
        let (row, column) = (place / self.columns(), place % self.columns());
        let half = if row == 1 && self.count % 2 == 1 { ".5" } else { "" };
        format!("--{prefix}row:{row};--{prefix}column:{column}{half};")
    }
}

#[component]
pub fn Cards(
    layout: Layout,
    position: Memo<Position>,
    chosen: Memo<Option<usize>>,
    flight: RwSignal<Option<Flight>>,
    on_tap: Callback<usize>,
    /// For cards that are only on show. They leave the arrow keys to any that can be played.
    #[prop(optional)]
    is_still: bool,
) -> impl IntoView {
    let buttons = Vec::from_iter((0..layout.count).map(|_| NodeRef::new()));
    let card = |(place, &node_ref): (usize, &NodeRef<html::Button>)| {
        let card = memo(move || position.read().card(place).cloned());
        view! { <NumberCard layout place card chosen node_ref on_tap /> }
    };
    let cards = buttons.iter().enumerate().map(card).collect_view();
    let last_card = move || {
        let position = position.read();
        position.last_card().map(|_| if position.is_lost() { "misses" } else { "wins" })
    };
    events::on_key(move |key| {
        let Key::Arrow(down, right) = key else { return false };
        if is_still {
            return false;
        }
        move_focus(&buttons, down * layout.columns() as isize + right);
        true
    });
    view! {
        <div
            class=if layout.as_playing_cards { "number-cards repeats tall" } else { "number-cards repeats" }
            data-last-card=last_card
            prop:style=layout.grid_style()
            role="group"
            aria-label=t(Text::new("Cards", "牌"))
        >
            {cards}
            {remounted(move || flight.get().map(|flight| view! { <FlyingCards layout flight /> }))}
        </div>
    }
}

/// A hand as it was dealt, in a row.
#[component]
pub fn StillCards(start: Memo<Position>, as_playing_cards: bool) -> impl IntoView {
    let layout =
        Layout { count: start.read_untracked().hand().cards().len(), as_playing_cards, in_a_row: true };
    let (chosen, flight, on_tap) = (memo(|| None), RwSignal::new(None), Callback::new(|_| {}));
    view! { <Cards layout position=start chosen flight on_tap is_still=true /> }
}

/// By so many places, or to the first card if none has the focus.
fn move_focus(buttons: &[NodeRef<html::Button>], by: isize) {
    let buttons = Vec::from_iter(buttons.iter().filter_map(GetUntracked::get_untracked));
    let to = match buttons.iter().position(|button| document::has_focus_within(button)) {
        Some(from) => from.checked_add_signed(by).unwrap_or(from),
        None => 0,
    };
    if let Some(button) = buttons.get(to).or(buttons.last()) {
        document::focus(button);
    }
}

#[component]
fn NumberCard(
    layout: Layout,
    place: usize,
    card: Memo<Option<Expression>>,
    chosen: Memo<Option<usize>>,
    node_ref: NodeRef<html::Button>,
    on_tap: Callback<usize>,
) -> impl IntoView {
    let label =
        move || card.read().as_ref().map_or(Text::new("Empty", "空位"), |card| Text::plain(card.value()));
    view! {
        <button
            node_ref=node_ref
            type="button"
            class="number-card"
            prop:style=layout.place_style("", place)
            class:empty=move || card.read().is_none()
            aria-label=t(label)
            aria-disabled=move || card.read().is_none().then_some("true")
            aria-pressed=move || aria(chosen.get() == Some(place))
            on:click=move |_| on_tap.run(place)
        >
            {move || card.get().map(|card| view! { <CardFace layout place card /> })}
        </button>
    }
}

#[component]
fn FlyingCards(layout: Layout, flight: Flight) -> impl IntoView {
    let picture = |class: &'static str, place| {
        let style = layout.place_style("", place) + &layout.place_style("to-", flight.to);
        let face = flight.before.card(place).cloned().map(|card| view! { <CardFace layout place card /> });
        view! {
            <div class=class prop:style=style aria-hidden="true">
                {face}
            </div>
        }
    };
    vec![picture("number-card covered", flight.to), picture("number-card flying", flight.from)]
}

#[component]
fn CardFace(layout: Layout, place: usize, card: Expression) -> impl IntoView {
    let value = card.value();
    let rank = u8::try_from(value.numerator()).ok().filter(|_| layout.as_playing_cards && card.is_card());
    if let Some(card) = rank.and_then(|rank| Card::new(rank, Suit::ALL[place % 4])) {
        return view! { <PlayingCard card /> }.into_any();
    }
    let digits = value.numerator().to_string().len().max(value.denominator().to_string().len());
    view! {
        <span class="value" prop:style=format!("--digits:{digits}")>
            <Number value />
        </span>
        {(!card.is_card()).then(|| view! { <small>{card.to_string()}</small> })}
    }
    .into_any()
}

/// A small picture of a saved hand, or of the present one of a series.
pub fn picture_of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    let position = game.position();
    let cards = (0..position.hand().cards().len()).filter_map(|place| position.card(place));
    let cards = cards.map(|card| view! { <p>{card.value().to_string()}</p> });
    Some(view! { <div class="small-hand">{cards.collect_view()}</div> }.into_any())
}
