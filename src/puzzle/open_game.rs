//! A game that is open in this tab: timed, saved after every change, kept in step with other tabs,
//! and logged when it is finished.

use super::library::{self, Current, Origin, SavedGame};
use super::results::{self, Entry, Outcome};
use super::{Attempt, Playable, Progress};
use crate::saves::{Device, Saved};

/// A longer gap between two ticks means that the device slept, which is not playing time.
const LONGEST_TICK_MS: u64 = 2000;

/// What happens around an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageEvent {
    /// A few times a second.
    Tick,
    /// The page is hidden or left.
    Hidden,
    Shown,
    /// Another tab may have saved something.
    OtherTab,
    /// The player has begun a change that they are waiting to see. It is saved once it is `Painted`.
    Gesture,
    Painted,
}

/// What a page keeps going: a puzzle's [`Controller`](super::Controller), a series or a deal.
pub trait Running: Send + Sync + 'static {
    /// Returns whether the game is then at another stage, since another tab has played or the time is up.
    fn notice(&mut self, page_event: PageEvent) -> bool;
    /// The time played. It may be rounded down, so that the page is not woken for less than it shows.
    fn clock_ms(&self) -> u64;
    fn is_finished(&self) -> bool;
}

impl<G: Playable> Running for OpenGame<G> {
    fn notice(&mut self, page_event: PageEvent) -> bool {
        let stage = |attempt: &Attempt<G>| (attempt.game.move_count(), attempt.progress());
        let before = stage(&self.attempt);
        OpenGame::notice(self, page_event);
        stage(&self.attempt) != before
    }

    fn clock_ms(&self) -> u64 {
        self.attempt.elapsed_ms
    }

    fn is_finished(&self) -> bool {
        self.attempt.is_finished()
    }
}

/// A page of series may have none yet.
impl<G: Playable> Running for Option<OpenGame<G>> {
    fn notice(&mut self, page_event: PageEvent) -> bool {
        self.as_mut().is_some_and(|open| Running::notice(open, page_event))
    }

    fn clock_ms(&self) -> u64 {
        self.as_ref().map_or(0, Running::clock_ms)
    }

