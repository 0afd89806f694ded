//! The pages of the sliding puzzle.

mod board_input;
mod carried;
mod clock;
mod course;
mod fingers;
mod guide;
mod help;
mod hint;
mod hint_panel;
pub mod lab;
mod lesson;
pub mod levels;
mod menu;
mod pickers;
mod picture;
mod play;
mod replay;
mod review;
pub mod settings;
mod shortest;
mod solve;
mod splits;
mod thumbnail;
mod tiles;
mod times;

pub use thumbnail::picture_of_save;
pub use times::AveragesTable;

use super::board::Shape;
use super::goal::Goal;
use super::path;
use super::records::{CASUAL, is_speed_level};
use crate::puzzle::daily::DailyPart;
use crate::typed::excerpt;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "sliding",
    puzzle: Some("sliding"),
    title: Text::new("Sliding puzzle", "数字华容道"),
    tagline: Text::new("Slide the tiles into order", "滑动方块，排好顺序"),
    miniature: || Miniature().into_any(),
    levels: Some(level),
    dailies: &[DailyPart { number: 0, name: Text::new("4×4", "4×4") }],
    daily_needs_worker: false,
    series: &[],
    pages: &[
        Page { path: play::PATH, tab: Page::PLAY, code: lazy!(play_sliding, with_help(play::route)) },
        Page { path: path::PATH, tab: Page::NO_TAB, code: lazy!(more_sliding, with_help(levels::route)) },
        Page {
            path: picture::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_sliding, with_help(picture::page::route)),
        },
        Page { path: course::PATH, tab: Page::LEARN, code: lazy!(more_sliding, with_help(course::route)) },
        Page { path: lab::PATH, tab: Page::NO_TAB, code: lazy!(more_sliding, with_help(lab::route)) },
        Page { path: solve::PATH, tab: Page::SOLVE, code: lazy!(more_sliding, with_help(solve::route)) },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

#[component]
fn Miniature() -> impl IntoView {
    sketch("mini-sliding", "1 2 3 4 _ 5 7 8 6")
}

/// An even scramble is counted under its shape, followed by its goal unless that is the usual one.
fn level(level: &str) -> Option<(usize, Text)> {
    let board = level.strip_prefix(CASUAL).unwrap_or(level);
    let (shape, goal) = board.split_once(':').unwrap_or((board, ""));
    let (width, height) = shape.split_once('×')?;
    let shape = Shape::new(width.parse().ok()?, height.parse().ok()?)?;
    let mut name = Text::plain(shape);
    if !goal.is_empty() {
        let known = Goal::ALL.into_iter().find(|known| known.board(shape).written(",") == goal);
        name = name.and(&known.map_or_else(|| Text::plain(excerpt(goal)), Goal::name));
    }
    Some((shape.area(), if is_speed_level(level) { name.dotted(&Text::new("Speed", "竞速")) } else { name }))
}
