//! The sheets of one seat: its hand on this phone, or a code for another.

use super::hand::Hand;
use super::share::{self, CODE};
use super::table::Table;
use crate::browser::events;
use crate::games::dealer::round::Event;
use crate::ui::prelude::*;
use crate::ui::sheet;

pub fn open(table: Table, seat: usize) {
    let round = table.round;
    round.write().note_seen();
    sheet::open(round.read().setup().seat_name(seat), move || {
        let hand = Hand {
            holding: memo(move || round.read().holding(seat)),
            play: Callback::new(move |cards| table.apply(Event::Play(seat, cards))),
            take_back: Callback::new(move |()| round.write().take_back(seat)),
            after_play: Callback::new(|()| sheet::close()),
        };
        let draw =
            Action::new("add", Text::new("Draw a card", "摸一张"), move || table.apply(Event::Draw(seat)));
        let draw = round
            .read()
            .setup()
            .layout()
            .may_draw
            .then(|| draw.enabled(move || round.read().allows(&Event::Draw(seat))).view("button"));
        let code =
            Action::new("qr", Text::new("To my own phone", "扫码拿到自己手机上"), move || {
                open_code(table, seat)
            });
        (hand.view(), draw, code.view("button")).into_any()
    });
}

fn open_code(table: Table, seat: usize) {
    let round = table.round.get();
    let Some(ticket) = round.hand_ticket(seat) else { return };
    sheet::open(round.setup().seat_name(seat), move || {
        // The code is the hand.
        events::on_window("visibilitychange", sheet::close);
        let note = if ticket.extra.is_empty() {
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
        let fingerprint = round.is_checked.then(|| share::fingerprint(CODE, &ticket.code));
        (
            paragraph("note", note),
            share::qr_and_link(Text::new("QR code of this hand", "这手牌的二维码"), &ticket.link()),
            fingerprint,
        )
            .into_any()
    });
}

pub fn open_giving(table: Table) {
    sheet::open(Text::new("Who takes the kitty?", "底牌给谁？"), move || {
        let setup = table.round.read().setup().clone();
        let choice = |seat| {
            let give = move || {
                table.apply(Event::GiveAside(seat));
                open(table, seat);
            };
            Action::new("", setup.seat_name(seat), give).view("button")
        };
        group("menu", (0..setup.layout().seats).map(choice).collect())
    });
}
