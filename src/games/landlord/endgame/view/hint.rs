//! The solver's word on the position on show, once the player asks for it.

use crate::games::landlord::endgame::analysis::{Progress, Verdict};
use crate::games::landlord::endgame::position::Position;
use crate::games::landlord::questions::BestPlay;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct BestPlayHint {
    /// In this position.
    presses: RwSignal<usize>,
    answer: Answer<Progress>,
}

impl BestPlayHint {
    /// `show` is called when the verdict comes, and at each further press.
    pub fn new(position: Memo<Position>, show: impl Fn(&Verdict) + 'static) -> Self {
        let presses = RwSignal::new(0);
        on_change(position, move || presses.set(0));
        let asked = memo(move || (presses.get() > 0).then(|| position.read().endgame()));
        let hint = Self { presses, answer: answer_to(move || asked.get().map(BestPlay)) };
        effect(move || {
            if let Some(verdict) = hint.verdict() {
                untrack(|| show(&verdict));
            }
        });
        hint
    }

    pub fn press(self) {
        *self.presses.write() += 1;
    }

    fn verdict(self) -> Option<Verdict> {
        self.answer.get()?.verdict.filter(|_| self.presses.get() > 0)
    }

    pub fn message(self, say: impl FnOnce(Verdict) -> Message) -> Option<Message> {
        (self.presses.get() > 0)
            .then(|| self.verdict().map_or_else(|| self.answer.work.waiting(words::THINKING), say))
    }
}
