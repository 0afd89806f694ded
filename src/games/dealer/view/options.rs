//! How this device shows cards.

use crate::browser::document;
use crate::games::dealer::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

/// Also puts them into effect.
pub fn kept() -> RwSignal<Options> {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    effect(move || {
        document::set_root_attribute(
            "data-suit-colours",
            if options.get().has_four_colours { "4" } else { "2" },
        )
    });
    options
}

pub fn view(options: RwSignal<Options>) -> AnyView {
    setting(options, Text::new("A colour for each suit", "四色牌面"), |options| {
        &mut options.has_four_colours
    })
}
