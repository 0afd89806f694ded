//! A player's latest figures for one level, and how a new one compares with them.

use super::{Entry, Log, Outcome, Standing};
use crate::language::joined;
use crate::sorting;

/// So many of the latest results make a trend.
const LENGTH: usize = 20;
/// A time within so many hundredths of the usual one is called usual.
const CLOSE_PERCENT: u64 = 5;

/// Times or scores, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trend(pub Vec<u64>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// There is no other win to compare it with.
    First,
    Faster {
        percent: u64,
    },
    Usual,
    Slower {
        usual_ms: u64,
    },
}

impl Trend {
    fn of(log: &Log, standing: &Standing, figure: &dyn Fn(&Entry) -> Option<u64>) -> Self {
        let is_counted =
            |entry: &&Entry| entry.outcome == Outcome::Won && standing.is_for(&entry.game, &entry.level);
        let mut latest =
            Vec::from_iter(log.entries().iter().rev().filter(is_counted).filter_map(figure).take(LENGTH));
        latest.reverse();
        Self(latest)
    }

    pub fn of_times(log: &Log, standing: &Standing, is_helped: bool) -> Self {
        let logged =
            Self::of(log, standing, &|entry| (entry.help.is_any() == is_helped).then_some(entry.elapsed_ms));
        // Of folded results, and those of version 1, the totals keep the last few.
        let kept = if is_helped { &standing.helped.recent_ms } else { &standing.unaided.recent_ms };
        if kept.len() > logged.0.len() { Self(kept.clone()) } else { logged }
    }

    pub fn of_scores(log: &Log, standing: &Standing) -> Self {
        Self::of(log, standing, &|entry| entry.score.filter(|_| !entry.help.is_any()).map(u64::from))
    }

    /// Of the figures as they are shown, in whole `step`s, so that a player who adds them up gets the same.
    pub fn mean(&self, step: u64) -> Option<u64> {
        let count = self.0.len() as u64;
        let steps = self.0.iter().fold(count / 2, |sum, &figure| sum.saturating_add(figure / step));
        Some(steps.checked_div(count)?.saturating_mul(step))
    }

    /// How a time compares with the median of the others. It is one of the trend's own.
    pub fn pace_of(mut self, ms: u64) -> Pace {
        if let Some(own) = self.0.iter().rposition(|&other| other == ms) {
            self.0.remove(own);
        }
        sorting::by(&mut self.0, Ord::cmp);
        let Some(&usual_ms) = self.0.get(self.0.len() / 2) else { return Pace::First };
        match ms.abs_diff(usual_ms).saturating_mul(100) / usual_ms.max(1) {
            ..CLOSE_PERCENT => Pace::Usual,
            percent if ms < usual_ms => Pace::Faster { percent },
            _ => Pace::Slower { usual_ms },
        }
    }

    /// The points of an SVG line across a square of 100, with the highest figure at the top.
    pub fn line(&self) -> Option<String> {
        let (&least, &most) = self.0.iter().min().zip(self.0.iter().max()).filter(|_| self.0.len() > 1)?;
        let point = |(place, figure): (usize, &u64)| {
            let down = (most - figure).saturating_mul(100).checked_div(most - least).unwrap_or(50);
            format!("{},{down}", place * 100 / (self.0.len() - 1))
        };
        Some(joined(self.0.iter().enumerate().map(point), " "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_compared_with_the_median_of_the_others() {
        let pace = |ms| Trend(vec![900, 100, 50, ms]).pace_of(ms);
        assert_eq!(
            [75, 104, 300].map(pace),
            [Pace::Faster { percent: 25 }, Pace::Usual, Pace::Slower { usual_ms: 100 }]
        );
        assert_eq!(Trend(vec![75]).pace_of(75), Pace::First);
    }

    #[test]
    fn a_line_needs_two_figures_and_fills_its_square() {
        let line = |figures: &[u64]| Trend(figures.to_vec()).line();
        assert_eq!(line(&[30, 10, 15]).unwrap(), "0,0 50,100 100,75");
        assert_eq!((line(&[4, 4]).unwrap().as_str(), line(&[4])), ("0,50 100,50", None));
        assert_eq!([Trend(vec![1, 2, 2]).mean(1), Trend::default().mean(1)], [Some(2), None]);
        assert_eq!(Trend(vec![1900, 1900, 2900]).mean(1000), Some(1000));
    }
}
