//! Everything that a board shows, and from that the look of each cell.

use super::super::candidates::Marks;
use super::super::digits::Digit;
use super::super::geometry::Cell;
use super::super::grid::Grid;
use super::super::lesson::Frame;
use super::super::sets::{Cells, Digits};
use crate::language::{Text, joined};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub grid: Grid,
    pub givens: Cells,
    pub marks: Marks,
    /// Digits that break a rule.
    pub conflicts: Cells,
    /// Digits that differ from the solution.
    pub wrong: Cells,
    pub peers: Cells,
    /// Highlighted wherever it stands or is marked.
    pub digit: Option<Digit>,
    /// What the coach draws.
    pub frame: Option<Frame>,
}

/// A cell is touched only when its look changes.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub class: String,
    /// Markup made of digits and class names only.
    pub content: String,
    pub label: Text,
}

impl Scene {
    pub fn new(grid: &Grid, givens: &Grid) -> Self {
        let [conflicts, wrong, peers] = [Cells::NONE; 3];
        let givens = Cells::ALL - givens.blanks();
        Self {
            grid: *grid,
            givens,
            marks: Marks::default(),
            conflicts,
            wrong,
            peers,
            digit: None,
            frame: None,
        }
    }

    pub fn look(&self, cell: Cell) -> Look {
        let no_frame = Frame::default();
        let frame = self.frame.as_ref().unwrap_or(&no_frame);
        let placed = frame.placed.filter(|placed| placed.cell == cell).map(|placed| placed.digit);
        let digit = self.grid[cell].or(placed);
        let sets = [
            ("given", self.givens),
            ("conflict", self.conflicts),
            ("wrong", self.wrong | frame.wrong),
            ("peer", self.peers),
            ("area", frame.area),
            ("pattern", frame.pattern),
            ("helper", frame.helpers),
        ];
        let classes = sets.map(|(class, cells)| (class, cells.contains(cell)));
        let classes = classes.into_iter().chain([
            ("cell", true),
            ("placed", placed.is_some()),
            ("same", digit.is_some() && digit == self.digit),
        ]);
        let marks = (self.marks | frame.holds | frame.contrasts | frame.removed).at(cell);
        let mark = |digit: Digit| {
            let roles =
                [("removed", &frame.removed), ("holds", &frame.holds), ("contrasts", &frame.contrasts)];
            let role = roles.into_iter().find(|(_, marks)| marks[digit].contains(cell)).map(|(role, _)| role);
            let role = role.unwrap_or(if self.digit == Some(digit) { "same" } else { "" });
            format!(r#"<i class="{role}" data-digit="{digit}">{digit}</i>"#)
        };
        Look {
            class: joined(classes.filter(|&(_, applies)| applies).map(|(class, _)| class), " "),
            content: digit
                .map_or_else(|| marks.iter().map(mark).collect(), |digit| format!("<b>{digit}</b>")),
            label: self.label(cell, self.marks.at(cell)),
        }
    }

    fn label(&self, cell: Cell, marks: Digits) -> Text {
        let content = match self.grid[cell] {
            None if marks.is_empty() => Text::new("empty", "空"),
            None => text!("marks {marks}", "候选数 {marks}", marks = Text::plain(joined(marks.iter(), " "))),
            Some(digit) if self.wrong.contains(cell) => text!("{digit}, wrong", "{digit}，填错了"),
            Some(digit) if self.conflicts.contains(cell) => text!("{digit}, in conflict", "{digit}，有冲突"),
            Some(digit) if self.givens.contains(cell) => text!("{digit}, given", "{digit}，已知数"),
            Some(digit) => Text::plain(digit),
        };
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        text!(
            "Row {row}, column {column}: {content}",
            "第 {row} 行第 {column} 列：{content}",
            content = content
        )
    }
}
