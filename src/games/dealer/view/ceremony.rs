//! Between the seal and the deal: players keep the seal, then cut.

use super::share::{self, SEAL};
use super::table::Table;
use crate::ui::prelude::*;

pub fn view(table: Table) -> AnyView {
    let (round, typed, fault) = (table.round, RwSignal::new(String::new()), RwSignal::new(None));
    let ticket = round.read().seal_ticket();
    let cut = move || {
        let outcome = round.write().cut(&typed.get());
        fault.set(outcome.err().map(Text::from));
        outcome.is_ok().then(|| typed.set(String::new())).is_some()
    };
    let label =
        Text::new("2. Anybody may cut, with any words or numbers", "2. 任何人都可以切牌：随意输入文字或数字");
    let entry = Entry {
        label,
        example: "",
        submit_label: Text::new("Cut", "切牌"),
        typed,
        fault: fault.into(),
        submit: Callback::new(move |()| _ = cut()),
    };
    // A cut that was typed but not yet added is still meant.
    let deal = move || {
        if typed.get().trim().is_empty() || cut() {
            round.write().deal();
        }
    };
    let parts = vec![
        group("figures", table.heading()),
        paragraph(
            "note",
            Text::new(
                "1. Scan the seal or note it down, before anybody cuts",
                "1. 切牌之前，先扫码或抄下封条",
            ),
        ),
        group(
            "sealed",
            vec![
                share::qr(Text::new("QR code of the seal", "封条的二维码"), &ticket.link()),
                share::fingerprint(SEAL, &ticket.seal),
            ],
        ),
        entry.view(),
        live(move || cuts(round.read().cuts())),
        primary_button(Text::new("Deal", "发牌"), deal),
        shareable(Text::new("The seal as a link", "封条链接"), &ticket.link()),
    ];
    group("column", parts)
}

pub fn cuts(cuts: &[String]) -> AnyView {
    group("cuts", cuts.iter().map(|cut| paragraph("", Text::plain(cut))).collect())
}
