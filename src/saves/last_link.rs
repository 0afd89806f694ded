//! For a page whose whole state is in its link: the link that it last had, to come back to.

use super::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use super::{Device, Reader, SaveError, Saved, Writer};
use crate::link::Link;

#[derive(Clone, Debug, PartialEq)]
pub struct LastLink {
    pub link: Link,
    /// Whether it holds something that is kept nowhere else, unlike the board of a saved game.
    pub is_own: bool,
}

impl LastLink {
    pub const PREFIX: &str = "page:";

    pub fn load(device: &Device, path: &str) -> Option<Self> {
        device.load(&format!("{}{path}", Self::PREFIX))
    }

    /// The tab on which a game was last used, for one that opens there.
    pub fn tab_of(device: &Device, game: &str) -> Option<Link> {
        Some(device.peek::<Self>(&format!("{}{game}/tab", Self::PREFIX))?.link)
    }

    pub fn note_tab(device: &Device, game: &str, path: &str) {
        device.store(&format!("{}{game}/tab", Self::PREFIX), &Self { link: Link::to(path), is_own: false });
    }

    pub fn store(&self, device: &Device) {
        device.store(&format!("{}{}", Self::PREFIX, self.link.path), self);
    }
}

impl Saved for LastLink {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        save.field("link", &self.link);
        save.field("own", &self.is_own);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self { link: Link::parse(save.required("link")?), is_own: save.parse("own")? })
    }
}

impl Kept for LastLink {
    const KEYS: Keys = Keys::Under(Self::PREFIX);
    const CATEGORY: Category = Category::Settings;
    const JOIN: Join = Join::LaterAndAside(|save| Self::from_save(save).is_ok_and(|last| last.is_own));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
