//! The reactive face of a [`Controller`]: signals for what it shows, and methods for what it does.

mod components;
mod hint;
mod new_game;
mod win;

pub use components::*;
pub use win::*;

use super::answers::Work;
use super::feedback::{self, Cue};
use super::prelude::*;
use super::{dailies, saves};
use crate::browser::events::{self, Key};
use crate::puzzle::daily::Daily;
use crate::puzzle::{Attempt, Controller, GameRequest, Origin, PageEvent, Playthrough, Puzzle, library};

/// What the link asks for. `puzzle` is the one that it holds.
pub fn request_in<P: Puzzle>(link: &Link, puzzle: Option<P>) -> Result<GameRequest<P>, Text> {
    let day = dailies::daily_in(link)?;
    Ok(GameRequest {
        saved: library::key_in(link, P::SLUG),
        day,
        puzzle,
        moves: Vec::new(),
        level: library::level_in(link),
    })
}

pub struct Session<P: Puzzle> {
    controller: RwSignal<Controller<P>>,
    /// The making of the next puzzle.
    fetching: Work,
    /// The clock has its own signal, so that a tick redraws nothing else.
    pub seconds: RwSignal<u64>,
    pub position: Memo<P>,
    /// The starting position; it changes only with a new game.
    pub setup: Memo<P>,
    pub is_won: Memo<bool>,
    /// False while the page shows only the win that it was opened with.
    has_seen_play: StoredValue<bool>,
    /// Shown until the next change to the game.
    pub message: RwSignal<Option<Message>>,
}

impl<P: Puzzle> Clone for Session<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Session<P> {}

impl<P: Puzzle> Session<P> {
    /// `preferred` is the player's last choice of a new game, and `prefer` hears of the next.
    pub fn open(request: GameRequest<P>, preferred: P::Recipe, prefer: impl Fn(P::Recipe) + 'static) -> Self {
        let router = use_router();
        // "Today", the key of a save and a position's moves would not always lead back to this game.
        let is_roundabout = request.saved.is_some() || request.day.is_some() || !request.moves.is_empty();
        let controller = Controller::open(&saves::device(), request, preferred);
        let address = controller.address();
        if is_roundabout || address.get(library::SAVED).is_some() {
            router.rewrite(&address);
        }
        router.point_tab(address);
        let controller = RwSignal::new(controller);
        let message = RwSignal::new(None);
        let session = Self {
            controller,
            fetching: new_game::fetch_ahead(controller, message),
            seconds: RwSignal::new(0),
            position: memo(move || controller.read().game().position().clone()),
            setup: memo(move || controller.read().game().start().clone()),
            is_won: memo(move || controller.read().game().is_won()),
            has_seen_play: StoredValue::new(!controller.read_untracked().game().is_won()),
            message,
        };
        session.show_time();
        session.follow_new_games(Box::new(prefer));
        saves::on_page_event(Callback::new(move |page_event| session.notice(page_event)));
        events::on_key(move |key| {
            match key {
                Key::Undo => session.change(Controller::undo),
                Key::Redo => session.change(Controller::redo),
                _ => return false,
            }
            true
        });
        session
    }

    fn notice(self, page_event: PageEvent) {
        let before = self.position.get_untracked();
        let mut controller = self.controller.write();
        controller.notice(page_event);
        if page_event == PageEvent::Tick {
            controller.untrack();
        } else if *controller.game().position() != before {
            self.message.set(None);
        }
        drop(controller);
        self.show_time();
    }

    fn show_time(self) {
        let seconds = self.controller.read_untracked().attempt().elapsed_ms / 1000;
        if seconds != self.seconds.get_untracked() {
            self.seconds.set(seconds);
        }
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut Controller<P>) -> T) -> T {
        self.begin_change();
        let outcome = edit(&mut self.controller.write());
        self.show_time();
        outcome
    }

    /// For what the page does unasked, which leaves the message as it is.
    pub fn change_quietly<T>(self, edit: impl FnOnce(&mut Controller<P>) -> T) -> T {
        edit(&mut self.controller.write())
    }

    fn begin_change(self) {
        self.has_seen_play.set_value(true);
        self.message.set(None);
        saves::save_after_paint(move |page_event| {
            if let Some(mut controller) = self.controller.try_write_untracked() {
                controller.notice(page_event);
            }
        });
    }

    /// Returns whether the move was made. If it was not, the player is told why.
    pub fn play(self, step: P::Move) -> bool {
        let before = self.position.get_untracked();
        let refusal = self.change(|controller| controller.play(step)).err();
        let is_played = refusal.is_none();
        feedback::give(match () {
            _ if !is_played => Cue::Refused,
            _ if self.is_won.get_untracked() => Cue::Win,
            _ if self.position.read_untracked().is_a_step_on_from(&before) => Cue::Progress,
            _ => Cue::Move,
        });
        self.message.set(refusal.map(Message::problem));
        is_played
    }

    /// To the millisecond, unlike `seconds`.
    pub fn elapsed_ms(self) -> u64 {
        self.controller.read().elapsed_ms()
    }

    pub fn is_paused(self) -> bool {
        self.controller.read().is_paused()
    }

    pub fn set_paused(self, is_paused: bool) {
        self.change(|controller| controller.set_paused(is_paused));
    }

    pub fn hinted_move(self) -> Option<P::Move> {
        self.controller.read_untracked().hinted_move().cloned()
    }

    /// Goes to the position after so many moves.
    pub fn seek(self, played: usize) {
        self.change(|controller| controller.seek(played));
    }

    pub fn read<T>(self, read: impl FnOnce(&Playthrough<P>) -> T) -> T {
        read(self.controller.read().game())
    }

    pub fn attempt<T>(self, read: impl FnOnce(&Attempt<Playthrough<P>>) -> T) -> T {
        read(self.controller.read().attempt())
    }

    /// Opens this puzzle from its start, for somebody else.
    pub fn link(self) -> Link {
        self.controller.read_untracked().link()
    }

    /// Whether it is the player's own game, rather than a linked or daily one.
    pub fn is_own(self) -> bool {
        *self.controller.read().origin() == Origin::Own
    }

    /// Which daily puzzle it is, if it is one.
    pub fn day(self) -> Option<Daily> {
        self.controller.read_untracked().origin().day()
    }

    /// What the line under the board says. `hint` comes before the way back to another game, and `tip` after it.
    pub fn status(self, hint: Option<Message>, tip: impl FnOnce() -> Option<Message>) -> Option<Message> {
        self.message.get().or(hint).or_else(|| self.wait()).or_else(|| self.way_back()).or_else(tip)
    }

    pub fn history(self) -> MoveHistory {
        MoveHistory {
            can_undo: memo(move || self.read(Playthrough::can_undo) && !self.is_paused()),
            can_redo: memo(move || self.read(Playthrough::can_redo) && !self.is_paused()),
            undo: Callback::new(move |()| self.change(Controller::undo)),
            redo: Callback::new(move |()| self.change(Controller::redo)),
        }
    }
}
