//! The coach on the play page. Its panel takes the controls' place, and loads at the first hint.

use super::hint;
use crate::games::sudoku::candidates::Marks;
use crate::games::sudoku::lesson::Frame;
use crate::games::sudoku::rules::Position;
use crate::ui::lazy::{LazyCalls, Loader};
use crate::ui::main_area::use_main_area;
use crate::ui::prelude::*;
use crate::ui::session::Session;

/// The frame to draw, and the candidates to show instead of the player's marks.
pub type Illustration = (Frame, Option<Marks>);

type LoadedPanel = fn(Coach) -> AnyView;

#[derive(Clone, Copy)]
pub struct Coach {
    pub session: Session<Position>,
    pub is_open: Memo<bool>,
    pub illustration: RwSignal<Option<Illustration>>,
    calls: LazyCalls,
    panel: StoredValue<Option<LoadedPanel>>,
}

impl Coach {
    pub fn new(session: Session<Position>) -> Self {
        let is_open = memo(move || session.hint_stage().is_some());
        let illustration = RwSignal::new(None);
        on_change(is_open, move || {
            if !is_open.get() {
                illustration.set(None);
            }
        });
        Self {
            session,
            is_open,
            illustration,
            calls: LazyCalls::for_this_view(),
            panel: StoredValue::new(None),
        }
    }

    /// Nothing opens until the panel's code has come, so a failed download blocks nothing.
    pub fn advance(self) {
        let load: Loader<LoadedPanel> =
            lazy!(more_sudoku, |coach| view! { <hint::GameAdvice coach /> }.into_any(), LoadedPanel);
        self.calls.call(load, move |panel| {
            self.panel.set_value(Some(panel));
            if let Some(step) = self.session.press_hint() {
                self.session.play(step);
            }
        });
    }

    pub fn panel(self) -> Option<AnyView> {
        self.panel.get_value().map(|panel| panel(self))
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
