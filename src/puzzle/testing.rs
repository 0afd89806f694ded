//! The smallest puzzle, for tests of what all puzzles share.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::{Controller, GameRequest, PageEvent, Puzzle, Recipe};
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::Running;
use crate::saves::testing::Phone;
use crate::work::{Listed, Program, Question, Slices, at_once};

/// Take numbers away to reach exactly zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Countdown(pub u32);

impl Puzzle for Countdown {
    type Move = u32;
    type Illegal = Text;
    type Recipe = From;
    const SLUG: &'static str = "countdown";
    const CLOCK_WAITS_FOR_FIRST_MOVE: bool = true;

    fn play(&mut self, step: &u32) -> Result<(), Text> {
        self.0 = self.0.checked_sub(*step).ok_or(Text::default())?;
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.0 == 0
    }

    fn daily(_: &mut impl Rng) -> Self {
        Self(50)
    }

    fn play_link(&self) -> Link {
        Link::to(Self::SLUG).with("from", self.0)
    }

    fn write_setup(&self) -> String {
        self.0.to_string()
    }

    fn read_setup(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn read_move(text: &str) -> Option<u32> {
        text.parse().ok()
    }
}

/// Only 10 can be made without the worker.
#[derive(Clone, Debug, PartialEq)]
pub struct From(pub u32);

impl Recipe<Countdown> for From {
    /// The tests answer in the worker's place, so any question will do.
    type Question = NextPuzzle;

    fn written(&self) -> String {
        self.0.to_string()
    }

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn fitted_to(&self, start: &Countdown, _: &str) -> Self {
        Self(start.0)
    }

    fn level(&self) -> String {
        format!("from-{}", self.0)
    }

    fn make_at_once(&self, _: &mut impl Rng) -> (Self, Countdown) {
        (Self(10), Countdown(10))
    }

    fn is_quick(&self) -> bool {
        self.0 == 10
    }

    fn question(&self, _: &Countdown) -> NextPuzzle {
        NextPuzzle
    }
}

/// The tests answer it themselves.
#[derive(Serialize, Deserialize)]
pub struct NextPuzzle;

impl Listed for NextPuzzle {
    const PROGRAM: Program = Program::Solvers;
    const NUMBER: u8 = 0;
}

impl Question for NextPuzzle {
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(|| None)
    }
}

pub type Game = Controller<Countdown>;

/// Each in a tab of its own.
impl Phone {
    pub fn own_game(&self) -> Game {
        Game::open(&self.tab(), GameRequest::default(), From(10))
    }

    pub fn linked_game(&self, from: u32) -> Game {
        Game::open(
            &self.tab(),
            GameRequest { puzzle: Some(Countdown(from)), ..GameRequest::default() },
            From(10),
        )
    }

    pub fn daily_game(&self) -> Game {
        let tab = self.tab();
        Game::open(
            &tab,
            GameRequest { day: Some(Daily::first_of(tab.clock().today())), ..GameRequest::default() },
            From(10),
        )
    }

    pub fn saved_game(&self, key: &str) -> Game {
        Game::open(
            &self.tab(),
            GameRequest { saved: Some(key.to_owned()), ..GameRequest::default() },
            From(10),
        )
    }

    pub fn think(&self, game: &mut Game, ms: u64) {
        for start in (0..ms).step_by(1000) {
            self.wait((ms - start).min(1000));
            game.notice(PageEvent::Tick);
        }
    }

    /// In two moves, with so long between them.
    pub fn win(&self, game: &mut Game, ms: u64) {
        game.play(0).unwrap();
        self.think(game, ms);
        game.play(game.game().position().0).unwrap();
    }
}
