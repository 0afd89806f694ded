//! What the sliding puzzle says about its rules.

use super::board::{BLANK, Direction, LONGEST_SIDE, SHORTEST_SIDE, Tile};
use super::lab::{Algorithm, Card, Event, Snapshot};
use super::notation::{BoardError, MAX_BYTES};
use super::parity::Parity;
use super::rules::{Blocked, PositionError};
use super::solver::{Activity, Progress};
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
    text!("slide tile {tile} {way}", "把 {tile} 向{way}移", way = way)
}

pub fn next_slide((tile, direction): (Tile, Direction)) -> Text {
    text!("Next: {slide}", "下一步：{slide}", slide = slide(tile, direction))
}

/// The solver's way, beside a win of so many moves. One that is no better, and not proven, is not worth a word.
pub fn solvers_way(progress: &Progress, own: usize) -> Option<Text> {
    let count = progress.moves.as_ref()?.len();
    if progress.is_proven() {
        return Some(solution(progress));
    }
    (count < own).then(|| text!("The solver: {moves}", "求解器：{moves}", moves = moves(count)))
}

/// A solution is called "shortest" only with proof.
pub fn solution(progress: &Progress) -> Text {
    match progress.moves.as_ref().map(Vec::len) {
        None => Text::new("Searching…", "正在搜索…"),
        Some(0) => Text::new("Already solved: 0 moves", "已经排好了：0 步"),
        Some(count) if progress.is_proven() => {
            text!("Shortest: {moves}", "最短解法：{moves}", moves = moves(count))
        }
        Some(count) => text!("Best found: {moves}", "目前最短：{moves}", moves = moves(count)),
    }
}

pub fn search_so_far(progress: &Progress) -> Text {
    match progress.activity {
        Activity::BuildingTables => {
            Text::new("Preparing tables, once for this size and goal…", "正在建表（同一大小和目标只需一次）…")
        }
        _ => Text::new("Looking for a shorter solution…", "正在寻找更短的解法…"),
    }
}

/// What the lab's latest step did.
pub fn search_step(algorithm: Algorithm, snapshot: &Snapshot) -> Text {
    let Card { g, h, .. } = snapshot.current;
    let cost =
        if algorithm.is_informed() { format!("f = {g} + {h} = {}", g + h) } else { format!("g = {g}") };
    let limit = snapshot
        .limit
        .map(|limit| text!("The limit is {limit}.", "本轮上限为 {limit}。"))
        .unwrap_or_default();
    match snapshot.tally.event {
        Event::Start => {
            Text::new("Ready to take the first board off the open list.", "准备从 OPEN 表取出第一个局面。")
                .and(&limit)
        }
        Event::Expanded { added } => {
            text!("Expanded a board with {cost}, adding {added}.", "扩展 {cost} 的局面，新增 {added} 个。")
                .and(&limit)
        }
        Event::CutOff => text!("Cut off a board with {cost}.", "{cost} 的局面不再扩展。").and(&limit),
        Event::Found { moves: count } if matches!(algorithm, Algorithm::DepthFirst | Algorithm::Greedy) => {
            text!(
                "Found a way of {moves}. It may not be the shortest.",
                "找到 {moves}的解法，但不保证最短。",
                moves = moves(count)
            )
        }
        Event::Found { moves: count } => {
            text!("Found a shortest way: {moves}.", "找到最短解法：{moves}。", moves = moves(count))
        }
    }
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
            BoardError::NoBlank(shape) => text!(
                "These are the tiles of a {shape} board, but its blank is missing. Write 0 where the blank is.",
                "这些是 {shape} 棋盘的全部数字，但缺少空格。请在空格的位置写 0。"
            ),
            BoardError::MovesNeedSize => Text::new(
                "Put the board’s size before the moves, as in 4x4 R D2 L.",
                "请在步骤前写上棋盘大小，例如 4x4 R D2 L。",
            ),
            BoardError::NotAMove(word) => text!(
                "“{word}” is not a move. Use U, D, L and R, with any count straight after, as in D2.",
                "“{word}”不是一步。请用 U、D、L、R，次数紧跟在后面，例如 D2。"
            ),
            BoardError::MoveOffBoard(number) => text!(
                "Move {number} of this scramble runs off the board. Check its size.",
                "打乱的第 {number} 步超出了棋盘，请检查棋盘大小。"
            ),
            BoardError::SeveralBoards(2) => Text::new(
                "This is two boards. Enter one at a time, or write “goal:” before the second if it is the goal.",
                "这里有两个棋盘。请一次输入一个；如果第二个是目标，请在它前面写“目标：”。",
            ),
            BoardError::SeveralBoards(count) => {
                text!(
                    "This is {count} boards. Enter one at a time.",
                    "这里有 {count} 个棋盘，请一次输入一个。"
                )
            }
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
             count by an even number, so it can never reach 0. Swapping any two numbers would make it solvable.",
            "逐行读下来，有 {pairs}数字的先后顺序与目标相反（逆序数），是奇数。每走一步，逆序数只会增减偶数，\
             所以永远到不了 0。任意交换两个数字（不含空格）就有解了。",
            pairs = pairs,
        ),
        Some(rows) => text!(
            "Read row by row, it has {pairs} of tiles in the wrong order, and the blank is {rows} from its \
             goal: an odd total. A move changes that total by an even number, so it can never reach 0. \
             Swapping any two numbers would make it solvable.",
            "逐行读下来，有 {pairs}数字的先后顺序与目标相反（逆序数），空格与目标相差 {rows}，两数之和是奇数。\
             每走一步，这个和只会增减偶数，所以永远到不了 0。任意交换两个数字（不含空格）就有解了。",
            pairs = pairs,
            rows = counted(rows, "row", "行"),
        ),
    }
}
