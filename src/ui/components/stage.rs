//! The layout of a page that has a board.

use leptos::prelude::*;

use super::ReadAloud;
use crate::ui::main_area::use_main_area;
use crate::ui::reactive::on_change;

/// The instructions, hints and results beside a board.
const WORDS: &str = ".side :is(h2, p):not(.figure, .caption, [inert] *)";

/// The line above the board.
#[slot]
pub struct Figures {
    children: Children,
}

#[slot]
pub struct BoardRoom {
    children: Children,
}

#[slot]
pub struct Controls {
    children: Children,
}

/// Takes the place of the controls once the game is won.
#[slot]
pub struct AfterWin {
    when: Memo<bool>,
    children: ChildrenFn,
}

/// The board takes all the room that the rest leaves: above the controls on a phone, beside them on a wide screen.
#[component]
pub fn Stage(
    figures: Figures,
    board_room: BoardRoom,
    controls: Controls,
    #[prop(optional)] after_win: Option<AfterWin>,
) -> impl IntoView {
    let won = after_win.as_ref().map(|after_win| after_win.when);
    let is_won = move || won.is_some_and(|won| won.get());
    let panel = after_win.map(|AfterWin { when, children }| {
        let main_area = use_main_area();
        on_change(when, move || {
            // The panel has gone, and the focused button with it.
            if !when.get() {
                main_area.catch_focus();
            }
        });
        view! { <Show when=is_won>{children()}</Show> }
    });
    view! {
        <div class="stage" class:won=is_won>
            <div class="figures">{(figures.children)()}<ReadAloud selector=WORDS /></div>
            <div class="board-room">{(board_room.children)()}</div>
            <div class="side">
                <div class="controls" inert=is_won>
                    {(controls.children)()}
                </div>
                {panel}
            </div>
        </div>
    }
}
