//! What Sudoku says about its rules and its input.

use super::coach::lesson::Frame;
use super::coach::phrases;
use super::grid::GridError;
use super::grid::cage::Cage;
use super::grid::candidates::Candidates;
use super::grid::layout::ShapeError;
use super::grid::sets::Cells;
use super::grid::setup::SetupError;
use super::play::rules::{Illegal, Mistake, Verdict};
use crate::language::{Text, counted, joined};

/// More would not fit the two lines under the board.
const MOST_DIGITS_WITH_SIGNS: usize = 24;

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
            GridError::TooHigh(digit, size) => {
                let side = size.side();
                text!(
                    "A {side}×{side} Sudoku has the digits 1 to {side}, but this has a {digit}. Was it cut short?",
                    "{side}×{side} 的数独只用 1 到 {side}，这里却有 {digit}，可能没有复制完整。"
                )
            }
        }
    }
}

impl From<SetupError> for Text {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Cells(error) => error.into(),
            SetupError::Part(part) => part.into(),
        }
    }
}

impl From<ShapeError> for Text {
    fn from(error: ShapeError) -> Self {
        let (at, cells) = (phrases::first_cell(error.cells()), counted(error.cells().len(), "cell", "格"));
        match error {
            ShapeError::RegionSize { wanted, .. } => text!(
                "The region at {at} has {cells}, but needs {wanted}.",
                "{at} 所在的宫有 {cells}，应该是 {wanted} 格。",
                at = at,
                cells = cells,
            ),
            ShapeError::WithoutRegion(left_out) => {
                let verb = if left_out.len() == 1 { "is" } else { "are" };
                text!("{cells} {verb} in no region yet.", "还有 {cells}不属于任何宫。", cells = cells)
            }
            ShapeError::CageTooLarge { most, .. } => text!(
                "The cage at {at} has {cells}, but there are only {most} different digits.",
                "{at} 处的虚线框有 {cells}，可不同的数字只有 {most} 个。",
                at = at,
                cells = cells,
            ),
            ShapeError::ImpossibleSum { cage, least, most } => {
                let sum = cage.sum;
                text!(
                    "The cage at {at} cannot add up to {sum}: with {cells}, it makes {least} to {most}.",
                    "{at} 处的虚线框凑不出 {sum}：{cells}的和只能是 {least} 到 {most}。",
                    at = at,
                    cells = cells,
                )
            }
            ShapeError::MissingSum(_) => {
                text!("The cage at {at} has no sum yet.", "{at} 处的虚线框还没有写和。", at = at)
            }
            ShapeError::Total { total, wanted } => text!(
                "The cages add up to {total}, but the whole grid makes {wanted}. Check their sums.",
                "所有虚线框加起来是 {total}，而全盘应该是 {wanted}，请检查各框的和。"
            ),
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
            Illegal::Above(side) => {
                text!("This grid has the digits 1 to {side}.", "这个盘面只用 1 到 {side}。")
            }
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

/// What a chosen cage can still be made of, or why its digits are wrong.
pub fn cage_combinations(cage: Cage, board: &Candidates) -> Option<Text> {
    let open = cage.cells & board.blanks();
    if open.is_empty() {
        let digits = joined(cage.cells.iter().filter_map(|cell| board.grid()[cell]), " + ");
        let (made, sum) = (board.grid().sum_of(cage.cells), cage.sum);
        return (made != sum)
            .then(|| text!("{digits} makes {made}, not {sum}.", "{digits} 是 {made}，不是 {sum}。"));
    }
    let sets = cage.combinations(board);
    let (Some(rest), false) = (cage.rest(board.grid()), sets.is_empty()) else {
        return Some(Text::new(
            "No digits are left that make this cage’s sum.",
            "剩下的数字凑不出这个虚线框的和。",
        ));
    };
    let sign = if sets.len() * open.len() > MOST_DIGITS_WITH_SIGNS { "" } else { "+" };
    let sets = joined(sets.iter().map(|set| joined(set.iter(), sign)), " · ");
    let cells = counted(open.len(), "cell", "格");
    Some(text!("{rest} in {cells}: {sets}", "{cells}凑 {rest}：{sets}", cells = cells))
}

impl From<Mistake> for Frame {
    fn from(mistake: Mistake) -> Self {
        let cell = phrases::cell_in_full(mistake.candidate().cell);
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
        Self { wrong: Cells::of(mistake.candidate().cell), ..Self::saying(text, Cells::NONE) }
    }
}
