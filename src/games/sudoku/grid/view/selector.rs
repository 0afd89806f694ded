//! Which cells are chosen.

use leptos::html::Div;

use crate::browser::{clock, document};
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::sets::Cells;
use crate::ui::prelude::*;

pub const FIRST_CELL: Cell = Cell::at(0, 0);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub cells: Cells,
    /// The cell chosen first.
    pub anchor: Option<Cell>,
    /// The cell chosen last, from which the arrow keys move.
    pub cursor: Option<Cell>,
}

#[derive(Clone, Copy)]
pub struct Selector {
    pub selection: RwSignal<Selection>,
    /// Whether a drag or Shift chooses several cells.
    pub allows_several: Signal<bool>,
    elements: StoredValue<Vec<NodeRef<Div>>>,
}

impl Selector {
    pub fn new(allows_several: Signal<bool>) -> Self {
        let elements = StoredValue::new(Cell::all().map(|_| NodeRef::new()).collect());
        Self { selection: RwSignal::default(), allows_several, elements }
    }

    pub fn of_one_cell() -> Self {
        Self::new(false.into())
    }

    pub fn element(self, cell: Cell) -> NodeRef<Div> {
        self.elements.read_value()[cell.index()]
    }

    /// For a pointer, which the browser's focus follows by itself.
    pub fn choose(self, cell: Cell, extends: bool) {
        let mut selection = self.selection.write();
        let kept =
            if extends && self.allows_several.get_untracked() { *selection } else { Selection::default() };
        *selection = Selection {
            cells: kept.cells.with(cell),
            anchor: kept.anchor.or(Some(cell)),
            cursor: Some(cell),
        };
    }

    /// For a key. The focus follows with the next frame, since `focus()` makes the browser lay the page out.
    pub fn jump_to(self, cell: Cell, extends: bool) {
        self.choose(cell, extends);
        clock::before_paint(move || {
            let cursor = self.selection.try_get_untracked().and_then(|selection| selection.cursor);
            if let Some(element) = cursor.and_then(|cursor| self.element(cursor).get_untracked()) {
                document::focus(&element);
            }
        });
    }

    pub fn move_cursor(self, size: Size, rows: isize, columns: isize, extends: bool) {
        let cursor = self.selection.get_untracked().cursor;
        self.jump_to(cursor.map_or(FIRST_CELL, |cell| size.shifted(cell, rows, columns)), extends);
    }

    pub fn clear(self) {
        self.selection.set(Selection::default());
    }

    /// The chosen cell, unless there are several.
    pub fn chosen(self) -> Option<Cell> {
        self.selection.get().cells.only()
    }
}
