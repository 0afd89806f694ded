//! A hint's question to the worker. It is asked at the first press, and forgotten when the position changes.

use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::work::Question;

pub struct Asking<T: 'static> {
    presses: RwSignal<usize>,
    answer: Answer<T>,
}

impl<T> Clone for Asking<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Asking<T> {}

impl<T: Clone + Send + Sync> Asking<T> {
    pub fn new<Q>(question: Memo<Option<Q>>) -> Self
    where
        Q: Question<Answer = T> + Clone + PartialEq + Send + Sync + 'static,
    {
        let presses = RwSignal::new(0);
        on_change(question, move || presses.set(0));
        let asked = memo(move || question.get().filter(|_| presses.get() > 0));
        Self { presses, answer: answer_to(move || asked.get()) }
    }

    pub fn press(self) {
        *self.presses.write() += 1;
    }

    /// With the number of presses after the first.
    pub fn latest(self) -> Option<(T, usize)> {
        Some((self.answer.get()?, self.presses.get().checked_sub(1)?))
    }

    /// What to say until there is something to show.
    pub fn waiting(self) -> Option<Message> {
        (self.presses.get() > 0).then(|| self.answer.work.waiting(words::THINKING))
    }
}
