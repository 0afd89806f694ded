//! The table's earlier deals.

use super::state::Table;
use crate::games::dealer::sealing::record::Past;
use crate::games::dealer::sealing::seal;
use crate::games::dealer::table::history;
use crate::games::dealer::text::deal_name;
use crate::ui::prelude::*;
use crate::ui::saves;

const AT_A_TIME: usize = 20;
const RULE: Text =
    Text::new("A deal is revealed here when the next one begins.", "下一局开始时，上一局就会在这里揭晓。");

#[component]
pub fn History(table: Table) -> impl IntoView {
    let router = use_router();
    let (present, is_dealt) = table.round.with(|round| (round.number(), round.is_dealt()));
    let reveal = move || {
        table.next_deal(move |past| {
            if let Past::Revealed(record) = past {
                router.open(&record.link());
            }
        });
    };
    let reveal_label = text!("End deal {present} and reveal it", "结束并揭晓第 {present} 局");
    let deals = history::deals(&saves::device());
    let (total, shown) = (deals.len(), RwSignal::new(AT_A_TIME));
    let line = |(number, save_key): (u32, String)| view! { <PastDeal number save_key /> };
    view! {
        <Note text=RULE />
        {is_dealt.then(|| view! { <Button label=reveal_label on_press=reveal /> })}
        <div class="list history">
            {move || deals.iter().take(shown.get()).cloned().map(line).collect_view()}
        </div>
        <ShowMore shown total />
    }
}

#[component]
fn PastDeal(number: u32, save_key: String) -> impl IntoView {
    let (link, mut note) = match saves::device().peek(&save_key) {
        Some(Past::Revealed(record)) => {
            let note = record.deal.setup.preset().name().dotted(&Text::new("replay and check", "回放与验证"));
            (Some(record.link().to_string()), note)
        }
        Some(Past::Abandoned(hash)) => {
            let hash = seal::spaced(&hash);
            (None, text!("Abandoned after its seal: {hash}", "亮出封条后作废：{hash}"))
        }
        None => (None, Text::new("Its record is damaged", "这一局的记录已损坏")),
    };
    // A restored deal whose number was taken has a longer key.
    if save_key != history::key(number) {
        note = Text::new("Another table", "另一张牌桌").dotted(&note);
    }
    view! {
        <a class="list-item" href=link>
            <b>{t(deal_name(number))}</b>
            <small>{t(note)}</small>
        </a>
    }
}
