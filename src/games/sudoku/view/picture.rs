//! A grid as a plain picture, on a canvas of 10 units a cell.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    Some(view! { <GridPicture grid=*game.position().grid() givens=*game.position().givens() /> }.into_any())
}

#[component]
pub fn GridPicture(grid: Grid, givens: Grid) -> impl IntoView {
    let lines =
        |gap: usize| String::from_iter((0..=90).step_by(gap).map(|at| format!("M{at} 0v90M0 {at}h90")));
    let digits = grid.filled().map(|(cell, digit)| {
        let class = if givens[cell].is_some() { "given" } else { "" };
        let (x, y) = (cell.column() * 10 + 5, cell.row() * 10 + 7);
        view! {
            <text class=class x=x.to_string() y=format!("{y}.4")>
                {digit.to_string()}
            </text>
        }
    });
    view! {
        <svg class="drawn-sudoku" viewBox="-1 -1 92 92" role="img" aria-label=grid.to_string()>
            <path d=lines(10) />
            <path class="heavy" d=lines(30) />
            {digits.collect_view()}
        </svg>
    }
}
