//! The puzzles of a day, and the run of days on which the player won one.

use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::Puzzle;
use super::stock::Stock;
use crate::date::Date;
use crate::language::Text;
use crate::link::Link;
use crate::random;
use crate::saves::Device;

// The parameters of a link.
pub const DAILY: &str = "daily";
pub const PART: &str = "part";
const LEVEL: &str = "daily";
/// The stock of the puzzles that the worker has made.
const MADE: &str = "device:daily";

/// One of a game's puzzles of a day. Part 0 is [`Puzzle::daily`], and the worker makes any further ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub part: u8,
}

/// A part that a game has each day.
pub struct DailyPart {
    pub number: u8,
    pub name: Text,
}

impl Daily {
    pub fn first_of(date: Date) -> Self {
        Self { date, part: 0 }
    }

    /// Each part has a record of its own.
    pub fn level(self) -> String {
        if self.part == 0 { LEVEL.to_owned() } else { format!("{LEVEL}-{}", self.part) }
    }

    pub fn part_of_level(level: &str) -> Option<u8> {
        match level.strip_prefix(LEVEL)? {
            "" => Some(0),
            rest => rest.strip_prefix('-')?.parse().ok(),
        }
    }

    pub fn added_to(self, link: Link) -> Link {
        let link = link.with(DAILY, self.date);
        if self.part == 0 { link } else { link.with(PART, self.part) }
    }
}

/// `2026-12-25` for part 0, and `2026-12-25_2` for part 2.
impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.part == 0 { self.date.fmt(f) } else { write!(f, "{}_{}", self.date, self.part) }
    }
}

impl FromStr for Daily {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (date, part) = text.split_once('_').unwrap_or((text, "0"));
        Ok(Self { date: date.parse()?, part: part.parse().map_err(drop)? })
    }
}

/// The same on every device and in every release: it depends on the game, the date and the part alone.
pub fn rng(game: &str, Daily { date, part }: Daily) -> impl Rng + use<> {
    // A date's number has eight digits, and the part stands before them.
    let day_and_part = u64::from(part) * 100_000_000 + u64::from(date.number());
    let game = game.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    random::seeded(u64::from(game) << 32 | day_and_part)
}

/// Part 0.
pub fn first<P: Puzzle>(date: Date) -> P {
    P::daily(&mut rng(P::SLUG, Daily::first_of(date)))
}

/// `None` for one that the worker has not made yet.
pub fn puzzle<P: Puzzle>(device: &Device, daily: Daily) -> Option<P> {
    if daily.part == 0 && !P::DAILY_NEEDS_WORKER {
        Some(first(daily.date))
    } else {
        P::read_setup(&kept(device, P::SLUG, daily)?)
    }
}

pub fn keep(device: &Device, game: &str, daily: Daily, setup: String) {
    Stock::add(device, MADE, format!("{game}:{daily}"), setup);
}

pub fn kept(device: &Device, game: &str, daily: Daily) -> Option<String> {
    Stock::of(device, MADE).find(&format!("{game}:{daily}")).map(str::to_owned)
}

/// Whether winning the puzzle of `day` on the date `won` counts for the streak. Yesterday's does,
/// since a game may run past midnight.
pub fn is_in_time(day: Date, won: Date) -> bool {
    day == won || Some(day) == won.previous()
}

/// The days of which at least one puzzle was won, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(Vec<Date>);

impl Days {
    pub fn add(&mut self, date: Date) {
        if let Err(place) = self.0.binary_search(&date) {
            self.0.insert(place, date);
        }
    }

    pub fn contains(&self, date: Date) -> bool {
        self.0.binary_search(&date).is_ok()
    }

    fn run_until(&self, last: Option<Date>) -> usize {
        std::iter::successors(last, |date| date.previous()).take_while(|&date| self.contains(date)).count()
    }

    /// A streak is not broken while today can still be won.
    pub fn streak(&self, today: Date) -> usize {
        self.run_until(Some(today)).max(self.run_until(today.previous()))
    }

    pub fn longest_streak(&self) -> usize {
        let (mut run, mut last) = (0, None);
        let lengths = self.0.iter().map(|&date| {
            run = if last.replace(date) == date.previous() { run + 1 } else { 1 };
            run
        });
        lengths.max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_of_another_day_mends_no_streak() {
        let date = |day| Date::new(2026, 5, day).unwrap();
        assert_eq!(Vec::from_iter((1..=9).filter(|&day| is_in_time(date(day), date(5)))), [4, 5]);
    }

    #[test]
    fn a_streak_runs_over_the_new_year_and_ends_after_a_whole_day_without_a_win() {
        let mut days = Days::default();
        for date in "2027-01-01 2026-03-01 2026-03-02 2026-03-03 2026-03-04 2026-12-30 2026-12-31".split(' ')
        {
            days.add(date.parse().unwrap());
        }
        let streaks =
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| days.streak(today.parse().unwrap()));
        assert_eq!((streaks, days.longest_streak()), ([3, 3, 0], 4));
    }
}
