//! A [`Playthrough`] on screen: saved after every change, timed, and kept in step with other tabs.

use super::prelude::*;
use super::words::duration;
use super::{router, saves};
use crate::browser::events::{self, Key};
use crate::browser::{clock, document, location, storage};
use crate::puzzle::{Playthrough, Puzzle, Slot};

/// For "How to play".
pub const UNDO_KEYS: (Text, Text) = (Text::new("Ctrl+Z, Ctrl+Y", "Ctrl+Z、Ctrl+Y"), Text::new("Undo, redo", "撤销、重做"));

/// A longer gap between two ticks means that the device slept, which is not playing time.
const LONGEST_TICK_MS: u64 = 2000;

pub struct Session<P: Puzzle> {
    game: RwSignal<Playthrough<P>>,
    slot: StoredValue<Slot>,
    last_tick: StoredValue<u64>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    seconds: RwSignal<u64>,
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
    /// Resumes or starts the `linked` puzzle; without one, resumes the current game or starts a `fresh` one.
    pub fn open(link: &Link, linked: Option<P>, fresh: impl FnOnce() -> P) -> Self {
        let slot = linked.as_ref().map_or(Slot::Current, |puzzle| Slot::Linked { setup: puzzle.write_setup() });
        let game = Self::load(&slot).unwrap_or_else(|| Playthrough::new(linked.unwrap_or_else(fresh)));
        let game = RwSignal::new(game);
        let session = Self {
            game,
            slot: StoredValue::new(slot),
            last_tick: StoredValue::new(clock::now()),
            seconds: RwSignal::new(0),
            position: Memo::new(move |_| game.read().position().clone()),
            setup: Memo::new(move |_| game.read().start().clone()),
            message: RwSignal::new(None),
        };
        router::point_tab(link.clone());
        session.save();
        session.follow_the_browser();
        session
    }

    pub fn load(slot: &Slot) -> Option<Playthrough<P>> {
        saves::load(&slot.key::<P>())
    }

    fn follow_the_browser(self) {
        clock::every(250, move || {
            if !document::is_hidden() {
                self.tick();
            }
        });
        events::on_window("storage", move || self.catch_up());
        events::on_window("visibilitychange", move || {
            if document::is_hidden() {
                self.save();
            } else {
                self.last_tick.set_value(clock::now());
                self.catch_up();
            }
        });
        // Leaving the page for another one of the app keeps the time spent since the last move.
        on_cleanup(move || self.save());
        events::on_key(move |key| match key {
            Key::Undo | Key::Redo => {
                self.change(if key == Key::Undo { Playthrough::undo } else { Playthrough::redo });
                true
            }
            _ => false,
        });
    }

    fn tick(self) {
        let now = clock::now();
        let passed = now.saturating_sub(std::mem::replace(&mut self.last_tick.write_value(), now));
        let seconds = {
            let mut game = self.game.write_untracked();
            game.spend(passed.min(LONGEST_TICK_MS));
            game.elapsed_ms() / 1000
        };
        if seconds != self.seconds.get_untracked() {
            self.seconds.set(seconds);
        }
    }

    fn save(self) {
        self.tick();
        let (game, slot) = (self.game.read_untracked(), self.slot.read_value());
        // A link that was only looked at leaves nothing behind.
        if *slot == Slot::Current || game.is_started() {
            saves::store(&slot.key::<P>(), &*game);
        }
    }

    /// Takes over what another tab has played in the same slot.
    fn catch_up(self) {
        let saved = Self::load(&self.slot.read_value());
        if let Some(saved) = saved.filter(|saved| !saved.has_same_moves(&self.game.read_untracked())) {
            self.message.set(None);
            self.game.set(saved);
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Playthrough<P>) -> T) -> T {
        self.game.with(read)
    }

    pub fn change(self, edit: impl FnOnce(&mut Playthrough<P>)) {
        self.tick();
        self.message.set(None);
        self.game.update(edit);
        self.save();
    }

    /// Returns whether the move was made. If it was not, the player is told why.
    pub fn play(self, step: P::Move) -> bool {
        let mut refusal = None;
        self.change(|game| refusal = game.play(step).err().map(Message::problem));
        if self.is_won() && *self.slot.read_value() == Slot::Current {
            storage::remove(&Slot::Previous.key::<P>());
        }
        let is_played = refusal.is_none();
        self.message.set(refusal);
        is_played
    }

    pub fn is_won(self) -> bool {
        self.read(Playthrough::is_won)
    }

    /// Makes `puzzle` the current game. An unfinished one is kept, and can be brought back.
    pub fn start(self, puzzle: P) {
        self.save();
        if let Some(unfinished) = Self::load(&Slot::Current).filter(Playthrough::is_in_progress) {
            saves::store(&Slot::Previous.key::<P>(), &unfinished);
        }
        self.make_current(Playthrough::new(puzzle));
    }

    fn make_current(self, game: Playthrough<P>) {
        if *self.slot.read_value() == Slot::Current {
            self.change(|current| *current = game);
        } else {
            saves::store(&Slot::Current.key::<P>(), &game);
            location::open(&Link::to(P::SLUG));
        }
    }

    /// Before the first move: the way back to a game that this one has displaced.
    fn way_back(self) -> Option<Message> {
        if self.read(Playthrough::is_started) {
            return None;
        }
        if *self.slot.read_value() != Slot::Current {
            Self::load(&Slot::Current).filter(Playthrough::is_in_progress)?;
            let message = Message::info(Text::new("Opened from a link.", "这是链接里的题目。"));
            return Some(message.offering(Text::new("Back to my game", "回到我的对局"), || location::open(&Link::to(P::SLUG))));
        }
        let previous = Self::load(&Slot::Previous)?;
        let message = Message::info(Text::new("Your last game is unfinished.", "上一局还没完成。"));
        Some(message.offering(Text::new("Bring it back", "恢复上一局"), move || {
            storage::remove(&Slot::Previous.key::<P>());
            self.make_current(previous.clone());
        }))
    }

    /// The line under the board. `otherwise` fills it when the session has nothing to say.
    pub fn status(self, otherwise: impl Fn() -> Option<Message> + Send + Sync + 'static) -> AnyView {
        status(Signal::derive(move || self.message.get().or_else(|| self.way_back()).or_else(&otherwise)))
    }

    pub fn time(self) -> String {
        duration(self.seconds.get())
    }

    pub fn clock(self) -> AnyView {
        figure(Text::new("Time", "用时"), Signal::derive(move || self.time()))
    }

    pub fn undo_action(self) -> Action {
        Action::new("undo", Text::new("Undo", "撤销"), move || self.change(Playthrough::undo))
            .enabled(move || self.read(Playthrough::can_undo))
    }

    pub fn redo_action(self) -> Action {
        Action::new("redo", Text::new("Redo", "重做"), move || self.change(Playthrough::redo))
            .enabled(move || self.read(Playthrough::can_redo))
    }
}
