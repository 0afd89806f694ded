//! Making a backup, and joining one with what is here. A restore never takes anything away, so the
//! order of two restores does not matter, and a second one changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use crate::date::Date;
use crate::games::dealer::history;
use crate::games::dealer::round::Round;
use crate::games::dealer::seals::Seals;
use crate::games::dealer::ticket::HandTicket;
use crate::games::sudoku::drafts::Draft;
use crate::games::twenty_four::notebook::Notebook;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::library::{self, Current};
use crate::puzzle::results::{self, Log, Outcome, earlier};
use crate::puzzle::version_1::{self, Slot};
use crate::puzzle::{SavedGame, join};
use crate::saves::backup::Backup;
use crate::saves::{
    self, Change, DEVICE_PREFIX, Device, FullOrBlocked, LastLink, Reader, SaveMap, Saved, aside_key,
    former_key, stamp_of, without_stamp,
};

/// The table holds an unrevealed secret, whether it is set aside or not.
fn stays_on_its_device(key: &str) -> bool {
    let key = former_key(key).map_or(key, |(_, key)| key);
    key.ends_with(Round::KEY) || key.starts_with(DEVICE_PREFIX)
}

/// The games of version 1 are left out, since their copies are in it.
pub fn backup_of(device: &Device) -> Backup {
    let mut saves = device.saves("");
    saves.retain(|key, _| !stays_on_its_device(key) && version_1::parse_key(key).is_none());
    Backup(saves)
}

/// A restore that has been made, and can be taken back.
pub struct Restored {
    changes: Vec<Change>,
    before: Vec<Option<String>>,
}

/// The saves of a device that has taken in the `incoming` ones.
pub fn joined(here: &SaveMap, incoming: &SaveMap, today: Date) -> SaveMap {
    Joining::all(here, incoming, today).saves
}

pub fn restore(device: &Device, backup: &Backup) -> Result<Restored, FullOrBlocked> {
    let here = device.saves("");
    let changes = saves::changes(&here, &joined(&here, &backup.0, device.clock().today()));
    device.change_all(&changes)?;
    Ok(Restored { before: changes.iter().map(|(key, _)| here.get(key).cloned()).collect(), changes })
}

