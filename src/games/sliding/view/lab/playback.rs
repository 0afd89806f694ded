//! Moving through a search whose length is not known: step, play at any speed, run to the end, stop.

use crate::browser::clock;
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
pub struct SearchPlayback {
    /// The last one stays until the next arrives.
    pub snapshot: RwSignal<Option<Snapshot>>,
    target: RwSignal<usize>,
    playing: RwSignal<bool>,
    speed: RwSignal<usize>,
    pub work: Work,
}

impl SearchPlayback {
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
        let playback = Self { snapshot, target, playing, speed: RwSignal::new(1), work };
        effect(move || {
            if playback.is_playing() && playback.has_arrived() {
                let speed = SPEEDS[playback.speed.get()];
                let (pause, next) = (
                    1000 / speed.min(PICTURES_A_SECOND),
                    playback.step() + speed.div_ceil(PICTURES_A_SECOND),
                );
                clock::after(pause as u64, move || playback.target.set(next));
            }
        });
        on_step_keys(move |by| playback.step_by(by));
        playback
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
}

/// Its children are the last actions.
#[component]
pub fn SearchControls(playback: SearchPlayback, children: Children) -> impl IntoView {
    let is_running = memo(move || playback.is_running());
    let run_or_stop = move || {
        let (icon, label) = if is_running.get() {
            (Icon::Stop, words::STOP)
        } else {
            (Icon::Last, Text::new("To the end", "运行到底"))
        };
        let press = move || playback.go_to(if is_running.get() { playback.step() } else { END });
        view! { <Button kind=ButtonKind::Chip icon label enabled=move || !playback.is_at_end() on_press=press /> }
    };
    view! {
        <div class="lab-speed">
            <Figure
                label=Text::new("Steps/s", "每秒步数")
                value=move || grouped(SPEEDS[playback.speed.get()])
            />
            <Slider
                label=Text::new("Speed", "速度")
                most=SPEEDS.len() - 1
                value=playback.speed
                on_change=move |speed| playback.speed.set(speed)
            />
            {run_or_stop}
        </div>
        <div class="actions">
            <StepButtons
                has_begun=move || playback.step() != 0
                is_at_end=move || playback.is_at_end()
                is_playing=memo(move || playback.is_playing())
                on_rewind=move || playback.go_to(0)
                on_step=move |by| playback.step_by(by)
                on_toggle=move || playback.toggle()
            />
            {children()}
        </div>
    }
}
