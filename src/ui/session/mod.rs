//! A [`Playthrough`] on screen: saved after every change, timed, and kept in step with other tabs.

mod new_game;
mod win;

use super::prelude::*;
use super::saves::Stored;
use super::words::duration;
use super::{notices, router, saves};
use crate::browser::events::{self, Key};
use crate::browser::{clock, document, location};
use crate::date::Date;
use crate::puzzle::{Playthrough, Puzzle, Shelf, Slot, Visit, daily};
use crate::typed;

/// A longer gap between two ticks means that the device slept, which is not playing time.
const LONGEST_TICK_MS: u64 = 2000;

const GLANCE_MS: u64 = 10_000;

fn date_in(link: &Link) -> Result<Option<Date>, Text> {
    let read = |day: &str| match day {
        "today" => Ok(clock::today()),
        _ => day.parse().map_err(|()| {
            let day = typed::excerpt(day);
            text!("“{day}” is not a date such as 2026-12-31.", "“{day}”不是日期，应写成 2026-12-31 这样。")
        }),
    };
    link.get("daily").map(read).transpose()
}

/// To look up a game in progress in the solver is a hint, whichever way the player came there.
pub fn count_look<P: Puzzle>(is_looked_up: impl Fn(&Playthrough<P>) -> bool) {
    for Visit { key, .. } in saves::at_hand(P::SLUG) {
        let Some(mut game) =
            saves::peek(&key).filter(|game: &Playthrough<P>| !game.is_won() && is_looked_up(game))
        else {
            continue;
        };
        if game.hints() == 0 && game.is_started() {
            notices::flash(Text::new(
                "Looking up your game counts as a hint.",
                "查看未完成的对局，算用了提示。",
            ));
        }
        game.count_hint();
        saves::store(&key, &game);
    }
}

pub struct Session<P: Puzzle> {
    game: RwSignal<Playthrough<P>>,
    slot: StoredValue<Slot>,
    last_tick: StoredValue<u64>,
    /// The clock has its own signal, so that a tick redraws nothing else.
    seconds: RwSignal<u64>,
    /// Whether another unfinished game waits: the previous one, or for a link the current one.
    has_other_game: RwSignal<bool>,
    /// What is special about the win that has just happened.
    honour: RwSignal<Option<Text>>,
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
    /// Resumes or starts the puzzle of the link's day, or the `linked` one; without either, resumes
    /// the current game or starts a `fresh` one.
    pub fn open(
        link: &Link,
        linked: Option<P>,
        fresh: impl FnOnce() -> Playthrough<P>,
    ) -> Result<Self, Text> {
        let daily = date_in(link)?.map(|date| (date, daily::puzzle::<P>(date)));
        // A link that names a day but holds another puzzle is an ordinary link.
        let daily = daily.filter(|(_, daily)| {
            linked.as_ref().is_none_or(|linked| linked.play_link() == daily.play_link())
        });
        let (slot, start) = match (daily, linked) {
            (Some((date, puzzle)), _) => {
                (Slot::Daily(date), Some(Playthrough::at_level(puzzle, Slot::DAILY_LEVEL)))
            }
            (None, Some(puzzle)) => (
                Slot::Linked { setup: puzzle.write_setup() },
                Some(Playthrough::at_level(puzzle, Slot::LINKED_LEVEL)),
            ),
            (None, None) => (Slot::Current, None),
        };
        let game = Stored.load(&slot).or(start).unwrap_or_else(fresh);
        let game = RwSignal::new(game);
        let session = Self {
            game,
            slot: StoredValue::new(slot),
            last_tick: StoredValue::new(clock::now()),
            seconds: RwSignal::new(0),
            has_other_game: RwSignal::new(false),
            honour: RwSignal::new(None),
            position: memo(move || game.read().position().clone()),
            setup: memo(move || game.read().start().clone()),
            message: RwSignal::new(None),
        };
        if session.day().is_some() {
            // So that a reload after midnight stays with this puzzle.
            location::rewrite(&untrack(|| session.link()));
        }
        router::point_tab(location::current());
        session.save();
        session.look_for_other_game();
        session.follow_the_browser();
        Ok(session)
    }

    fn day(self) -> Option<Date> {
        if let Slot::Daily(date) = *self.slot.read_value() { Some(date) } else { None }
    }

    /// Opens this puzzle from its start, for somebody else.
    pub fn link(self) -> Link {
        let link = self.setup.read().play_link();
        self.day().into_iter().fold(link, |link, date| link.with("daily", date))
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
        events::on_window("pagehide", move || self.save_time());
        events::on_window("storage", move || self.catch_up());
        events::on_window("visibilitychange", move || {
            if document::is_hidden() {
                self.save_time();
            } else {
                self.last_tick.set_value(clock::now());
                self.catch_up();
            }
        });
        // Leaving the page for another one of the app keeps the time spent since the last move.
        on_cleanup(move || self.save_time());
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
        let is_from_link = matches!(*slot, Slot::Linked { .. });
        // A link that was only glanced at leaves nothing behind.
        let is_glance = !game.is_started() && game.hints() == 0 && game.elapsed_ms() <= GLANCE_MS;
        if is_glance && is_from_link {
            return;
        }
        Stored.store(&slot, Some(&game));
        if is_from_link {
            let visit = Visit { link: untrack(|| self.link()), key: slot.key(P::SLUG) };
            saves::store(&Visit::key(P::SLUG), &visit);
        }
    }

    fn saved(self) -> Option<Playthrough<P>> {
        saves::peek(&self.slot.read_value().key(P::SLUG))
    }

    /// Unless another tab has played on meanwhile.
    fn save_time(self) {
        if self.saved().is_none_or(|saved| saved.has_same_moves(&self.game.read_untracked())) {
            self.save();
        }
    }

    /// Takes over what another tab has played in the same slot.
    fn catch_up(self) {
        let Some(saved) = self.saved() else { return };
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
        self.honour.set(None);
        self.game.update(edit);
        self.save();
    }

    /// Returns whether the move was made. If it was not, the player is told why.
    pub fn play(self, step: P::Move) -> bool {
        let mut refusal = None;
        self.change(|game| refusal = game.play(step).err().map(Message::problem));
        let is_played = refusal.is_none();
        if is_played && self.is_won() {
            self.count_win();
        }
        self.message.set(refusal);
        is_played
    }

    pub fn is_won(self) -> bool {
        self.read(Playthrough::is_won)
    }

    /// The line under the board. `otherwise` fills it when the session has nothing to say.
    pub fn status(self, otherwise: impl Fn() -> Option<Message> + Send + Sync + 'static) -> AnyView {
        status(derived(move || self.message.get().or_else(|| self.way_back()).or_else(&otherwise)))
    }

    pub fn time(self) -> String {
        duration(self.seconds.get())
    }

    pub fn clock(self) -> AnyView {
        figure(Text::new("Time", "用时"), derived(move || self.time()))
    }

    /// For the place above the board that otherwise names the level.
    pub fn day_figure(self) -> Option<AnyView> {
        self.day().map(|date| figure(Text::new("Daily", "每日一题"), t(date.name())))
    }

    pub fn shareable(self) -> AnyView {
        shareable(Text::new("Link to this puzzle", "本题链接"), &self.link())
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
