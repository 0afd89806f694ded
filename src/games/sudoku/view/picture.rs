//! A grid as a plain picture.

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    Some(drawn(game.position().grid(), game.position().givens()))
}

pub fn drawn(grid: &Grid, givens: &Grid) -> AnyView {
    let line = |index: usize| {
        format!(
            r#"<path class="{}" d="M{1} 0v90M0 {1}h90"/>"#,
            if index.is_multiple_of(3) { "heavy" } else { "" },
            index * 10
        )
    };
    let digits = grid.filled().map(|(cell, digit)| {
        let class = if givens[cell].is_some() { "given" } else { "" };
        format!(
            r#"<text class="{class}" x="{}" y="{}.4">{digit}</text>"#,
            cell.column() * 10 + 5,
            cell.row() * 10 + 7
        )
    });
    let markup: String = (0..=9).map(line).chain(digits).collect();
    view! { <svg class="drawn-sudoku" viewBox="-1 -1 92 92" role="img" aria-label=grid.to_string() inner_html=markup></svg> }.into_any()
}
