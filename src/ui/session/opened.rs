//! The session of a game that is no puzzle, such as a deal of cards.

use super::live::Live;
use crate::puzzle::{OpenGame, Playable};
use crate::ui::prelude::*;

pub type Opened<G> = Live<OpenGame<G>>;

impl<G: Playable> Opened<G> {
    pub fn of(open: OpenGame<G>) -> Self {
        Self::new(open)
    }

    pub fn read<T>(self, read: impl FnOnce(&OpenGame<G>) -> T) -> T {
        read(&self.state.read())
    }

    /// The message goes, since it was about the game as it stood.
    pub fn change<T>(self, edit: impl FnOnce(&mut OpenGame<G>) -> T) -> T {
        self.message.set(None);
        self.edit(edit)
    }
}
