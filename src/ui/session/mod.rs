//! The reactive face of a [`Controller`]: signals for what it shows, and methods for what it does.

mod components;
mod hint;
mod live;
mod new_game;
mod opened;
mod series;
mod win;

pub use components::*;
use live::Live;
pub use opened::Opened;
pub use series::Latest;
pub use win::*;

use super::answers::Work;
use super::prelude::*;
use super::{dailies, saves};
use crate::browser::events::{self, Key};
use crate::puzzle::daily::Daily;
use crate::puzzle::{Attempt, Controller, GameRequest, Origin, Playthrough, Puzzle, library};

/// What the link asks for. `puzzle` is the one that it holds.
pub fn request_in<P: Puzzle>(link: &Link, puzzle: Option<P>) -> Result<GameRequest<P>, Text> {
    let day = dailies::daily_in(link)?;
    Ok(GameRequest {
        saved: library::key_in(link, P::SLUG),
        day,
        puzzle,
        moves: Vec::new(),
        level: library::level_in(link).to_owned(),
    })
}

pub struct Session<P: Puzzle> {
    live: Live<Controller<P>>,
    /// The making of the next puzzle.
    fetching: Work,
    pub position: Memo<P>,
    /// The starting position; it changes only with a new game.
    pub setup: Memo<P>,
    pub is_won: Memo<bool>,
    /// False while the page shows only the win that it was opened with.
    has_seen_play: StoredValue<bool>,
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
        let live = Live::new(controller);
        let controller = live.state;
        let session = Self {
            live,
            fetching: new_game::fetch_ahead(controller, live.message),
            position: memo(move || controller.read().game().position().clone()),
            setup: memo(move || controller.read().game().start().clone()),
            is_won: memo(move || controller.read().game().is_won()),
            has_seen_play: StoredValue::new(!controller.read_untracked().game().is_won()),
        };
        session.follow_new_games(Box::new(prefer));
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

    /// Shown until the next change to the game.
    pub fn message(self) -> RwSignal<Option<Message>> {
        self.live.message
    }

    /// The time played, which changes once a second.
    pub fn clock_ms(self) -> RwSignal<u64> {
        self.live.clock_ms
    }

    pub fn change<T>(self, edit: impl FnOnce(&mut Controller<P>) -> T) -> T {
        self.has_seen_play.set_value(true);
        self.live.message.set(None);
        self.live.edit(edit)
    }

    /// For what the page does unasked, which leaves the message as it is.
    pub fn change_quietly<T>(self, edit: impl FnOnce(&mut Controller<P>) -> T) -> T {
        edit(&mut self.live.state.write())
    }

    /// Returns whether the move was made. If it was not, the player is told why.
    pub fn play(self, step: P::Move) -> bool {
        self.play_by(|controller| controller.play(step).map_err(Text::from)).is_some()
    }

    /// For a game that does more with a move than make it. `None` if it was refused.
    pub fn play_by<T>(self, play: impl FnOnce(&mut Controller<P>) -> Result<T, Text>) -> Option<T> {
        let before = self.position.get_untracked();
        let outcome = self.change(play);
        let is_a_step_on = self.position.read_untracked().is_a_step_on_from(&before);
        self.live.react(outcome.as_ref().err().cloned(), is_a_step_on);
        outcome.ok()
    }

    /// To the millisecond, unlike `clock_ms`.
    pub fn elapsed_ms(self) -> u64 {
        self.live.state.read().elapsed_ms()
    }

    pub fn is_paused(self) -> bool {
        self.live.state.read().is_paused()
    }

    pub fn set_paused(self, is_paused: bool) {
        self.change(|controller| controller.set_paused(is_paused));
    }

    /// Goes to the position after so many moves.
    pub fn seek(self, played: usize) {
        self.change(|controller| controller.seek(played));
    }

    pub fn read<T>(self, read: impl FnOnce(&Playthrough<P>) -> T) -> T {
        read(self.live.state.read().game())
    }

    pub fn attempt<T>(self, read: impl FnOnce(&Attempt<Playthrough<P>>) -> T) -> T {
        read(self.live.state.read().attempt())
    }

    /// Opens this puzzle from its start, for somebody else.
    pub fn link(self) -> Link {
        self.live.state.read_untracked().link()
    }

    /// Whether it is the player's own game, rather than a linked or daily one.
    pub fn is_own(self) -> bool {
        *self.live.state.read().origin() == Origin::Own
    }

    /// For a level of a path, or a puzzle of a child's ten minutes.
    pub fn grade(self) -> Option<usize> {
        self.attempt(|attempt| library::grade_of(&attempt.level))
    }

    /// Which daily puzzle it is, if it is one.
    pub fn day(self) -> Option<Daily> {
        self.live.state.read_untracked().origin().day()
    }

    /// What the line under the board says. `hint` comes before the way back to another game, and `tip` after it.
    pub fn status(self, hint: Option<Message>, tip: impl FnOnce() -> Option<Message>) -> Option<Message> {
        self.live.message.get().or(hint).or_else(|| self.wait()).or_else(|| self.way_back()).or_else(tip)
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
