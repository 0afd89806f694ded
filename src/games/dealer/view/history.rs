//! The table's earlier deals.

use super::table::{Table, deal_name};
use crate::games::dealer::history;
use crate::games::dealer::record::Past;
use crate::games::dealer::seal;
use crate::ui::prelude::*;
use crate::ui::{router, saves, sheet};

const AT_A_TIME: usize = 20;

pub fn open(table: Table) {
    let (present, is_dealt) = table.round.with(|round| (round.number(), round.is_dealt()));
    sheet::open(Text::new("History", "记录"), move || {
        let (deals, shown) = (history::deals(&saves::device()), RwSignal::new(AT_A_TIME));
        let count = deals.len();
        let line = |(number, key): &(u32, String)| {
            let (link, note) = match saves::device().peek(key) {
                Some(Past::Revealed(record)) => (
                    Some(record.link().to_string()),
                    text!(
                        "{game} · replay and check",
                        "{game} · 回放与验证",
                        game = record.deal.setup.preset().name()
                    ),
                ),
                Some(Past::Abandoned(hash)) => {
                    let hash = seal::spaced(&hash);
                    (None, text!("Abandoned after its seal: {hash}", "亮出封条后作废：{hash}"))
                }
                None => (None, Text::new("Its record is damaged", "这一局的记录已损坏")),
            };
            let is_restored = *key != history::key(*number);
            let note = if is_restored {
                text!("Another table · {note}", "另一张牌桌 · {note}", note = note)
            } else {
                note
            };
            view! { <a class="list-item" href=link><b>{t(deal_name(*number))}</b><small>{t(note)}</small></a> }
                .into_any()
        };
        let reveal = move || {
            table.next_deal(|past| {
                if let Past::Revealed(record) = past {
                    router::open(&record.link());
                }
            });
        };
        let more = move || {
            Action::new("", Text::new("Show more", "显示更多"), move || *shown.write() *= 2).view("button")
        };
        vec![
            paragraph(
                "note",
                Text::new(
                    "A deal is revealed here when the next one begins.",
                    "下一局开始时，上一局就会在这里揭晓。",
                ),
            ),
            is_dealt
                .then(|| {
                    Action::new(
                        "",
                        text!("End deal {present} and reveal it", "结束并揭晓第 {present} 局"),
                        reveal,
                    )
                    .view("button")
                })
                .into_any(),
            live(move || group("list history", deals.iter().take(shown.get()).map(line).collect())),
            live(move || (shown.get() < count).then(more).into_any()),
        ]
        .into_any()
    });
}
