//! A new game in the place of the one on show, and the way back.

use super::Session;
use crate::browser::location;
use crate::puzzle::{Playthrough, Puzzle, Shelf};
use crate::ui::prelude::*;
use crate::ui::saves::Stored;
use crate::ui::sheet;

pub const MY_GAME: Text = Text::new("My game", "回到原对局");

impl<P: Puzzle> Session<P> {
    /// Makes `game` the current one. An unfinished one is kept, and can be resumed.
    pub fn start(self, game: Playthrough<P>) {
        self.confirm_new_game(move || self.replace(game.clone()));
    }

    /// Calls `begin`, after asking if a new game would push out an unfinished one.
    pub fn confirm_new_game(self, begin: impl Fn() + Send + Sync + 'static) {
        self.save();
        if !Shelf::<P>::would_lose_a_game(&Stored) {
            return begin();
        }
        let question = Text::new(
            "Two games are unfinished. The later one will be kept, and the earlier one discarded.",
            "现在有两局还没完成。较新的一局会保留，较早的一局将被丢弃。",
        );
        sheet::confirm(
            Text::new("Start a new game?", "开始新的一局？"),
            question,
            Text::new("Start", "开始"),
            begin,
        );
    }

    /// [`Self::start`], without asking.
    pub fn replace(self, game: Playthrough<P>) {
        Stored.make_current(&game);
        if self.is_linked() { Self::open_current() } else { self.show(game) }
    }

    pub(super) fn open_current() {
        location::open(&Link::to(P::SLUG));
    }

    pub(super) fn show(self, game: Playthrough<P>) {
        self.change(|shown| *shown = game);
        self.look_for_other_game();
    }

    /// While no move is in force: the way back to a game that this one has displaced.
    pub fn way_back(self) -> Option<Message> {
        if !self.has_other_game.get() || self.read(|game| !game.moves().is_empty()) {
            return None;
        }
        Some(if self.is_linked() {
            Message::info(Text::new("Your own game is kept.", "你原来的对局还在。"))
                .offering(MY_GAME, Self::open_current)
        } else {
            let resume =
                move || Stored.resume_previous().into_iter().for_each(|previous| self.show(previous));
            Message::info(Text::new("Your last game is unfinished.", "上一局还没完成。"))
                .offering(Text::new("Resume it", "继续上一局"), resume)
        })
    }
}
