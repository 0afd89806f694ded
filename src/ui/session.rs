//! A [`Playthrough`] on screen: saved after every change, timed, and kept in step with other tabs.

use super::prelude::*;
use super::saves::Stored;
use super::words::duration;
use super::{router, saves, sheet};
use crate::browser::events::{self, Key};
use crate::browser::{clock, document, location};
use crate::puzzle::{Playthrough, Puzzle, Shelf, Slot};

/// For "How to play".
pub const UNDO_KEYS: (Text, Text) =
    (Text::new("Ctrl+Z, Ctrl+Y", "Ctrl+Z、Ctrl+Y"), Text::new("Undo, redo", "撤销、恢复"));

/// A longer gap between two ticks means that the device slept, which is not playing time.
const LONGEST_TICK_MS: u64 = 2000;

const GLANCE_MS: u64 = 10_000;

const MY_GAME: Text = Text::new("My game", "回到原对局");

pub struct Session<P: Puzzle> {
    game: RwSignal<Playthrough<P>>,
    slot: StoredValue<Slot>,
    last_tick: StoredValue<u64>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    seconds: RwSignal<u64>,
    /// Whether another unfinished game waits: the previous one, or for a link the current one.
    has_other_game: RwSignal<bool>,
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
        let slot =
            linked.as_ref().map_or(Slot::Current, |puzzle| Slot::Linked { setup: puzzle.write_setup() });
        let game = Stored.load(&slot).unwrap_or_else(|| Playthrough::new(linked.unwrap_or_else(fresh)));
        let game = RwSignal::new(game);
        let session = Self {
            game,
            slot: StoredValue::new(slot),
            last_tick: StoredValue::new(clock::now()),
            seconds: RwSignal::new(0),
            has_other_game: RwSignal::new(false),
            position: Memo::new(move |_| game.read().position().clone()),
            setup: Memo::new(move |_| game.read().start().clone()),
            message: RwSignal::new(None),
        };
        router::point_tab(link.clone());
        session.save();
        session.look_for_other_game();
        session.follow_the_browser();
        session
    }

    pub fn is_linked(self) -> bool {
        *self.slot.read_value() != Slot::Current
    }

    fn look_for_other_game(self) {
        let other = if self.is_linked() { Slot::Current } else { Slot::Previous };
        self.has_other_game.set(Shelf::<P>::unfinished(&Stored, &other).is_some());
    }

    fn follow_the_browser(self) {
        clock::every(250, move || {
            if !document::is_hidden() {
                self.tick();
            }
        });
        events::on_window("pagehide", move || self.save());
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
        // A link that was only glanced at leaves nothing behind.
        if *slot == Slot::Current || game.is_started() || game.hints() > 0 || game.elapsed_ms() > GLANCE_MS {
            Stored.store(&slot, Some(&game));
        }
    }

    /// Takes over what another tab has played in the same slot.
    fn catch_up(self) {
        let saved: Option<Playthrough<P>> = saves::peek(&self.slot.read_value().key::<P>());
        let Some(saved) = saved else { return };
        if saved.has_same_moves(&self.game.read_untracked()) {
            self.game.write_untracked().keep_greater_tallies(&saved);
        } else {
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
        // To win another game is to have let the previous one go.
        if self.is_won() && !self.is_linked() {
            Shelf::<P>::store(&mut Stored, &Slot::Previous, None);
            self.has_other_game.set(false);
        }
        let is_played = refusal.is_none();
        self.message.set(refusal);
        is_played
    }

    pub fn is_won(self) -> bool {
        self.read(Playthrough::is_won)
    }

    /// Makes `puzzle` the current game. An unfinished one is kept, and can be resumed.
    pub fn start(self, puzzle: P) {
        self.confirm_new_game(move || self.replace(puzzle.clone()));
    }

    /// Calls `begin`, after asking if a new game would push out an unfinished one.
    pub fn confirm_new_game(self, begin: impl Fn() + Clone + Send + Sync + 'static) {
        self.save();
        if !Shelf::<P>::would_lose_a_game(&Stored) {
            return begin();
        }
        sheet::open(Text::new("Start a new game?", "开始新的一局？"), move || {
            let begin = begin.clone();
            let start = move || {
                sheet::close();
                begin();
            };
            let question = Text::new(
                "Two games are unfinished. The later one will be kept, and the earlier one discarded.",
                "现在有两局还没完成。较新的一局会保留，较早的一局将被丢弃。",
            );
            let cancel = Action::new("", Text::new("Cancel", "取消"), sheet::close).view("button");
            (paragraph("", question), primary_button(Text::new("Start", "开始"), start), cancel).into_any()
        });
    }

    /// [`Self::start`], without asking.
    pub fn replace(self, puzzle: P) {
        let game = Playthrough::new(puzzle);
        Stored.make_current(&game);
        if self.is_linked() { Self::open_current() } else { self.show(game) }
    }

    fn open_current() {
        location::open(&Link::to(P::SLUG));
    }

    fn show(self, game: Playthrough<P>) {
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

    /// What the win panel offers. After a link, that is not `new_game` if it would replace the player's own.
    pub fn ways_on(self, new_game: Action) -> Vec<Action> {
        if !self.is_linked() {
            return vec![new_game];
        }
        let again = move || {
            Shelf::<P>::store(&mut Stored, &self.slot.read_value(), None);
            self.show(Playthrough::new(self.setup.get_untracked()));
        };
        let onward = if self.has_other_game.get_untracked() {
            Action::new("", MY_GAME, Self::open_current)
        } else {
            new_game
        };
        vec![onward, Action::new("", Text::new("Play again", "再玩一遍"), again)]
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
        Action::new("redo", Text::new("Redo", "恢复"), move || self.change(Playthrough::redo))
            .enabled(move || self.read(Playthrough::can_redo))
    }
}
