//! The whole log, read for a page that shows records.

use std::collections::BTreeSet;

use super::page::{self, Page};
use super::{Entry, Outcome, PREFIX, Pace, Standing, Trend, earlier};
use crate::puzzle::library::is_ranked;
use crate::saves::{Device, SaveError, SaveMap};
use crate::sorting;

/// At least so many of the latest results stay as they are.
const UNFOLDED: usize = 2000;

pub struct Log {
    /// What version 1 counted, and the folded pages.
    totals: Vec<Standing>,
    /// The oldest first.
    entries: Vec<Entry>,
    /// Lines that could not be read.
    pub damaged: usize,
}

/// With their keys, the oldest first.
fn pages(saves: &SaveMap) -> Vec<(&str, Page)> {
    let logged = saves.iter().filter(|(key, _)| key.starts_with(PREFIX) && !key.starts_with(earlier::PREFIX));
    let mut pages: Vec<_> =
        logged.filter_map(|(key, text)| Some((key.as_str(), Page::read(text).ok()?))).collect();
    sorting::by_key(&mut pages, |(_, page)| page.last_stamp);
    pages
}

impl Log {
    pub fn of(device: &Device) -> Self {
        let mut saves = device.saves(PREFIX);
        saves.extend(earlier::tallies_on(device));
        Self::read(&saves)
    }

    pub fn read(saves: &SaveMap) -> Self {
        let mut log = Self { totals: earlier::totals(saves), entries: Vec::new(), damaged: 0 };
        for (_, page) in pages(saves) {
            for total in &page.totals {
                Standing::among(&mut log.totals, &total.game, &total.level).add(total);
            }
            log.entries.extend(page.entries);
            log.damaged += page.damaged;
        }
        sorting::by_key(&mut log.entries, |entry| entry.stamp);
        // An attempt counts once: by its first win, or else as given up.
        let mut ended = BTreeSet::new();
        for outcome in [Outcome::Won, Outcome::Abandoned] {
            log.entries.retain(|entry| entry.outcome != outcome || ended.insert(entry.id.clone()));
        }
        log
    }

    /// The results that have not been folded, the oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.standings_without(None)
    }

    fn standings_without(&self, left_out: Option<&Entry>) -> Vec<Standing> {
        let mut standings = self.totals.clone();
        for entry in self.entries.iter().filter(|&entry| Some(entry) != left_out) {
            Standing::among(&mut standings, &entry.game, &entry.level).add_result(entry);
        }
        standings
    }

    pub fn standing(&self, game: &str, level: &str) -> Standing {
        Standing::among(&mut self.standings(), game, level).clone()
    }

    /// Whether this win of the attempt beats every other of its level. A first time is no record, but a first score is.
    pub fn is_best(&self, id: &str, elapsed_ms: u64) -> bool {
        let mut wins = self.entries.iter().filter(|entry| entry.outcome == Outcome::Won);
        let Some(entry) = wins.rfind(|entry| entry.id == id && entry.elapsed_ms == elapsed_ms) else {
            return false;
        };
        let others =
            Standing::among(&mut self.standings_without(Some(entry)), &entry.game, &entry.level).clone();
        match entry.score {
            _ if entry.help.is_any() => false,
            Some(score) => score > others.best_score.unwrap_or(0),
            None if !is_ranked(&entry.level) => false,
            None => others.unaided.best_ms.is_some_and(|best_ms| entry.elapsed_ms < best_ms),
        }
    }

    /// So that a record which cannot be read is not left out without a word.
    pub fn set_aside_unreadable(device: &Device) {
        let pages = device.saves(PREFIX).into_iter().map(|(key, text)| (Page::read(&text).err(), key));
        let tallies =
            earlier::tallies_on(device).into_iter().map(|(key, text)| (earlier::fault(&key, &text), key));
        let faults: Vec<(Option<SaveError>, _)> = pages.chain(tallies).collect();
        for (fault, key) in faults {
            if let Some(cause) = fault {
                device.set_aside(&key, cause);
            }
        }
    }
}

/// What the log says of an attempt that has been won.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub is_best: bool,
    /// Of its own level.
    pub standing: Standing,
    pub streak: usize,
    /// For an unaided win. `None` where times cannot be compared.
    pub pace: Option<Pace>,
}

impl Verdict {
    pub fn on(device: &Device, game: &str, level: &str, id: &str, elapsed_ms: u64) -> Self {
        fold_old_pages(device);
        let (log, streak) = (Log::of(device), super::days(device).streak(device.clock().today()));
        let standing = log.standing(game, level);
        let pace = is_ranked(level).then(|| Trend::of_times(&log, &standing, false).pace_of(elapsed_ms));
        Self { is_best: log.is_best(id, elapsed_ms), standing, streak, pace }
    }
}

/// Keeps the log small. No figure changes by it.
pub fn fold_old_pages(device: &Device) {
    let saves = device.saves(PREFIX);
    let mut later_results = 0;
    for (key, page) in pages(&saves).into_iter().rev().filter(|(_, page)| !page.entries.is_empty()) {
        if later_results >= UNFOLDED {
            let log = Log::read(&saves);
            if let Ok(folded) = page::folded(&saves[key], &|entry| log.entries.contains(entry)) {
                device.put(key, Some(&folded));
            }
        }
        later_results += page.entries.len();
    }
}
