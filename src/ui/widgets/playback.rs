//! Steps through something that has been worked out: play, pause, a step either way, and speed.

use leptos::prelude::*;

use super::Action;
use crate::browser::clock;
use crate::browser::events::{self, Key};
use crate::language::Text;
use crate::ui::reactive::{derived, effect, live, memo};

/// Each speed's name, and its pace in halves of the normal one.
const SPEEDS: [(&str, u64); 4] = [("1×", 2), ("2×", 4), ("4×", 8), ("0.5×", 1)];

#[derive(Clone, Copy)]
pub struct Playback {
    step: RwSignal<usize>,
    last: Signal<usize>,
    playing: RwSignal<bool>,
    speed: RwSignal<usize>,
}

impl Playback {
    /// Steps run from 0 to `last`, which may be 0 until the worker has answered.
    pub fn new(last: Signal<usize>, normal_step_ms: u64) -> Self {
        let playback =
            Self { step: RwSignal::new(0), last, playing: RwSignal::new(false), speed: RwSignal::new(0) };
        effect(move || {
            if playback.is_playing() {
                let delay = normal_step_ms * 2 / SPEEDS[playback.speed.get()].1;
                clock::after(delay, move || playback.step.update(|step| *step += 1));
            }
        });
        events::on_key(move |key| {
            let (Key::Arrow(0, by) | Key::Page(by)) = key else { return false };
            playback.go_to(playback.step().saturating_add_signed(by));
            true
        });
        playback
    }

    pub fn step(self) -> usize {
        self.step.get().min(self.last.get())
    }

    fn is_at_end(self) -> bool {
        self.step() == self.last.get()
    }

    fn is_playing(self) -> bool {
        self.playing.get() && !self.is_at_end()
    }

    pub fn go_to(self, step: usize) {
        self.playing.set(false);
        self.step.set(step);
    }

    pub fn play_from_start(self) {
        self.step.set(0);
        self.playing.set(true);
    }

    fn toggle(self) {
        if self.is_at_end() {
            self.play_from_start()
        } else {
            self.playing.update(|playing| *playing = !*playing)
        }
    }

    pub fn view(self) -> AnyView {
        let is_playing = memo(move || self.is_playing());
        let toggle = live(move || {
            let (icon, label) = if is_playing.get() {
                ("pause", Text::new("Pause", "暂停"))
            } else {
                ("play", Text::new("Play", "播放"))
            };
            Action::new(icon, label, move || self.toggle())
                .enabled(move || self.last.get() > 0)
                .view("action main")
        });
        let speed = live(move || {
            let speed = SPEEDS[self.speed.get()].0;
            let faster = move || self.speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len());
            Action::new("speed", text!("Speed {speed}", "速度 {speed}"), faster).repeating().view("action")
        });
        let back = |icon, label, to: fn(usize) -> usize| {
            Action::new(icon, label, move || self.go_to(to(self.step())))
                .enabled(move || self.step() > 0)
                .repeating()
                .view("action")
        };
        let next = Action::new("next", Text::new("Next", "下一步"), move || self.go_to(self.step() + 1));
        view! {
            {super::range(Text::new("Step", "进度"), self.last, derived(move || self.step()), Callback::new(move |step| self.go_to(step)))}
            <div class="actions">
                {back("first", Text::new("Rewind", "回到开头"), |_| 0)}
                {back("previous", Text::new("Back", "上一步"), |step| step.saturating_sub(1))}
                {toggle}
                {next.enabled(move || !self.is_at_end()).repeating().view("action")}
                {speed}
            </div>
        }
        .into_any()
    }
}
