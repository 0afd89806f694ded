//! The pages of Sudoku.

mod help;
pub mod settings;

pub use grid::view::picture::picture_of_save;

use super::grid::kind::{Choice, GridKind};
use super::{grid, import, learn, photo, play, print, solve};
use crate::puzzle::Puzzle;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "sudoku",
    puzzle: Some("sudoku"),
    title: Text::new("Sudoku", "数独"),
    tagline: Text::new("With a coach for every step", "每一步都有讲解"),
    miniature: || Miniature().into_any(),
    levels: Some(level),
    dailies: super::generate::daily::PARTS,
    daily_needs_worker: play::rules::Position::DAILY_NEEDS_WORKER,
    series: &[],
    pages: &[
        Page {
            path: play::view::PATH,
            tab: Page::PLAY,
            code: lazy!(play_sudoku, with_help(play::view::route)),
        },
        Page {
            path: import::view::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_sudoku, with_help(import::view::route)),
        },
        Page {
            path: learn::view::PATH,
            tab: Page::LEARN,
            code: lazy!(more_sudoku, with_help(learn::view::route)),
        },
        Page {
            path: solve::view::PATH,
            tab: Page::SOLVE,
            code: lazy!(more_sudoku, with_help(solve::view::route)),
        },
        Page {
            path: photo::view::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_sudoku, with_help(photo::view::route)),
        },
        Page { path: print::PATH, tab: Page::PRINT, code: lazy!(more_sudoku, with_help(print::view::route)) },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

#[component]
fn Miniature() -> impl IntoView {
    sketch("mini-sudoku", "5 _ 3 _ 7* _ 9 1 _")
}

/// Those of the plain 9×9 come first.
fn level(slug: &str) -> Option<(usize, Text)> {
    let (place, choice) = Choice::all().enumerate().find(|(_, choice)| choice.slug() == slug)?;
    let before = if choice.kind == GridKind::CLASSIC { 0 } else { Choice::all().count() };
    Some((before + place, choice.name()))
}
