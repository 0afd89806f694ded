//! How to play.

use crate::ui::prelude::*;

const PARAGRAPHS: &[Text] = &[
    Text::new(
        "Fill the grid so that every row, column and 3×3 box holds 1 to 9 once. Choose a cell, then a digit. Bold digits are given. New also has small grids, diagonals, jigsaws and killers.",
        "填满盘面，使每一行、每一列、每一宫里 1 到 9 各出现一次。先选格子，再选数字；粗体数字是题目给出的。“换一题”里还有四宫、六宫、对角线、锯齿和杀手数独。",
    ),
    Text::new(
        "Turn on Marks, or hold a digit, to pencil in a candidate. Drag across several cells to mark them all. More has Check, which counts as help, and Pause. Settings has automatic candidates, corner marks, colours and links.",
        "打开“笔记”或长按数字可以记候选数，拖动选中多格可以一起记。“更多”里有检查和暂停；自动候选数、角注、涂色和连线在设置里。",
    ),
    Text::new(
        "Hint first says where to look, then why, and only then makes the move. You can answer it on its pad at any time. In its reasons, r3c6 is row 3, column 6; boxes count from the top left, row by row.",
        "“提示”先告诉你看哪里，再讲原因，最后才替你走这一步；你随时可以自己作答。讲解里的 R3C6 指第 3 行第 6 列，宫从左上角起逐行编号。",
    ),
    Text::new(
        "A unit is a row, column or box, and two cells see each other if they share one. Green marks form the pattern or are true; amber ones help it or are false; red ones go. A solid arrow says “so this is true”, a dashed one “so this is false”.",
        "两格同行、同列或同宫，就说它们互相“看到”。绿色候选数是结构本身或推出成立的，黄色是辅助或推出不成立的，红色是要删去的。实线箭头表示“所以成立”，虚线表示“所以不成立”。",
    ),
    Text::new(
        "Stuck on a newspaper, a book or another app? Choose New, then From a photo, and play on from where you are. Solve also takes givens that you type.",
        "报纸、书上或别的应用里的题卡住了？点“换一题”里的“拍照识别”，就能从你做到的地方接着做。也可以在“求解”里手动录入。",
    ),
];

const KEYS: &[(Text, Text)] = &[
    (
        Text::new("Arrow keys", "方向键"),
        Text::new("Choose a cell; with Shift, several", "选择格子，按住 Shift 可多选"),
    ),
    (
        Text::new("1–9", "1–9"),
        Text::new("Enter a digit; with Shift, a mark", "填入数字，按住 Shift 记候选数"),
    ),
    (Text::new("0, Delete", "0、Delete"), Text::new("Erase", "擦除")),
    (Text::new("M", "M"), Text::new("Marks on or off, or the next kind", "开关笔记，或切换笔记种类")),
    (
        Text::new("Z X C V B N", "Z X C V B N"),
        Text::new("Digit, corner, centre, colour, tint, link", "数字、角注、中注、涂色、染候选、连线"),
    ),
    (Text::new("K, P", "K、P"), Text::new("Check; pause", "检查；暂停")),
    (Text::new("H", "H"), Text::new("Hint, and its next stage", "提示，再按继续")),
    UNDO_KEYS,
];

#[component]
pub fn Help() -> impl IntoView {
    let pictures = vec![
        (sketch("mini-sudoku", "5 8 3 2 _ 6 9 1 7"), Text::new("Each digit once", "数字不重复")),
        (sketch("mini-sudoku", "5 8 3 2 _* 6 9 1 7"), Text::new("Choose a cell", "选一个空格")),
        (sketch("mini-sudoku", "5 8 3 2 4* 6 9 1 7"), Text::new("Only 4 fits", "只能填 4")),
    ];
    view! { <HowToPlay pictures paragraphs=PARAGRAPHS keys=KEYS /> }
}
