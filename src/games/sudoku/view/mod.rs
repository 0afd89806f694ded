//! The pages of Sudoku.

mod board;
mod coach;
mod detour;
mod drill;
mod editor;
mod help;
mod hint;
mod import;
mod input;
mod kinds;
mod lesson;
mod lines;
mod menu;
mod overlay;
mod pad;
mod photo;
mod picture;
mod play;
mod practice;
mod print;
mod review;
mod ripple;
mod scene;
mod selector;
mod solve;
mod solver_menu;
mod verdict;
mod walkthrough;
mod won;

pub use picture::picture_of_save;

use super::kind::{Choice, GridKind};
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "sudoku",
    title: Text::new("Sudoku", "数独"),
    tagline: Text::new("With a coach for every step", "每一步都有讲解"),
    miniature: || Miniature().into_any(),
    levels: Some(level),
    dailies: super::daily::PARTS,
    time: words::whole_seconds,
    time_step_ms: 1000,
    pages: &[
        Page {
            path: play::PATH,
            tab: Text::new("Play", "游戏"),
            code: lazy!(play_sudoku, with_help(play::route)),
        },
        Page {
            path: solve::PATH,
            tab: Text::new("Solver", "求解"),
            code: lazy!(more_sudoku, with_help(solve::route)),
        },
        Page { path: photo::PATH, tab: Page::NO_TAB, code: lazy!(more_sudoku, with_help(photo::route)) },
        Page {
            path: practice::PATH,
            tab: Text::new("Practice", "练习"),
            code: lazy!(more_sudoku, with_help(practice::route)),
        },
        Page {
            path: super::printout::PATH,
            tab: words::PRINT,
            code: lazy!(more_sudoku, with_help(print::route)),
        },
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
