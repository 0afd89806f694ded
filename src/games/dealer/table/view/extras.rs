//! What few need at the table: its history, bridge files, the check and the lab.

use super::history::History;
use super::state::Table;
use crate::games::dealer::lab;
use crate::games::dealer::sealing::record;
use crate::games::dealer::sealing::view::bridge::PbnButton;
use crate::games::dealer::table::history;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::text::{CHECK, LAB};
use crate::language::counted;
use crate::ui::prelude::*;
use crate::ui::saves;

const HISTORY: Text = Text::new("History", "记录");
const PBN: Text = Text::new("Save as PBN", "保存为 PBN");

#[component]
pub fn MoreButton(table: Table) -> impl IntoView {
    let open = move || table.sheets.open(words::MORE, move || view! { <Extras table /> });
    view! { <ActionButton icon=Icon::More label=words::MORE on_press=open /> }
}

#[component]
fn Extras(table: Table) -> impl IntoView {
    let (router, sheets) = (use_router(), table.sheets);
    let has_bridge = table.round.read().setup().preset() == Preset::Bridge
        || !history::bridge_evening(&saves::device()).is_empty();
    let open_history = move || sheets.open(HISTORY, move || view! { <History table /> });
    let open_files = move || sheets.open(PBN, BridgeFiles);
    view! {
        <div class="menu">
            <Button icon=Icon::Records label=HISTORY on_press=open_history />
            {has_bridge.then(|| view! { <Button icon=Icon::Download label=PBN on_press=open_files /> })}
            <MenuItem icon=Icon::Check label=CHECK on_press=move || router.open(&Link::to(record::PATH)) />
            <MenuItem icon=Icon::Shuffle label=LAB on_press=move || router.open(&Link::to(lab::view::PATH)) />
        </div>
    }
}

#[component]
fn BridgeFiles() -> impl IntoView {
    let evening = history::bridge_evening(&saves::device());
    let last = evening.last().cloned().map(|record| {
        let label = record.board.name();
        view! { <PbnButton label records=vec![record] /> }
    });
    let label =
        text!("The evening: {boards}", "整场：{boards}", boards = counted(evening.len(), "board", "副"));
    let all = (evening.len() > 1).then(|| view! { <PbnButton label records=evening /> });
    view! {
        <Note text=Text::new(
            "Bridge programs open these files. They show every hand, so a board can be saved once it is played out here, or the next deal has begun.",
            "桥牌软件可以打开这种文件。文件里有四家的牌，所以要等这副牌在这里打完，或下一局开始后才能保存。",
        ) />
        {last}
        {all}
    }
}
