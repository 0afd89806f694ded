//! The sheets of one seat: its hand on this phone, or a code for another.

use super::state::Table;
use crate::cards::face::Face;
use crate::games::dealer::cards::view::hand::{FaceDown, OpenHand, Use};
use crate::games::dealer::phone::ticket::HandTicket;
use crate::games::dealer::phone::view::share::{CODE, Fingerprint, QrAndLink};
use crate::games::dealer::table::event::Event;
use crate::games::dealer::table::preset::Flow;
use crate::games::dealer::text::BOARD;
use crate::games::dealer::text::card_count;
use crate::ui::cards::faces::Pile;
use crate::ui::cards::on_put_down;
use crate::ui::prelude::*;

pub fn open(table: Table, seat: usize, is_face_up: bool) {
    table.round.write().note_seen();
    let name = table.round.read().setup().seat_name(seat);
    table.sheets.open(name, move || view! { <SeatHand table seat is_face_up /> });
}

/// The code that takes the hand to its player's own phone, or brings it up to date there.
pub fn open_code(Table { round, sheets, .. }: Table, seat: usize) {
    round.write().note_scanned(seat);
    let name = round.read().setup().seat_name(seat);
    sheets.open(name, move || round.read().hand_ticket(seat).map(|ticket| view! { <HandCode ticket /> }));
}

#[component]
fn SeatHand(table: Table, seat: usize, is_face_up: bool) -> impl IntoView {
    let round = table.round;
    let (holding, is_face_up) = (memo(move || round.read().holding(seat)), RwSignal::new(is_face_up));
    on_put_down(move || is_face_up.set(false));
    let face_down = move || {
        view! {
            <FaceDown holding on_show=move || is_face_up.set(true) />
            <Button
                icon=Icon::Qr
                label=Text::new("To my own phone", "扫码拿到自己手机上")
                on_press=move || open_code(table, seat)
            />
            <Caption text=Text::new(
                "Your phone gets a copy. What you play there does not show on this table, so show it to the others.",
                "你的手机拿到的是副本：在那里出的牌不会显示在这张牌桌上，请亮给大家看。",
            ) />
        }
    };
    remounted(move || {
        if is_face_up.get() {
            untrack(|| view! { <Turn table seat /> }.into_any())
        } else {
            face_down().into_any()
        }
    })
}

/// The open hand, under the play that it has to beat.
#[component]
fn Turn(table: Table, seat: usize) -> impl IntoView {
    let Table { round, turns, .. } = table;
    let (setup, may_pass) = (round.read().setup().clone(), turns.read().may_pass(seat));
    let (_, to_beat) = turns.read().facing(seat).cloned().unwrap_or_default();
    let has_showdown = setup.preset().has_showdown();
    let on_use = Callback::new(move |(purpose, cards): (Use, Vec<Face>)| match purpose {
        Use::Play => table.end_turn(Event::Play(seat, cards)),
        Use::PutFaceDown if has_showdown => table.end_turn(Event::HandOver { from: seat, to: None, cards }),
        Use::PutFaceDown => table.apply(Event::HandOver { from: seat, to: None, cards }),
        Use::HandOver => choose_receiver(table, seat, cards),
    });
    let draw = setup.layout().may_draw.then(|| {
        view! {
            <ActionButton
                icon=Icon::Add
                label=Text::new("Draw", "摸一张")
                enabled=move || round.read().allows(&Event::Draw(seat))
                on_press=move || table.apply(Event::Draw(seat))
            />
        }
    });
    let pass = may_pass.then(|| {
        view! { <Button label=setup.preset().pass_name() on_press=move || table.end_turn(Event::Pass(seat)) /> }
    });
    view! {
        <CardsToAnswer table seat />
        <OpenHand holding=memo(move || round.read().holding(seat)) to_beat on_use>
            {draw}
            {pass}
        </OpenHand>
    }
}

/// What the sheet would otherwise cover: the play to beat, the trick so far, or Hold'em's board.
#[component]
fn CardsToAnswer(table: Table, seat: usize) -> impl IntoView {
    let (round, turns) = (table.round.read(), table.turns.read());
    let (preset, name) = (round.setup().preset(), |seat| round.setup().seat_name(seat));
    let mut piles = Vec::new();
    if preset.has_showdown() {
        piles.push((BOARD, round.common_cards()));
    } else if let Some((player, faces)) = turns.facing(seat).cloned() {
        let label = match preset.flow() {
            Flow::Tricks => text!("{name} led", "{name} 领出", name = name(player)),
            Flow::Climbing | Flow::Free => text!("{name} played", "{name} 出了", name = name(player)),
        };
        piles.push((label, faces));
        piles.extend(turns.followers().into_iter().map(|(player, faces)| (name(player), faces)));
    }
    let piles = piles.into_iter().map(|(label, faces)| view! { <Pile label faces /> });
    view! { <div class="piles">{piles.collect_view()}</div> }
}

fn choose_receiver(table: Table, from: usize, cards: Vec<Face>) {
    let title = text!("Hand {cards} to…", "把这 {cards}给…", cards = card_count(cards.len()));
    table.sheets.open(title, move || {
        let cards = cards.clone();
        let hand_over = move |to| {
            table.end_turn(Event::HandOver { from, to: Some(to), cards: cards.clone() });
            if table.round.read().is_elsewhere(to) {
                open_code(table, to);
            }
        };
        view! { <SeatChoice table except=from on_choose=hand_over /> }
    });
}

#[component]
fn HandCode(ticket: HandTicket) -> impl IntoView {
    let sheets = use_sheets();
    // The code is the hand.
    on_put_down(move || sheets.close());
    let text = if ticket.extra.is_empty() && ticket.handovers.is_empty() {
        Text::new(
            "Only this seat’s player should scan this: the code holds the hand.",
            "只让这个座位的人扫：码里就是这手牌。",
        )
    } else {
        Text::new(
            "Only this seat’s player should scan this. It brings the hand on their phone up to date.",
            "只让这个座位的人扫：再扫一次，那部手机上的手牌就会更新。",
        )
    };
    view! {
        <Note text />
        <QrAndLink label=Text::new("QR code of this hand", "这手牌的二维码") link=ticket.link() />
        {ticket.is_checked.then(|| view! { <Fingerprint label=CODE hash=ticket.code /> })}
    }
}

#[component]
pub fn SeatChoice(
    table: Table,
    #[prop(optional)] except: Option<usize>,
    #[prop(into)] on_choose: Callback<usize>,
) -> impl IntoView {
    let setup = table.round.read().setup().clone();
    let choice = |seat| view! { <Button label=setup.seat_name(seat) on_press=move || on_choose.run(seat) /> };
    let seats = (0..setup.layout().seats).filter(|&seat| Some(seat) != except);
    view! { <div class="menu">{seats.map(choice).collect_view()}</div> }
}
