//! The worker's making of those puzzles of a day that take the solvers.

use serde::{Deserialize, Serialize};

use crate::games::{sudoku, twenty_four};
use crate::puzzle::Puzzle;
use crate::puzzle::daily::{Daily, first};
use crate::work::{Question, Slices, at_once, until_answers};

#[derive(Clone, Serialize, Deserialize)]
pub struct MakeDaily {
    pub game: String,
    /// As a [`Daily`] is written.
    pub daily: String,
}

impl MakeDaily {
    fn search(&self) -> Option<Slices<Option<String>>> {
        let daily: Daily = self.daily.parse().ok()?;
        match self.game.as_str() {
            twenty_four::play::rules::Position::SLUG => Some(at_once(move || {
                twenty_four::generate::daily::further_hand(daily).map(|hand| hand.write_setup())
            })),
            sudoku::play::rules::Position::SLUG if daily.part == 0 => {
                Some(at_once(move || Some(first::<sudoku::play::rules::Position>(daily.date).write_setup())))
            }
            sudoku::play::rules::Position::SLUG => {
                let search = sudoku::generate::daily::further_puzzle(daily)?;
                Some(until_answers(1, search.map(|found| found.map(|puzzle| Some(puzzle.write_setup())))))
            }
            _ => None,
        }
    }
}

impl Question for MakeDaily {
    /// The puzzle's set-up, if there is such a puzzle.
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        self.search().unwrap_or_else(|| at_once(|| None))
    }
}
