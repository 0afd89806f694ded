//! A grid as a plain picture.

use super::lines::GridLines;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::outline::{self, CELL};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::play::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

/// Room for the outer half of the heavy line.
const MARGIN: isize = 8;
/// From a cell's centre down to its digit's baseline.
const BASELINE: isize = 24;

pub fn picture_of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    Some(
        view! { <GridPicture grid=*game.position().grid() puzzle=game.position().setup().clone() /> }
            .into_any(),
    )
}

#[component]
pub fn GridPicture(
    grid: Grid,
    puzzle: Setup,
    /// Shows only so many rows and columns, from the top left corner.
    #[prop(optional_no_strip)]
    crop: Option<usize>,
) -> impl IntoView {
    let Setup { layout, givens } = puzzle;
    let digits = grid.filled().map(|(cell, digit)| {
        let class = if givens[cell].is_some() { "given" } else { "" };
        let (x, y) = outline::centre(cell);
        view! {
            <text class=class x=x.to_string() y=(y + BASELINE).to_string()>
                {digit.to_string()}
            </text>
        }
    });
    let width = crop.unwrap_or(grid.size().side()) as isize * CELL + 2 * MARGIN;
    view! {
        <svg
            class="drawn-sudoku"
            class:caged=!layout.cages().is_empty()
            viewBox=format!("-{MARGIN} -{MARGIN} {width} {width}")
            role="img"
            aria-label=grid.to_string()
        >
            <path d=outline::thin_lines(&layout) />
            <GridLines layout=layout.clone() />
            {digits.collect_view()}
        </svg>
    }
}