    fn is_finished(&self) -> bool {
        self.as_ref().is_some_and(Running::is_finished)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Saving {
    AtOnce,
    AfterPaint,
    /// There is a change that has yet to be saved.
    Due,
}

pub struct OpenGame<G> {
    device: Device,
    slug: &'static str,
    origin: Origin,
    key: String,
    attempt: Attempt<G>,
    /// The save as this tab last read or wrote it. Any other text there is another tab's.
    known_save: Option<String>,
    /// `None` while the tab is hidden.
    last_tick: Option<u64>,
    saving: Saving,
}

impl<G: Playable> OpenGame<G> {
    fn new(device: &Device, slug: &'static str, origin: Origin, key: String, attempt: Attempt<G>) -> Self {
        let (known_save, last_tick) = (device.get(&key), Some(device.clock().ticks()));
        Self {
            device: device.clone(),
            slug,
            origin,
            key,
            attempt,
            known_save,
            last_tick,
            saving: Saving::AtOnce,
        }
    }

    pub fn begin(device: &Device, slug: &'static str, origin: Origin, attempt: Attempt<G>) -> Self {
        let key = origin.key(slug, &attempt.id);
        let mut open = Self::new(device, slug, origin, key, attempt);
        device.together(|| {
            open.save();
            open.make_current();
        });
        open
    }

    /// `None` if there is no such save, or it had to be set aside.
    pub fn resume(device: &Device, slug: &'static str, key: &str) -> Option<Self> {
        let (_, origin) = library::parse_key(key).filter(|(game, _)| *game == slug)?;
        let open = Self::new(device, slug, origin, key.to_owned(), device.load(key)?);
        open.make_current();
        Some(open)
    }

    pub fn resume_current(device: &Device, slug: &'static str, origin: &Origin) -> Option<Self> {
        Self::resume(device, slug, &Current::of(device, slug, origin).key)
    }

    /// The series under this key, or else the device's latest, which may be over.
    pub fn resume_series(
        device: &Device,
        slug: &'static str,
        origin: &Origin,
        key: Option<String>,
    ) -> Option<Self> {
        let named = key.filter(|key| key.starts_with(&origin.key(slug, "")));
        named
            .and_then(|key| Self::resume(device, slug, &key))
            .or_else(|| Self::resume_current(device, slug, origin))
    }

    fn make_current(&self) {
        if self.origin.has_current() {
            Current::move_on_to(&self.device, self.slug, &self.origin, &self.key);
        }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn attempt(&self) -> &Attempt<G> {
        &self.attempt
    }

    /// With the time since the last tick.
    pub fn elapsed_ms(&self) -> u64 {
        let since = self
            .last_tick
            .filter(|_| self.attempt.is_clock_running())
            .map(|last| self.device.clock().ticks().saturating_sub(last));
        self.attempt.elapsed_ms.saturating_add(since.unwrap_or(0).min(LONGEST_TICK_MS))
    }

    pub fn notice(&mut self, page_event: PageEvent) {
        match page_event {
            PageEvent::Tick => self.tick(),
            PageEvent::Hidden => self.pause(),
            PageEvent::Shown => self.unpause(),
            PageEvent::OtherTab => self.catch_up(),
            PageEvent::Gesture => self.put_saving_off(),
            PageEvent::Painted => self.save_if_due(),
        }
    }

    /// Not in a hidden tab, which is not painted.
    fn put_saving_off(&mut self) {
        if self.saving == Saving::AtOnce && self.last_tick.is_some() {
            self.saving = Saving::AfterPaint;
        }
    }

    fn save_if_due(&mut self) {
        if std::mem::replace(&mut self.saving, Saving::AtOnce) == Saving::Due {
            self.save();
        }
    }

    /// A tick can finish a game that has a time limit.
    fn tick(&mut self) {
        let Some(last_tick) = self.last_tick else { return };
        let (now, was_finished) = (self.device.clock().ticks(), self.attempt.is_finished());
        self.last_tick = Some(now);
        self.attempt.spend(now.saturating_sub(last_tick).min(LONGEST_TICK_MS));
        if !was_finished && self.attempt.is_finished() {
            // What another tab has played must count, though this one has not heard of it yet.
            let elapsed_ms = self.attempt.elapsed_ms;
            let id = self.attempt.id.clone();
            self.catch_up();
            if self.attempt.id == id {
                self.attempt.spend(elapsed_ms);
                self.finish();
            }
        }
    }

    /// Stops the clock, and keeps the time spent since the last move.
    fn pause(&mut self) {
        self.save_if_due();
        self.catch_up();
        self.tick();
        self.last_tick = None;
        // What another tab has discarded comes back only if it is played on.
        if self.known_save.is_some() {
            self.save();
        }
    }

    fn unpause(&mut self) {
        self.last_tick = Some(self.device.clock().ticks());
        self.catch_up();
    }

    /// Takes over what another tab has played or begun.
    fn catch_up(&mut self) {
        // This tab caught up when the gesture began, and what it has played since is the latest.
        if self.saving == Saving::Due {
            return;
        }
        if self.origin.has_current() {
            let current = Current::of(&self.device, self.slug, &self.origin).key;
            if current != self.key
                && let Some(attempt) = self.device.peek(&current)
            {
                (self.known_save, self.key, self.attempt) = (self.device.get(&current), current, attempt);
                return;
            }
        }
        let save = self.device.get(&self.key);
        if save == self.known_save {
            return;
        }
        if let Some(Ok(mut theirs)) = save.as_deref().map(Attempt::<G>::from_save) {
            if theirs.game == self.attempt.game && !theirs.is_finished() {
                // This tab may have been timing the same position for longer.
                theirs.elapsed_ms = theirs.elapsed_ms.max(self.attempt.elapsed_ms);
            }
            self.attempt = theirs;
        }
        self.known_save = save;
    }

    /// Edits the attempt and saves it. `None` if it is finished, or another tab has put a game in its place.
    pub fn change<T>(&mut self, edit: impl FnOnce(&mut Attempt<G>) -> T) -> Option<T> {
        let key = self.key.clone();
        self.catch_up();
        self.tick();
        if self.attempt.is_finished() || self.key != key {
            return None;
        }
        let outcome = edit(&mut self.attempt);
        match self.attempt.progress() {
            Progress::Finished => self.finish(),
            _ if self.saving == Saving::AtOnce => self.save(),
            _ => self.saving = Saving::Due,
        }
        Some(outcome)
    }

    fn save(&mut self) {
        self.device.store(&self.key, &self.attempt);
        self.known_save = self.device.get(&self.key);
    }

    fn finish(&mut self) {
        self.saving = Saving::AtOnce;
        // A win that was stored without its result would never be logged.
        self.device.clone().together(|| {
            self.save();
            self.log_win();
        });
    }

    fn log_win(&self) {
        if let Some(saved) = SavedGame::at(&self.device, &self.key) {
            let (moves, score) = (self.attempt.game.move_count(), self.attempt.game.score());
            results::record(
                &self.device,
                &Entry { moves, score, ..saved.result(&self.device, Outcome::Won) },
            );
        }
        if self.origin.has_current() {
            // The replaced game stays in the list, but the player has moved on from it.
            let current = Current { key: self.key.clone(), replaced: String::new() };
            self.device.store(&Current::key_of(self.slug, &self.origin), &current);
        }
    }
}
