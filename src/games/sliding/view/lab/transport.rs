//! Moving through a search whose length is not known: step, play at any speed, run to the end, stop.

use crate::browser::clock;
use crate::browser::events::{self, Key};
use crate::games::sliding::lab::{Experiment, Snapshot};
use crate::games::sliding::questions::Watch;
use crate::language::grouped;
use crate::ui::answers::Work;
use crate::ui::prelude::*;

/// Steps a second.
const SPEEDS: [usize; 12] = [1, 2, 4, 8, 20, 100, 400, 2_000, 10_000, 50_000, 500_000, 5_000_000];
/// Above this speed, a picture covers several steps.
const PICTURES_A_SECOND: usize = 20;
const END: usize = usize::MAX;

#[derive(Clone, Copy)]
pub struct Transport {
    /// The last one stays until the next arrives.
    pub snapshot: RwSignal<Option<Snapshot>>,
    target: RwSignal<usize>,
    playing: RwSignal<bool>,
    speed: RwSignal<usize>,
    pub work: Work,
}

impl Transport {
    /// Without a `step`, it plays from the start.
    pub fn new(experiment: Memo<Option<Experiment>>, step: Option<usize>) -> Self {
        let (snapshot, target, playing) =
            (RwSignal::new(None), RwSignal::new(step.unwrap_or(0)), RwSignal::new(step.is_none()));
        let watched = StoredValue::new(experiment.get_untracked());
        let work = Work::new(move |work| {
            let Some(experiment) = experiment.get() else { return };
            // The first one to be shown starts where the link says.
            if watched.write_value().replace(experiment).is_some_and(|before| before != experiment) {
                snapshot.set(None);
                playing.set(false);
                target.set(0);
            }
            work.ask(Watch { experiment, step: target.get() }, move |latest| snapshot.set(Some(latest)));
        });
        let transport = Self { snapshot, target, playing, speed: RwSignal::new(1), work };
        effect(move || {
            if transport.is_playing() && transport.has_arrived() {
                let speed = SPEEDS[transport.speed.get()];
                let (pause, next) = (
                    1000 / speed.min(PICTURES_A_SECOND),
                    transport.step() + speed.div_ceil(PICTURES_A_SECOND),
                );
                clock::after(pause as u64, move || transport.target.set(next));
            }
        });
        events::on_key(move |key| {
            let (Key::Arrow(0, by) | Key::Page(by)) = key else { return false };
            transport.step_by(by);
            true
        });
        transport
    }

    pub fn step(self) -> usize {
        self.snapshot.read().as_ref().map_or(0, |snapshot| snapshot.tally.step)
    }

    fn is_at_end(self) -> bool {
        self.snapshot.read().as_ref().is_some_and(|snapshot| snapshot.tally.moves().is_some())
            && self.target.get() >= self.step()
    }

    fn has_arrived(self) -> bool {
        self.is_at_end() || self.snapshot.read().is_some() && self.step() == self.target.get()
    }

    fn is_playing(self) -> bool {
        self.playing.get() && !self.is_at_end()
    }

    pub fn is_at_rest(self) -> bool {
        self.has_arrived() && !self.is_playing()
    }

    /// Whether it is still on its way to a far step.
    fn is_running(self) -> bool {
        const NEAR: usize = 100;
        !self.playing.get() && !self.is_at_end() && self.target.get() > self.step() + NEAR
    }

    fn go_to(self, step: usize) {
        self.playing.set(false);
        self.target.set(step);
    }

    /// From the target if that is near, so that no quick press is lost.
    fn step_by(self, by: isize) {
        let from = if self.is_running() || self.is_at_end() { self.step() } else { self.target.get() };
        self.go_to(from.saturating_add_signed(by));
    }

    fn toggle(self) {
        let was_playing = self.is_playing();
        self.go_to(if self.is_at_end() { 0 } else { self.step() });
        self.playing.set(!was_playing);
    }

    pub fn view(self) -> AnyView {
        let (is_playing, is_running) = (memo(move || self.is_playing()), memo(move || self.is_running()));
        let toggle = live(move || {
            let (icon, label) = if is_playing.get() {
                ("pause", Text::new("Pause", "暂停"))
            } else {
                ("play", Text::new("Play", "播放"))
            };
            Action::new(icon, label, move || self.toggle()).view("action main")
        });
        let to_end = live(move || {
            let (icon, label) = if is_running.get() {
                ("stop", Text::new("Stop", "停止"))
            } else {
                ("last", Text::new("To the end", "跑到结束"))
            };
            Action::new(icon, label, move || self.go_to(if is_running.get() { self.step() } else { END }))
                .enabled(move || !self.is_at_end())
                .view("action")
        });
        let has_begun = move || self.step() > 0;
        let buttons = vec![
            Action::new("first", Text::new("Rewind", "回到开头"), move || self.go_to(0))
                .enabled(has_begun)
                .view("action"),
            Action::new("previous", Text::new("Back", "上一步"), move || self.step_by(-1))
                .repeating()
                .enabled(has_begun)
                .view("action"),
            toggle,
            Action::new("next", Text::new("Next", "下一步"), move || self.step_by(1))
                .repeating()
                .enabled(move || !self.is_at_end())
                .view("action"),
            to_end,
        ];
        let speed = vec![
            figure(
                Text::new("Steps a second", "每秒步数"),
                derived(move || grouped(SPEEDS[self.speed.get()])),
            ),
            range(
                Text::new("Speed", "速度"),
                (SPEEDS.len() - 1).into(),
                self.speed.into(),
                Callback::new(move |speed: usize| self.speed.set(speed.min(SPEEDS.len() - 1))),
            ),
        ];
        (group("lab-speed", speed), group("actions", buttons)).into_any()
    }
}
