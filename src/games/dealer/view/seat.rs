//! The sheets of one seat: its hand on this phone, or a code for another.

use super::hand::PrivateHand;
use super::share::{CODE, Fingerprint, QrAndLink};
use super::table::Table;
use crate::browser::events;
use crate::games::dealer::round::Event;
use crate::games::dealer::ticket::HandTicket;
use crate::ui::prelude::*;

pub fn open(table: Table, seat: usize) {
    table.round.write().note_seen();
    let name = table.round.read().setup().seat_name(seat);
    table.sheets.open(name, move || view! { <SeatHand table seat /> });
}

#[component]
fn SeatHand(table: Table, seat: usize) -> impl IntoView {
    let Table { round, sheets, .. } = table;
    let draw = round.read().setup().layout().may_draw.then(|| {
        view! {
            <Button
                icon=Icon::Add
                label=Text::new("Draw a card", "摸一张")
                enabled=move || round.read().allows(&Event::Draw(seat))
                on_press=move || table.apply(Event::Draw(seat))
            />
        }
    });
    let open_code = move || {
        let round = round.get();
        if let Some(ticket) = round.hand_ticket(seat) {
            let is_checked = round.is_checked;
            sheets.open(
                round.setup().seat_name(seat),
                move || view! { <HandCode ticket=ticket.clone() is_checked /> },
            );
        }
    };
    view! {
        <PrivateHand
            holding=memo(move || round.read().holding(seat))
            on_play=move |faces| table.apply(Event::Play(seat, faces))
            on_take_back=move || round.write().take_back(seat)
            on_done=move || sheets.close()
        />
        {draw}
        <Button
            icon=Icon::Qr
            label=Text::new("To my own phone", "扫码拿到自己手机上")
            on_press=open_code
        />
    }
}

#[component]
fn HandCode(ticket: HandTicket, is_checked: bool) -> impl IntoView {
    let sheets = use_sheets();
    // The code is the hand, so it must not stay on show in a phone that is put down.
    events::on_window("visibilitychange", move || sheets.close());
    let text = if ticket.extra.is_empty() {
        Text::new(
            "Only this seat’s player should scan this: the code holds the hand.",
            "只让这个座位的人扫：码里就是这手牌。",
        )
    } else {
        Text::new(
            "This second code adds the new cards to the hand on that phone.",
            "再扫一次这个码，新拿到的牌会加进那部手机上的手牌。",
        )
    };
    view! {
        <Note text />
        <QrAndLink label=Text::new("QR code of this hand", "这手牌的二维码") link=ticket.link() />
        {is_checked.then(|| view! { <Fingerprint label=CODE hash=ticket.code /> })}
    }
}

#[component]
pub fn KittyTakers(table: Table) -> impl IntoView {
    let setup = table.round.read().setup().clone();
    let choice = |seat| {
        let give = move || {
            table.apply(Event::GiveAside(seat));
            open(table, seat);
        };
        view! { <Button label=setup.seat_name(seat) on_press=give /> }
    };
    view! { <div class="menu">{(0..setup.layout().seats).map(choice).collect_view()}</div> }
}
