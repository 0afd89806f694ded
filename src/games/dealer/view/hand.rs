//! A private hand: face down until its owner asks, with cards to choose and show to the table.

use super::faces::{MOST_WHOLE, SmallFace, WholeFace};
use crate::browser::events;
use crate::games::dealer::face::Face;
use crate::games::dealer::holding::Holding;
use crate::language::counted;
use crate::ui::prelude::*;

const TAKE_BACK: Text = Text::new("Take back", "收回");

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Backs,
    Hand,
    LastPlay,
}

pub fn cards(count: usize) -> Text {
    counted(count, "card", "张")
}

#[component]
pub fn PrivateHand(
    holding: Memo<Holding>,
    #[prop(into)] on_play: Callback<Vec<Face>>,
    #[prop(into)] on_take_back: Callback<()>,
    /// Called once a play has been shown. The hand is face down by then.
    #[prop(optional, into)]
    on_done: Option<Callback<()>>,
) -> impl IntoView {
    // `None` until the first change, before which the focus stays where it is.
    let showing = RwSignal::new(None);
    let show = move |next| showing.set(Some(next));
    for event in ["visibilitychange", "pagehide"] {
        events::on_window(event, move || show(Showing::Backs));
    }
    let play = move |faces| {
        on_play.run(faces);
        show(Showing::LastPlay);
    };
    let take_back_shown = move || {
        on_take_back.run(());
        show(Showing::Backs);
    };
    let done = move || {
        show(Showing::Backs);
        if let Some(on_done) = on_done {
            on_done.run(());
        }
    };
    let shown = move || match showing.get() {
        first @ (None | Some(Showing::Backs)) => view! {
            <div class="stock">
                <p>{move || holding.read().left().len().to_string()}</p>
            </div>
            <Button
                kind=ButtonKind::Primary
                label=Text::new("Show my cards", "看我的牌")
                takes_focus=first.is_some()
                on_press=move || show(Showing::Hand)
            />
        }
        .into_any(),
        Some(Showing::Hand) => {
            view! { <OpenHand holding on_play=play on_take_back on_hide=move || show(Showing::Backs) /> }
                .into_any()
        }
        Some(Showing::LastPlay) => {
            view! { <ShownPlay holding=holding.get_untracked() on_take_back=take_back_shown on_done=done /> }
                .into_any()
        }
    };
    view! { <div class="private">{remounted(shown)}</div> }
}

#[component]
fn OpenHand(
    holding: Memo<Holding>,
    #[prop(into)] on_play: Callback<Vec<Face>>,
    on_take_back: Callback<()>,
    #[prop(into)] on_hide: Callback<()>,
) -> impl IntoView {
    let left = memo(move || holding.read().left());
    // Places in the hand, since two decks have every card twice.
    let chosen = RwSignal::new(Vec::new());
    on_change(left, move || chosen.set(Vec::new()));
    let play = move || {
        let faces = left.get().into_iter().enumerate().filter(|(place, _)| chosen.read().contains(place));
        on_play.run(faces.map(|(_, face)| face).collect());
    };
    let count = move || {
        let chosen = chosen.read().len();
        text!("{left} left, {chosen} chosen", "剩 {left}，已选 {chosen} 张", left = cards(left.read().len()))
    };
    view! {
        <Caption text=count />
        {remounted(move || view! { <CardsToChoose faces=left.get() chosen /> })}
        <div class="button-row">
            <Button label=Text::new("Hide", "扣牌") on_press=on_hide />
            <Button label=TAKE_BACK enabled=move || !holding.read().plays.is_empty() on_press=on_take_back />
            <Button
                kind=ButtonKind::Primary
                label=Text::new("Play", "出牌")
                enabled=move || !chosen.read().is_empty()
                takes_focus=true
                on_press=play
            />
        </div>
    }
}

#[component]
fn CardsToChoose(faces: Vec<Face>, chosen: RwSignal<Vec<usize>>) -> impl IntoView {
    let is_whole = faces.len() <= MOST_WHOLE;
    let card = move |(place, face): (usize, Face)| {
        let is_chosen = move || chosen.read().contains(&place);
        let toggle = move |_| {
            if is_chosen() {
                chosen.write().retain(|&other| other != place)
            } else {
                chosen.write().push(place)
            }
        };
        let drawn = if is_whole {
            view! { <WholeFace face /> }.into_any()
        } else {
            view! { <SmallFace face /> }.into_any()
        };
        view! {
            <button type="button" aria-pressed=move || aria(is_chosen()) on:click=toggle>
                {drawn}
            </button>
        }
    };
    let class = if is_whole { "hand whole repeats" } else { "hand repeats" };
    view! { <div class=class>{faces.into_iter().enumerate().map(card).collect_view()}</div> }
}

/// The last play, large enough for the table to see.
#[component]
fn ShownPlay(
    holding: Holding,
    #[prop(into)] on_take_back: Callback<()>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let played = holding.plays.last().cloned().unwrap_or_default();
    let across = (1..).find(|across| across * across >= played.len()).unwrap_or(1);
    let left = text!("{left} left", "还剩 {left}", left = cards(holding.left().len()));
    view! {
        <div class="shown-play">
            <div prop:style=format!(
                "--across:{across}",
            )>{played.into_iter().map(|face| view! { <WholeFace face /> }).collect_view()}</div>
            <p>{t(left)}</p>
            <div class="button-row">
                <Button icon=Icon::Undo label=TAKE_BACK on_press=on_take_back />
                <Button
                    kind=ButtonKind::Primary
                    label=Text::new("Done", "完成")
                    takes_focus=true
                    on_press=on_done
                />
            </div>
        </div>
    }
}
