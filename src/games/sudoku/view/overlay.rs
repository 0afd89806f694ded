//! What the coach draws over the grid, on a canvas of 100 units a cell.

use crate::games::sudoku::candidates::Candidate;
use crate::games::sudoku::lesson::Arrow;
use crate::ui::prelude::*;

const MARK_RADIUS: i32 = 16;

#[component]
pub fn CoachOverlay(arrows: Memo<Option<Vec<Arrow>>>) -> impl IntoView {
    let arrow = |arrow: &Arrow| {
        let class = if arrow.is_strong { "strong" } else { "weak" };
        curve(arrow).map(|curve| view! { <path class=class d=curve marker-end="url(#head)" /> })
    };
    view! {
        <svg viewBox="0 0 900 900" aria-hidden="true">
            <marker
                id="head"
                viewBox="0 0 8 8"
                refX="7"
                refY="4"
                markerWidth="4.5"
                markerHeight="4.5"
                orient="auto"
            >
                <path d="M0 0l8 4-8 4z" />
            </marker>
            {(1..=9).map(|number| view! { <LineNumbers number /> }).collect_view()}
            {move || arrows.get().unwrap_or_default().iter().filter_map(arrow).collect_view()}
        </svg>
    }
}

/// Above a column and beside a row, for reading names such as r3c6.
#[component]
fn LineNumbers(number: i32) -> impl IntoView {
    let middle = number * 100 - 50;
    view! {
        <text x=middle.to_string() y="-11">
            {number.to_string()}
        </text>
        <text x="-15" y=(middle + 8).to_string()>
            {number.to_string()}
        </text>
    }
}

fn centre(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let along = |line: usize, third: usize| (line * 100 + third * 32 + 18) as i32;
    (along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3))
}

/// It bends, so as to miss the marks in line with its ends. Between neighbouring marks there is no room for one.
fn curve(arrow: &Arrow) -> Option<String> {
    let ((x1, y1), (x2, y2)) = (centre(arrow.from), centre(arrow.to));
    let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt();
    if length <= 3 * MARK_RADIUS {
        return None;
    }
    // A step of one radius along the arrow.
    let (dx, dy) = ((x2 - x1) * MARK_RADIUS / length, (y2 - y1) * MARK_RADIUS / length);
    let bend = (length / 90).min(3);
    let (bend_x, bend_y) = ((x1 + x2) / 2 - dy * bend, (y1 + y2) / 2 + dx * bend);
    Some(format!("M{} {}Q{bend_x} {bend_y} {} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy))
}
