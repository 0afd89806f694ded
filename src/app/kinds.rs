//! Every kind of save. Each says how it is kept, as a [`Kept`].

use crate::games::{dealer, landlord, sliding, sudoku, twenty_four};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::kept::{OldGame, OldTally};
use crate::puzzle::library::Current;
use crate::puzzle::results::Log;
use crate::puzzle::{SavedGame, Stock};
use crate::saves::joining::SetAside;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listed, Listing};
use crate::saves::{Device, KeptPrintout, LastLink};
use crate::settings::Settings;

/// A list for each question, so that a page downloads only the answers that it asks for.
macro_rules! kinds {
    ($($kind:ty,)*) => {
        $(impl Listed for $kind {})*

        #[cfg(test)]
        pub const NAMES: &[&str] = &[$(stringify!($kind)),*];
        const KEYS: &[Keys] = &[$(<$kind>::KEYS),*];
        pub const CATEGORIES: &[fn(&str, &str) -> Category] = &[$(<$kind>::category),*];
        pub const JOINS: &[Join] = &[$(<$kind>::JOIN),*];
        pub const EXPIRIES: &[Expiry] = &[$(<$kind>::EXPIRY),*];
        pub const LISTINGS: &[Listing] = &[$(<$kind>::LISTING),*];
        pub const DISCARDS: &[fn(&Device, &str)] = &[$(<$kind as Kept>::discard),*];
    };
}

// A key is of the first kind that has it, and a restore joins them in this order.
kinds! {
    SetAside,
    sudoku::solve::drafts::Bookmark,
    dealer::evening::keeping::Tonight,
    Current,
    Log,
    OldTally,
    OldGame,
    // After the log, which tells of the games that have been won since.
    SavedGame,
    Stock,
    CourseProgress,
    Settings,
    LastLink,
    KeptPrintout,
    twenty_four::options::Options,
    twenty_four::learn::notebook::Notebook,
    sudoku::options::Options,
    sudoku::solve::drafts::Draft,
    sliding::options::Options,
    landlord::options::Options,
    dealer::options::Options,
    dealer::simple::Deal,
    dealer::table::round::Round,
    dealer::sealing::record::Past,
    dealer::evening::Evening,
    dealer::phone::ticket::HandTicket,
    dealer::sealing::seals::Seals,
}

/// The place of the key's kind in the lists. `None` for a key that only a later release knows.
pub fn of(key: &str) -> Option<usize> {
    KEYS.iter().position(|keys| keys.contain(key))
}
