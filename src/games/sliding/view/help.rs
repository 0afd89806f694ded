//! How to play.

use crate::ui::prelude::*;

const PARAGRAPHS: &[Text] = &[
    Text::new(
        "Slide the tiles until they stand in order, row by row, with the blank last. Press a tile in line with the blank, or drag the way a tile should go.",
        "滑动方块，让数字逐行按顺序排好，空格留在最后。点一下与空格同行或同列的方块，或朝要移动的方向滑动。",
    ),
    Text::new(
        "The button above the board has the levels, pictures for the tiles, and any size and goal. Above 3×3, Hint teaches the way that people solve, and stays while you follow it; Shortest gives the next move of the shortest way instead.",
        "点棋盘上方的按钮可以闯关、换图片、换大小和目标。大于 3×3 时，“提示”会一步步讲解常规解法；点“最短解”则改为指出最短路线的下一步。",
    ),
    Text::new(
        "Solve takes the current board or any other, and proves its solution shortest up to 4×4. Learn has five short lessons, and a lab that shows seven search algorithms at work on 3×3 boards.",
        "“求解”可以解当前局面或任意局面，4×4 以内保证最短；“学”里有五节小课，还有演示七种搜索算法的实验室。",
    ),
];

const KEYS: &[(Text, Text)] = &[
    (
        Text::new("Arrows, W A S D", "方向键、W A S D"),
        Text::new("Move a tile that way", "让方块朝该方向移动"),
    ),
    (
        Text::new("H, Esc", "H、Esc"),
        Text::new("Hint, and then its move; close it", "提示，再按替你走一步；关闭提示"),
    ),
    (Text::new("N", "N"), Text::new("A new scramble", "换一局")),
    (
        Text::new("Page Up, Page Down", "Page Up、Page Down"),
        Text::new("Step in the solver and the lab", "在求解和实验室里后退、前进一步"),
    ),
    UNDO_KEYS,
];

#[component]
pub fn Help() -> impl IntoView {
    let pictures = vec![
        (sketch("mini-sliding", "1 2 3 4 _ 6 7 5* 8"), Text::new("5 goes up", "5 上移")),
        (sketch("mini-sliding", "1 2 3 4 5 6 7 _ 8*"), Text::new("8 goes left", "8 左移")),
        (sketch("mini-sliding", "1 2 3 4 5 6 7 8 _"), Text::new("In order", "排好了")),
    ];
    view! { <HowToPlay pictures paragraphs=PARAGRAPHS keys=KEYS /> }
}
