//! Wins and times, for one level of one game.

use crate::language::joined;
use crate::save::{Mergeable, Reader, SaveError, Saved, Writer};

const RECENT: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub best_ms: u64,
    /// The latest first.
    pub recent_ms: Vec<u64>,
}

/// Which wins a [`Tally`] counts. Each has a save of its own, so a win rewrites nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category<'a> {
    pub game: &'a str,
    pub level: &'a str,
    pub is_hinted: bool,
}

impl<'a> Category<'a> {
    pub fn key(self) -> String {
        format!("records:{}:{}{}", self.game, self.level, if self.is_hinted { ":hinted" } else { "" })
    }

    pub fn of_key(key: &'a str) -> Option<Self> {
        let (game, level) = key.strip_prefix("records:")?.split_once(':')?;
        let hinted = level.strip_suffix(":hinted");
        Some(Self { game, level: hinted.unwrap_or(level), is_hinted: hinted.is_some() })
    }
}

impl Tally {
    /// Returns whether the time beats an earlier best.
    pub fn add(&mut self, ms: u64) -> bool {
        let is_better = self.wins > 0 && ms < self.best_ms;
        if is_better || self.wins == 0 {
            self.best_ms = ms;
        }
        self.wins = self.wins.saturating_add(1);
        self.recent_ms.insert(0, ms);
        self.recent_ms.truncate(RECENT);
        is_better
    }
}

impl Mergeable for Tally {
    /// The two may count the same wins, so the longer history stands, with the better best.
    fn merged(self, other: Self) -> Self {
        let best_ms = self.best_ms.min(other.best_ms);
        Self { best_ms, ..if other.wins > self.wins { other } else { self } }
    }
}

impl Saved for Tally {
    fn write(&self, save: &mut Writer) {
        save.field("wins", &self.wins);
        save.field("best", &self.best_ms);
        save.field("recent", &joined(&self.recent_ms, " "));
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let times = |words: &str| words.split_whitespace().take(RECENT).map(|ms| ms.parse().ok()).collect();
        Ok(Self {
            wins: save.parse("wins")?,
            best_ms: save.parse("best")?,
            recent_ms: save.with("recent", times)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(times: &[u64]) -> String {
        let mut tally = Tally::default();
        times.iter().for_each(|&ms| _ = tally.add(ms));
        tally.to_save()
    }

    #[test]
    fn the_best_time_outlasts_the_recent_ones() {
        assert_eq!(after(&[9, 1, 3, 4, 5, 6, 7]), "puzzlebox 1\nwins 7\nbest 1\nrecent 7 6 5 4 3\n");
        let mut tally = Tally::default();
        assert_eq!([5, 5, 4].map(|ms| tally.add(ms)), [false, false, true]);
    }

    #[test]
    fn restoring_an_older_record_loses_no_win_and_counts_none_twice() {
        assert_eq!(Tally::merge_saves(&after(&[5, 6, 7]), &after(&[5, 6])), Some(after(&[5, 6, 7])));
        assert!(Tally::merge_saves(&after(&[2]), &after(&[5, 6])).unwrap().contains("wins 2\nbest 2\n"));
    }
}
