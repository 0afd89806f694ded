//! The hand on a player's own phone.

use super::share::QrAndLink;
use crate::cards::face::Face;
use crate::games::dealer::cards::combination;
use crate::games::dealer::cards::holding::Holding;
use crate::games::dealer::cards::view::hand::{FaceDown, OpenHand, Use};
use crate::games::dealer::phone::handover::Gift;
use crate::games::dealer::phone::ticket::HandTicket;
use crate::games::dealer::text::card_count;
use crate::ui::cards::faces::{FaceRow, WholeFace};
use crate::ui::cards::on_put_down;
use crate::ui::prelude::*;

const TAKE_BACK: Text = Text::new("Take back", "收回");
const HANDED_OVER: Text = Text::new("The cards that I hand over", "我给出的牌");

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// As the page opens, when the focus stays where it is.
    FirstBacks,
    Backs,
    Hand,
    LastPlay,
}

#[component]
pub fn OwnHand(ticket: RwSignal<HandTicket>) -> impl IntoView {
    let (sheets, showing) = (use_sheets(), RwSignal::new(Showing::FirstBacks));
    let holding = memo(move || ticket.read().holding());
    let hide = move || showing.set(Showing::Backs);
    on_put_down(hide);
    let gift = memo(move || {
        let ticket = ticket.read();
        let handover = ticket.last_own_handover().filter(|handover| !handover.is_face_down)?.clone();
        Some(Gift { sealed: ticket.sealed, handover })
    });
    let show_gift =
        move || sheets.open(HANDED_OVER, move || gift.get().map(|gift| view! { <GiftCode gift /> }));
    let on_use = Callback::new(move |(purpose, faces): (Use, Vec<Face>)| match purpose {
        Use::Play => {
            ticket.write().plays.push(faces);
            showing.set(Showing::LastPlay);
        }
        Use::PutFaceDown => ticket.write().hand_over(faces, None),
        Use::HandOver => {
            let title = text!("Hand {cards} to…", "把这 {cards}给…", cards = card_count(faces.len()));
            let hand_to = move |seat| {
                ticket.write().hand_over(faces.clone(), Some(seat));
                hide();
                show_gift();
            };
            sheets.open(title, move || {
                let choice = |seat| {
                    let hand_to = hand_to.clone();
                    view! { <Button label=ticket.read().name_of(seat) on_press=move || hand_to(seat) /> }
                };
                view! { <div class="menu">{ticket.read().other_seats().into_iter().map(choice).collect_view()}</div> }
            });
        }
    });
    // Only plays: a hand-over concerns another phone too, and is taken back from its own line.
    let can_take_back = move || !ticket.read().plays.is_empty();
    let take_back = move || drop(ticket.write().plays.pop());
    let take_back_shown = move || {
        take_back();
        hide();
    };
    remounted(move || match showing.get() {
        now @ (Showing::FirstBacks | Showing::Backs) => view! {
            <FaceDown holding takes_focus=now == Showing::Backs on_show=move || showing.set(Showing::Hand) />
            <Show when=move || gift.read().is_some()>
                <Button icon=Icon::Qr label=HANDED_OVER on_press=show_gift />
            </Show>
        }
        .into_any(),
        Showing::Hand => view! {
            <OpenHand holding on_use>
                <ActionButton icon=Icon::Undo label=TAKE_BACK enabled=can_take_back on_press=take_back />
                <ActionButton icon=Icon::Lock label=Text::new("Hide", "收起") on_press=hide />
            </OpenHand>
        }
        .into_any(),
        Showing::LastPlay => {
            view! { <ShownPlay holding=holding.get_untracked() on_take_back=take_back_shown on_done=hide /> }
                .into_any()
        }
    })
}

#[component]
fn GiftCode(gift: Gift) -> impl IntoView {
    view! {
        <Note text=Text::new(
            "Let the other player scan this. The cards join the hand on their phone.",
            "让对方扫这个码，这些牌就会加进对方手机上的手牌。",
        ) />
        <FaceRow faces=gift.handover.cards.clone() />
        <QrAndLink label=Text::new("QR code of these cards", "这些牌的二维码") link=gift.link() />
    }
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
    let left = text!("{left} left", "还剩 {left}", left = card_count(holding.left().len()));
    let caption = match combination::readings(&played, holding.preset).first() {
        Some(combination) => combination.name().dotted(&left),
        None => left,
    };
    view! {
        <div class="shown-play">
            <div prop:style=format!(
                "--across:{across}",
            )>{played.into_iter().map(|face| view! { <WholeFace face /> }).collect_view()}</div>
            <p>{t(caption)}</p>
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
