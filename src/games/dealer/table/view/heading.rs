//! Above the felt: the game, the deal's number and More.

use super::extras::Extras;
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
    let open_extras = move || table.sheets.open(words::MORE, move || view! { <Extras table /> });
    view! {
        <Button kind=ButtonKind::MenuChip label=game on_press=open_set_up />
        <p class="figure">{t(deal_name(number))}</p>
        <Button kind=ButtonKind::Chip label=words::MORE on_press=open_extras />
    }
}
