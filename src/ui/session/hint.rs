//! The hint that is open. A game supplies what it says.

use super::Session;
use crate::puzzle::{Controller, Puzzle, ShownHint};
use crate::ui::prelude::*;

impl<P: Puzzle> Session<P> {
    pub fn hint_stage(self) -> Option<usize> {
        self.live.state.read().hint_stage()
    }

    /// `None` closes the hint.
    pub fn set_hint_stage(self, stage: Option<usize>) {
        self.live.state.write().set_hint_stage(stage);
    }

    /// Opens the hint, or its next stage. After the last, it returns the move to make.
    pub fn press_hint(self) -> Option<P::Move> {
        self.change(Controller::press_hint)
    }

    /// The position for which a hint is open.
    pub fn hinted_position(self) -> Memo<Option<P>> {
        memo(move || self.hint_stage().map(|_| self.position.get()))
    }

    /// For a hint that the game opens and closes by itself. It counts once for its name.
    pub fn count_hint(self, name: String) {
        self.live.state.write().count_hint(Some(name));
    }

    /// `shown` gives the hint on show, once there is one.
    pub fn count_hints(self, shown: impl Fn() -> Option<ShownHint<P::Move>> + 'static) {
        effect(move || {
            if let Some(hint) = shown() {
                self.live.state.write().show_hint(hint);
            }
        });
    }
}
