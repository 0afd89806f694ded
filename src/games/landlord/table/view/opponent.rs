//! The computer's turn, which comes at a person's pace.

use std::sync::Arc;

use crate::browser::clock;
use crate::ui::answers::Work;
use crate::ui::prelude::*;

/// The same for every turn, since a quick pass would tell that the hand had no choice.
const PACE_MS: u64 = 850;

/// Holds the turn that the worker has chosen, until it is due.
#[derive(Clone, Copy)]
pub struct Ready(RwSignal<Option<Arc<dyn Fn() + Send + Sync>>>);

impl Ready {
    pub fn to(self, take_turn: impl Fn() + Send + Sync + 'static) {
        self.0.set(Some(Arc::new(take_turn)));
    }
}

#[derive(Clone, Copy)]
pub struct Opponent {
    pub work: Work,
    is_hurried: RwSignal<bool>,
}

impl Opponent {
    /// `think` runs at each change of what it reads. It returns whether the computer is in turn, and then asks the worker.
    pub fn new(think: impl Fn(Work, Ready) -> bool + 'static) -> Self {
        let (ready, is_due, is_hurried) =
            (Ready(RwSignal::new(None)), RwSignal::new(false), RwSignal::new(false));
        let work = Work::new(move |work| {
            ready.0.set(None);
            is_due.set(false);
            if think(work, ready) {
                clock::after(PACE_MS, move || is_due.set(true));
            } else {
                is_hurried.set(false);
            }
        });
        effect(move || {
            if let Some(take_turn) = ready.0.get().filter(|_| is_due.get() || is_hurried.get()) {
                ready.0.set(None);
                untrack(|| take_turn());
            }
        });
        Self { work, is_hurried }
    }

    /// No more waiting, until a person is in turn.
    pub fn hurry(self) {
        self.is_hurried.set(true);
    }
}
