//! Speed mode, with times and averages as speed solvers count them.

use std::fmt;

use super::options::Options;
use super::rules::Position;
use crate::puzzle::Puzzle;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::is_ranked;
use crate::puzzle::results::{Log, Outcome, Standing};
use crate::saves::Device;
use crate::sorting;

/// Begins the level of a scramble that is played outside speed mode, and so is in no average.
pub const CASUAL: &str = "casual-";

/// Whether it is the level of a scramble in speed mode, which begins with the board's size.
pub fn is_speed_level(level: &str) -> bool {
    level.starts_with(|first: char| first.is_ascii_digit())
}

/// Whether speed mode works out averages for it.
pub fn is_averaged(level: &str) -> bool {
    is_ranked(level) && !level.starts_with(CASUAL)
}

/// As the player has chosen, or else on for one who has such records.
pub fn is_speed_mode(device: &Device) -> bool {
    let chosen = device.peek::<Options>(Options::KEY).and_then(|options| options.wants_speed);
    chosen.unwrap_or_else(|| has_speed_records(&Log::of(device)))
}

/// Dailies count if they are from before there was a speed mode, when all had hundredths and averages.
fn has_speed_records(log: &Log) -> bool {
    const FIRST_DAY_OF_SPEED_MODE: u32 = 20270102;
    let is_daily = |game: &str, level: &str| game == Position::SLUG && Daily::part_of_level(level).is_some();
    let later_dailies = log.entries().iter().filter(|entry| {
        is_daily(&entry.game, &entry.level)
            && !entry.help.is_any()
            && entry.date.number() >= FIRST_DAY_OF_SPEED_MODE
    });
    let later_wins = later_dailies.filter(|entry| entry.outcome == Outcome::Won).count();
    log.standings().iter().any(|Standing { game, level, unaided, .. }| {
        game == Position::SLUG && is_speed_level(level)
            || is_daily(game, level) && unaided.wins as usize > later_wins
    })
}

pub fn hundredths(ms: u64) -> String {
    Time::Milliseconds(ms).to_string()
}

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

/// `9.87`, `1:09.87` or a dash.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.milliseconds().map(|ms| (ms / 60_000, ms / 1000 % 60, ms / 10 % 100)) {
            None => f.write_str("–"),
            Some((0, seconds, hundredths)) => write!(f, "{seconds}.{hundredths:02}"),
            Some((minutes, seconds, hundredths)) => write!(f, "{minutes}:{seconds:02}.{hundredths:02}"),
        }
    }
}

/// To a tenth. `None` without moves or time.
pub fn moves_a_second(moves: usize, ms: u64) -> Option<String> {
    let tenths = (moves as u64 * 20_000).checked_div(ms).filter(|_| moves > 0)?.div_ceil(2);
    Some(format!("{}.{}", tenths / 10, tenths % 10))
}

/// The mean of the latest `count` times without their best and their worst, to the nearest hundredth.
/// `count` is 3 or more.
pub fn average_of(standing: &Standing, count: usize) -> Option<Time> {
    let latest = &standing.latest_ms[standing.latest_ms.len().checked_sub(count)?..];
    let mut times: Vec<_> =
        latest.iter().map(|ms| ms.map_or(Time::DidNotFinish, Time::Milliseconds)).collect();
    sorting::by(&mut times, Ord::cmp);
    let sum = times[1..count - 1].iter().try_fold(0_u64, |sum, time| sum.checked_add(time.milliseconds()?));
    Some(sum.map_or(Time::DidNotFinish, |sum| {
        Time::Milliseconds((sum / (count as u64 - 2)).saturating_add(5) / 10 * 10)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::SaveMap;

    #[test]
    fn only_dailies_from_before_speed_mode_turn_it_on() {
        let has_records = |date: &str| {
            let page = format!("puzzlebox 2\nresult a won 1 {date} sliding daily 9000 90 0 0 {date} -\n");
            has_speed_records(&Log::read(&SaveMap::from([("results:a".into(), page)])))
        };
        assert_eq!(["2027-01-01", "2027-01-02"].map(has_records), [true, false]);
    }

    /// A time of 0 stands for a game that was given up.
    fn average(seconds: &[u64], count: usize) -> Option<String> {
        let latest_ms = seconds.iter().map(|&seconds| (seconds > 0).then_some(seconds * 1000)).collect();
        average_of(&Standing { latest_ms, ..Standing::default() }, count).map(|time| time.to_string())
    }

    #[test]
    fn an_average_drops_the_best_and_the_worst_and_survives_one_dnf() {
        assert_eq!(average(&[9, 9, 9, 9], 5), None);
        assert_eq!(average(&[7, 1, 10, 11, 13, 99], 5).unwrap(), "11.33");
        assert_eq!(average(&[1, 60, 0, 70, 80], 5).unwrap(), "1:10.00");
        assert_eq!(average(&[1, 0, 0, 70, 80], 5).unwrap(), "–");
        assert_eq!(average(&Vec::from_iter(1..=20), 12).unwrap(), "14.50");
    }
}
