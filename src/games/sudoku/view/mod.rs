//! The pages of Sudoku.

mod board;
mod play;

use crate::ui::prelude::*;
use crate::ui::{Game, Page};

pub static GAME: Game = Game {
    slug: "sudoku",
    title: Text::new("Sudoku", "数独"),
    tagline: Text::new("Nine digits, one solution", "九宫填数，答案唯一"),
    miniature,
    help: &[
        Text::new(
            "Fill the grid so that every row, column and 3×3 box holds 1 to 9 once. Each puzzle has exactly one solution.",
            "填满盘面，使每一行、每一列、每一宫里 1 到 9 各出现一次。每道题都只有一个解。",
        ),
        Text::new(
            "Choose a cell, then a digit. The bold digits are given and can’t be changed. Check tells you whether you are right so far.",
            "先选格子，再选数字。粗体数字是题目给出的，不能修改。点“检查”可以知道目前填得对不对。",
        ),
    ],
    keys: &[
        (Text::new("Arrow keys", "方向键"), Text::new("Choose a cell", "选择格子")),
        (Text::new("1–9", "1–9"), Text::new("Enter a digit", "填入数字")),
        (Text::new("0, Delete", "0、Delete"), Text::new("Erase", "擦除")),
        crate::ui::session::UNDO_KEYS,
    ],
    pages: &[Page { path: "sudoku", tab: Text::new("Play", "游戏"), view: play::view }],
};

fn miniature() -> AnyView {
    let cells = ["5", "", "3", "", "7", "", "9", "1", ""].map(|digit| view! { <b>{digit}</b> });
    view! { <div class="mini-sudoku">{cells.into_iter().collect_view()}</div> }.into_any()
}
