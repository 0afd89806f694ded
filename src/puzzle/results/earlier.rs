//! The tallies of version 1, as the starting total of the log.
//!
//! A device's own stay where they are, since a tab of that release may still add to them. Those from
//! a backup become a page. Tallies do not say whose wins they count, but they list times to the
//! millisecond: two sets that share one are the same history, and any others are added up.

use super::entry::optional;
use super::page::{Page, TOTAL};
use super::standing::{least, times};
use super::{DAYS, Standing, Tally, VERSION};
use crate::puzzle::version_1;
use crate::saves::{Device, Reader, SaveError, SaveMap, Writer, fingerprint};

pub const PREFIX: &str = "results:earlier-";
pub(super) const DAYS_KEY: &str = "records:days";
const WINS_PREFIX: &str = "records:";
const SLIDING_PREFIX: &str = "sliding:records:";
const SPRINT_PREFIX: &str = "24:best:";
const TALLY_PREFIXES: [&str; 3] = [WINS_PREFIX, SLIDING_PREFIX, SPRINT_PREFIX];

pub fn is_tally(key: &str) -> bool {
    TALLY_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
}

pub(super) fn tallies_on(device: &Device) -> SaveMap {
    let mut tallies = SaveMap::new();
    for prefix in TALLY_PREFIXES {
        tallies.extend(device.saves(prefix));
    }
    tallies
}

/// Why the tally cannot be read, if it cannot.
pub fn fault(key: &str, text: &str) -> Option<SaveError> {
    read_tally(key, text, &mut Vec::new()).err()
}

fn read_tally(key: &str, text: &str, totals: &mut Vec<Standing>) -> Result<(), SaveError> {
    let save = Reader::open(text)?;
    if key.contains(char::is_whitespace) {
        return Err(SaveError::NotASave);
    } else if let Some(goal) = key.strip_prefix(SLIDING_PREFIX) {
        let (best_ms, latest_ms) =
            (save.with("best", optional)?, save.with("latest", |list| times(list, ' '))?);
        let standing = Standing::among(totals, "sliding", &version_1::sliding_level(goal));
        (standing.unaided.best_ms, standing.latest_ms) =
            (least(standing.unaided.best_ms, best_ms), latest_ms);
    } else if let Some(hands) = key.strip_prefix(SPRINT_PREFIX) {
        let won = save.parse("won")?;
        Standing::among(totals, "24", &version_1::sprint_level(hands)).best_score = Some(won);
    } else if let Some((game, level)) = key.strip_prefix(WINS_PREFIX).and_then(|name| name.split_once(':')) {
        let (wins, best_ms) = (save.parse("wins")?, save.parse("best")?);
        let recent_ms = save.with("recent", |list| times(list, ' '))?.into_iter().flatten().rev().collect();
        let hinted_level = level.strip_suffix(":hinted");
        let standing = Standing::among(totals, game, version_1::level(hinted_level.unwrap_or(level)));
        let tally = if hinted_level.is_some() { &mut standing.helped } else { &mut standing.unaided };
        *tally = Tally { wins, best_ms: least(tally.best_ms, Some(best_ms)), recent_ms };
    } else {
        save.required(DAYS)?;
    }
    Ok(())
}

/// The readable tallies among the saves as a page, named after its contents.
pub fn as_page(saves: &SaveMap) -> Option<(String, String)> {
    let mut totals = Vec::new();
    for (key, text) in saves.iter().filter(|(key, _)| is_tally(key)) {
        // The records page sets aside those that cannot be read.
        let _ = read_tally(key, text, &mut totals);
    }
    let days = saves.get(DAYS_KEY).and_then(|text| Reader::open(text).ok()?.raw(DAYS));
    if totals.is_empty() && days.is_none() {
        return None;
    }
    let mut page = Writer::new(VERSION);
    page.field(DAYS, &days.unwrap_or_default());
    for total in &totals {
        page.field(TOTAL, total);
    }
    let page = page.finish();
    Some((format!("{PREFIX}{}", fingerprint(&page)), page))
}

/// The totals of one device at one time.
type Snapshot = Vec<Standing>;

/// What all the tallies among the saves add up to.
pub(super) fn totals(saves: &SaveMap) -> Vec<Standing> {
    let mut pages = SaveMap::new();
    pages.extend(
        saves
            .iter()
            .filter(|(key, _)| key.starts_with(PREFIX))
            .map(|(key, page)| (key.clone(), page.clone())),
    );
    pages.extend(as_page(saves));
    let mut histories: Vec<Vec<Snapshot>> = Vec::new();
    for page in pages.values().filter_map(|page| Page::read(page).ok()) {
        let is_related =
            |history: &Vec<Snapshot>| history.iter().any(|other| share_a_time(other, &page.totals));
        let (related, others): (Vec<_>, _) = histories.into_iter().partition(is_related);
        histories = others;
        histories.push(related.into_iter().flatten().chain([page.totals]).collect());
    }
    let mut totals = Vec::new();
    for total in histories.iter().flat_map(|history| totals_of_one_history(history)) {
        Standing::among(&mut totals, &total.game, &total.level).add(&total);
    }
    totals
}

/// The recent times, each with the number of its win.
fn numbered_times(tally: &Tally) -> impl Iterator<Item = (u32, u64)> {
    (1..=tally.wins).rev().zip(tally.recent_ms.iter().rev().copied())
}

fn share_a_time(one: &Snapshot, other: &Snapshot) -> bool {
    let overlap = |one: &Tally, other: &Tally| {
        one.best_ms.is_some() && one.best_ms == other.best_ms
            || numbered_times(one).any(|win| numbered_times(other).any(|other| other == win))
    };
    one.iter().any(|one| {
        let mut same_level = other.iter().filter(|other| other.is_for(&one.game, &one.level));
        same_level.any(|other| overlap(&one.unaided, &other.unaided) || overlap(&one.helped, &other.helped))
    })
}

fn totals_of_one_history(history: &[Snapshot]) -> Vec<Standing> {
    let mut totals = Vec::new();
    for Standing { game, level, .. } in history.iter().flatten() {
        let copies: Vec<_> = history.iter().flatten().filter(|copy| copy.is_for(game, level)).collect();
        let furthest = copies.iter().max_by_key(|copy| (copy.unaided.wins, copy.latest_ms.len()));
        let total = Standing::among(&mut totals, game, level);
        total.unaided = longest_tally(copies.iter().map(|copy| &copy.unaided).collect());
        total.helped = longest_tally(copies.iter().map(|copy| &copy.helped).collect());
        total.latest_ms = furthest.map(|copy| copy.latest_ms.clone()).unwrap_or_default();
        total.best_score = copies.iter().filter_map(|copy| copy.best_score).max();
    }
    totals
}

/// Where two copies give different times for a win of the same number, the history has forked, and both wins count.
fn longest_tally(copies: Vec<&Tally>) -> Tally {
    let mut known_wins = Vec::new();
    let mut forks = 0;
    for (number, ms) in copies.iter().flat_map(|copy| numbered_times(copy)) {
        if !known_wins.contains(&(number, ms)) {
            forks += u32::from(known_wins.iter().any(|&(known, _)| known == number));
            known_wins.push((number, ms));
        }
    }
    let longest = copies.iter().copied().max().cloned().unwrap_or_default();
    Tally {
        wins: longest.wins.saturating_add(forks),
        best_ms: copies.iter().filter_map(|copy| copy.best_ms).min(),
        ..longest
    }
}
