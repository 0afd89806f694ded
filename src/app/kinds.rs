//! Every kind of save. Each says how it is kept, as a [`Kept`].

use super::ten_minutes::Sitting;
use crate::games::{dealer, landlord, sliding, sudoku, twenty_four};
use crate::profiles::{Deletion, LastChosen, Profile};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::kept::{OldGame, OldTally};
use crate::puzzle::library::Current;
use crate::puzzle::results::Log;
use crate::puzzle::{SavedGame, Stock};
use crate::saves::joining::SetAside;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listed, Listing, Owner};
use crate::saves::{Device, KeptPrintout, LastLink, former_key};
use crate::settings::{ChosenLanguage, Settings};

/// A list for each question, so that a page downloads only the answers that it asks for.
macro_rules! kinds {
    ($($kind:ty: $owner:ident,)*) => {
        $(impl Listed for $kind {})*

        #[cfg(test)]
        pub const NAMES: &[&str] = &[$(stringify!($kind)),*];
        const KEYS: &[Keys] = &[$(<$kind>::KEYS),*];
        const OWNERS: &[Owner] = &[$(Owner::$owner),*];
        pub const CATEGORIES: &[fn(&str, &str) -> Category] = &[$(<$kind>::category),*];
        pub const JOINS: &[Join] = &[$(<$kind>::JOIN),*];
        pub const EXPIRIES: &[Expiry] = &[$(<$kind>::EXPIRY),*];
        pub const LISTINGS: &[Listing] = &[$(<$kind>::LISTING),*];
        pub const DISCARDS: &[fn(&Device, &str)] = &[$(<$kind as Kept>::discard),*];
    };
}

// Each with its owner. A key is of the first kind that has it, and a restore joins them in this order.
kinds! {
    SetAside: Profile,
    sudoku::solve::drafts::Bookmark: Device,
    dealer::evening::keeping::Tonight: Device,
    LastChosen: Device,
    Deletion: Profile,
    sliding::picture::Photo: Profile,
    Current: Profile,
    Log: Profile,
    OldTally: Profile,
    OldGame: Profile,
    // After the log, which tells of the games that have been won since.
    SavedGame: Profile,
    Stock: Profile,
    CourseProgress: Profile,
    Profile: Profile,
    Sitting: Profile,
    Settings: Profile,
    ChosenLanguage: Device,
    LastLink: Profile,
    KeptPrintout: Profile,
    twenty_four::options::Options: Profile,
    twenty_four::learn::notebook::Notebook: Profile,
    sudoku::options::Options: Profile,
    sudoku::solve::drafts::Draft: Profile,
    sliding::options::Options: Profile,
    landlord::options::Options: Profile,
    dealer::options::Options: Profile,
    dealer::simple::Deal: Device,
    dealer::table::round::Round: Device,
    dealer::sealing::record::Past: Device,
    dealer::evening::Evening: Device,
    dealer::phone::ticket::HandTicket: Device,
    dealer::sealing::seals::Seals: Device,
}

/// The place of the key's kind in the lists. `None` for a key that only a later release knows.
pub fn of(key: &str) -> Option<usize> {
    KEYS.iter().position(|keys| keys.contain(key))
}

/// Whether the key belongs to the device. A save that is set aside keeps its owner.
pub fn is_shared(key: &str) -> bool {
    of(former_key(key).map_or(key, |(_, key)| key)).is_some_and(|kind| OWNERS[kind] == Owner::Device)
}
