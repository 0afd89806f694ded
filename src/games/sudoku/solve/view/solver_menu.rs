//! The sheets of the solver page.

use super::editor::Editor;
use crate::games::sudoku::coach::phrases;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::play;
use crate::games::sudoku::play::view::menu::PassOnButtons;
use crate::games::sudoku::print::PATH as PRINT_PATH;
use crate::games::sudoku::solve::sketch::Sketch;
use crate::sorting;
use crate::ui::prelude::*;

#[component]
pub fn SolverMenu(editor: Editor) -> impl IntoView {
    let router = use_router();
    let puzzle = editor.puzzle;
    let is_started = move || !puzzle.read().is_blank();
    let has_cell = move || editor.selector.chosen().is_some() && editor.outline.get().is_none();
    view! {
        <div class="menu">
            <MenuItem
                icon=Icon::Add
                label=Text::new("Insert a skipped cell here", "在此补一个漏掉的格")
                enabled=has_cell
                on_press=move || editor.edit_chosen(Sketch::insert_blank)
            />
            <MenuItem
                icon=Icon::Subtract
                label=Text::new("Remove this extra cell", "删掉这个多录的格")
                enabled=has_cell
                on_press=move || editor.edit_chosen(Sketch::delete_cell)
            />
            <PassOnButtons puzzle=puzzle.get() link=puzzle.get().link(play::view::PATH) />
            <MenuItem
                icon=Icon::Print
                label=words::PRINT
                enabled=move || editor.is_playable()
                on_press=move || router.open(&puzzle.read_untracked().link(PRINT_PATH))
            />
            <MenuItem
                icon=Icon::Reset
                label=Text::new("Clear", "清空")
                enabled=is_started
                on_press=move || editor.clear()
            />
        </div>
    }
}

#[component]
pub fn MendList(editor: Editor, mends: Marks) -> impl IntoView {
    const LEAD: Text = Text::new(
        "Each of these changes leaves exactly one solution. Compare them with your source.",
        "下面每一种改法都能得到唯一解，请对照原题选择。",
    );
    let (sheets, givens) = (use_sheets(), editor.puzzle.read_untracked().givens);
    let line = move |Candidate { cell, digit }| {
        let old = givens[cell]?;
        let mend = move || {
            sheets.close();
            editor.sketch.write().stop_typing();
            editor.sketch.write().type_given(cell, Some(digit));
            editor.selector.choose(cell, false);
        };
        let title = text!("{digit} instead of {old}", "把 {old} 改成 {digit}");
        Some(view! { <ListButton title note=phrases::cell_in_full(cell) on_press=mend /> })
    };
    let mut in_order = Vec::from_iter(mends.iter());
    sorting::by(&mut in_order, Ord::cmp);
    view! {
        <Note text=LEAD />
        <div class="list">{in_order.into_iter().filter_map(line).collect_view()}</div>
    }
}
