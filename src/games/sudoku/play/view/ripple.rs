//! A wave over the cells of a finished row, column or box.

use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::play::ripple::ripple;
use crate::games::sudoku::play::rules::Position;
use crate::ui::prelude::*;

#[component]
pub fn Ripple(position: Memo<Position>) -> impl IntoView {
    let (last_grid, shown) = (StoredValue::new(*position.read().grid()), RwSignal::new(None));
    on_change(position, move || {
        let position = position.read();
        let before = std::mem::replace(&mut *last_grid.write_value(), *position.grid());
        if let Some(wave) = ripple(position.layout(), &before, position.grid()) {
            shown.set(Some((position.layout().size().side(), wave)));
        }
    });
    remounted(move || {
        let (side, (centre, cells)) = shown.get()?;
        let spot = |cell: Cell| {
            let (row, column) = (cell.row(), cell.column());
            let distance = row.abs_diff(centre.row()) + column.abs_diff(centre.column());
            view! { <i prop:style=format!("--row:{row};--column:{column};--distance:{distance}")></i> }
        };
        Some(view! {
            <div class="ripple" data-side=side.to_string()>
                {cells.iter().map(spot).collect_view()}
            </div>
        })
    })
}
