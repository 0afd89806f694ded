//! What a run of results adds up to, for one level of one game.

use std::fmt;

use super::entry::{Optional, optional};
use super::{Entry, Outcome};
use crate::language::joined;

/// How many times of wins are listed.
const RECENT: usize = 5;
/// The longest average.
const LATEST: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    pub wins: u32,
    pub best_ms: Option<u64>,
    /// The oldest first.
    pub recent_ms: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub game: String,
    pub level: String,
    pub unaided: Tally,
    pub helped: Tally,
    pub abandoned: u32,
    /// The latest attempts, the oldest first. One that was helped or given up has no time.
    pub latest_ms: Vec<Option<u64>>,
    pub best_score: Option<u32>,
}

pub(super) fn least(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.into_iter().chain(other).min()
}

fn extend_latest<T: Copy>(list: &mut Vec<T>, later: &[T], most: usize) {
    list.extend_from_slice(later);
    list.drain(..list.len().saturating_sub(most));
}

impl Tally {
    fn add(&mut self, wins: u32, best_ms: Option<u64>, recent_ms: &[u64]) {
        self.wins = self.wins.saturating_add(wins);
        self.best_ms = least(self.best_ms, best_ms);
        extend_latest(&mut self.recent_ms, recent_ms, RECENT);
    }
}

impl Standing {
    /// The standing for a level among `all`, which is added if it is not there.
    pub(super) fn among<'a>(all: &'a mut Vec<Self>, game: &str, level: &str) -> &'a mut Self {
        let place = all.iter().position(|standing| standing.is_for(game, level)).unwrap_or_else(|| {
            all.push(Self { game: game.to_owned(), level: level.to_owned(), ..Self::default() });
            all.len() - 1
        });
        &mut all[place]
    }

    pub fn is_for(&self, game: &str, level: &str) -> bool {
        self.game == game && self.level == level
    }

    pub(super) fn add_result(&mut self, entry: &Entry) {
        let (is_won, ms) = (entry.outcome == Outcome::Won, entry.elapsed_ms);
        if !is_won {
            self.abandoned = self.abandoned.saturating_add(1);
        } else if entry.help.is_any() {
            self.helped.add(1, Some(ms), &[ms]);
        } else {
            self.unaided.add(1, Some(ms), &[ms]);
        }
        extend_latest(&mut self.latest_ms, &[(is_won && !entry.help.is_any()).then_some(ms)], LATEST);
        self.best_score = self.best_score.max(entry.score.filter(|_| !entry.help.is_any()));
    }

    /// `later` counts other results than this one does.
    pub(super) fn add(&mut self, later: &Self) {
        for (tally, later) in [(&mut self.unaided, &later.unaided), (&mut self.helped, &later.helped)] {
            tally.add(later.wins, later.best_ms, &later.recent_ms);
        }
        self.abandoned = self.abandoned.saturating_add(later.abandoned);
        extend_latest(&mut self.latest_ms, &later.latest_ms, LATEST);
        self.best_score = self.best_score.max(later.best_score);
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (game, level) = (words.next()?.to_owned(), words.next()?.to_owned());
        let mut tally = || {
            let (wins, best_ms) = (words.next()?.parse().ok()?, optional(words.next()?)?);
            Some(Tally {
                wins,
                best_ms,
                recent_ms: times(words.next()?, ',')?.into_iter().flatten().collect(),
            })
        };
        Some(Self {
            game,
            level,
            unaided: tally()?,
            helped: tally()?,
            abandoned: words.next()?.parse().ok()?,
            latest_ms: times(words.next()?, ',')?,
            best_score: optional(words.next()?)?,
        })
    }
}

pub(super) fn times(list: &str, separator: char) -> Option<Vec<Option<u64>>> {
    list.split(separator).filter(|word| !word.is_empty()).map(optional).collect()
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.game, self.level)?;
        for Tally { wins, best_ms, recent_ms } in [&self.unaided, &self.helped] {
            write!(f, " {wins} {} {}", Optional(*best_ms), joined(recent_ms, ","))?;
        }
        let latest = joined(self.latest_ms.iter().copied().map(Optional), ",");
        write!(f, " {} {latest} {}", self.abandoned, Optional(self.best_score))
    }
}
