//! The table's page: the present deal, and the way to the next.

use super::ceremony::Ceremony;
use super::felt::Felt;
use super::history::History;
use super::options;
use super::phone::ScannedHandLink;
use super::set_up::SetUpForm;
use crate::games::dealer::history as deals;
use crate::games::dealer::options::Options;
use crate::games::dealer::record::Past;
use crate::games::dealer::round::{Event, Round};
use crate::games::dealer::setup::Setup;
use crate::random;
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::sheets::Sheets;

const TIP: Text = Text::new(
    "Tap your seat to see your cards here, or to get them on your own phone.",
    "点自己的座位看牌，或扫码把牌拿到自己的手机上。",
);

pub fn deal_name(number: u32) -> Text {
    text!("Deal {number}", "第 {number} 局")
}

#[derive(Clone, Copy)]
pub struct Table {
    pub round: RwSignal<Round>,
    pub options: RwSignal<Options>,
    pub sheets: Sheets,
    notices: Notices,
}

impl Table {
    pub fn apply(self, event: Event) {
        self.round.write().apply(event);
    }

    /// Reveals or abandons this deal, begins the next, and hands `then` what became of this one.
    /// It asks first in the middle of a game.
    pub fn begin(self, setup: Setup, is_checked: bool, then: impl Fn(Past) + Send + Sync + 'static) {
        let begin = move || {
            self.sheets.close();
            let (past, next) = deals::end(
                &saves::device(),
                &self.round.read(),
                setup.clone(),
                is_checked,
                &mut random::system(),
            );
            self.notices.announce(deal_name(next.number()));
            self.round.set(next);
            then(past);
        };
        if self.round.read().is_in_play() { self.sheets.confirm(self.ending(), begin) } else { begin() }
    }

    pub fn next_deal(self, then: impl Fn(Past) + Send + Sync + 'static) {
        let (setup, is_checked) = self.round.with(|round| (round.setup().rotated(), round.is_checked));
        self.begin(setup, is_checked, then);
    }

    fn ending(self) -> Confirmation {
        let consequence = if self.round.read().is_dealt() {
            Text::new(
                "Players may still hold cards, here or on their own phones. The next deal reveals them.",
                "大家手里（包括各自的手机上）可能还有牌。发下一局会揭晓这一局的全部手牌。",
            )
        } else {
            Text::new("Its seal and its cuts will be abandoned.", "这一局的封条和切牌都会作废。")
        };
        Confirmation {
            title: Text::new("End this deal?", "结束这一局？"),
            consequence,
            accept: Text::new("End the deal", "结束这一局"),
        }
    }
}

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <TablePage /> }.into_any())
}

#[component]
fn TablePage() -> impl IntoView {
    let round = saves::keep(Round::KEY, deals::present(&saves::device(), &mut random::system()));
    let table = Table { round, options: options::kept(), sheets: use_sheets(), notices: use_notices() };
    // Each deal has a seal of its own, so the page is built anew for each.
    let phase = memo(move || round.with(|round| (round.seal_ticket(), round.is_dealt())));
    on_change(phase, move || table.sheets.close());
    remounted(move || {
        let (_, is_dealt) = phase.get();
        if is_dealt {
            view! { <DealtTable table /> }.into_any()
        } else {
            view! { <Ceremony table /> }.into_any()
        }
    })
}

#[component]
pub fn TableHeading(table: Table) -> impl IntoView {
    const HISTORY: Text = Text::new("History", "记录");
    let (game, number) = table.round.with(|round| (round.setup().preset().name(), round.number()));
    let open_set_up = move || {
        table.sheets.open(Text::new("Set up the table", "牌桌设置"), move || view! { <SetUpForm table /> })
    };
    let open_history = move || table.sheets.open(HISTORY, move || view! { <History table /> });
    view! {
        <Button kind=ButtonKind::MenuChip label=game on_press=open_set_up />
        <p class="figure">{t(deal_name(number))}</p>
        <Button kind=ButtonKind::Chip label=HISTORY on_press=open_history />
    }
}

#[component]
fn DealtTable(table: Table) -> impl IntoView {
    let round = table.round;
    view! {
        <Stage>
            <Figures slot>
                <TableHeading table />
            </Figures>
            <BoardRoom slot>
                <Felt table />
            </BoardRoom>
            <Controls slot>
                <Caption text=TIP />
                <ScannedHandLink />
                <div class="button-row">
                    <Button
                        icon=Icon::Undo
                        label=words::UNDO
                        enabled=move || round.read().can_undo()
                        on_press=move || round.write().undo()
                    />
                    <Button
                        kind=ButtonKind::Primary
                        icon=Icon::Shuffle
                        label=Text::new("Next deal", "下一局")
                        on_press=move || table.next_deal(drop)
                    />
                </div>
            </Controls>
        </Stage>
    }
}
