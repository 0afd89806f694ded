//! The worker's answers, as signals. Every wait for one can fail, and then offers a way on.

use std::ops::Deref;

use leptos::prelude::*;

use super::components::{Message, PassingMessage};
use super::notices::{Notices, use_notices};
use super::reactive::effect;
use super::words;
use crate::browser::worker::{self, Failure, Job, Trouble};
use crate::browser::{clock, host};
use crate::language::Text;
use crate::work::Question;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Asked,
    Stopped,
    Failed(Failure),
}

/// What a view has asked the worker. It is cancelled when the view goes.
#[derive(Clone, Copy)]
pub struct Work {
    state: RwSignal<State>,
    job: StoredValue<Option<Job>>,
    again: Trigger,
    notices: Notices,
}

impl Work {
    /// Runs `start` soon, again whenever a signal that it reads changes, and at each retry.
    pub fn new(start: impl Fn(Self) + 'static) -> Self {
        Self::boxed(Box::new(start))
    }

    fn boxed(start: Box<dyn Fn(Self)>) -> Self {
        let work = Self {
            state: RwSignal::new(State::Asked),
            job: StoredValue::new(None),
            again: Trigger::new(),
            notices: use_notices(),
        };
        effect(move || {
            work.again.track();
            work.end(State::Asked);
            start(work);
        });
        work
    }

    pub fn ask<Q: Question>(self, question: Q, hear: impl Fn(Q::Answer) + 'static) {
        let job =
            worker::ask(question, move |answer| answer.map_or_else(|trouble| self.hear_of(trouble), &hear));
        self.job.set_value(Some(job));
    }

    fn hear_of(self, trouble: Trouble) {
        match trouble {
            Trouble::Restarted => self.notices.flash(Text::new(
                "The solver stopped, and has been restarted.",
                "求解器意外中断，已重新启动。",
            )),
            Trouble::GaveUp(failure) => self.state.set(State::Failed(failure)),
        }
    }

    fn end(self, state: State) {
        self.job.set_value(None);
        if self.state.get_untracked() != state {
            self.state.set(state);
        }
    }

    /// The answers so far stand.
    pub fn stop(self) {
        self.end(State::Stopped);
    }

    pub fn retry(self) {
        self.again.notify();
    }

    pub fn is_stopped(self) -> bool {
        self.state.get() != State::Asked
    }

    pub fn has_failed(self) -> bool {
        self.cause().is_some()
    }

    pub fn cause(self) -> Option<Failure> {
        if let State::Failed(failure) = self.state.get() { Some(failure) } else { None }
    }

    /// Once it has failed: what happened, and the label of the button that calls [`Self::recover`].
    pub fn failure_words(self) -> Option<(Text, Text)> {
        Some(match self.cause()? {
            Failure::NotLoaded => {
                (Text::new("The solver could not be downloaded.", "求解器没有下载成功。"), words::RELOAD)
            }
            Failure::Died => (Text::new("The solver stopped.", "求解器意外中断。"), words::TRY_AGAIN),
        })
    }

    pub fn recover(self) {
        match self.state.get_untracked() {
            State::Failed(Failure::NotLoaded) => host::reload(),
            _ => self.retry(),
        }
    }

    pub fn failure(self) -> Option<Message> {
        let (cause, way_on) = self.failure_words()?;
        Some(Message::problem(cause).offering(way_on, move || self.recover()))
    }

    /// What to say until the answer comes.
    pub fn waiting(self, label: Text) -> Message {
        self.failure().unwrap_or_else(|| Message::info(label))
    }
}

/// For a place that has nothing to say while it waits.
#[component]
pub fn FailureMessage(work: Work) -> impl IntoView {
    view! { <PassingMessage message=move || work.failure() /> }
}

/// Reads as the latest answer to the present question, or `None` while there is none.
pub struct Answer<T: 'static> {
    latest: ReadSignal<Option<T>>,
    pub work: Work,
}

impl<T> Clone for Answer<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Answer<T> {}

impl<T> Deref for Answer<T> {
    type Target = ReadSignal<Option<T>>;

    fn deref(&self) -> &Self::Target {
        &self.latest
    }
}

/// A change of question cancels the old one, so an answer is never stale.
pub fn answer_to<Q>(question: impl Fn() -> Option<Q> + 'static) -> Answer<Q::Answer>
where
    Q: Question,
    Q::Answer: Send + Sync,
{
    answer_within(None, question)
}

/// [`answer_to`], for a search that could go on improving for minutes. After `limit_ms`, the next answer is the last.
pub fn answer_within<Q>(
    limit_ms: Option<u64>,
    question: impl Fn() -> Option<Q> + 'static,
) -> Answer<Q::Answer>
where
    Q: Question,
    Q::Answer: Send + Sync,
{
    let (latest, set_latest) = signal(None);
    let is_overdue = StoredValue::new(false);
    let work = Work::new(move |work| {
        set_latest.set(None);
        is_overdue.set_value(false);
        let Some(question) = question() else { return };
        let stop_if_due = move || {
            if is_overdue.get_value() && latest.read_untracked().is_some() {
                work.stop();
            }
        };
        work.ask(question, move |answer| {
            set_latest.set(Some(answer));
            stop_if_due();
        });
        if let Some(limit_ms) = limit_ms {
            clock::after(limit_ms, move || {
                is_overdue.set_value(true);
                stop_if_due();
            });
        }
    });
    Answer { latest, work }
}
