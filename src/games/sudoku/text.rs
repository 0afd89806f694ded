//! What Sudoku says about its rules and its input.

use super::grid::GridError;
use super::lesson::Frame;
use super::phrases;
use super::rules::{Illegal, Mistake, Verdict};
use super::sets::Cells;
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

/// Serde asks for this; people get the [`Text`].
impl std::fmt::Display for GridError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&Text::from(*self).en)
    }
}

impl From<Illegal> for Text {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::Given => {
                Text::new("That digit is given and can’t be changed.", "这是题目给出的数字，不能修改。")
            }
            Illegal::NoRoomForMarks => Text::new("Pencil marks go into empty cells.", "笔记只能写在空格里。"),
            Illegal::ChangesNothing => Text::new("There is nothing to change.", "没有需要改动的内容。"),
        }
    }
}

impl From<Verdict> for Text {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Untouched => {
                Text::new("Not started: there is nothing to check yet.", "还没有填数，暂时没有可检查的。")
            }
            Verdict::Unfinished { blanks } => text!(
                "Not finished, but right so far: {cells} to go.",
                "还没填完，目前都对，还剩 {cells}。",
                cells = counted(blanks, "cell", "格"),
            ),
            Verdict::Wrong(cells) => match cells.len() {
                1 => Text::new("One digit is wrong.", "有 1 个数字填错了，已标出。"),
                count => text!("{count} digits are wrong.", "有 {count} 个数字填错了，已标出。"),
            },
            Verdict::Solved => Text::new("Solved!", "完成！"),
        }
    }
}

impl From<Mistake> for Frame {
    fn from(mistake: Mistake) -> Self {
        let cell = phrases::cell_in_full(mistake.cell());
        let text = match mistake {
            Mistake::WrongDigit(wrong) => text!(
                "The {digit} in {cell} is wrong. No step can be trusted until it is gone.",
                "{cell}的 {digit} 填错了。先改正它，后面的推理才可靠。",
                digit = Text::plain(wrong.digit),
                cell = cell,
            ),
            Mistake::StruckAnswer(struck) => text!(
                "You removed the mark {digit} from {cell}, but it cannot be ruled out.",
                "你删去了{cell}的候选数 {digit}，但它不能排除。",
                digit = Text::plain(struck.digit),
                cell = cell,
            ),
        };
        Self { wrong: Cells::of(mistake.cell()), ..Self::saying(text, Cells::NONE) }
    }
}
