//! The pages of the sliding puzzle.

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
            "The button above the board sets the size and the goal. Hint shows the next move; press it again to make that move.",
            "点棋盘上方的按钮可以换大小和目标。“提示”会指出下一步，再按一次就替你走。",
        ),
        Text::new(
            "Solver takes the current board or any other, and proves its solution shortest up to 4×4. Lab shows seven search algorithms at work on 3×3 boards.",
            "“求解”可以解当前局面或任意局面，4×4 以内保证最短；“实验室”在 3×3 上演示七种搜索算法。",
        ),
    ],
    keys: &[
        (
            Text::new("Arrows, W A S D", "方向键、W A S D"),
            Text::new("Move a tile that way", "让方块朝该方向移动"),
        ),
        (Text::new("H", "H"), Text::new("Hint", "提示")),
        (
            Text::new("Page Up, Page Down", "Page Up、Page Down"),
            Text::new("Step in the solver and the lab", "在求解和实验室里后退、前进一步"),
        ),
        crate::ui::session::UNDO_KEYS,
    ],
    pages: &[
        Page { path: play::PATH, tab: Text::new("Play", "游戏"), view: play::view },
        Page { path: solve::PATH, tab: Text::new("Solver", "求解"), view: solve::view },
        Page { path: lab::PATH, tab: Text::new("Lab", "实验室"), view: lab::view },
    ],
};

fn miniature() -> AnyView {
    let tiles = ["1", "2", "3", "4", "", "5", "7", "8", "6"]
        .map(|tile| view! { <b class:blank=tile.is_empty()>{tile}</b> });
    view! { <div class="mini-sliding">{tiles.into_iter().collect_view()}</div> }.into_any()
}
