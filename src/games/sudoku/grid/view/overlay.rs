//! What the coach draws over the grid, on a canvas of 100 units a cell.

use crate::games::sudoku::coach::lesson::{Arrow, Frame, Ray};
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::outline::{CELL, centre, mark_centre};
use crate::ui::prelude::*;

const MARK_RADIUS: isize = 16;
/// How far from a cell's centre a ray begins or ends.
const DIGIT_RADIUS: isize = 36;

#[component]
pub fn CoachOverlay(
    layout: Memo<Layout>,
    frame: Memo<Option<Frame>>,
    is_coached: Memo<bool>,
) -> impl IntoView {
    let side = memo(move || layout.read().size() as isize);
    let arrow = move |arrow: &Arrow| {
        let class = if arrow.is_strong { "strong" } else { "weak" };
        match curve(&layout.read(), arrow) {
            Some(curve) => view! { <path class=class d=curve marker-end="url(#head)" /> }.into_any(),
            None => (!is_coached.get())
                .then(|| view! { <path class=class d=bow(&layout.read(), arrow) /> })
                .into_any(),
        }
    };
    let arrows = move || frame.get().map(|frame| frame.arrows.iter().map(arrow).collect_view());
    let rays =
        move || frame.get().map(|frame| String::from_iter(frame.rays.iter().map(|&ray| line(ray, &frame))));
    let numbers = move || {
        let side = side.get();
        (1..=side).map(|number| view! { <LineNumbers number side /> }).collect_view()
    };
    view! {
        <svg class="overlay" viewBox=move || format!("0 0 {0} {0}", side.get() * CELL) aria-hidden="true">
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
            {numbers}
            <path class="rays" d=rays />
            {arrows}
        </svg>
    }
}

/// Above a column and beside a row, for reading names such as r3c6. They are as large on every size of grid.
#[component]
fn LineNumbers(number: isize, side: isize) -> impl IntoView {
    let middle = number * CELL - CELL / 2;
    let scaled = move |length: isize| length * side / 9;
    view! {
        <text x=middle.to_string() y=scaled(-11).to_string()>
            {number.to_string()}
        </text>
        <text x=scaled(-15).to_string() y=(middle + scaled(8)).to_string()>
            {number.to_string()}
        </text>
    }
}

/// A ray runs through the last cell that it blocks, but stops short of a digit that is being placed there.
fn line(Ray { from, to }: Ray, frame: &Frame) -> String {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let (dx, dy) = ((x2 - x1).signum() * DIGIT_RADIUS, (y2 - y1).signum() * DIGIT_RADIUS);
    let beyond = if frame.placed.is_some_and(|placed| placed.cell == to) { -1 } else { 1 };
    format!("M{} {}L{} {}", x1 + dx, y1 + dy, x2 + beyond * dx, y2 + beyond * dy)
}

/// An arrow bends, so as to miss the marks in line with its ends. Between neighbouring marks there is no room for one.
fn curve(layout: &Layout, arrow: &Arrow) -> Option<String> {
    let ((x1, y1), (x2, y2)) = (mark_centre(layout, arrow.from), mark_centre(layout, arrow.to));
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

/// A link that the player has drawn must show, so between neighbouring marks it bows out beside them.
fn bow(layout: &Layout, arrow: &Arrow) -> String {
    let ((x1, y1), (x2, y2)) = (mark_centre(layout, arrow.from), mark_centre(layout, arrow.to));
    let (out_x, out_y) = ((y1 - y2).signum() * 12, (x2 - x1).signum() * 12);
    format!(
        "M{} {}Q{} {} {} {}",
        x1 + out_x,
        y1 + out_y,
        (x1 + x2) / 2 + 3 * out_x,
        (y1 + y2) / 2 + 3 * out_y,
        x2 + out_x,
        y2 + out_y
    )
}
