//! The saves of a device while it takes in those of another.

use std::collections::BTreeSet;

use super::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use super::{Reader, SaveMap, Saved, Writer, aside_key, former_key, stamp_of};
use crate::date::Date;

pub struct Joining<'a> {
    pub saves: SaveMap,
    /// As they were before any came.
    pub before: &'a SaveMap,
    pub today: Date,
    /// Whether any that came could not be taken in.
    pub has_set_aside: bool,
    /// The former key and the text of each save that is set aside.
    aside: BTreeSet<(String, String)>,
}

impl<'a> Joining<'a> {
    pub fn new(before: &'a SaveMap, today: Date) -> Self {
        let aside =
            before.iter().filter_map(|(key, save)| Some((former_key(key)?.1.to_owned(), save.clone())));
        Self { saves: before.clone(), before, today, has_set_aside: false, aside: aside.collect() }
    }

    /// Once, however often the same save comes.
    pub fn set_aside(&mut self, key: &str, save: &str) {
        let key = former_key(key).map_or(key, |(_, key)| key);
        self.has_set_aside = true;
        if self.aside.insert((key.to_owned(), save.to_owned())) {
            let aside = aside_key(key, &|aside| !self.saves.contains_key(aside));
            self.saves.insert(aside, save.to_owned());
        }
    }

    /// Takes in the saves of one kind. Any that cannot be read or joined is set aside.
    pub fn take_in(&mut self, join: Join, mut incoming: SaveMap) {
        if let Join::StaysHere = join {
            return;
        }
        for (key, save) in incoming.extract_if(.., |_, save| Reader::open(save).is_err()) {
            self.set_aside(&key, &save);
        }
        if let Join::Placed(place) = join {
            return place(self, &incoming);
        }
        for (key, save) in incoming {
            let joined = match self.saves.get(&key).cloned() {
                Some(here) if here != save => self.one_of(join, &key, &here, &save),
                _ => Some(save.clone()),
            };
            match joined {
                Some(joined) => _ = self.saves.insert(key, joined),
                None => self.set_aside(&key, &save),
            }
        }
    }

    fn one_of(&mut self, join: Join, key: &str, here: &str, incoming: &str) -> Option<String> {
        Reader::open(here).ok()?;
        let is_here_later = (stamp_of(here), here) > (stamp_of(incoming), incoming);
        let (later, earlier) = if is_here_later { (here, incoming) } else { (incoming, here) };
        match join {
            Join::Both(both) => return both(later, earlier),
            Join::LaterAndAside(is_wanted) if is_wanted(earlier) => self.set_aside(key, earlier),
            _ => {}
        }
        Some(later.to_owned())
    }
}

/// For [`Join::Both`]: joins what the two saves hold, under the later one's stamp.
pub fn both<T: Saved>(later: &str, earlier: &str, join: impl FnOnce(T, T) -> Option<T>) -> Option<String> {
    let joined = join(T::from_save(later).ok()?, T::from_save(earlier).ok()?)?;
    Some(Writer::after(joined.to_save()).stamped(stamp_of(later)))
}

/// A save that was damaged, from a newer version or open during a panic.
pub struct SetAside;

impl Kept for SetAside {
    const KEYS: Keys = Keys::Where(|key| former_key(key).is_some());
    const CATEGORY: Category = Category::SetAside;
    const JOIN: Join = Join::Placed(|joining, incoming| {
        incoming.iter().for_each(|(key, save)| joining.set_aside(key, save))
    });
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}
