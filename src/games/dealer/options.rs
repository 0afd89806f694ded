//! How this device shows cards.

use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Options {
    pub has_four_colours: bool,
}

impl Options {
    pub const KEY: &str = "deal:options";
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("four-colours", &self.has_four_colours);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { has_four_colours: save.parse("four-colours")? })
    }
}

impl Kept for Options {
    const KEYS: Keys = Keys::Only(Self::KEY);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::Later;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
