//! Why a text cannot be imported, in words.

use super::programs::LONGEST_PACKED;
use super::{Fault, ImportError};
use crate::language::{Text, counted, grouped};

impl From<ImportError> for Text {
    fn from(ImportError { line, fault }: ImportError) -> Self {
        match line {
            Some(line) => text!("Line {line}: {fault}", "第 {line} 行：{fault}", fault = fault.into()),
            None => fault.into(),
        }
    }
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::NoPuzzle => Text::new(
                "There is no Sudoku in this. A puzzle is 81 cells, on one line or in nine rows, with 0 or . for a blank.",
                "没有找到数独。一道题是 81 格，写成一行或九行，空格用 0 或 . 表示。",
            ),
            Fault::Grid(error) => error.into(),
            Fault::Column(column) => text!(
                "Column {column} holds neither a digit nor a blank.",
                "第 {column} 列既不是数字也不是空格。"
            ),
            Fault::Row { length, total } => text!(
                "This row has {cells} instead of 9, and the grid has {total}.",
                "这一行有 {cells}而不是 9 格，全盘共 {total} 格。",
                cells = counted(length, "cell", "格"),
            ),
            Fault::Link(part) => part.into(),
            Fault::OtherSize(side @ (4 | 6)) => text!(
                "This is a {side}×{side} grid. Import reads those only as links: type it on the solver page, with its size chosen above the grid.",
                "这是 {side}×{side} 的盘面，只能以链接形式导入。请在求解页的盘面上方选好大小，再录入。"
            ),
            Fault::OtherSize(side) => text!(
                "This is a {side}×{side} grid. Only 9×9 grids can be imported.",
                "这是 {side}×{side} 的盘面，只能导入 9×9 的。"
            ),
            Fault::Rounded => Text::new(
                "A spreadsheet has rounded this puzzle to a number such as 1.8204E+79, and most digits are lost. \
                 Use the original file, or format the column as text before filling it.",
                "表格软件把这道题当成了数（如 1.8204E+79），后面的数字已经丢失。\
                 请改用原始文件，或先把这一列设为文本格式再填入。",
            ),
            Fault::SpacesForBlanks => Text::new(
                "This grid has spaces for its blanks, and spaces are often lost in copying. Use 0 or . instead.",
                "这个盘面用空白表示空格，而空白在复制时常会丢失。请改用 0 或 . 表示。",
            ),
            Fault::Packed(program) => text!(
                "This is in {program}’s own packed form. Copy the puzzle from there as 81 cells.",
                "这是 {program} 专用的压缩格式。请在那里把题目复制为 81 格文本。"
            ),
            Fault::NeedsServer(program) => text!(
                "Only the server of {program} knows this link’s puzzle. Open it there, and copy the long link that holds the puzzle.",
                "这个链接的题目存在 {program} 的服务器上。请在那里打开，再复制含有整道题的长链接。"
            ),
            Fault::LongLink => {
                let most = grouped(LONGEST_PACKED);
                text!(
                    "This link is too long: the limit is {most} characters.",
                    "链接太长：最多 {most} 个字符。"
                )
            }
            Fault::Rule(rule) => text!(
                "This puzzle has {rule}, which Puzzlebox lacks. It knows diagonals, jigsaw regions and killer cages.",
                "这道题用到了{rule}，巧思盒还不支持。目前支持对角线、锯齿宫和杀手虚线框。",
                rule = rule.into(),
            ),
            Fault::Damaged(program) => text!(
                "This puzzle in {program} form is damaged or cut short.",
                "这道 {program} 格式的题已损坏或不完整。"
            ),
        }
    }
}
