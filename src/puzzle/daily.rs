//! The puzzle of a day, and the run of days on which the player won one.

use super::Puzzle;
use crate::date::Date;
use crate::random;

/// The same on every device and in every release: it depends on the date and the game alone.
pub fn puzzle<P: Puzzle>(date: Date) -> P {
    let game = P::SLUG.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    P::daily(&mut random::seeded(u64::from(game) << 32 | u64::from(date.number())))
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

    fn run_until(&self, last: Option<Date>) -> usize {
        std::iter::successors(last, |date| date.previous())
            .take_while(|date| self.0.binary_search(date).is_ok())
            .count()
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
