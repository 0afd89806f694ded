//! The grid. It draws what it is told to, and reports which cell is chosen.

use super::super::digits::Digit;
use super::super::geometry::Cell;
use crate::browser::document;
use crate::ui::prelude::*;

/// All that decides how one cell is drawn. A cell is touched only when its look changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub digit: Option<Digit>,
    pub is_given: bool,
    pub is_wrong: bool,
    pub is_peer: bool,
    pub has_chosen_digit: bool,
}

impl Look {
    fn class(self) -> String {
        let classes =
            [("cell", true), ("given", self.is_given), ("wrong", self.is_wrong), ("peer", self.is_peer), ("same", self.has_chosen_digit)];
        crate::language::joined(classes.iter().filter(|(_, applies)| *applies).map(|(class, _)| class), " ")
    }

    pub fn label(self, cell: Cell) -> Text {
        let content = match self.digit {
            None => Text::new("empty", "空"),
            Some(digit) if self.is_given => text!("{digit}, given", "{digit}，已知数"),
            Some(digit) if self.is_wrong => text!("{digit}, wrong", "{digit}，填错了"),
            Some(digit) => Text::plain(digit),
        };
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        text!("Row {row}, column {column}: {content}", "第 {row} 行第 {column} 列：{content}", content = content)
    }
}

pub fn focus(cell: Cell) {
    document::focus(&format!("#{cell}"));
}

pub fn view(look: Callback<Cell, Look>, chosen: RwSignal<Option<Cell>>) -> AnyView {
    let cell = move |cell: Cell| {
        let look = Memo::new(move |_| look.run(cell));
        let is_chosen = Memo::new(move |_| chosen.get() == Some(cell));
        let is_tab_stop = Memo::new(move |_| chosen.get().unwrap_or(Cell::at(0, 0)) == cell);
        view! {
            <div
                role="gridcell"
                id=cell.to_string()
                class=move || look.get().class()
                tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
                aria-selected=move || is_chosen.get().to_string()
                aria-label=words(move || look.get().label(cell))
                on:pointerdown=move |_| chosen.set(Some(cell))
                on:focus=move |_| chosen.set(Some(cell))
            >
                {move || look.get().digit.map(|digit| digit.to_string())}
            </div>
        }
    };
    let row = |row| view! { <div role="row">{(0..9).map(|column| cell(Cell::at(row, column))).collect_view()}</div> };
    view! { <div class="sudoku" role="grid" aria-label=t(Text::new("Sudoku grid", "数独盘面"))>{(0..9).map(row).collect_view()}</div> }
        .into_any()
}
