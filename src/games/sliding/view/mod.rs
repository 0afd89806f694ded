//! The pages of the sliding puzzle.

mod lab;
mod play;
mod solve;
mod subject;
mod tiles;

use crate::ui::prelude::*;
use crate::ui::{Game, Page};

pub static GAME: Game = Game {
    slug: "sliding",
    title: Text::new("Sliding puzzle", "数字华容道"),
    tagline: Text::new("Slide the tiles into order", "八数码，滑块排序"),
    miniature,
    help: &[
        Text::new(
            "Slide the tiles until they stand in order, row by row, with the blank last. Tap a tile in line with the blank, or swipe the way a tile should go.",
            "滑动方块，让数字逐行按顺序排好，空格留在最后。点一下与空格同行或同列的方块，或朝要移动的方向滑动。",
        ),
        Text::new(
            "Solver finds a shortest solution from the current board, or from any that you type. Search shows how it is found, layer by layer.",
            "“求解”会从当前局面或你输入的局面找出最短解法；“搜索”会一层一层演示它是怎么找到的。",
        ),
    ],
    keys: &[
        (
            Text::new("Arrow keys", "方向键"),
            Text::new("Move a tile that way; in the solver, step", "让方块朝该方向移动；求解时前进或后退"),
        ),
        crate::ui::session::UNDO_KEYS,
    ],
    pages: &[
        Page { path: play::PATH, tab: Text::new("Play", "游戏"), view: play::view },
        Page { path: solve::PATH, tab: Text::new("Solver", "求解"), view: solve::view },
        Page { path: lab::PATH, tab: Text::new("Search", "搜索"), view: lab::view },
    ],
};

fn miniature() -> AnyView {
    let tiles = ["1", "2", "3", "4", "", "5", "7", "8", "6"]
        .map(|tile| view! { <b class:blank=tile.is_empty()>{tile}</b> });
    view! { <div class="mini-sliding">{tiles.into_iter().collect_view()}</div> }.into_any()
}
