//! The board. Taps land on its places, which stand still, so a tile in motion never takes a tap
//! that was meant for another.

use leptos::ev::{MouseEvent, PointerEvent};

use crate::browser::events;
use crate::games::sliding::board::{BLANK, Board, Direction, Shape, Tile};
use crate::games::sliding::rules::Position;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;
use crate::ui::saves;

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

#[derive(Clone, Copy)]
pub struct Look {
    pub colours_rows: Signal<bool>,
    /// The tile that a hint points at.
    pub marked: Signal<Option<Tile>>,
}

/// Without `on_gesture` the board is only a picture.
pub fn view(position: Memo<Position>, look: Look, on_gesture: Option<Callback<Gesture>>) -> AnyView {
    let start = memo(move || position.read().goal().shape());
    let marked = memo(move || look.marked.get());
    renewed(move || {
        let shape = start.get();
        let tiles = (1..shape.area() as Tile).map(|number| tile(position, marked, number)).collect_view();
        let label = words(move || {
            text!(
                "Board: {board}",
                "棋盘：{board}",
                board = Text::plain(position.read().board().written(", "))
            )
        });
        view! {
            <div class="sliding" prop:style=size(shape) role=if on_gesture.is_some() { "group" } else { "img" } aria-label=label>
                <div class="tiles" class:by-row=look.colours_rows aria-hidden="true">{tiles}</div>
                {on_gesture.map(|on_gesture| places(position, shape, on_gesture))}
            </div>
        }
        .into_any()
    })
}

pub fn size(shape: Shape) -> String {
    format!("--columns:{};--rows:{}", shape.width(), shape.height())
}

fn tile(position: Memo<Position>, marked: Memo<Option<Tile>>, number: Tile) -> AnyView {
    let places = memo(move || {
        position.with(|position| [position.board(), position.goal()].map(|board| board.place_of(number)))
    });
    let style = move || {
        let shape = position.read_untracked().board().shape();
        let [(row, column), (home_row, _)] = places.get().map(|place| shape.row_and_column(place));
        format!("--row:{row};--column:{column};--home-row:{home_row}")
    };
    let (is_home, is_marked) =
        (move || places.with(|[place, home]| place == home), move || marked.get() == Some(number));
    view! { <div class="tile" class:home=is_home class:marked=is_marked prop:style=style><b>{number.to_string()}</b></div> }.into_any()
}

fn places(position: Memo<Position>, shape: Shape, on_gesture: Callback<Gesture>) -> AnyView {
    let touch = StoredValue::new(None::<Touch>);
    let follow = move |event: PointerEvent| {
        let Some(Touch { place, at }) = touch.get_value() else { return };
        let (x, y) = events::point(&event);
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
    let button = |place: usize| {
        let tap = move |click: MouseEvent| {
            if events::is_without_pointer(&click) {
                on_gesture.run(Gesture { place, swipe: None });
            }
        };
        let (row, column) = shape.row_and_column(place);
        let (row, column) = (row + 1, column + 1);
        let label = words(move || match position.read().board().tiles().get(place) {
            Some(&tile) if tile != BLANK => {
                text!("Tile {tile}, row {row}, column {column}", "{tile}，第 {row} 行第 {column} 列")
            }
            _ => text!("Blank, row {row}, column {column}", "空格，第 {row} 行第 {column} 列"),
        });
        let press = move |event: PointerEvent| {
            touch.set_value((event.button() == 0).then(|| Touch { place, at: events::point(&event) }));
        };
        view! { <button type="button" aria-label=label on:pointerdown=press on:click=tap></button> }
    };
    view! {
        <div class="places repeats" on:pointermove=follow on:pointerup=release on:pointerleave=move |_| touch.set_value(None)>
            {(0..shape.area()).map(button).collect_view()}
        </div>
    }
    .into_any()
}

pub fn of_save(key: &str) -> Option<AnyView> {
    let Attempt::<Playthrough<Position>> { game, .. } = saves::device().peek(key)?;
    Some(thumbnail(game.position().board()))
}

/// A small picture of a board.
pub fn thumbnail(board: &Board) -> AnyView {
    thumbnail_of(board.shape(), board.tiles())
}

pub fn thumbnail_of(shape: Shape, tiles: &[Tile]) -> AnyView {
    let tile = |&tile: &Tile| if tile == BLANK { "<b></b>".to_owned() } else { format!("<b>{tile}</b>") };
    let (label, markup) = (crate::language::joined(tiles, ", "), String::from_iter(tiles.iter().map(tile)));
    view! { <div class="thumbnail" class:two-digit={tiles.len() > 10} prop:style=size(shape) role="img" aria-label=label inner_html=markup></div> }
        .into_any()
}
