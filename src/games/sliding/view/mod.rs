//! The pages of the sliding puzzle.

mod help;
mod hint;
mod lab;
mod menu;
mod options;
mod pickers;
mod play;
mod replay;
mod review;
mod solve;
mod subject;
mod tiles;

use super::board::Shape;
use crate::ui::prelude::*;
use crate::ui::{Game, Page, home};

pub static GAME: Game = Game {
    slug: "sliding",
    title: Text::new("Sliding puzzle", "数字华容道"),
    tagline: Text::new("Slide the tiles into order", "八数码，滑块排序"),
    miniature,
    levels: Some(level),
    unfinished: home::unfinished_puzzles,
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

/// A uniform scramble is counted under its shape, whatever its goal.
fn level(shape: &str) -> Option<(usize, Text)> {
    let (width, height) = shape.split_once('×')?;
    Shape::new(width.parse().ok()?, height.parse().ok()?).map(|shape| (shape.area(), Text::plain(shape)))
}
