//! How this device shows cards.

use crate::browser::document;
use crate::games::dealer::options::Options;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn put_into_effect() {
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    effect(move || {
        let colours = if options.get().has_four_colours { "4" } else { "2" };
        document::set_root_attribute("data-suit-colours", colours);
    });
}
