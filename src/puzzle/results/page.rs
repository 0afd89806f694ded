//! One page of the log: results, or the totals that they were folded into.

use super::{DAYS, Entry, LATE_DAYS, RESULT, Standing, VERSION};
use crate::date::Date;
use crate::language::joined;
use crate::saves::{Reader, SaveError, Writer};
use crate::sorting;

pub(super) const TOTAL: &str = "total";
/// How many results the totals stand for, and the stamp of the last.
const FOLDED: &str = "folded";

#[derive(Default)]
pub(super) struct Page {
    pub entries: Vec<Entry>,
    pub totals: Vec<Standing>,
    pub days: Vec<Date>,
    pub late_days: Vec<Date>,
    folded_count: usize,
    pub last_stamp: u64,
    /// Lines that cannot be read. They cost only themselves, and stay on the page.
    pub damaged: usize,
}

impl Page {
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let mut page = Self::default();
        for (kind, line) in Reader::open(text)?.fields() {
            if page.read_line(kind, line).is_none() {
                page.damaged += 1;
            }
        }
        Ok(page)
    }

    fn read_line(&mut self, kind: &str, line: &str) -> Option<()> {
        match kind {
            RESULT => {
                let entry = Entry::parse(line)?;
                self.last_stamp = self.last_stamp.max(entry.stamp);
                self.entries.push(entry);
            }
            TOTAL => self.totals.push(Standing::parse(line)?),
            FOLDED => {
                let (count, stamp) = line.split_once(' ')?;
                (self.folded_count, self.last_stamp) = (count.parse().ok()?, stamp.parse().ok()?);
            }
            DAYS => self.days.extend(dates_in(line)),
            LATE_DAYS => self.late_days.extend(dates_in(line)),
            _ => return None,
        }
        Some(())
    }

    fn result_count(&self) -> usize {
        self.folded_count.saturating_add(self.entries.len())
    }
}

fn dates_in(line: &str) -> impl Iterator<Item = Date> {
    line.split(' ').filter_map(|date| date.parse().ok())
}

/// The page with totals in the place of its results. Only those that `stand` are counted.
pub(super) fn folded(text: &str, stands: &dyn Fn(&Entry) -> bool) -> Result<String, SaveError> {
    let page = Page::read(text)?;
    let mut folded = Writer::new(VERSION);
    folded.field(FOLDED, &format_args!("{} {}", page.result_count(), page.last_stamp));
    let mut days = Vec::new();
    for (kind, line) in Reader::open(text)?.fields() {
        if kind == DAYS {
            days.push(line);
        } else if kind == LATE_DAYS || Page::default().read_line(kind, line).is_none() {
            folded.field(kind, &line);
        }
    }
    days.dedup();
    folded.field(DAYS, &joined(days, " "));
    let mut totals = page.totals;
    for entry in page.entries.iter().filter(|entry| stands(entry)) {
        Standing::among(&mut totals, &entry.game, &entry.level).add_result(entry);
    }
    for total in &totals {
        folded.field(TOTAL, total);
    }
    Ok(folded.finish())
}

/// One page from two copies of it. `None` if either cannot be read.
pub fn join(one: &str, other: &str) -> Option<String> {
    let rank = |text| Page::read(text).ok().map(|page| (page.result_count(), page.folded_count, text));
    let (one, other) = (rank(one)?, rank(other)?);
    let ((_, longer_folded, longer), (_, shorter_folded, shorter)) = (one.max(other), one.min(other));
    if longer_folded > 0 || shorter_folded > 0 || longer.starts_with(shorter) {
        return Some(longer.to_owned());
    }
    // A browser's whole profile was copied, and both copies have added to the page.
    let mut lines: Vec<_> =
        Reader::open(longer).ok()?.fields().chain(Reader::open(shorter).ok()?.fields()).collect();
    sorting::by(&mut lines, Ord::cmp);
    lines.dedup();
    let mut page = Writer::new(VERSION);
    for (kind, line) in lines {
        page.field(kind, &line);
    }
    Some(page.finish())
}
