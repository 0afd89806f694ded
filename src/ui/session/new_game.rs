//! A new game in the place of the one on show, and the way back.

use super::Session;
use crate::browser::clock;
use crate::puzzle::{Controller, Puzzle, Recipe};
use crate::ui::answers::Work;
use crate::ui::prelude::*;

pub const MY_GAME: Text = Text::new("My game", "回到原对局");

/// Leaves the first moments to the page and the player.
const HEAD_START_MS: u64 = 600;

/// Has the worker make what the controller lacks, one puzzle after another.
pub(super) fn fetch_ahead<P: Puzzle>(
    controller: RwSignal<Controller<P>>,
    message: RwSignal<Option<Message>>,
) -> Work {
    let is_early = StoredValue::new(true);
    let work = Work::new(move |work| {
        let state = controller.read_untracked();
        let Some(recipe) = state.to_fetch().filter(|_| state.is_awaiting() || !is_early.get_value()) else {
            return;
        };
        work.ask(recipe.question(state.game().start()), move |answer| {
            if !controller.write().receive(recipe.clone(), answer) {
                let none = Text::new("No puzzle fits these choices.", "没有符合这些条件的题。");
                message.set(Some(Message::problem(none)));
            }
            work.retry();
        });
    });
    clock::after(HEAD_START_MS, move || {
        is_early.set_value(false);
        if !controller.read_untracked().is_awaiting() {
            work.retry();
        }
    });
    work
}

impl<P: Puzzle> Session<P> {
    /// What the game on show was made by; after a link, the player's last choice.
    pub fn recipe(self) -> P::Recipe {
        self.live.state.read().recipe()
    }

    pub fn new_game(self, recipe: P::Recipe) {
        self.change(|controller| controller.new_game(recipe));
        self.fetching.retry();
    }

    /// A new game like this one.
    pub fn another(self) {
        self.new_game(untrack(|| self.recipe()));
    }

    pub(super) fn follow_new_games(self, prefer: Box<dyn Fn(P::Recipe)>) {
        let router = use_router();
        let was_own = untrack(|| self.is_own());
        let mut preferred = self.live.state.read_untracked().preferred().clone();
        effect(move || {
            if *self.live.state.read().preferred() != preferred {
                preferred = self.live.state.read().preferred().clone();
                untrack(|| prefer(preferred.clone()));
            }
            if self.is_own() && !was_own {
                // After this round of effects, so that the choice is saved before the page goes.
                clock::after(0, move || router.redirect(&Link::to(P::SLUG)));
            }
        });
    }

    /// Whether a new game has been asked for, and has not begun yet.
    pub fn is_awaiting(self) -> bool {
        self.live.state.read().is_awaiting()
    }

    pub(super) fn wait(self) -> Option<Message> {
        self.is_awaiting().then(|| self.fetching.waiting(words::MAKING_A_PUZZLE))
    }

    pub(super) fn resume_displaced(self) {
        self.change(Controller::resume_displaced);
        self.fetching.retry();
    }

    /// While no move is in force: the way back to a game that this one has displaced.
    pub(super) fn way_back(self) -> Option<Message> {
        if self.read(|game| !game.moves().is_empty())
            || self.grade().is_some()
            || self.live.state.read().displaced().is_none()
        {
            return None;
        }
        let (note, label) = if self.is_own() {
            (
                Text::new("Your last game is unfinished.", "上一局还没完成。"),
                Text::new("Resume it", "继续上一局"),
            )
        } else {
            (Text::new("Your own game is kept.", "你原来的对局还在。"), MY_GAME)
        };
        Some(Message::info(note).offering(label, move || self.resume_displaced()))
    }
}
