//! The solver's word on the position on show, once the player asks for it.

use crate::games::landlord::endgame::analysis::{Progress, Verdict};
use crate::games::landlord::endgame::position::Position;
use crate::games::landlord::questions::BestPlay;
use crate::games::landlord::table::view::asking::Asking;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct BestPlayHint(Asking<Progress>);

impl BestPlayHint {
    /// `show` is called when the verdict comes, and at each further press.
    pub fn new(position: Memo<Position>, show: impl Fn(&Verdict) + 'static) -> Self {
        let hint = Self(Asking::new(memo(move || Some(BestPlay(position.read().endgame())))));
        effect(move || {
            if let Some(verdict) = hint.verdict() {
                untrack(|| show(&verdict));
            }
        });
        hint
    }

    pub fn press(self) {
        self.0.press();
    }

    fn verdict(self) -> Option<Verdict> {
        self.0.latest()?.0.verdict
    }

    pub fn message(self, say: impl FnOnce(Verdict) -> Message) -> Option<Message> {
        self.verdict().map(say).or_else(|| self.0.waiting())
    }
}
