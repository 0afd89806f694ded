//! The pages of Sudoku.

mod board;
mod coach;
mod help;
mod hint;
mod menu;
mod open;
mod options;
mod pad;
mod picture;
mod play;
mod practice;
mod print;
mod scene;
mod solve;
mod walkthrough;

use super::level::Level;
use crate::ui::prelude::*;
use crate::ui::{Game, Page, Picture};

pub static GAME: Game = Game {
    slug: "sudoku",
    title: Text::new("Sudoku", "数独"),
    tagline: Text::new("With a coach for every step", "每一步都有讲解"),
    miniature,
    levels: Some(level),
    picture: lazy!(records, picture::of_save, Picture),
    help: lazy!(more_sudoku, help::view),
    pages: &[
        Page { path: play::PATH, tab: Text::new("Play", "游戏"), view: lazy!(play_sudoku, play::view) },
        Page { path: solve::PATH, tab: Text::new("Solver", "求解"), view: lazy!(more_sudoku, solve::view) },
        Page {
            path: practice::PATH,
            tab: Text::new("Practice", "练习"),
            view: lazy!(more_sudoku, practice::view),
        },
        Page {
            path: super::sheet::PATH,
            tab: Text::new("Print", "打印"),
            view: lazy!(more_sudoku, print::view),
        },
    ],
};

fn miniature() -> AnyView {
    let cells = ["5", "", "3", "", "7", "", "9", "1", ""].map(|digit| view! { <b>{digit}</b> });
    view! { <div class="mini-sudoku">{cells.into_iter().collect_view()}</div> }.into_any()
}

fn level(slug: &str) -> Option<(usize, Text)> {
    Level::from_slug(slug).map(|level| (level as usize, level.name()))
}
