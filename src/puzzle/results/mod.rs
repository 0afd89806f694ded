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
mod trend;

pub use entry::{Entry, Outcome};
pub use log::{Log, Verdict, fold_old_pages};
use page::Page;
pub use standing::{Standing, Tally};
pub use trend::{Pace, Trend};

use super::Progress;
use super::daily::{self, Daily, Days};
use super::day::Played;
use crate::date::Date;
use crate::saves::{Device, Writer};

pub const PREFIX: &str = "results:";
/// Holds the key of the page that this device adds to.
const OWN_PAGE: &str = "device:results";
/// A win rewrites one page, so this bounds its cost.
const RESULTS_A_PAGE: usize = 500;
const VERSION: u32 = 2;

// The kinds of line on a page.
const RESULT: &str = "result";
const DAYS: &str = "days";
const LATE_DAYS: &str = "late-days";

/// The pages under these keys that can be read.
fn pages(device: &Device, keys: Vec<String>) -> impl Iterator<Item = Page> {
    keys.into_iter().filter_map(|key| Page::read(&device.get(&key)?).ok())
}

/// Every result that has not been folded, in no order.
fn entries(device: &Device) -> impl Iterator<Item = Entry> {
    pages(device, device.keys(PREFIX)).flat_map(|page| page.entries)
}

/// Two tabs or devices may each see the same attempt end, and it is won only once.
fn is_logged(device: &Device, entry: &Entry) -> bool {
    let mut of_attempt = entries(device).filter(|logged| logged.id == entry.id);
    of_attempt.any(|logged| entry.outcome == Outcome::Abandoned || logged.outcome == Outcome::Won)
}

/// The attempts at a game's puzzles of one day that have ended: won, or given up unfinished.
fn daily_endings(device: &Device, game: &str, date: Date) -> Vec<Played> {
    let ending = |entry: Entry| {
        Some(Played {
            daily: entry.day.filter(|daily| daily.date == date && entry.game == game)?,
            progress: if entry.outcome == Outcome::Won { Progress::Finished } else { Progress::Unfinished },
            elapsed_ms: entry.elapsed_ms,
            is_helped: entry.help.is_any(),
        })
    };
    entries(device).filter_map(ending).collect()
}

pub fn daily_wins(device: &Device, game: &str, date: Date) -> Vec<Played> {
    daily_endings(device, game, date).into_iter().filter(Played::is_won).collect()
}

pub fn has_daily_ended(device: &Device, game: &str, daily: Daily) -> bool {
    daily_endings(device, game, daily.date).iter().any(|ending| ending.daily == daily)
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
    if let Some(Daily { date, .. }) = entry.day.filter(|_| entry.outcome == Outcome::Won) {
        page.field(if daily::is_in_time(date, entry.date) { DAYS } else { LATE_DAYS }, &date);
    }
    device.put(&key, Some(&page.finish()));
}

fn page_with_room(device: &Device) -> Option<(String, Writer)> {
    let key = device.get(OWN_PAGE).filter(|key| key.starts_with(PREFIX))?;
    let page = device.get(&key)?;
    let results = Page::read(&page).ok()?.entries.len();
    // A page without results has been folded.
    (1..RESULTS_A_PAGE).contains(&results).then(|| (key, Writer::after(page)))
}

/// The days won in time. They have lines of their own, which stay when a page is folded.
pub fn days(device: &Device) -> Days {
    days_on_pages(device, |page| page.days)
}

/// The days of which a puzzle was won too late for the streak.
pub fn late_days(device: &Device) -> Days {
    days_on_pages(device, |page| page.late_days)
}

fn days_on_pages(device: &Device, dates_of: fn(Page) -> Vec<Date>) -> Days {
    let mut keys = device.keys(PREFIX);
    keys.push(earlier::DAYS_KEY.to_owned());
    let mut days = Days::default();
    pages(device, keys).flat_map(dates_of).for_each(|date| days.add(date));
    days
}
