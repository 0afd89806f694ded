//! Entering two hands, by typing or by tapping ranks.

use leptos::ev::KeyboardEvent;

use super::SIDES;
use crate::browser::events;
use crate::cards::landlord::{Rank, Ranks};
use crate::games::landlord::endgame::position::Position;
use crate::games::landlord::rules::notation::{self, MOST_CARDS, Unreadable};
use crate::games::landlord::solve::{PATH, without_last_card};
use crate::games::landlord::table::laid;
use crate::language::joined;
use crate::ui::cards::faces::FaceRow;
use crate::ui::preferences::{Preferences, use_preferences};
use crate::ui::prelude::*;

/// The parameters that hold what has been typed.
const TYPED: [&str; 2] = ["first", "second"];
const EXAMPLE: [&str; 2] = ["2 A A 10 10 7 5", "B K K 9 8 3"];

/// As the pad types it, and [`notation::hand`] reads it.
fn key_name(rank: Rank) -> Text {
    match rank {
        Rank::BLACK_JOKER => Text::new("B", "小王"),
        Rank::RED_JOKER => Text::new("R", "大王"),
        _ => rank.name(),
    }
}

pub fn link_with(position: &Position, preferences: Preferences) -> Link {
    let written = |hand: Ranks| joined(hand.cards().map(|rank| preferences.say(&key_name(rank))), " ");
    let [first, second] = position.ranks().map(written);
    Link::to(PATH).with(TYPED[0], first).with(TYPED[1], second)
}

#[component]
pub fn HandsEditor(link: Link) -> impl IntoView {
    let (router, preferences) = (use_router(), use_preferences());
    let typed = TYPED.map(|name| RwSignal::new(link.get(name).unwrap_or_default().to_owned()));
    let hands = typed.map(|typed| memo(move || notation::hand(&typed.read())));
    let (active, was_submitted) = (RwSignal::new(0), RwSignal::new(false));
    let address = memo(move || Link::to(PATH).with(TYPED[0], typed[0].get()).with(TYPED[1], typed[1].get()));
    on_change(address, move || {
        was_submitted.set(false);
        router.rewrite(&address.get());
    });
    effect(move || router.point_tab(address.get()));

    let both = memo(move || notation::facing(hands[0].get()?, hands[1].get()?));
    let solve = move || match both.get_untracked() {
        Ok(hands) => router.open(&Position::new(hands).link(PATH)),
        Err(_) => was_submitted.set(true),
    };
    let message = move || match both.get() {
        Err(Unreadable::EmptyHand)
            if !was_submitted.get() && typed.iter().all(|typed| typed.read().is_empty()) =>
        {
            let fill =
                move || typed.into_iter().zip(EXAMPLE).for_each(|(typed, hand)| typed.set(hand.to_owned()));
            let how = Text::new("Tap or type two hands. The first leads.", "点选或输入两手牌，先手先出。");
            Some(Message::info(how).offering(Text::new("An example", "看个例子"), fill))
        }
        Err(Unreadable::EmptyHand) if !was_submitted.get() => None,
        outcome => outcome.err().map(Message::problem),
    };
    let hand = move |side: usize| {
        let cards = move || {
            let hands = hands.map(|hand| hand.get().unwrap_or_default());
            // Until they fit one deck, each has its own.
            let faces = match both.get() {
                Ok(_) => laid::with_suits(hands)[side].clone(),
                Err(_) => laid::with_suits([hands[side]])[0].clone(),
            };
            view! { <FaceRow faces=laid::in_order(&faces) /> }
        };
        let solve_on_enter = move |key: KeyboardEvent| {
            if events::is_plain_enter(&key) {
                solve();
            }
        };
        view! {
            <div
                class="entered-hand"
                class:active=move || active.get() == side
                on:click=move |_| active.set(side)
                on:focusin=move |_| active.set(side)
                on:keydown=solve_on_enter
            >
                <Field label=SIDES[side].clone() typed=typed[side] />
                {cards}
            </div>
        }
    };
    let key = move |rank: Rank| {
        let is_left = move || {
            let hands = hands.map(|hand| hand.get().unwrap_or_default());
            hands[0].count(rank) + hands[1].count(rank) < Ranks::DECK.count(rank)
                && hands[active.get()].len() < MOST_CARDS
        };
        let add = move || {
            let name = preferences.say(&key_name(rank));
            typed[active.get_untracked()]
                .update(|typed| *typed = format!("{typed} {name}").trim().to_owned());
        };
        view! { <Button label=key_name(rank) enabled=is_left repeats=true on_press=add /> }
    };
    let erase =
        move || typed[active.get_untracked()].update(|typed| *typed = without_last_card(typed).to_owned());
    view! {
        <div class="column hands-editor">
            {hand(0)} {hand(1)}
            <div class="rank-pad">
                {Rank::all().map(key).collect_view()}
                <IconButton icon=Icon::Erase label=Text::new("Erase", "删除") repeats=true on_press=erase />
            </div> <Status message />
            <Button kind=ButtonKind::Primary label=Text::new("Who wins?", "看谁赢") on_press=solve />
        </div>
    }
}
