//! How one attempt ended.

use std::fmt;
use std::str::FromStr;

use crate::date::Date;
use crate::puzzle::Help;
use crate::puzzle::daily::Daily;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// For a series or a deal of cards: played to its end.
    Won,
    /// Replaced or discarded after its first move.
    Abandoned,
}

impl Outcome {
    pub fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The attempt's.
    pub id: String,
    pub outcome: Outcome,
    pub stamp: u64,
    pub date: Date,
    pub game: String,
    pub level: String,
    pub elapsed_ms: u64,
    pub moves: usize,
    pub help: Help,
    /// For a daily puzzle, which it was.
    pub day: Option<Daily>,
    pub score: Option<u32>,
}

/// A value, or `-` for none.
pub(super) struct Optional<T>(pub Option<T>);

impl<T: fmt::Display> fmt::Display for Optional<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("-"),
        }
    }
}

/// The outer `None` is for a word that cannot be read.
pub(super) fn optional<T: FromStr>(word: &str) -> Option<Option<T>> {
    if word == "-" { Some(None) } else { word.parse().ok().map(Some) }
}

/// `looks` is 1 for a look at the solution, 2 for a check, and 3 for both.
fn help(hints: &str, looks: &str) -> Option<Help> {
    Some(Help {
        hints: hints.parse().ok()?,
        has_looked: !matches!(looks, "0" | "2"),
        has_checked: matches!(looks, "2" | "3"),
    })
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, stamp, date, game, level, elapsed_ms, moves, .. } = self;
        let (outcome, Help { hints, has_looked, has_checked }) = (self.outcome.word(), self.help);
        let looks = u32::from(has_looked) + 2 * u32::from(has_checked);
        let (day, score) = (Optional(self.day), Optional(self.score));
        write!(
            f,
            "{id} {outcome} {stamp} {date} {game} {level} {elapsed_ms} {moves} {hints} {looks} {day} {score}"
        )
    }
}

impl Entry {
    /// Further words are passed over, so that a later release can add to a result.
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let mut next = || words.next();
        let (id, outcome) = (next()?.to_owned(), next()?);
        Some(Self {
            id,
            outcome: [Outcome::Won, Outcome::Abandoned].into_iter().find(|known| known.word() == outcome)?,
            stamp: next()?.parse().ok()?,
            date: next()?.parse().ok()?,
            game: next()?.to_owned(),
            level: next()?.to_owned(),
            elapsed_ms: next()?.parse().ok()?,
            moves: next()?.parse().ok()?,
            help: help(next()?, next()?)?,
            day: optional(next()?)?,
            score: optional(next()?)?,
        })
    }
}
