//! What is stored, by the kinds in which the player can see and clear it.

use crate::games::dealer::round::Round;
use crate::games::dealer::score::Evening;
use crate::games::dealer::seals::Seals;
use crate::games::dealer::ticket::HandTicket;
use crate::games::dealer::{history, scanned};
use crate::games::twenty_four::notebook::Notebook;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::results::{self, Log, earlier};
use crate::puzzle::{SavedGame, library, version_1};
use crate::saves::{Change, DEVICE_PREFIX, Device, former_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    UnfinishedGames,
    /// Won or untouched.
    OtherGames,
    /// With progress in the courses, and the missed hands.
    Results,
    /// The table, its history and the score sheets.
    Deals,
    /// With their seals.
    ScannedHands,
    SetAside,
    /// With drafts, sheets and puzzles made in advance.
    Settings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub saves: usize,
    pub bytes: usize,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::UnfinishedGames,
        Self::OtherGames,
        Self::Results,
        Self::Deals,
        Self::ScannedHands,
        Self::SetAside,
        Self::Settings,
    ];

    /// `None` for the few notes by which a device finds its other saves.
    pub fn of(key: &str, save: &str) -> Option<Self> {
        let starts_with_any = |prefixes: &[&str]| prefixes.iter().any(|prefix| key.starts_with(prefix));
        Some(if key.starts_with(DEVICE_PREFIX) {
            return None;
        } else if former_key(key).is_some() {
            Self::SetAside
        } else if key.starts_with(library::PREFIX) {
            // One that cannot be read may be unfinished.
            let is_spent = SavedGame::read(key, save).is_ok_and(|saved| !saved.is_unfinished());
            if is_spent { Self::OtherGames } else { Self::UnfinishedGames }
        } else if version_1::parse_key(key).is_some() {
            Self::UnfinishedGames
        } else if starts_with_any(&[results::PREFIX, CourseProgress::PREFIX, Notebook::KEY])
            || earlier::is_tally(key)
        {
            Self::Results
        } else if starts_with_any(&[Round::KEY, history::PREFIX, Evening::PREFIX]) {
            Self::Deals
        } else if starts_with_any(&[HandTicket::PREFIX, Seals::PREFIX, scanned::LAST_HAND]) {
            Self::ScannedHands
        } else {
            Self::Settings
        })
    }

    pub fn clear(self, device: &Device) {
        let saves = device.saves("").into_iter().filter(|(key, save)| Self::of(key, save) == Some(self));
        let removals: Vec<Change> = saves.map(|(key, _)| (key, None)).collect();
        // This also stores what waits in memory, for which there may be room now.
        if device.change_all(&removals).is_err() {
            removals.iter().for_each(|(key, _)| device.remove(key));
        }
    }
}

/// In the order of [`Kind::ALL`].
pub fn usage(device: &Device) -> [Usage; Kind::ALL.len()] {
    let mut usage = [Usage::default(); Kind::ALL.len()];
    for (key, save) in device.saves("") {
        if let Some(kind) = Kind::of(&key, &save) {
            usage[kind as usize].saves += 1;
            usage[kind as usize].bytes += key.len() + save.len();
        }
    }
    usage
}

/// Sets aside the games and records that cannot be read, and drops what has had its time.
pub fn tidy(device: &Device) {
    library::set_aside_unreadable(device, library::PREFIX);
    Log::set_aside_unreadable(device);
    results::fold_old_pages(device);
    scanned::drop_old_hands(device, "");
}
