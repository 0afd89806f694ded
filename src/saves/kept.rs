//! What each kind of save must say about itself. `app/kinds.rs` lists the kinds.

use super::joining::Joining;
use super::{Device, SaveMap};
use crate::language::Text;
use crate::link::Link;

pub trait Kept {
    const KEYS: Keys;
    const CATEGORY: Category;
    const JOIN: Join;
    const EXPIRY: Expiry;
    const LISTING: Listing;

    /// For a kind whose saves are not all of its `CATEGORY`.
    fn category(_key: &str, _save: &str) -> Category {
        Self::CATEGORY
    }

    /// The player gives up something that home has listed.
    fn discard(device: &Device, key: &str) {
        device.remove(key);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// Each has a save of its own under the key.
    Profile,
    Device,
}

/// Implemented by the list of all kinds. A device stores nothing else, so none can be forgotten there.
pub trait Listed {}

#[derive(Clone, Copy)]
pub enum Keys {
    Only(&'static str),
    /// Those that start with this.
    Under(&'static str),
    Where(fn(&str) -> bool),
}

impl Keys {
    pub fn contain(self, key: &str) -> bool {
        match self {
            Self::Only(only) => key == only,
            Self::Under(prefix) => key.starts_with(prefix),
            Self::Where(is_one) => is_one(key),
        }
    }
}

/// What the player can see and clear together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    UnfinishedGames,
    /// Won or untouched.
    OtherGames,
    /// With progress in the courses, and the missed hands.
    Results,
    /// The table, and the deals that have ended there.
    Deals,
    Scores,
    /// With their seals.
    ScannedHands,
    SetAside,
    /// With drafts, sheets and puzzles made in advance.
    Settings,
    /// The few notes by which a device finds its other saves. The player does not see them.
    Notes,
}

impl Category {
    pub const SHOWN: [Self; 8] = [
        Self::UnfinishedGames,
        Self::OtherGames,
        Self::Results,
        Self::Deals,
        Self::Scores,
        Self::ScannedHands,
        Self::SetAside,
        Self::Settings,
    ];
}

/// What a restore makes of a copy from elsewhere. It must not matter which copy is here, nor how often one comes.
#[derive(Clone, Copy)]
pub enum Join {
    /// The save is in no backup, and is passed over if it is.
    StaysHere,
    /// The copy that changed last stands.
    Later,
    /// So it does here, but the other is set aside if this holds for it, as for somebody's typing.
    LaterAndAside(fn(&str) -> bool),
    /// One save from the later copy and the earlier. `None` if either cannot be read.
    Both(fn(&str, &str) -> Option<String>),
    /// The kind finds the places of all its saves that come.
    Placed(fn(&mut Joining, &SaveMap)),
}

/// When a save goes without the player's asking.
#[derive(Clone, Copy)]
pub enum Expiry {
    Never,
    /// This drops those that have had their time.
    By(fn(&Device)),
}

/// How home offers to go on with it.
#[derive(Clone, Copy)]
pub enum Listing {
    Never,
    /// The save under this key, while there is something to go on with.
    While(fn(&Device, &str) -> Option<Unfinished>),
}

/// Something that the player has begun and can go on with.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub key: String,
    pub link: Link,
    /// When it was last played. The latest is listed first.
    pub stamp: u64,
    /// What tells it from the others. A puzzle has none, since its game names its level.
    pub note: Option<Text>,
    /// What the player is told before they discard it.
    pub cost_of_discarding: Text,
}

impl Unfinished {
    /// The stamp of something that people may be sitting at now.
    pub const BEFORE_ALL: u64 = u64::MAX;
}
