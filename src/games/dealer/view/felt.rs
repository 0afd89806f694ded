//! The seats, and the cards that all may see.

use super::faces::FaceRow;
use super::seat::{self, KittyTakers};
use super::table::Table;
use super::{KITTY, hand};
use crate::games::dealer::face::Face;
use crate::games::dealer::preset::{Preset, STREETS};
use crate::games::dealer::round::Event;
use crate::ui::prelude::*;

const STREET_NAMES: [Text; STREETS.len()] = [
    Text::new("Deal the flop", "发翻牌"),
    Text::new("Deal the turn", "发转牌"),
    Text::new("Deal the river", "发河牌"),
];

#[component]
pub fn Felt(table: Table) -> impl IntoView {
    let seats = table.round.read().setup().layout().seats;
    view! {
        <div
            class="felt table"
            prop:style=format!("--seats:{seats}")
            tabindex="0"
            role="group"
            aria-label=t(Text::new("Table", "牌桌"))
        >
            <div class="seats">{(0..seats).map(|seat| view! { <Seat table seat /> }).collect_view()}</div>
            {move || {
                table.round.track();
                view! { <Middle table /> }
            }}
            <div class="cut" aria-hidden="true">
                <i class="stock"></i>
                <i class="stock"></i>
            </div>
        </div>
    }
}

#[component]
fn Seat(table: Table, seat: usize) -> impl IntoView {
    let (round, setup) = (table.round, table.round.read().setup().clone());
    let turn = (seat + setup.layout().seats - setup.first()) % setup.layout().seats;
    let count = move || hand::cards(round.read().holding(seat).left().len());
    let role = move || match round.read().aside_holder() {
        Some(holder) if holder == seat => Text::new("Took the kitty", "拿了底牌"),
        _ if turn == 0 => Text::new("Dealt first", "先发"),
        _ => Text::default(),
    };
    view! {
        <button
            type="button"
            class="seat"
            prop:style=format!("--turn:{turn}")
            on:click=move |_| seat::open(table, seat)
        >
            <span class="backs" aria-hidden="true">
                <i></i>
                <i></i>
                <i></i>
            </span>
            <b>{t(setup.seat_name(seat))}</b>
            <span>{t(count)}</span>
            <small>{t(role)}</small>
        </button>
    }
}

/// As it is at one moment.
#[component]
fn Middle(table: Table) -> impl IntoView {
    let round = table.round.get();
    let (setup, layout) = (round.setup(), round.setup().layout());
    let common_name = if setup.preset() == Preset::Holdem { Text::new("Board", "公共牌") } else { KITTY };
    let last_play = round.last_play().map(|(seat, faces)| {
        let label = text!("{name} played", "{name} 出了", name = setup.seat_name(seat));
        view! { <Pile label faces=faces.to_vec() /> }
    });
    let (aside, stock) = (layout.aside, round.stock_left());
    let stock = layout.may_draw.then(|| view! { <p>{t(text!("Stock: {stock}", "牌堆剩 {stock} 张"))}</p> });

    let button = |label: Text, event: Event| {
        round.allows(&event).then(|| view! { <Button label on_press=move || table.apply(event.clone()) /> })
    };
    let turn_up = button(text!("Turn up the kitty ({aside})", "翻开 {aside} 张底牌"), Event::TurnUpAside);
    let street = STREET_NAMES.into_iter().nth(round.streets()).and_then(|name| button(name, Event::Street));
    let choose_taker = move || {
        table
            .sheets
            .open(Text::new("Who takes the kitty?", "底牌给谁？"), move || view! { <KittyTakers table /> })
    };
    let give = round
        .allows(&Event::GiveAside(0))
        .then(|| view! { <Button label=Text::new("Give the kitty to…", "底牌给…") on_press=choose_taker /> });
    view! {
        <div class="middle">
            <Pile label=common_name faces=round.common_cards() />
            {last_play}
            {stock}
            <div class="button-row">{turn_up}{give}{street}</div>
        </div>
    }
}

#[component]
fn Pile(label: Text, faces: Vec<Face>) -> impl IntoView {
    (!faces.is_empty()).then(|| {
        view! {
            <div>
                <p>{t(label)}</p>
                <FaceRow faces />
            </div>
        }
    })
}
