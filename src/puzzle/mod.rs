//! What 24, Sudoku and the sliding puzzle share, between their rules and the screen.
//!
//! A [`Playthrough`] is a set-up plus its moves. An [`Attempt`] adds the clock and the help used.
//! [`OpenGame`] keeps one saved and timed, and the [`Controller`] adds hints and the next puzzle.

mod attempt;
mod controller;
pub mod course;
pub mod daily;
pub mod day;
pub mod hint;
pub mod join;
pub mod kept;
pub mod library;
pub mod look;
mod open_game;
mod playthrough;
pub mod results;
mod stock;
#[cfg(test)]
pub mod testing;
pub mod upgrade;
pub mod version_1;

use std::fmt::Display;

pub use attempt::{Attempt, Help, Playable, Progress};
pub use controller::{Controller, GameRequest, MOVES, moves_in};
pub use hint::ShownHint;
pub use library::{Origin, SavedGame};
pub use open_game::{OpenGame, PageEvent, Running};
pub use playthrough::Playthrough;
use rand::Rng;
pub use stock::{Recipe, Stock};

use crate::language::Text;
use crate::link::Link;
use crate::saves::Device;

/// What has just happened in an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    Move,
    /// A hint or the solution is shown.
    Help,
    /// The player has asked for another puzzle in its place.
    Left,
}

/// A position in a puzzle, with the rules for leaving it.
pub trait Puzzle: Clone + PartialEq + Send + Sync + 'static {
    /// Written without spaces, as it stands in a save.
    type Move: Clone + PartialEq + Display + Send + Sync;
    /// Why the rules forbid a move.
    type Illegal: Into<Text>;
    /// What the player chooses when they ask for a new game.
    type Recipe: Recipe<Self>;

    /// Names it in storage keys and results, and is the path of the page that plays it.
    const SLUG: &'static str;
    /// Whether the clock starts at the first move rather than when the puzzle is shown.
    const CLOCK_WAITS_FOR_FIRST_MOVE: bool = false;
    /// Whether [`daily`](Self::daily) takes a solver, so that the worker makes it like the further puzzles of a day.
    const DAILY_NEEDS_WORKER: bool = false;

    /// Makes the move, or leaves the position as it was.
    fn play(&mut self, step: &Self::Move) -> Result<(), Self::Illegal>;
    fn is_won(&self) -> bool;

    /// For a puzzle that is solved in stages, how many are finished. An attempt keeps the time of each.
    fn milestones(&self) -> usize {
        0
    }

    /// Whether the move that led here from `before` finished something, which earns a cue of its own.
    fn is_a_step_on_from(&self, before: &Self) -> bool {
        self.milestones() > before.milestones()
    }

    /// For a game that keeps track of more than its results, such as the puzzles that were missed.
    fn remember(_device: &Device, _attempt: &Attempt<Playthrough<Self>>, _event: PlayEvent) {}

    /// Whether the player has seen this puzzle's solution before beginning it, for a game that keeps track of that.
    fn was_solution_shown(&self, _device: &Device) -> bool {
        false
    }

    /// The first of a day's puzzles, the same for everybody. It may depend on nothing but `rng`, and never change.
    fn daily(rng: &mut impl Rng) -> Self;
    /// Opens a game that starts from this position.
    fn play_link(&self) -> Link;

    /// A starting position, on one line.
    fn write_setup(&self) -> String;
    fn read_setup(text: &str) -> Option<Self>;
    fn read_move(text: &str) -> Option<Self::Move>;
}
