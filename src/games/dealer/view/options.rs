//! How this device shows cards.

use crate::browser::document;
use crate::save::{Reader, SaveError, Saved, Writer};
use crate::ui::prelude::*;
use crate::ui::saves;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Options {
    has_four_colours: bool,
}

impl Options {
    /// Also puts them into effect.
    pub fn kept() -> RwSignal<Self> {
        let options = saves::kept("deal:options", Self::default);
        effect(move || {
            document::set_root_attribute(
                "data-suit-colours",
                if options.get().has_four_colours { "4" } else { "2" },
            )
        });
        options
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("four-colours", &self.has_four_colours);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { has_four_colours: save.parse("four-colours")? })
    }
}

pub fn view(options: RwSignal<Options>) -> AnyView {
    setting(options, Text::new("A colour for each suit", "四色牌面"), |options| {
        &mut options.has_four_colours
    })
}
