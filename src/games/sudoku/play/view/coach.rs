//! The coach on the play page. Its panel takes the controls' place, with a pad of its own.

use crate::games::sudoku::coach::lesson::Frame;
use crate::games::sudoku::grid::candidates::Marks;
use crate::games::sudoku::play::rules::Position;
use crate::ui::main_area::use_main_area;
use crate::ui::prelude::*;
use crate::ui::session::Session;

/// What the open hint puts on the board.
#[derive(Clone)]
pub struct Illustration {
    pub frame: Frame,
    /// In their cells, they show instead of the player's marks.
    pub candidates: Marks,
    /// What the hint will end by removing. A player who names one of them has answered it.
    pub removals: Marks,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub session: Session<Position>,
    pub is_open: Memo<bool>,
    pub illustration: RwSignal<Option<Illustration>>,
}

impl Coach {
    pub fn new(session: Session<Position>) -> Self {
        // The coach was open before a reload.
        if let Some(&stage) = use_router().layers().first() {
            session.press_hint();
            session.set_hint_stage(untrack(|| session.hint_stage()).and(Some(stage)));
        }
        let is_open = memo(move || session.hint_stage().is_some());
        let illustration = RwSignal::new(None);
        on_change(is_open, move || {
            if !is_open.get() {
                illustration.set(None);
            }
        });
        Self { session, is_open, illustration }
    }

    pub fn advance(self) {
        if let Some(step) = self.session.press_hint() {
            self.session.play(step);
        }
    }
}

/// While it is open, the panel takes the controls' place and size, so that the board does not move.
#[component]
pub fn CoachedControls(
    is_open: Memo<bool>,
    #[prop(into)] panel: ViewFn,
    children: Children,
) -> impl IntoView {
    let main_area = use_main_area();
    on_change(is_open, move || {
        if !is_open.get() {
            main_area.catch_focus();
        }
    });
    view! {
        <div class="coached-controls">
            <div class="controls" inert=move || is_open.get()>
                {children()}
            </div>
            <Show when=move || is_open.get()>{panel.run()}</Show>
        </div>
    }
}
