//! The preferences for the dealer.

use crate::games::dealer::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

#[component]
pub fn Settings() -> impl IntoView {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    view! {
        <Switch
            label=Text::new("A colour for each suit", "四色牌面")
            is_on=move || options.read().has_four_colours
            on_change=move |is_on| options.write().has_four_colours = is_on
        />
    }
}
