//! What the sliding puzzle says about its rules.

use super::board::{BLANK, Direction, LONGEST_SIDE, SHORTEST_SIDE, Tile};
use super::breadth_first::MOST_PLACES;
use super::notation::{BoardError, MAX_BYTES};
use super::parity::Parity;
use super::rules::{Blocked, PositionError};
use crate::language::{Text, counted};

pub fn moves(count: usize) -> Text {
    counted(count, "move", "步")
}

pub fn slide(tile: Tile, direction: Direction) -> Text {
    let way = match direction {
        Direction::Up => Text::new("up", "上"),
        Direction::Down => Text::new("down", "下"),
        Direction::Left => Text::new("left", "左"),
        Direction::Right => Text::new("right", "右"),
    };
    text!("slide {tile} {way}", "{tile} 向{way}", way = way)
}

pub fn too_large() -> Text {
    text!(
        "The solver takes boards of up to {MOST_PLACES} places, such as 3×3.",
        "求解器最多支持 {MOST_PLACES} 格的棋盘，例如 3×3。"
    )
}

fn tile_name(tile: Tile) -> Text {
    if tile == BLANK {
        Text::new("the blank (0)", "空格（0）")
    } else {
        text!("tile {tile}", "数字 {tile}")
    }
}

impl From<Blocked> for Text {
    fn from(_: Blocked) -> Self {
        Text::new("No tile can move that way.", "这个方向没有可以移动的方块。")
    }
}

impl From<BoardError> for Text {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Empty => {
                Text::new("Type a board, such as 1 2 3/4 0 6/7 5 8.", "请输入棋盘，例如 1 2 3/4 0 6/7 5 8。")
            }
            BoardError::TooLong => {
                let most = MAX_BYTES / 1000;
                text!(
                    "That is too long for a board: the limit is {most} KB.",
                    "内容太长，棋盘最多 {most} KB。"
                )
            }
            BoardError::NotATile(word) => text!(
                "“{word}” is not a tile. Use numbers, and 0 for the blank.",
                "“{word}”不是方块上的数字。请输入数字，空格用 0 表示。"
            ),
            BoardError::NeedsRows { count } => text!(
                "{count} numbers don’t make a square. A 3×3 board has 9, with 0 for the blank; for other shapes, put / between the rows.",
                "{count} 个数字排不成正方形。3×3 需要 9 个（空格写 0）；其他形状请用 / 分隔各行。"
            ),
            BoardError::UnevenRow { row, length, expected } => text!(
                "Row {row} should have {expected} places, but has {length}.",
                "第 {row} 行应有 {expected} 格，实际是 {length} 格。"
            ),
            BoardError::BadSize { width, height } => text!(
                "This board is {width}×{height}. Each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE}.",
                "这个棋盘是 {width}×{height}，边长应在 {SHORTEST_SIDE} 到 {LONGEST_SIDE} 之间。"
            ),
            BoardError::Doubled { tile, missing } => text!(
                "This board has {tile} more than once, and {missing} is missing.",
                "{tile} 重复了，缺少{missing}。",
                tile = tile_name(tile),
                missing = tile_name(missing),
            ),
            BoardError::OutOfRange { number, missing } => text!(
                "{number} is too high for this board, and {missing} is missing.",
                "{number} 超出了这个棋盘的范围，而且缺少{missing}。",
                missing = tile_name(missing),
            ),
        }
    }
}

impl From<PositionError> for Text {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::Board(error) => error.into(),
            PositionError::Goal(error) => {
                text!("In the goal: {fault}", "目标有误：{fault}", fault = error.into())
            }
            PositionError::DifferentShapes { board, goal } => {
                text!("The board is {board}, but the goal is {goal}.", "棋盘是 {board}，目标却是 {goal}。")
            }
            PositionError::Unsolvable(_, parity) => {
                text!(
                    "This board cannot be solved. {why}",
                    "这个局面无解。{why}",
                    why = parity_argument(parity)
                )
            }
        }
    }
}

fn parity_argument(Parity { inversions, blank_rows }: Parity) -> Text {
    let pairs = counted(inversions, "pair", "对");
    match blank_rows {
        None => text!(
            "Read row by row, it has {pairs} of tiles in the wrong order: an odd number. A move changes that \
             count by an even number, so it can never reach 0. Swapping any two tiles would make it solvable.",
            "逐行读下来，有 {pairs}数字的先后顺序与目标相反（逆序数），是奇数。每走一步，逆序数只会增减偶数，\
             所以永远到不了 0。任意交换两个方块就有解了。",
            pairs = pairs,
        ),
        Some(rows) => text!(
            "Read row by row, it has {pairs} of tiles in the wrong order, and the blank is {rows} from its \
             goal: an odd total. A move changes that total by an even number, so it can never reach 0. \
             Swapping any two tiles would make it solvable.",
            "逐行读下来，有 {pairs}数字的先后顺序与目标相反（逆序数），空格与目标相差 {rows}，两数之和是奇数。\
             每走一步，这个和只会增减偶数，所以永远到不了 0。任意交换两个方块就有解了。",
            pairs = pairs,
            rows = counted(rows, "row", "行"),
        ),
    }
}
