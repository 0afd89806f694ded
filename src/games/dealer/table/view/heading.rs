//! Above the felt: the game and the deal's number.

use super::set_up::SetUpForm;
use super::state::Table;
use crate::games::dealer::text::deal_name;
use crate::ui::prelude::*;

#[component]
pub fn TableHeading(table: Table) -> impl IntoView {
    let (game, number) = table.round.with(|round| (round.setup().preset().name(), round.number()));
    let open_set_up = move || {
        table.sheets.open(Text::new("Set up the table", "牌桌设置"), move || view! { <SetUpForm table /> })
    };
    view! {
        <Button kind=ButtonKind::MenuChip label=game on_press=open_set_up />
        <p class="figure">{t(deal_name(number))}</p>
    }
}
