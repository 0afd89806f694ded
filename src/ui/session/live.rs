//! What every session has: a game in a signal, with its clock, its saving, its message and its cues.

use crate::puzzle::{PageEvent, Running};
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::saves;

pub struct Live<T: 'static> {
    pub(super) state: RwSignal<T>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    pub clock_ms: RwSignal<u64>,
    /// Why the last move was refused, or whatever else the page has to say until the next.
    pub message: RwSignal<Option<Message>>,
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Live<T> {}

impl<T: Running> Live<T> {
    pub(super) fn new(state: T) -> Self {
        let clock_ms = RwSignal::new(state.clock_ms());
        let live = Self { state: RwSignal::new(state), clock_ms, message: RwSignal::new(None) };
        saves::on_page_event(Callback::new(move |page_event| live.notice(page_event)));
        live
    }

    /// The view may be gone by the time that a change is painted. Its game was saved as it went.
    fn notice(self, page_event: PageEvent) {
        let Some(mut state) = self.state.try_write() else { return };
        if state.notice(page_event) {
            self.message.try_set(None);
        } else if matches!(page_event, PageEvent::Tick | PageEvent::Gesture | PageEvent::Painted) {
            state.untrack();
        }
        drop(state);
        self.show_time();
    }

    fn show_time(self) {
        let Some(ms) = self.state.try_with_untracked(T::clock_ms) else { return };
        if Some(ms) != self.clock_ms.try_get_untracked() {
            self.clock_ms.try_set(ms);
        }
    }

    /// The change is painted before it is saved, and a whole gesture is saved once.
    pub(super) fn edit<R>(self, edit: impl FnOnce(&mut T) -> R) -> R {
        saves::save_after_paint(move |page_event| self.notice(page_event));
        let outcome = edit(&mut self.state.write());
        self.show_time();
        outcome
    }

    /// Gives the cue of a move, and says why it was refused, if it was. Returns whether it was made.
    pub fn react(self, refusal: Option<Text>, is_a_step_on: bool) -> bool {
        let is_played = refusal.is_none();
        feedback::give(match () {
            _ if !is_played => Cue::Refused,
            _ if self.state.read_untracked().is_finished() => Cue::Win,
            _ if is_a_step_on => Cue::Progress,
            _ => Cue::Move,
        });
        self.message.set(refusal.map(Message::problem));
        is_played
    }
}
