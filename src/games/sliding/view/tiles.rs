//! The board. Taps land on its places, which stand still, so a tile in motion never takes a tap
//! that was meant for another.

use leptos::ev::{MouseEvent, PointerEvent};

use crate::browser::events;
use crate::games::sliding::board::{BLANK, Direction, Shape, Tile};
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::ui::prelude::*;

/// About where browsers stop taking a touch for a tap.
const SWIPE_PIXELS: i32 = 14;

#[derive(Clone, Copy)]
pub struct Gesture {
    pub place: usize,
    /// `None` for a tap.
    pub swipe: Option<Direction>,
}

/// A pointer that is down, and has not yet swiped.
#[derive(Clone, Copy)]
struct Touch {
    place: usize,
    at: (i32, i32),
}

pub fn size_style(shape: Shape) -> String {
    format!("--columns:{};--rows:{}", shape.width(), shape.height())
}

#[component]
pub fn SlidingBoard(
    position: Memo<Position>,
    options: RwSignal<Options>,
    /// The tile that a hint points at.
    #[prop(optional)]
    marked: Option<Memo<Option<Tile>>>,
    /// Without it the board is only a picture.
    #[prop(optional, into)]
    on_gesture: Option<Callback<Gesture>>,
) -> impl IntoView {
    let shape = memo(move || position.read().goal().shape());
    let label = move || {
        let board = position.read().board().written(", ");
        text!("Board: {board}", "棋盘：{board}")
    };
    remounted(move || {
        let shape = shape.get();
        let tiles =
            (1..shape.area() as Tile).map(|number| view! { <SlidingTile position shape number marked /> });
        view! {
            <div
                class="sliding"
                prop:style=size_style(shape)
                role=if on_gesture.is_some() { "group" } else { "img" }
                aria-label=t(label)
            >
                <div class="tiles" class:by-row=move || options.read().colours_rows aria-hidden="true">
                    {tiles.collect_view()}
                </div>
                {on_gesture.map(|on_gesture| view! { <Places position shape on_gesture /> })}
            </div>
        }
    })
}

#[component]
fn SlidingTile(
    position: Memo<Position>,
    shape: Shape,
    number: Tile,
    marked: Option<Memo<Option<Tile>>>,
) -> impl IntoView {
    let place_and_home = memo(move || {
        let position = position.read();
        (position.board().place_of(number), position.goal().place_of(number))
    });
    let style = move || {
        let (place, home) = place_and_home.get();
        let ((row, column), (home_row, _)) = (shape.row_and_column(place), shape.row_and_column(home));
        format!("--row:{row};--column:{column};--home-row:{home_row}")
    };
    let is_home = move || place_and_home.with(|(place, home)| place == home);
    let is_marked = move || marked.is_some_and(|marked| marked.get() == Some(number));
    view! {
        <div class="tile" class:home=is_home class:marked=is_marked prop:style=style>
            <b>{number.to_string()}</b>
        </div>
    }
}

#[component]
fn Places(position: Memo<Position>, shape: Shape, on_gesture: Callback<Gesture>) -> impl IntoView {
    let touch = StoredValue::new(None::<Touch>);
    let follow = move |moved: PointerEvent| {
        let Some(Touch { place, at }) = touch.get_value() else { return };
        let (x, y) = events::point(&moved);
        let (right, down) = (x - at.0, y - at.1);
        if right.abs().max(down.abs()) >= SWIPE_PIXELS {
            touch.set_value(None);
            on_gesture.run(Gesture { place, swipe: Some(Direction::towards(down as isize, right as isize)) });
        }
    };
    // Not on `click`, which phones withhold from a tap that closely follows a swipe.
    let release = move |_: PointerEvent| {
        if let Some(Touch { place, .. }) = touch.write_value().take() {
            on_gesture.run(Gesture { place, swipe: None });
        }
    };
    let button = move |place: usize| {
        let press = move |down: PointerEvent| {
            touch.set_value((down.button() == 0).then(|| Touch { place, at: events::point(&down) }));
        };
        let press_by_key = move |click: MouseEvent| {
            if events::is_without_pointer(&click) {
                on_gesture.run(Gesture { place, swipe: None });
            }
        };
        let tile = memo(move || position.read().board().tiles().get(place).copied().unwrap_or(BLANK));
        let label = t(move || place_name(shape, place, tile.get()));
        view! { <button type="button" aria-label=label on:pointerdown=press on:click=press_by_key></button> }
    };
    view! {
        <div
            class="places repeats"
            on:pointermove=follow
            on:pointerup=release
            on:pointerleave=move |_| touch.set_value(None)
        >
            {(0..shape.area()).map(button).collect_view()}
        </div>
    }
}

fn place_name(shape: Shape, place: usize, tile: Tile) -> Text {
    let (row, column) = shape.row_and_column(place);
    let (row, column) = (row + 1, column + 1);
    match tile {
        BLANK => text!("Blank, row {row}, column {column}", "空格，第 {row} 行第 {column} 列"),
        _ => text!("Tile {tile}, row {row}, column {column}", "{tile}，第 {row} 行第 {column} 列"),
    }
}