impl Restored {
    /// What has been played on since, in another tab, stays.
    pub fn undo(&self, device: &Device) -> Result<(), FullOrBlocked> {
        let untouched =
            self.changes.iter().zip(&self.before).filter(|((key, after), _)| device.get(key) == *after);
        device.change_all(&Vec::from_iter(untouched.map(|((key, _), before)| (key.clone(), before.clone()))))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum NotPutBack {
    Unreadable,
    FullOrBlocked,
}

/// A game or record that was set aside joins those that are here. Any other save is swapped with
/// the one that has taken its place.
pub fn put_back(device: &Device, aside: &str) -> Result<(), NotPutBack> {
    let (Some((_, key)), Some(save)) = (former_key(aside), device.get(aside)) else { return Ok(()) };
    let here = device.saves("");
    let is_joined =
        [library::PREFIX, results::PREFIX, history::PREFIX, CourseProgress::PREFIX, Notebook::KEY]
            .iter()
            .any(|prefix| key.starts_with(prefix))
            || earlier::is_tally(key)
            || version_1::parse_key(key).is_some();
    let mut after = here.clone();
    after.remove(aside);
    if is_joined {
        let joined = Joining::all(&after, &SaveMap::from([(key.to_owned(), save)]), device.clock().today());
        if joined.has_set_aside {
            return Err(NotPutBack::Unreadable);
        }
        after = joined.saves;
    } else if let Some(replaced) = after.insert(key.to_owned(), save) {
        after.insert(aside.to_owned(), replaced);
    }
    device.change_all(&saves::changes(&here, &after)).map_err(|FullOrBlocked| NotPutBack::FullOrBlocked)
}

struct Joining {
    saves: SaveMap,
    /// The former key and the text of each save that is set aside.
    aside: BTreeSet<(String, String)>,
    has_set_aside: bool,
}

impl Joining {
    fn all(here: &SaveMap, incoming: &SaveMap, today: Date) -> Self {
        let aside = here.iter().filter_map(|(key, save)| Some((former_key(key)?.1.to_owned(), save.clone())));
        let mut joining = Self { saves: here.clone(), aside: aside.collect(), has_set_aside: false };
        for (key, save) in incoming.iter().filter(|(key, _)| !stays_on_its_device(key)) {
            if joining.take_in(key, save).is_none() {
                joining.set_aside(former_key(key).map_or(key, |(_, key)| key), save);
            }
        }
        let tallies = earlier::as_page(incoming).filter(|page| earlier::as_page(here).as_ref() != Some(page));
        joining.saves.extend(tallies);
        joining.settle_games(here, today);
        joining
    }

    fn set_aside(&mut self, key: &str, save: &str) {
        self.has_set_aside = true;
        if self.aside.insert((key.to_owned(), save.to_owned())) {
            let aside = aside_key(key, &|aside| !self.saves.contains_key(aside));
            self.saves.insert(aside, save.to_owned());
        }
    }

    /// `None` for a save that has to be set aside.
    fn take_in(&mut self, key: &str, save: &str) -> Option<()> {
        if former_key(key).is_some() || Reader::open(save).is_err() {
            return None;
        }
        if let Some((game, slot)) = version_1::parse_key(key) {
            if slot != Slot::Visit {
                let (key, save) = version_1::upgrade(game, &slot, save).ok()?;
                join::add(&mut self.saves, &key, &save)?;
            }
        } else if key.starts_with(library::PREFIX) {
            join::add(&mut self.saves, key, save)?;
        } else if earlier::is_tally(key) {
            // The readable ones become a page, all together.
            earlier::fault(key, save).is_none().then_some(())?;
        } else if let Some(number) = history::number_in(key) {
            self.add_deal(number, save);
        } else {
            let joined = match self.saves.get(key).cloned() {
                Some(here) if here != save => self.one_of(key, &here, save)?,
                _ => save.to_owned(),
            };
            self.saves.insert(key.to_owned(), joined);
        }
        Some(())
    }

    fn add_deal(&mut self, number: u32, save: &str) {
        let is_free =
            |key: &str| self.saves.get(key).is_none_or(|here| without_stamp(here) == without_stamp(save));
        let key = saves::numbered_key(&history::key(number), &is_free);
        self.saves.entry(key).or_insert_with(|| save.to_owned());
    }

    /// One save from two that differ. It does not matter which is which.
    fn one_of(&mut self, key: &str, here: &str, incoming: &str) -> Option<String> {
        Reader::open(here).ok()?;
        if key.starts_with(results::PREFIX) {
            return results::page::join(here, incoming);
        }
        if key.starts_with(Seals::PREFIX) {
            let (own, other) = (Seals::from_save(here).ok()?, Seals::from_save(incoming).ok()?);
            return Some(own.joined(other).to_save());
        }
        if key.starts_with(CourseProgress::PREFIX) {
            let (own, other) =
                (CourseProgress::from_save(here).ok()?, CourseProgress::from_save(incoming).ok()?);
            return Some(own.joined(other).to_save());
        }
        if key == Notebook::KEY {
            let (own, other) = (Notebook::from_save(here).ok()?, Notebook::from_save(incoming).ok()?);
            return Some(own.joined(other).to_save());
        }
        let rank = |save| {
            let play = HandTicket::from_save(save).ok().filter(|_| key.starts_with(HandTicket::PREFIX));
            (
                play.map(|hand| (hand.extra.len(), hand.handovers.len(), hand.plays.len())),
                stamp_of(save),
                save,
            )
        };
        let (later, earlier) = if rank(here) >= rank(incoming) { (here, incoming) } else { (incoming, here) };
        let is_own_page =
            key.starts_with(LastLink::PREFIX) && LastLink::from_save(earlier).is_ok_and(|last| last.is_own);
        if key == Draft::KEY || is_own_page {
            // It is somebody's typing or printed sheet, and there is room for one only.
            self.set_aside(key, earlier);
        }
        Some(later.to_owned())
    }

    /// Drops the saves that have had their time, and chooses the current games.
    fn settle_games(&mut self, before: &SaveMap, today: Date) {
        let log = Log::read(&self.saves);
        let wins = log.entries().iter().filter(|entry| entry.outcome == Outcome::Won);
        let won: BTreeSet<_> = wins.map(|entry| entry.id.as_str()).collect();
        let mut by_game: BTreeMap<String, Vec<SavedGame>> = BTreeMap::new();
        for saved in self.saves.iter().filter_map(|(key, save)| SavedGame::read(key, save).ok()) {
            by_game.entry(saved.game.clone()).or_default().push(saved);
        }
        for mut games in by_game.into_values() {
            for saved in library::expired(games.clone(), today) {
                self.saves.remove(&saved.key);
            }
            games.retain(|saved| saved.origin.has_current() && saved.is_unfinished());
            games.sort_by_key(|saved| saved.stamp);
            // A stage of a game that has been won since is listed, but not put before the player.
            let is_offered =
                |saved: &SavedGame| !before.contains_key(&saved.key) && !won.contains(&*saved.id);
            self.choose_current(&games, &is_offered);
        }
    }

    fn current(&self, saved: &SavedGame) -> Current {
        let save = self.saves.get(&Current::key_of(&saved.game, &saved.origin));
        save.and_then(|save| Current::from_save(save).ok()).unwrap_or_default()
    }

    /// The latest game that has just arrived becomes current, unless the player is in the middle of one.
    fn choose_current(&mut self, unfinished: &[SavedGame], is_offered: &dyn Fn(&SavedGame) -> bool) {
        let keys: BTreeSet<_> = unfinished.iter().map(|saved| saved.key.as_str()).collect();
        for saved in unfinished.iter().rev().filter(|saved| is_offered(saved)) {
            let mut current = self.current(saved);
            if !keys.contains(current.key.as_str()) {
                current.key = saved.key.clone();
            } else if current.replaced.is_empty() {
                current.replaced = saved.key.clone();
            } else {
                continue;
            }
            self.saves.insert(Current::key_of(&saved.game, &saved.origin), current.to_save());
        }
    }
}
