//! What Sudoku says about its rules.

use super::grid::GridError;
use super::rules::{Illegal, NotAPuzzle, Verdict};
use crate::language::{Text, counted};

impl From<GridError> for Text {
    fn from(error: GridError) -> Self {
        match error {
            GridError::NotACell { character, place } => text!(
                "Cell {place} is “{character}”. Use 1 to 9, and 0 or . for a blank.",
                "第 {place} 格是“{character}”。请用 1 到 9，空格用 0 或 . 表示。"
            ),
            GridError::WrongCount(count) => {
                text!("A Sudoku has 81 cells, but this has {count}.", "数独应有 81 格，这里是 {count} 格。")
            }
        }
    }
}

impl From<NotAPuzzle> for Text {
    fn from(fault: NotAPuzzle) -> Self {
        match fault {
            NotAPuzzle::NoSolution => Text::new("This puzzle has no solution.", "这道题无解。"),
            NotAPuzzle::SeveralSolutions => {
                Text::new("This puzzle has more than one solution.", "这道题不止一个解。")
            }
        }
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Given => {
                Text::new("That digit is given and can’t be changed.", "这是题目给出的数字，不能修改。")
            }
            Illegal::NothingToErase => Text::new("There is nothing to erase.", "没有可以擦除的内容。"),
        }
    }
}

impl From<&Verdict> for Text {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unfinished { blanks } => text!(
                "Not finished, but right so far: {cells} to go.",
                "还没填完，目前都对，还剩 {cells}。",
                cells = counted(*blanks, "cell", "格"),
            ),
            Verdict::Wrong(cells) => match cells.len() {
                1 => Text::new("One digit is wrong. It is struck through.", "有 1 个数字填错了，已划出。"),
                count => text!(
                    "{count} digits are wrong. They are struck through.",
                    "有 {count} 个数字填错了，已划出。"
                ),
            },
            Verdict::Solved => Text::new("Solved!", "完成！"),
        }
    }
}
