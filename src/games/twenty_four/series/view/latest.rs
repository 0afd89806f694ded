//! The latest sprint, round or duel, as signals.

use crate::games::twenty_four::play::rules::Position;
use crate::link::Link;
use crate::puzzle::{Attempt, OpenGame, Origin, PageEvent, Playable, Puzzle, library};
use crate::ui::prelude::*;
use crate::ui::saves;

/// It may be running or over, or there may be none.
pub struct Latest<G: 'static> {
    open: RwSignal<Option<OpenGame<G>>>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    pub elapsed_ms: RwSignal<u64>,
}

impl<G> Clone for Latest<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Latest<G> {}

impl<G: Playable> Latest<G> {
    /// The link may name another one, which then becomes the latest.
    pub fn open(origin: Origin, link: &Link) -> Self {
        let key = library::key_in(link, Position::SLUG);
        if key.is_some() {
            use_router().rewrite(&Link::to(&link.path));
        }
        let latest = Self { open: RwSignal::new(None), elapsed_ms: RwSignal::new(0) };
        latest.replace(OpenGame::resume_series(&saves::device(), Position::SLUG, &origin, key));
        saves::on_page_event(Callback::new(move |page_event| latest.notice(page_event)));
        latest
    }

    pub fn replace(self, open: Option<OpenGame<G>>) {
        self.open.set(open);
        self.show_time();
    }

    pub fn discard(self) {
        if let Some(open) = self.open.write().take() {
            library::discard(open.device(), open.key());
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Attempt<G>) -> T) -> Option<T> {
        self.open.read().as_ref().map(|open| read(open.attempt()))
    }

    pub fn is_running(self) -> bool {
        self.read(|attempt| !attempt.is_finished()) == Some(true)
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut OpenGame<G>) -> Option<T>) -> Option<T> {
        saves::save_after_paint(move |page_event| self.notice(page_event));
        let outcome = edit(self.open.write().as_mut()?);
        self.show_time();
        outcome
    }

    fn notice(self, page_event: PageEvent) {
        let Some(mut guard) = self.open.try_write() else { return };
        let Some(open) = guard.as_mut() else { return guard.untrack() };
        let was_finished = open.attempt().is_finished();
        open.notice(page_event);
        let is_unseen = matches!(page_event, PageEvent::Tick | PageEvent::Gesture | PageEvent::Painted);
        if is_unseen && open.attempt().is_finished() == was_finished {
            guard.untrack();
        }
        drop(guard);
        self.show_time();
    }

    fn show_time(self) {
        self.elapsed_ms.try_set(untrack(|| self.read(|attempt| attempt.elapsed_ms)).unwrap_or(0));
    }
}
