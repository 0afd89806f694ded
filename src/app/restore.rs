//! Making a backup, and joining one with what is here. A restore keeps the play of both sides, so the
//! order of two restores does not matter, and a second one changes nothing.

use super::family::matching::Household;
use super::kinds::{self, JOINS};
use crate::date::Date;
use crate::profiles::Deletion;
use crate::saves::backup::Backup;
use crate::saves::joining::Joining;
use crate::saves::kept::Join;
use crate::saves::{self, Change, Device, FullOrBlocked, SaveMap, Shelf, former_key};

/// For a save that only a later release knows. Nothing tells how it joins, so neither copy may be lost.
const UNKNOWN: Join = Join::LaterAndAside(|_| true);

fn join_of(key: &str) -> Join {
    kinds::of(key).map_or(UNKNOWN, |kind| JOINS[kind])
}

/// Whether it is set aside or not.
fn may_travel(key: &str) -> bool {
    !matches!(join_of(former_key(key).map_or(key, |(_, key)| key)), Join::StaysHere)
}

/// With every profile that is not deleted.
pub fn backup_of(device: &Device) -> Backup {
    let mut household = Household::of(&device.whole().saves(""));
    household.shelves.retain(|_, saves| !saves.contains_key(Deletion::KEY));
    let mut saves = household.stored();
    saves.retain(|stored_key, _| may_travel(&Shelf::of(stored_key).1));
    Backup(saves)
}

fn join_all<'a>(here: &'a SaveMap, incoming: &SaveMap, today: Date) -> Joining<'a> {
    // The last place is for the unknown ones.
    let mut by_kind = vec![SaveMap::new(); JOINS.len() + 1];
    for (key, save) in incoming.iter().filter(|(key, _)| may_travel(key)) {
        by_kind[kinds::of(key).unwrap_or(JOINS.len())].insert(key.clone(), save.clone());
    }
    let mut joining = Joining::new(here, today);
    for (&join, saves) in JOINS.iter().chain([&UNKNOWN]).zip(by_kind) {
        joining.take_in(join, saves);
    }
    joining
}

/// A restore that has been made, and can be taken back.
pub struct Restored {
    changes: Vec<Change>,
    before: Vec<Option<String>>,
}

/// The saves of a device that has taken in the `incoming` ones. A deleted profile that comes is in use again.
pub fn joined(here: &SaveMap, incoming: &SaveMap, today: Date) -> SaveMap {
    let (mut ours, theirs) = (Household::of(here), Household::of(incoming));
    ours.shared = join_all(&ours.shared, &theirs.shared, today).saves;
    for (their_shelf, saves) in &theirs.shelves {
        let own = ours.shelves.entry(ours.shelf_for(&theirs, their_shelf)).or_default();
        own.remove(Deletion::KEY);
        *own = join_all(own, saves, today).saves;
    }
    ours.stored()
}

pub fn restore(device: &Device, backup: &Backup) -> Result<Restored, FullOrBlocked> {
    let device = device.whole();
    let here = device.saves("");
    let changes = saves::changes(&here, &joined(&here, &backup.0, device.clock().today()));
    device.change_all(&changes)?;
    Ok(Restored { before: changes.iter().map(|(key, _)| here.get(key).cloned()).collect(), changes })
}

impl Restored {
    /// What has been played on since, in another tab, stays.
    pub fn undo(&self, device: &Device) -> Result<(), FullOrBlocked> {
        let device = device.whole();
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

/// A save that was set aside joins those that are here, if its kind can. Any other is swapped with
/// the one that has taken its place.
pub fn put_back(device: &Device, aside: &str) -> Result<(), NotPutBack> {
    let (Some((_, key)), Some(save)) = (former_key(aside), device.get(aside)) else { return Ok(()) };
    let here = device.saves("");
    let is_joined = matches!(join_of(key), Join::Both(_) | Join::Placed(_));
    let mut after = here.clone();
    after.remove(aside);
    if is_joined {
        let joined = join_all(&after, &SaveMap::from([(key.to_owned(), save)]), device.clock().today());
        if joined.has_set_aside {
            return Err(NotPutBack::Unreadable);
        }
        after = joined.saves;
    } else if let Some(replaced) = after.insert(key.to_owned(), save) {
        after.insert(aside.to_owned(), replaced);
    }
    device.change_all(&saves::changes(&here, &after)).map_err(|FullOrBlocked| NotPutBack::FullOrBlocked)
}
