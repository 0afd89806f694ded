//! Steps through something that has been worked out: play, pause, a step either way, and speed.

use leptos::prelude::*;

use super::{ActionButton, Button, ButtonKind, Icon, Slider};
use crate::browser::clock;
use crate::browser::events::{self, Key};
use crate::language::Text;
use crate::ui::reactive::{effect, memo};
use crate::ui::words;

/// Each speed's name, and its pace in halves of the normal one.
const SPEEDS: [(&str, u64); 4] = [("1×", 2), ("2×", 4), ("4×", 8), ("0.5×", 1)];

#[derive(Clone, Copy)]
pub struct Playback {
    step: RwSignal<usize>,
    last: Signal<usize>,
    playing: RwSignal<bool>,
    speed: RwSignal<usize>,
    is_held: StoredValue<bool>,
}

impl Playback {
    /// Steps run from 0 to `last`, which may be 0 until the worker has answered.
    pub fn new(last: Signal<usize>, normal_step_ms: u64) -> Self {
        let playback = Self {
            step: RwSignal::new(0),
            last,
            playing: RwSignal::new(false),
            speed: RwSignal::new(0),
            is_held: StoredValue::new(false),
        };
        effect(move || {
            if playback.is_playing() {
                let delay = normal_step_ms * 2 / SPEEDS[playback.speed.get()].1;
                clock::after(delay, move || *playback.step.write() += 1);
            }
        });
        on_step_keys(move |by| {
            if !playback.is_held.get_value() {
                playback.step_by(by);
            }
        });
        playback
    }

    /// Pauses, and leaves the keys to whatever covers the controls.
    pub fn hold(self, is_held: bool) {
        self.playing.set(false);
        self.is_held.set_value(is_held);
    }

    pub fn step(self) -> usize {
        self.step.get().min(self.last.get())
    }

    /// The step that was gone to, which may lie beyond what the worker has found so far.
    pub fn wanted(self) -> usize {
        self.step.get()
    }

    fn is_at_end(self) -> bool {
        self.step() == self.last.get()
    }

    pub fn is_playing(self) -> bool {
        self.playing.get() && !self.is_at_end()
    }

    pub fn go_to(self, step: usize) {
        self.playing.set(false);
        self.step.set(step);
    }

    fn step_by(self, by: isize) {
        self.go_to(self.step().saturating_add_signed(by).min(self.last.get()));
    }

    pub fn play_from_start(self) {
        self.step.set(0);
        self.playing.set(true);
    }

    fn toggle(self) {
        if self.is_at_end() {
            self.play_from_start();
        } else {
            self.playing.update(|playing| *playing = !*playing);
        }
    }
}

/// Left and right, and a presenter's remote.
pub fn on_step_keys(step_by: impl Fn(isize) + 'static) {
    events::on_key(move |key| {
        let (Key::Arrow(0, by) | Key::Page(by)) = key else { return false };
        step_by(by);
        true
    });
}

#[component]
pub fn PlaybackControls(playback: Playback) -> impl IntoView {
    let speed = move || {
        let speed = SPEEDS[playback.speed.get()].0;
        text!("Speed {speed}", "速度 {speed}")
    };
    let next_speed = move || playback.speed.update(|speed| *speed = (*speed + 1) % SPEEDS.len());
    view! {
        <Slider
            label=Text::new("Step", "进度")
            most=playback.last
            value=move || playback.step()
            on_change=move |step| playback.go_to(step)
        />
        <div class="actions">
            <StepButtons
                has_begun=move || playback.step() != 0
                is_at_end=move || playback.is_at_end()
                is_playing=memo(move || playback.is_playing())
                on_rewind=move || playback.go_to(0)
                on_step=move |by| playback.step_by(by)
                on_toggle=move || playback.toggle()
            />
            <ActionButton icon=Icon::Speed label=speed repeats=true on_press=next_speed />
        </div>
    }
}

/// Rewind, Back, Play or Pause, and Next.
#[component]
pub fn StepButtons(
    #[prop(into)] has_begun: Signal<bool>,
    #[prop(into)] is_at_end: Signal<bool>,
    is_playing: Memo<bool>,
    #[prop(into)] on_rewind: Callback<()>,
    #[prop(into)] on_step: Callback<isize>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    let has_steps = move || has_begun.get() || !is_at_end.get();
    let toggle = move || {
        let (icon, label) = if is_playing.get() {
            (Icon::Pause, Text::new("Pause", "暂停"))
        } else {
            (Icon::Play, Text::new("Play", "播放"))
        };
        view! { <Button kind=ButtonKind::MainAction icon label enabled=has_steps on_press=on_toggle /> }
    };
    view! {
        <ActionButton
            icon=Icon::First
            label=Text::new("Rewind", "回到开头")
            enabled=has_begun
            repeats=true
            on_press=on_rewind
        />
        <ActionButton
            icon=Icon::Previous
            label=words::BACK
            enabled=has_begun
            repeats=true
            on_press=move || on_step.run(-1)
        />
        {toggle}
        <ActionButton
            icon=Icon::Next
            label=Text::new("Next", "下一步")
            enabled=move || !is_at_end.get()
            repeats=true
            on_press=move || on_step.run(1)
        />
    }
}
