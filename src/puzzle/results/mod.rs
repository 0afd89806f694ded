//! The log of results, from which every best, average and streak is worked out.
//!
//! The log is a set of pages. Only the device that began a page adds to it, so of two copies of a page
//! the longer holds the other, and two devices join their logs by taking each other's pages. An old
//! page is folded into totals, and keeps its name, so it is still known when a backup brings it again.

pub mod earlier;
mod entry;
mod log;
pub mod page;
mod standing;
#[cfg(test)]
mod tests;

pub use entry::{Entry, Outcome};
pub use log::{Log, Verdict, fold_old_pages};
pub use standing::{Standing, Tally};

use super::daily::{self, Days};
use crate::date::Date;
use crate::saves::{Device, Reader, Writer};

pub const PREFIX: &str = "results:";
/// Holds the key of the page that this device adds to.
const OWN_PAGE: &str = "device:results";
/// A win rewrites one page, so this bounds its cost.
const RESULTS_A_PAGE: usize = 500;
const VERSION: u32 = 2;

// The kinds of line on a page.
const RESULT: &str = "result";
const DAYS: &str = "days";

/// The first thing that `read` makes of the words of a result. It spares the pages that are loaded
/// before play the code that reads the whole log.
fn find_result(device: &Device, read: &dyn Fn(&[&str]) -> Option<u64>) -> Option<u64> {
    device.keys(PREFIX).iter().find_map(|key| {
        let page = device.get(key)?;
        let mut results = Reader::open(&page).ok()?.fields().filter(|&(kind, _)| kind == RESULT);
        results.find_map(|(_, line)| read(&Vec::from_iter(line.split(' '))))
    })
}

/// Two tabs may each see the same attempt end. A restore can also leave two stages of one that go
/// different ways, and the win of each counts, as it would have before the restore.
fn is_logged(device: &Device, entry: &Entry) -> bool {
    let line = entry.to_string();
    let words = Vec::from_iter(line.split(' '));
    let is_same = |logged: &[&str]| match (logged, &words[..]) {
        ([id, outcome, _, _, play @ ..], [own_id, own_outcome, _, _, own_play @ ..]) if id == own_id => {
            entry.outcome == Outcome::Abandoned || (outcome == own_outcome && play == own_play)
        }
        _ => false,
    };
    find_result(device, &|logged| is_same(logged).then_some(0)).is_some()
}

/// How long an attempt at a day's puzzle took that ended so, in milliseconds.
pub fn daily_time(device: &Device, game: &str, day: Date, outcome: Outcome) -> Option<u64> {
    let day = day.to_string();
    find_result(device, &|words| match *words {
        [_, ending, _, _, of_game, _, ms, _, _, _, of_day, ..]
            if [ending, of_game, of_day] == [outcome.word(), game, &day] =>
        {
            ms.parse().ok()
        }
        _ => None,
    })
}

/// Logs an attempt once. One that was given up and is won later gets a second line, which outranks the first.
pub fn record(device: &Device, entry: &Entry) {
    if is_logged(device, entry) {
        return;
    }
    let (key, mut page) = page_with_room(device).unwrap_or_else(|| {
        let key = format!("{PREFIX}{}", device.new_id());
        device.put(OWN_PAGE, Some(&key));
        (key, Writer::new(VERSION))
    });
    page.field(RESULT, entry);
    if let Some(day) =
        entry.day.filter(|&day| entry.outcome == Outcome::Won && daily::is_in_time(day, entry.date))
    {
        page.field(DAYS, &day);
    }
    device.put(&key, Some(&page.finish()));
}

fn page_with_room(device: &Device) -> Option<(String, Writer)> {
    let key = device.get(OWN_PAGE).filter(|key| key.starts_with(PREFIX))?;
    let page = device.get(&key)?;
    let results = Reader::open(&page).ok()?.fields().filter(|&(kind, _)| kind == RESULT).count();
    // A page without results has been folded.
    (1..RESULTS_A_PAGE).contains(&results).then(|| (key, Writer::after(page)))
}

/// The days won in time. They have lines of their own, so that home need not read the results.
pub fn days(device: &Device) -> Days {
    let mut days = Days::default();
    for key in device.keys(PREFIX).iter().map(String::as_str).chain([earlier::DAYS_KEY]) {
        let page = device.get(key).unwrap_or_default();
        let Ok(page) = Reader::open(&page) else { continue };
        for (_, dates) in page.fields().filter(|&(kind, _)| kind == DAYS) {
            dates.split(' ').filter_map(|date| date.parse().ok()).for_each(|date| days.add(date));
        }
    }
    days
}
