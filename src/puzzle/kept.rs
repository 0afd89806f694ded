//! How the puzzles' saves are kept: games, the log of results, and what version 1 left.

use super::library::{self, Current};
use super::results::{self, Log, earlier};
use super::version_1::{self, Slot};
use super::{Attempt, Playable, SavedGame, join};
use crate::language::Text;
use crate::saves::joining::Joining;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listed, Listing, Unfinished};
use crate::saves::{Device, SaveMap};

/// The save of any attempt is a [`SavedGame`].
impl<G: Playable> Listed for Attempt<G> {}

impl Kept for SavedGame {
    const KEYS: Keys = Keys::Under(library::PREFIX);
    const CATEGORY: Category = Category::UnfinishedGames;
    const JOIN: Join = Join::Placed(join::add_all);
    const EXPIRY: Expiry = Expiry::By(library::drop_expired);
    const LISTING: Listing = Listing::While(unfinished_game);

    /// One that cannot be read may be unfinished.
    fn category(key: &str, save: &str) -> Category {
        let is_spent = Self::read(key, save).is_ok_and(|saved| !saved.is_unfinished());
        if is_spent { Category::OtherGames } else { Self::CATEGORY }
    }

    fn discard(device: &Device, key: &str) {
        library::discard(device, key);
    }
}

fn unfinished_game(device: &Device, key: &str) -> Option<Unfinished> {
    let saved = SavedGame::at(device, key).filter(SavedGame::is_unfinished)?;
    Some(Unfinished {
        link: saved.link(),
        key: saved.key,
        stamp: saved.stamp,
        note: None,
        cost_of_discarding: Text::new("Its moves will be deleted.", "这一局的进度会被删除。"),
    })
}

/// With the other notes that describe one device, and mean nothing on another.
impl Kept for Current {
    const KEYS: Keys = Keys::Under("device:");
    const CATEGORY: Category = Category::Notes;
    const JOIN: Join = Join::StaysHere;
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

impl Kept for Log {
    const KEYS: Keys = Keys::Under(results::PREFIX);
    const CATEGORY: Category = Category::Results;
    const JOIN: Join = Join::Both(results::page::join);
    const EXPIRY: Expiry = Expiry::By(results::fold_old_pages);
    const LISTING: Listing = Listing::Never;
}

/// What version 1 counted.
pub struct OldTally;

impl Kept for OldTally {
    const KEYS: Keys = Keys::Where(earlier::is_tally);
    const CATEGORY: Category = Category::Results;
    const JOIN: Join = Join::Placed(add_tallies);
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

/// The readable ones become a page of the log, all together.
fn add_tallies(joining: &mut Joining, tallies: &SaveMap) {
    for (key, save) in tallies.iter().filter(|(key, save)| earlier::fault(key, save).is_some()) {
        joining.set_aside(key, save);
    }
    let own = earlier::as_page(joining.before);
    joining.saves.extend(earlier::as_page(tallies).filter(|page| own.as_ref() != Some(page)));
}

/// A game of version 1. One on the device is [upgraded](super::upgrade) before any page opens.
pub struct OldGame;

impl Kept for OldGame {
    const KEYS: Keys = Keys::Where(|key| version_1::parse_key(key).is_some());
    const CATEGORY: Category = Category::UnfinishedGames;
    const JOIN: Join = Join::Placed(add_old_games);
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

fn add_old_games(joining: &mut Joining, games: &SaveMap) {
    for (key, save) in games {
        let Some((game, slot)) = version_1::parse_key(key).filter(|(_, slot)| *slot != Slot::Visit) else {
            continue;
        };
        let upgraded = version_1::upgrade(game, &slot, save).ok();
        if upgraded.and_then(|(key, save)| join::add(&mut joining.saves, &key, &save)).is_none() {
            joining.set_aside(key, save);
        }
    }
}
