//! The board that follows the player from tab to tab. It outlives the pages, and no view reacts to it.

use std::cell::RefCell;

use crate::games::sliding::rules::Position;
use crate::games::sliding::study;
use crate::link::Link;
use crate::ui::saves;

thread_local! {
    /// Where the game stood that was last on show. It may be a linked or daily one.
    static GAME: RefCell<Option<Position>> = const { RefCell::new(None) };
    /// The board that any page last showed.
    static LAST_SHOWN: RefCell<Option<Position>> = const { RefCell::new(None) };
}

pub fn note_game(position: Position) {
    GAME.set(Some(position.clone()));
    note_shown(position);
}

pub fn note_shown(position: Position) {
    LAST_SHOWN.set(Some(position));
}

pub fn game_position() -> Option<Position> {
    GAME.with_borrow(Clone::clone).or_else(|| study::current_position(&saves::device()))
}

/// The link with a board in it, for the solver.
pub fn with_board(link: &Link) -> Link {
    if link.get("board").is_some() {
        return link.clone();
    }
    let carried = LAST_SHOWN.with_borrow(Clone::clone).or_else(game_position);
    study::completed(&saves::device(), link, &carried.unwrap_or_else(study::solver_example))
}
