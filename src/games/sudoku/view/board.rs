//! The grid. It draws a [`Scene`], and keeps track of the chosen cells.

use leptos::ev::PointerEvent;

use super::scene::Scene;
use crate::browser::{document, events};
use crate::games::sudoku::candidates::Candidate;
use crate::games::sudoku::geometry::Cell;
use crate::games::sudoku::lesson::Arrow;
use crate::games::sudoku::sets::Cells;
use crate::ui::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub cells: Cells,
    /// The cell chosen last, from which the arrow keys move.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy)]
pub struct Board {
    pub selection: RwSignal<Selection>,
    /// Whether a drag or Shift chooses several cells.
    allows_several: bool,
}

impl Board {
    pub fn new(allows_several: bool) -> Self {
        Self { selection: RwSignal::default(), allows_several }
    }

    pub fn choose(self, cell: Cell, extends: bool) {
        self.selection.update(|selection| {
            let kept = if extends && self.allows_several { selection.cells } else { Cells::NONE };
            *selection = Selection { cells: kept.with(cell), cursor: Some(cell) };
        });
        document::focus(&format!("#{cell}"));
    }

    pub fn move_cursor(self, rows: isize, columns: isize, extends: bool) {
        self.choose(
            self.selection.get_untracked().cursor.map_or(Cell::at(0, 0), |cell| cell.shifted(rows, columns)),
            extends,
        );
    }

    /// The chosen cell, unless there are several.
    pub fn chosen(self) -> Option<Cell> {
        self.selection.get().cells.only()
    }

    /// `on_tap` hears of each press on a cell, after the cell is chosen.
    pub fn view(self, scene: Memo<Scene>, on_tap: Callback<Cell>) -> AnyView {
        let is_dragging = StoredValue::new(false);
        let cell = move |cell: Cell| {
            let look = memo(move || scene.read().look(cell));
            let is_chosen = memo(move || self.selection.get().cells.contains(cell));
            let is_tab_stop = memo(move || self.selection.get().cursor.unwrap_or(Cell::at(0, 0)) == cell);
            let press = move |down: PointerEvent| {
                if down.button() == 0 {
                    events::release_pointer(&down);
                    is_dragging.set_value(true);
                    self.choose(cell, down.shift_key() || down.ctrl_key() || down.meta_key());
                    on_tap.run(cell);
                }
            };
            let drag = move |entered: PointerEvent| {
                if is_dragging.get_value() && entered.buttons() == 1 {
                    self.choose(cell, true);
                }
            };
            view! {
                <div
                    role="gridcell"
                    id=cell.to_string()
                    class=move || look.read().class()
                    tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
                    aria-selected=move || is_chosen.get().to_string()
                    aria-label=words(move || look.read().label())
                    on:pointerdown=press
                    on:focus=move |_| if !self.selection.get_untracked().cells.contains(cell) { self.choose(cell, false) }
                >
                    <span inner_html=move || look.read().content()></span>
                    // Smaller than the cell, so that a tap that slips over an edge is still a tap.
                    <u on:pointerenter=drag></u>
                </div>
            }
        };
        let row = |row| view! { <div role="row">{(0..9).map(|column| cell(Cell::at(row, column))).collect_view()}</div> };
        let drawing =
            memo(move || scene.read().frame.as_ref().map(|frame| rulers() + &arrows(&frame.arrows)));
        view! {
            <div class="sudoku repeats" class:coached=move || drawing.read().is_some()>
                <div
                    role="grid"
                    aria-label=t(Text::new("Sudoku grid", "数独盘面"))
                    aria-multiselectable=self.allows_several.to_string()
                    on:touchmove=events::claim_drag
                    on:pointerleave=move |_| is_dragging.set_value(false)
                >
                    {(0..9).map(row).collect_view()}
                </div>
                <svg viewBox="0 0 900 900" aria-hidden="true" inner_html=move || drawing.get().unwrap_or_default()></svg>
            </div>
        }
        .into_any()
    }
}

/// The numbers of the rows and columns, for reading names such as r3c6.
fn rulers() -> String {
    let numbers = |number: i32| {
        let middle = number * 100 - 50;
        format!(
            r#"<text x="{middle}" y="-11">{number}</text><text x="-15" y="{}">{number}</text>"#,
            middle + 8
        )
    };
    (1..=9).map(numbers).collect()
}

fn arrows(arrows: &[Arrow]) -> String {
    const MARK_RADIUS: i32 = 16;
    let centre = |Candidate { cell, digit }| {
        [(cell.column(), digit.index() % 3), (cell.row(), digit.index() / 3)]
            .map(|(line, third)| (line * 100 + third * 32 + 18) as i32)
    };
    let arrow = |&Arrow { from, to, is_strong }: &Arrow| {
        let ([x1, y1], [x2, y2]) = (centre(from), centre(to));
        let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt().max(1);
        // A step of one radius along the arrow. It bends, so as to miss the marks in line with its ends.
        let (dx, dy) = ((x2 - x1) * MARK_RADIUS / length, (y2 - y1) * MARK_RADIUS / length);
        let bend = (length / 90).min(3);
        let (mx, my) = ((x1 + x2) / 2 - dy * bend, (y1 + y2) / 2 + dx * bend);
        let class = if is_strong { "strong" } else { "weak" };
        let path = format!("M{} {}Q{mx} {my} {} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy);
        (length > 3 * MARK_RADIUS)
            .then(|| format!(r#"<path class="{class}" d="{path}" marker-end="url(#head)"/>"#))
    };
    let head = r#"<marker id="head" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0l8 4-8 4z"/></marker>"#;
    arrows.iter().filter_map(arrow).fold(head.to_owned(), |all, arrow| all + &arrow)
}
