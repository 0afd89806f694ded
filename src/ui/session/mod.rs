//! The reactive face of a [`Controller`]: signals for what it shows, and actions for what it does.

mod hint;
mod new_game;
mod win;

use super::answers::Work;
use super::prelude::*;
use super::words::duration;
use super::{router, saves};
use crate::browser::events::{self, Key};
use crate::date::Date;
use crate::puzzle::{Attempt, Controller, Happening, Origin, Playthrough, Puzzle, Wish, library};
use crate::typed;

fn date_in(link: &Link) -> Result<Option<Date>, Text> {
    let read = |day: &str| match day {
        "today" => Ok(saves::device().clock().today()),
        _ => day.parse().map_err(|()| {
            let day = typed::excerpt(day);
            text!("“{day}” is not a date such as 2026-12-31.", "“{day}”不是日期，应写成 2026-12-31 这样。")
        }),
    };
    link.get("daily").map(read).transpose()
}

pub struct Session<P: Puzzle> {
    controller: RwSignal<Controller<P>>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    seconds: RwSignal<u64>,
    /// The making of the next puzzle.
    fetching: Work,
    pub position: Memo<P>,
    /// The starting position; it changes only with a new game.
    pub setup: Memo<P>,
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
    /// `linked` is the puzzle that the link holds. `preferred` is the player's last choice of a new
    /// game, and `prefer` hears of the next.
    pub fn open(
        link: &Link,
        linked: Option<P>,
        preferred: P::Recipe,
        prefer: impl Fn(P::Recipe) + 'static,
    ) -> Result<Self, Text> {
        let wish = Wish { saved: library::key_in(link, P::SLUG), day: date_in(link)?, puzzle: linked };
        let is_roundabout = wish.saved.is_some() || wish.day.is_some();
        let controller = Controller::open(&saves::device(), wish, preferred);
        let address = controller.address();
        if is_roundabout || address.get(library::SAVED).is_some() {
            router::rewrite(&address);
        }
        router::point_tab(address);
        let controller = RwSignal::new(controller);
        let message = RwSignal::new(None);
        let session = Self {
            controller,
            seconds: RwSignal::new(0),
            fetching: new_game::fetch_ahead(controller, message),
            position: memo(move || controller.read().game().position().clone()),
            setup: memo(move || controller.read().game().start().clone()),
            message,
        };
        session.show_time();
        session.follow_new_games(Box::new(prefer));
        saves::on_happening(Callback::new(move |happening| session.notice(happening)));
        events::on_key(move |key| {
            match key {
                Key::Undo => session.change(Controller::undo),
                Key::Redo => session.change(Controller::redo),
                _ => return false,
            }
            true
        });
        Ok(session)
    }

    fn notice(self, happening: Happening) {
        let before = self.position.get_untracked();
        let mut controller = self.controller.write();
        controller.notice(happening);
        if happening == Happening::Tick {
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
        self.message.set(None);
        let outcome = edit(&mut self.controller.write());
        self.show_time();
        outcome
    }

    /// Returns whether the move was made. If it was not, the player is told why.
    pub fn play(self, step: P::Move) -> bool {
        let refusal = self.change(|controller| controller.play(step)).err();
        let is_played = refusal.is_none();
        self.message.set(refusal.map(Message::problem));
        is_played
    }

    pub fn read<T>(self, read: impl FnOnce(&Playthrough<P>) -> T) -> T {
        read(self.controller.read().game())
    }

    pub fn attempt<T>(self, read: impl FnOnce(&Attempt<Playthrough<P>>) -> T) -> T {
        read(self.controller.read().attempt())
    }

    pub fn is_won(self) -> bool {
        self.read(Playthrough::is_won)
    }

    /// Opens this puzzle from its start, for somebody else.
    pub fn link(self) -> Link {
        self.controller.read_untracked().link()
    }

    /// Whether it is the player's own game, rather than a linked or daily one.
    pub fn is_own(self) -> bool {
        *self.controller.read().origin() == Origin::Own
    }

    /// What the line under the board says. `hint` comes before the way back to another game, and `tip` after it.
    pub fn story(
        self,
        hint: impl Fn() -> Option<Message> + Send + Sync + 'static,
        tip: impl Fn() -> Option<Message> + Send + Sync + 'static,
    ) -> AnyView {
        status(derived(move || {
            self.message
                .get()
                .or_else(&hint)
                .or_else(|| self.wait())
                .or_else(|| self.way_back())
                .or_else(&tip)
        }))
    }

    pub fn time(self) -> String {
        duration(self.seconds.get())
    }

    pub fn clock(self) -> AnyView {
        figure(Text::new("Time", "用时"), derived(move || self.time()))
    }

    /// For the place above the board that otherwise names the level.
    pub fn day_figure(self) -> Option<AnyView> {
        let day = self.controller.read_untracked().origin().day();
        day.map(|date| figure(Text::new("Daily", "每日一题"), t(date.name())))
    }

    pub fn shareable(self) -> AnyView {
        shareable(Text::new("Link to this puzzle", "本题链接"), &self.link())
    }

    pub fn undo_action(self) -> Action {
        Action::new("undo", Text::new("Undo", "撤销"), move || self.change(Controller::undo))
            .enabled(move || self.read(Playthrough::can_undo))
            .repeating()
    }

    pub fn redo_action(self) -> Action {
        Action::new("redo", Text::new("Redo", "重做"), move || self.change(Controller::redo))
            .enabled(move || self.read(Playthrough::can_redo))
            .repeating()
    }
}
