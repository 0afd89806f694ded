//! The pages of the sliding puzzle.

mod help;
mod hint;
mod lab;
mod menu;
mod pickers;
mod play;
mod replay;
mod review;
mod solve;
mod subject;
mod tiles;
mod times;

use super::board::Shape;
use super::goal::Goal;
use crate::typed::excerpt;
use crate::ui::prelude::*;
use crate::ui::{Game, Page, Picture};

pub static GAME: Game = Game {
    slug: "sliding",
    title: Text::new("Sliding puzzle", "数字华容道"),
    tagline: Text::new("Slide the tiles into order", "八数码，滑块排序"),
    miniature,
    levels: Some(level),
    picture: lazy!(records, tiles::of_save, Picture),
    help: lazy!(more_sliding, help::view),
    pages: &[
        Page { path: play::PATH, tab: Text::new("Play", "游戏"), view: lazy!(play_sliding, play::view) },
        Page {
            path: solve::PATH, tab: Text::new("Solver", "求解"), view: lazy!(more_sliding, solve::view)
        },
        Page { path: lab::PATH, tab: Text::new("Lab", "实验室"), view: lazy!(more_sliding, lab::view) },
    ],
};

fn miniature() -> AnyView {
    let tiles = ["1", "2", "3", "4", "", "5", "7", "8", "6"]
        .map(|tile| view! { <b class:blank=tile.is_empty()>{tile}</b> });
    view! { <div class="mini-sliding">{tiles.into_iter().collect_view()}</div> }.into_any()
}

/// An even scramble is counted under its shape, followed by its goal unless that is the usual one.
fn level(level: &str) -> Option<(usize, Text)> {
    let (shape, goal) = level.split_once(':').unwrap_or((level, ""));
    let (width, height) = shape.split_once('×')?;
    let shape = Shape::new(width.parse().ok()?, height.parse().ok()?)?;
    if goal.is_empty() {
        return Some((shape.area(), Text::plain(shape)));
    }
    let known = Goal::ALL.into_iter().find(|known| known.board(shape).written(",") == goal);
    let goal = known.map_or_else(|| Text::plain(excerpt(goal)), Goal::name);
    Some((shape.area(), Text::plain(shape).and(&goal)))
}
