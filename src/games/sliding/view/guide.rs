//! The method's advice: on the board, and in words.

use crate::games::sliding::board::Shape;
use crate::games::sliding::method::guide::{Advice, Guide};
use crate::games::sliding::rules::Position;
use crate::games::sliding::text;
use crate::language::joined;
use crate::ui::prelude::*;

pub const LEGEND: Text = Text::new(
    "Slide the outlined tile. The arrows are the tile’s way, and the dots the blank’s.",
    "下一步移动带框的方块。箭头是方块的路线，圆点是空格的。",
);

/// A place's side, in the drawing's units.
const PLACE: usize = 100;

/// The guide for a position that changes, while `is_on`.
pub fn following(position: Memo<Position>, is_on: Signal<bool>) -> Memo<Option<Guide>> {
    let known = StoredValue::new(None);
    memo(move || {
        let guide = is_on.get().then(|| Guide::at(&position.read(), known.read_value().as_ref()))?;
        known.set_value(guide.clone());
        guide
    })
}

/// The aim and its reason. The next move is drawn, and said to a screen reader and on the solver's page.
#[component]
pub fn AdviceText(advice: Memo<Option<Advice>>) -> impl IntoView {
    let part = move |part: fn(Advice) -> Text| t(move || advice.get().map(part).unwrap_or_default());
    view! {
        <p>
            <b>{part(|advice| advice.aim)}</b>
            " "
            <span>{part(|advice| advice.reason)}</span>
        </p>
        <p class="visually-hidden">{part(|advice| text::next_slide(advice.next))}</p>
    }
}

type Point = (isize, isize);

/// Only the middle of a step is drawn, so that nothing crosses a tile's number.
fn shaft((x, y): Point, (across, down): Point) -> String {
    format!("M{} {}l{} {}", x + 36 * across, y + 36 * down, 28 * across, 28 * down)
}

fn arrow(from: Point, direction @ (across, down): Point) -> String {
    let (one, other) = (10 * (across - down), -10 * (across + down));
    format!("{}m{} {one}l{one} {}l{other} {other}", shaft(from, direction), -one, -one)
}

/// They run beside any arrow of the same step.
fn dots((x, y): Point, direction @ (across, down): Point) -> String {
    shaft((x + 26 * down, y + 26 * across), direction)
}

/// Rings round the places to reach, arrows for the tile's way, and dots for the blank's.
#[component]
pub fn Routes(shape: Shape, advice: Advice) -> impl IntoView {
    let corner = move |place: usize| {
        let (row, column) = shape.row_and_column(place);
        (column * PLACE, row * PLACE)
    };
    let line = move |class: &'static str, places: &[usize], of_step: fn(Point, Point) -> String| {
        let centre = |&place: &usize| {
            let (x, y) = corner(place);
            ((x + PLACE / 2) as isize, (y + PLACE / 2) as isize)
        };
        let steps = places.windows(2).map(|pair| {
            let (from, to) = (centre(&pair[0]), centre(&pair[1]));
            of_step(from, ((to.0 - from.0).signum(), (to.1 - from.1).signum()))
        });
        (places.len() > 1).then(|| view! { <path class=class d=joined(steps, "") /> })
    };
    let ring = |&(tile, place)| {
        let (x, y) = corner(place);
        view! {
            <g transform=format!("translate({x} {y})")>
                <rect x="3" y="3" width="94" height="94" rx="14" />
                <circle cx="19" cy="19" r="16" />
                <text x="19" y="26">
                    {format!("{tile}")}
                </text>
            </g>
        }
    };
    view! {
        <svg
            class="routes"
            viewBox=format!("0 0 {} {}", shape.width() * PLACE, shape.height() * PLACE)
            aria-hidden="true"
        >
            {line("of-tile", &advice.route, arrow)}
            {line("of-blank", &advice.blanks_route, dots)}
            {advice.targets.iter().map(ring).collect_view()}
        </svg>
    }
}
