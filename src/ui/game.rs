//! What a game tells the shell about itself.

use leptos::prelude::*;

use super::lazy::Loader;
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::Origin;
use crate::puzzle::daily::DailyPart;

pub struct Game {
    pub slug: &'static str,
    /// The slug of its [`Puzzle`](crate::puzzle::Puzzle), under which its dailies are played and logged.
    pub puzzle: Option<&'static str>,
    pub title: Text,
    pub tagline: Text,
    pub miniature: Drawing,
    /// Names the levels under which its wins are counted. A game that is no puzzle has none.
    pub levels: Option<Levels>,
    /// The game's puzzles of each day, in the order in which they are offered.
    pub dailies: &'static [DailyPart],
    /// As its puzzle says. Otherwise the page makes part 0 itself.
    pub daily_needs_worker: bool,
    /// The game's ways of playing many puzzles in one attempt.
    pub series: &'static [SeriesKind],
    /// In the order of the tabs; the first is the game itself.
    pub pages: &'static [Page],
}

impl Game {
    pub fn puzzle_slug(&self) -> &'static str {
        self.puzzle.unwrap_or(self.slug)
    }
}

pub struct SeriesKind {
    pub origin: Origin,
    pub name: Text,
    /// Against the clock, an unfinished one is listed with the time that is left.
    pub time_limit_ms: Option<u64>,
}

/// A view that depends on nothing.
pub type Drawing = fn() -> AnyView;

/// A level's place in the order of the records page, and its name.
pub type Levels = fn(&str) -> Option<(usize, Text)>;

/// Reads a link into the props of a page. The error says what is wrong with the link.
pub type Route = fn(&Link) -> Result<AnyView, Text>;

pub struct Page {
    pub path: &'static str,
    pub tab: Text,
    pub code: Loader,
}

/// What is downloaded for a page, with all that these call.
#[derive(Clone, Copy)]
pub struct PageCode {
    pub route: Route,
    /// "How to play", which the header of a game's page opens.
    pub help: Option<Drawing>,
}

impl Page {
    /// For a page that only links lead to. It lies under the tab before it.
    pub const NO_TAB: Text = Text::new("", "");
    /// A game has those of these tabs that it has pages for, in this order.
    pub const PLAY: Text = Text::new("Play", "玩");
    pub const LEARN: Text = Text::new("Learn", "学");
    pub const SOLVE: Text = Text::new("Solve", "求解");
    pub const PRINT: Text = super::words::PRINT;
}
