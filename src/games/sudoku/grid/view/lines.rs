//! The boxes, diagonals and cages of a grid, for a canvas of 100 units a cell.

use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::outline::{self, CELL};
use crate::ui::prelude::*;

/// Where a sum's baseline starts, from its cell's top left corner.
const SUM_PLACE: (isize, isize) = (5, 26);

#[component]
pub fn GridLines(layout: Layout) -> impl IntoView {
    let sum = |cage: &Cage| {
        let (x, y) = outline::centre(cage.cells.first()?);
        let (x, y) = (x - CELL / 2 + SUM_PLACE.0, y - CELL / 2 + SUM_PLACE.1);
        let sum = if cage.has_sum() { cage.sum.to_string() } else { "?".to_owned() };
        Some(view! {
            <text class="sum" x=x.to_string() y=y.to_string()>
                {sum}
            </text>
        })
    };
    view! {
        <path class="diagonals" d=outline::diagonals(&layout) />
        <path class="heavy" d=outline::heavy_lines(&layout) />
        <path class="cages" d=outline::cage_lines(&layout) />
        {layout.cages().iter().filter_map(sum).collect_view()}
    }
}
