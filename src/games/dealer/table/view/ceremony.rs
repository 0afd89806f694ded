//! Between the seal and the deal: players keep the seal, then cut.

use super::extras::MoreButton;
use super::heading::TableHeading;
use super::state::Table;
use crate::games::dealer::phone::view::share::{Cuts, Fingerprint, QrCode, SEAL};
use crate::ui::prelude::*;
use crate::ui::transfer::ShareButton;

const KEEP_THE_SEAL: Text =
    Text::new("1. Scan the seal or note it down, before anybody cuts", "1. 切牌之前，先扫码或抄下封条");
const CUT: Text =
    Text::new("2. Anybody may cut, with any words or numbers", "2. 任何人都可以切牌：随意输入文字或数字");

#[component]
pub fn Ceremony(table: Table) -> impl IntoView {
    let round = table.round;
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<Text>));
    let ticket = round.read().seal_ticket();
    let cut = move || {
        let outcome = round.write().cut(&typed.get());
        fault.set(outcome.err().map(Text::from));
        if outcome.is_ok() {
            typed.set(String::new());
        }
    };
    let deal = move || {
        // A cut that was typed but not yet added is still meant. One that is refused stays in the field.
        if !typed.get().trim().is_empty() {
            cut();
        }
        if typed.get().trim().is_empty() {
            round.write().deal();
        }
    };
    view! {
        <div class="column">
            <div class="figures">
                <TableHeading table />
            </div>
            <Note text=KEEP_THE_SEAL />
            <div class="sealed">
                <QrCode label=Text::new("QR code of the seal", "封条的二维码") link=ticket.link() />
                <Fingerprint label=SEAL hash=ticket.seal />
            </div>
            <Entry label=CUT submit_label=Text::new("Cut", "切牌") typed fault on_submit=cut />
            {move || view! { <Cuts cuts=round.read().cuts().to_vec() /> }}
            <Button kind=ButtonKind::Primary label=Text::new("Deal", "发牌") on_press=deal />
            <div class="button-row chores">
                <ShareButton label=Text::new("Share the seal", "分享封条") link=ticket.link() />
                <MoreButton table />
            </div>
        </div>
    }
}
