//! The board. Taps land on its places, which stand still, so a tile in motion never takes a tap
//! that was meant for another.

use leptos::ev::{MouseEvent, PointerEvent};

use super::guide::Routes;
use crate::browser::events::{self, Key};
use crate::games::sliding::board::{BLANK, Board, Direction, Shape, Tile};
use crate::games::sliding::method::guide::Advice;
use crate::games::sliding::options::{Colouring, Options};
use crate::games::sliding::picture;
use crate::games::sliding::rules::Position;
use crate::puzzle::Puzzle;
use crate::ui::prelude::*;

/// About where browsers stop taking a touch for a tap.
const SWIPE_PIXELS: i32 = 14;

#[derive(Clone, Copy)]
pub struct Gesture {
    pub place: usize,
    /// `None` for a tap.
    pub swipe: Option<Direction>,
}

impl Gesture {
    pub fn moves(self, board: &Board) -> Vec<Direction> {
        let run = board.run_from(self.place);
        match self.swipe {
            // A swipe that cannot push the tile under the finger moves the one that can go that way.
            Some(direction) if run.first() != Some(&direction) => vec![direction],
            _ => run,
        }
    }
}

/// The way in which a key moves a tile.
pub fn direction_of(key: Key, options: RwSignal<Options>) -> Option<Direction> {
    let direction = match key {
        Key::Arrow(down, right) => Direction::towards(down, right),
        Key::Character('w') => Direction::Up,
        Key::Character('a') => Direction::Left,
        Key::Character('s') => Direction::Down,
        Key::Character('d') => Direction::Right,
        _ => return None,
    };
    Some(if options.read_untracked().keys_move_blank { direction.opposite() } else { direction })
}

/// A pointer that is down, and has not yet swiped.
#[derive(Clone, Copy)]
struct Touch {
    place: usize,
    at: (i32, i32),
}

pub fn size_style(shape: Shape) -> String {
    format!("--columns:{};--rows:{};--pieces:{}", shape.width(), shape.height(), picture::side(shape))
}

#[component]
pub fn SlidingBoard(
    position: Memo<Position>,
    options: RwSignal<Options>,
    /// The tile that a hint points at.
    #[prop(optional)]
    marked: Option<Memo<Option<Tile>>>,
    /// The method's present step.
    #[prop(optional)]
    advice: Option<Memo<Option<Advice>>>,
    /// Higher tiles are faint.
    #[prop(default = Tile::MAX)]
    last_that_counts: Tile,
    /// The style that puts a picture on the tiles.
    #[prop(optional)]
    picture: Option<Memo<Option<String>>>,
    /// Without it the board cannot be played.
    #[prop(optional, into)]
    on_gesture: Option<Callback<Gesture>>,
) -> impl IntoView {
    let shape = memo(move || position.read().goal().shape());
    let colouring = memo(move || options.read().colouring);
    let label = move || {
        let board = position.read().board().written(", ");
        text!("Board: {board}", "棋盘：{board}")
    };
    let has_picture = memo(move || picture.is_some_and(|picture| picture.read().is_some()));
    // A hint names tiles by their numbers.
    let shows_numbers =
        memo(move || options.read().shows_numbers || marked.is_some_and(|marked| marked.get().is_some()));
    let is_whole = memo(move || has_picture.get() && position.read().is_won());
    remounted(move || {
        let shape = shape.get();
        let tile = move |number| {
            let is_faint = number > last_that_counts;
            view! { <SlidingTile position shape number colouring is_faint marked advice /> }
        };
        let routes = move || advice?.get().map(|advice| view! { <Routes shape advice /> });
        view! {
            <div
                class="sliding"
                prop:style=size_style(shape)
                role=if on_gesture.is_some() { "group" } else { "img" }
                aria-label=t(label)
            >
                <div
                    class="tiles"
                    class:coloured=move || colouring.get() != Colouring::Plain
                    class:pictured=has_picture
                    class:numbered=shows_numbers
                    class:whole=is_whole
                    prop:style=move || picture.and_then(|picture| picture.get()).unwrap_or_default()
                    aria-hidden="true"
                >
                    {(1..shape.area() as Tile).map(tile).collect_view()}
                    {move || is_whole.get().then(|| tile(BLANK))}
                </div>
                {remounted(routes)}
                {on_gesture.map(|on_gesture| view! { <Places position shape options on_gesture /> })}
            </div>
        }
    })
}

#[component]
fn SlidingTile(
    position: Memo<Position>,
    shape: Shape,
    number: Tile,
    colouring: Memo<Colouring>,
    is_faint: bool,
    marked: Option<Memo<Option<Tile>>>,
    advice: Option<Memo<Option<Advice>>>,
) -> impl IntoView {
    let place_and_home = memo(move || {
        let position = position.read();
        (position.board().place_of(number), position.goal().place_of(number))
    });
    let style = move || {
        let (row, column) = shape.row_and_column(place_and_home.get().0);
        let group = colouring.get().group(position.read_untracked().goal(), number);
        let [across, down] = picture::piece(position.read_untracked().goal(), number);
        format!("--row:{row};--column:{column};--group:{group};--across:{across};--down:{down}")
    };
    let is_home = move || place_and_home.with(|(place, home)| place == home);
    let is_marked = move || marked.is_some_and(|marked| marked.get() == Some(number));
    let is_target = move |advice: &Advice| advice.targets.iter().any(|&(tile, _)| tile == number);
    let is_carried = move || advice.is_some_and(|advice| advice.read().as_ref().is_some_and(is_target));
    view! {
        <div
            class="tile"
            class:last-piece=number == BLANK
            class:home=is_home
            class:faint=is_faint
            class:marked=is_marked
            class:carried=is_carried
            prop:style=style
        >
            <b>
                <span>{number.to_string()}</span>
            </b>
        </div>
    }
}

#[component]
fn Places(
    position: Memo<Position>,
    shape: Shape,
    options: RwSignal<Options>,
    on_gesture: Callback<Gesture>,
) -> impl IntoView {
    // The board as the hovering pointer left it. Once anything else has changed that, it must touch the blank again.
    let hovered = StoredValue::new(None::<Board>);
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
    let leave = move |_| {
        touch.set_value(None);
        hovered.set_value(None);
    };
    let button = move |place: usize| {
        let press = move |down: PointerEvent| {
            touch.set_value((down.button() == 0).then(|| Touch { place, at: events::point(&down) }));
        };
        // The pointer takes the blank along once it has touched it, so that coming onto the board moves nothing.
        let hover = move |moved: PointerEvent| {
            if !options.read_untracked().moves_by_hover || moved.buttons() != 0 {
                return;
            }
            let board = move || position.read_untracked().board().clone();
            let is_on_blank = board().place_of(BLANK) == place;
            let leads_blank = *hovered.read_value() == Some(board());
            if leads_blank && !is_on_blank {
                on_gesture.run(Gesture { place, swipe: None });
            }
            if leads_blank || is_on_blank {
                hovered.set_value(Some(board()));
            }
        };
        let press_by_key = move |click: MouseEvent| {
            if events::is_without_pointer(&click) {
                on_gesture.run(Gesture { place, swipe: None });
            }
        };
        let tile = memo(move || position.read().board().tiles().get(place).copied().unwrap_or(BLANK));
        let label = t(move || place_name(shape, place, tile.get()));
        view! {
            <button
                type="button"
                aria-label=label
                on:pointerdown=press
                on:pointermove=hover
                on:click=press_by_key
            ></button>
        }
    };
    view! {
        <div class="places repeats" on:pointermove=follow on:pointerup=release on:pointerleave=leave>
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
