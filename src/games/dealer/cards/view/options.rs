//! How this device shows cards.

use crate::browser::document;
use crate::games::dealer::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

/// Also puts them into effect.
pub fn kept() -> RwSignal<Options> {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    effect(move || {
        let colours = if options.get().has_four_colours { "4" } else { "2" };
        document::set_root_attribute("data-suit-colours", colours);
    });
    options
}

#[component]
pub fn FourColoursSwitch(options: RwSignal<Options>) -> impl IntoView {
    view! {
        <Switch
            label=Text::new("A colour for each suit", "四色牌面")
            is_on=move || options.read().has_four_colours
            on_change=move |is_on| options.write().has_four_colours = is_on
        />
    }
}
