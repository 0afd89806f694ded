//! The table's page: the present deal, and the way to the next.

mod ceremony;
mod extras;
mod felt;
mod heading;
mod history;
mod prompt;
mod seat;
mod set_up;
mod state;

use ceremony::Ceremony;
use felt::Felt;
use heading::TableHeading;
use prompt::Prompt;
use state::Table;

use crate::browser::screen;
use crate::games::dealer::phone::view::ScannedHandLink;
use crate::games::dealer::table::preset::Preset;
use crate::ui::prelude::*;

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <TablePage /> }.into_any())
}

#[component]
fn TablePage() -> impl IntoView {
    screen::keep_awake();
    let table = Table::open();
    // Each deal has a seal of its own, so the page is built anew for each.
    let phase = memo(move || table.round.with(|round| (round.seal_ticket(), round.is_dealt())));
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
fn DealtTable(table: Table) -> impl IntoView {
    const REFEREED: Text = Text::new("On one phone? Play with a referee", "只用一部手机？玩有裁判的斗地主");
    let could_be_refereed = memo(move || {
        let round = table.round.read();
        round.setup().preset() == Preset::Doudizhu
            && round.events().is_empty()
            && !round.has_hands_elsewhere()
    });
    view! {
        <Stage>
            <Figures slot>
                <TableHeading table />
            </Figures>
            <BoardRoom slot>
                <Felt table />
            </BoardRoom>
            <Controls slot>
                <Prompt table />
                <ScannedHandLink />
                <Show when=move || could_be_refereed.get()>
                    <a class="to-lab" href=Link::to("landlord").to_string()>
                        {t(REFEREED)}
                    </a>
                </Show>
            </Controls>
        </Stage>
    }
}
