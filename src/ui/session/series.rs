//! The session of a series: an attempt of many puzzles, on a page of its own.

use super::live::Live;
use crate::puzzle::{Attempt, OpenGame, Origin, Playable, library};
use crate::ui::prelude::*;
use crate::ui::saves;

/// The latest series of its kind. It may be running or over, or there may be none.
pub type Latest<G> = Live<Option<OpenGame<G>>>;

impl<G: Playable> Latest<G> {
    /// The link may name another one, which then becomes the latest.
    pub fn open(slug: &'static str, origin: &Origin, link: &Link) -> Self {
        let key = library::key_in(link, slug);
        if key.is_some() {
            use_router().rewrite(&Link::to(&link.path));
        }
        Self::new(OpenGame::resume_series(&saves::device(), slug, origin, key))
    }

    pub fn replace(self, open: Option<OpenGame<G>>) {
        self.edit(|latest| *latest = open);
    }

    pub fn discard(self) {
        if let Some(open) = self.state.write().take() {
            library::discard(open.device(), open.key());
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Attempt<G>) -> T) -> Option<T> {
        self.state.read().as_ref().map(|open| read(open.attempt()))
    }

    pub fn is_running(self) -> bool {
        self.read(|attempt| !attempt.is_finished()) == Some(true)
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut OpenGame<G>) -> Option<T>) -> Option<T> {
        self.edit(|latest| edit(latest.as_mut()?))
    }
}
