//! Times for one size and goal, counted as speed solvers count them.

use std::fmt;

use super::board::Board;
use super::rules::Position;
use crate::language::joined;
use crate::puzzle::{Playthrough, Puzzle};
use crate::save::{Mergeable, Reader, SaveError, Saved, Writer};

/// The longest average.
const KEPT: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    Milliseconds(u64),
    /// Given up, or finished with help. It is worse than any time.
    DidNotFinish,
}

impl Time {
    fn milliseconds(self) -> Option<u64> {
        match self {
            Self::Milliseconds(ms) => Some(ms),
            Self::DidNotFinish => None,
        }
    }
}

/// `9.87`, `1:09.87` or `DNF`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.milliseconds().map(|ms| (ms / 60_000, ms / 1000 % 60, ms / 10 % 100)) {
            None => f.write_str("DNF"),
            Some((0, seconds, hundredths)) => write!(f, "{seconds}.{hundredths:02}"),
            Some((minutes, seconds, hundredths)) => write!(f, "{minutes}:{seconds:02}.{hundredths:02}"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    best_ms: Option<u64>,
    /// The oldest first.
    latest: Vec<Time>,
    /// The set-up of the scramble that is being timed. Links and chosen distances are not.
    attempt: String,
}

impl Records {
    pub const PREFIX: &str = "sliding:records:";

    pub fn key(goal: &Board) -> String {
        format!("{}{}", Self::PREFIX, goal.written(","))
    }

    pub fn begin(&mut self, scramble: &Position) {
        self.attempt = scramble.write_setup();
    }

    /// Counts the game, once, as it is won or left, if it is the one being timed.
    pub fn end(&mut self, game: &Playthrough<Position>) {
        if !game.is_started() || game.start().write_setup() != self.attempt {
            return;
        }
        let ms = (game.is_won() && game.hints() == 0).then(|| game.elapsed_ms());
        self.best_ms = self.best_ms.into_iter().chain(ms).min();
        self.latest.push(ms.map_or(Time::DidNotFinish, Time::Milliseconds));
        self.latest.drain(..self.latest.len().saturating_sub(KEPT));
        self.attempt.clear();
    }

    pub fn best(&self) -> Option<Time> {
        self.best_ms.map(Time::Milliseconds)
    }

    /// The mean of the latest `count` times without their best and their worst, to the nearest hundredth. `count` is 3 or more.
    pub fn average_of(&self, count: usize) -> Option<Time> {
        let mut times = self.latest[self.latest.len().checked_sub(count)?..].to_vec();
        times.sort_unstable();
        let sum =
            times[1..count - 1].iter().try_fold(0_u64, |sum, time| sum.checked_add(time.milliseconds()?));
        Some(sum.map_or(Time::DidNotFinish, |sum| {
            Time::Milliseconds((sum / (count as u64 - 2)).saturating_add(5) / 10 * 10)
        }))
    }
}

fn written(ms: Option<u64>) -> String {
    ms.map_or("-".into(), |ms| ms.to_string())
}

fn read_ms(word: &str) -> Option<Option<u64>> {
    if word == "-" { Some(None) } else { word.parse().ok().map(Some) }
}

impl Mergeable for Records {
    /// An average needs times in a row, so the two lists are not mixed. The attempt comes with its game.
    fn merged(self, incoming: Self) -> Self {
        Self {
            best_ms: self.best_ms.into_iter().chain(incoming.best_ms).min(),
            latest: if incoming.latest.len() > self.latest.len() { incoming.latest } else { self.latest },
            attempt: incoming.attempt,
        }
    }
}

impl Saved for Records {
    fn write(&self, save: &mut Writer) {
        save.field("best", &written(self.best_ms));
        save.field("latest", &joined(self.latest.iter().map(|time| written(time.milliseconds())), " "));
        save.field("attempt", &self.attempt);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let time = |word: &str| Some(read_ms(word)?.map_or(Time::DidNotFinish, Time::Milliseconds));
        Ok(Self {
            best_ms: save.with("best", read_ms)?,
            latest: save.with("latest", |words| words.split_whitespace().map(time).collect())?,
            attempt: save.parse("attempt")?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::board::Direction;
    use super::*;

    /// A time of 0 stands for a game that was given up.
    fn after(seconds: &[u64]) -> Records {
        let (mut records, scramble) = (Records::default(), Position::parse("123456078", None).unwrap());
        for &seconds in seconds {
            records.begin(&scramble);
            let mut game = Playthrough::new(scramble.clone());
            game.play(Direction::Left).unwrap();
            game.spend(seconds * 1000);
            game.play(if seconds > 0 { Direction::Left } else { Direction::Right }).unwrap();
            (0..2).for_each(|_| records.end(&game));
        }
        Records::from_save(&records.to_save()).unwrap()
    }

    #[test]
    fn an_average_drops_the_best_and_the_worst_and_survives_one_dnf() {
        let average = |seconds: &[u64], count| after(seconds).average_of(count).map(|time| time.to_string());
        assert_eq!(average(&[9, 9, 9, 9], 5), None);
        assert_eq!(average(&[7, 1, 10, 11, 13, 99], 5).unwrap(), "11.33");
        assert_eq!(average(&[1, 60, 0, 70, 80], 5).unwrap(), "1:10.00");
        assert_eq!(average(&[1, 0, 0, 70, 80], 5).unwrap(), "DNF");
        assert_eq!(average(&Vec::from_iter(1..=20), 12).unwrap(), "14.50");
    }

    #[test]
    fn the_best_time_outlasts_the_latest_twelve() {
        assert_eq!(after(&Vec::from_iter(3..=20)).best(), Some(Time::Milliseconds(3000)));
    }
}
