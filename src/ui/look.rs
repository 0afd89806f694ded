//! Tells the player, before they see a solution, that it will count as help in one of their games.

use std::cell::Cell;
use std::sync::Arc;

use super::prelude::*;
use super::{saves, sheet};
use crate::puzzle::{Playthrough, Puzzle, look};

const WARNING: Text = Text::new(
    "This is one of your games, and it is not won yet. Seeing the solution counts as help, so the win is counted apart from your unaided ones.",
    "这是你还没完成的一局。看答案会记为“借助提示”，完成后不计入独立完成的纪录。",
);
const SHOW: Text = Text::new("Show it anyway", "仍要查看");

/// Calls `show`, after asking if that would count for a game of which `is_shown` holds.
pub fn ask_first<P: Puzzle>(
    is_shown: impl Fn(&Playthrough<P>) -> bool + Send + Sync + 'static,
    show: impl Fn() + Send + Sync + 'static,
) {
    if !look::would_count(&saves::device(), &is_shown) {
        return show();
    }
    sheet::confirm(Text::new("See the solution?", "要看答案吗？"), WARNING, SHOW, move || {
        look::count(&saves::device(), &is_shown);
        show();
    });
}

/// For a page that would show a solution unasked.
#[derive(Clone, Copy)]
pub struct Curtain {
    is_closed: RwSignal<bool>,
    count: StoredValue<Handler>,
}

impl Curtain {
    /// It is closed if the solution is that of a game of which `is_shown` holds.
    pub fn over<P: Puzzle>(is_shown: impl Fn(&Playthrough<P>) -> bool + Send + Sync + 'static) -> Self {
        let is_closed = RwSignal::new(look::would_count(&saves::device(), &is_shown));
        Self {
            is_closed,
            count: StoredValue::new(Arc::new(move || look::count(&saves::device(), &is_shown))),
        }
    }

    pub fn is_closed(self) -> bool {
        self.is_closed.get()
    }

    /// The look counts once the curtain is open and there is something to see: a solver may fail.
    pub fn count_when(self, has_answer: impl Fn() -> bool + 'static) {
        let is_due = Cell::new(true);
        effect(move || {
            if !self.is_closed() && has_answer() && is_due.replace(false) {
                self.count.get_value()();
            }
        });
    }

    /// The warning, with the button that opens the curtain.
    pub fn notice(self) -> AnyView {
        let open = move || self.is_closed.set(false);
        group("curtain", vec![paragraph("note", WARNING), Action::new("", SHOW, open).view("button")])
    }

    /// The notice, and then what is `behind` it.
    pub fn view(self, behind: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        renewed(move || if self.is_closed() { self.notice() } else { untrack(&behind) })
    }
}
