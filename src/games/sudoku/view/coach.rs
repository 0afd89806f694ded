//! The coach on the play page. Its panel takes the controls' place, and loads at the first hint.

use super::hint;
use crate::browser::document;
use crate::games::sudoku::candidates::Marks;
use crate::games::sudoku::lesson::Frame;
use crate::games::sudoku::rules::Position;
use crate::ui::lazy;
use crate::ui::prelude::*;
use crate::ui::session::Session;

/// The frame to draw, and the candidates to show instead of the player's marks.
pub type Drawing = (Frame, Option<Marks>);

type Panel = fn(Coach) -> AnyView;

#[derive(Clone, Copy)]
pub struct Coach {
    pub session: Session<Position>,
    pub drawing: RwSignal<Option<Drawing>>,
    panel: StoredValue<Option<Panel>>,
}

impl Coach {
    pub fn new(session: Session<Position>) -> Self {
        Self { session, drawing: RwSignal::new(None), panel: StoredValue::new(None) }
    }

    /// Nothing opens until the panel's code has come, so a failed download blocks nothing.
    pub fn advance(self) {
        lazy::call(lazy!(more_sudoku, hint::for_game, Panel), move |panel| {
            self.panel.set_value(Some(panel));
            if let Some(step) = self.session.press_hint() {
                self.session.play(step);
            }
        });
    }

    pub fn view_over(self, controls: Vec<AnyView>) -> AnyView {
        let is_open = memo(move || self.session.hint_stage().is_some());
        on_change(is_open, move || {
            if !is_open.get() {
                self.drawing.set(None);
            }
        });
        over_controls(
            controls,
            is_open,
            Box::new(move || self.panel.get_value().map(|panel| panel(self)).into_any()),
        )
    }
}

/// While it is open, the panel takes the controls' place and size, so that the board does not move.
pub fn over_controls(
    controls: Vec<AnyView>,
    is_open: Memo<bool>,
    panel: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    on_change(is_open, move || {
        document::focus_soon(if is_open.get() { ".coach .primary" } else { "main:not(:focus-within)" })
    });
    let panel = renewed(move || is_open.get().then(|| untrack(&panel)).into_any());
    view! { <div class="coached-controls"><div class="controls" inert=is_open>{controls}</div>{panel}</div> }
        .into_any()
}
