//! A jigsaw's law of leftovers. So many lines hold the same digits as so many regions, so the cells
//! that are only in the lines hold the same as those that are only in the regions.

use std::cmp::Reverse;

use super::prelude::*;
use crate::games::sudoku::grid::areas::{self, Area};

const MOST_CELLS: usize = 5;

struct Leftovers {
    lines: Area,
    /// One side's cells, none of which can hold the digits.
    lacking: Cells,
    digits: Digits,
    /// The other side's.
    others: Cells,
}

pub fn find(found: &mut Findings) {
    let board = found.board;
    let mut regions = Vec::from_iter(board.layout.boxes());
    for lines in areas::of_lines(&board.layout) {
        regions.sort_by_key(|region| Reverse((region.cells & lines.cells).len()));
        let nearest: Cells = regions.iter().take(lines.count).map(|region| region.cells).collect();
        let (inside, outside) = (lines.cells - nearest, nearest - lines.cells);
        if inside.len() > MOST_CELLS {
            continue;
        }
        for (lacking, others) in [(inside, outside), (outside, inside)] {
            let placed: Digits = lacking.iter().filter_map(|cell| board.grid()[cell]).collect();
            let digits = board.among(others) - board.among(lacking) - placed;
            if let Some(step) =
                found.remove(Marks::of(others, digits), Leftovers { lines, lacking, digits, others })
            {
                step.length = lacking.len();
            }
        }
    }
}

impl Pattern for Leftovers {
    fn pointer(&self) -> Frame {
        let text = Text::new(
            "A few regions nearly fill the shaded rows or columns. What sticks out, and what gaps are left?",
            "有几个宫差不多正好盖住涂色的行（列）。哪些格伸到了外面，哪些格没被盖住？",
        );
        Frame::saying(text, self.lines.cells)
    }

    fn frames(&self, board: &Candidates) -> Vec<Frame> {
        let Self { lines, lacking, digits, others } = *self;
        let text = text!(
            "Swap {outside} for {inside}, and {regions} would be {lines}. So both groups of cells hold the same digits. \
             There can be no {digits} in {lacking}, so there is none in the other group.",
            "把 {outside} 换成 {inside}，{regions}就正好变成{lines}，所以这两组格子的数字相同。\
             {lacking} 里不可能有 {digits}，另一组也就没有。",
            outside = say::cells((lacking | others) - lines.cells),
            inside = say::cells((lacking | others) & lines.cells),
            regions = counted(lines.count, "region", "个宫"),
            lines = say::units(&lines.units(&board.layout)),
            digits = say::either(digits.iter().map(Text::plain)),
            lacking = say::cells(lacking),
        );
        vec![Frame { pattern: lacking, helpers: others, ..Frame::saying(text, lines.cells) }]
    }

    fn premises(&self) -> Marks {
        Marks::of(self.lacking, self.digits)
    }
}
