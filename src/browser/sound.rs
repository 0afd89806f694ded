//! Short synthesised notes, and vibration.

use std::cell::OnceCell;

use js_sys::Reflect;
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::clock::SystemClock;
use super::events;
use crate::saves::Clock;

const LOUDNESS: f32 = 0.07;
const NOTE_APART_S: f64 = 0.08;
const NOTE_LASTS_S: f64 = 0.2;
/// A note that starts or stops at once clicks.
const ATTACK_S: f64 = 0.005;
const SILENCE: f32 = 0.0001;
/// Notes that would sound later than this no longer belong to their move.
const LATEST_MS: u64 = 250;

thread_local! {
    /// Made at the first note, so that silent play costs nothing.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A phone suspends the audio in the background, and Safari resumes it only during a gesture. Call it once.
pub fn resume_at_each_tap() {
    for gesture in ["pointerup", "keydown"] {
        events::on_window(gesture, || {
            let audio = AUDIO.with(|audio| audio.get().cloned().flatten());
            if let Some(audio) = audio.filter(|audio| audio.state() != AudioContextState::Running) {
                let _ = audio.resume();
            }
        });
    }
}

/// The pitches are in hertz. Where there is no sound, nothing happens.
pub fn play(pitches: &'static [f32]) {
    let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone()) else {
        return;
    };
    let Ok(resuming) = audio.resume() else { return };
    let asked = SystemClock.ticks();
    spawn_local(async move {
        // Suspended audio would keep its notes, and sound them all at once when it resumes.
        if resuming.await.is_err() || SystemClock.ticks() > asked + LATEST_MS {
            return;
        }
        for (place, &pitch) in pitches.iter().enumerate() {
            let _ = play_note(&audio, pitch, audio.current_time() + place as f64 * NOTE_APART_S);
        }
    });
}

fn play_note(audio: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value(pitch);
    volume.gain().set_value_at_time(SILENCE, start)?;
    volume.gain().exponential_ramp_to_value_at_time(LOUDNESS, start + ATTACK_S)?;
    volume.gain().exponential_ramp_to_value_at_time(SILENCE, start + NOTE_LASTS_S)?;
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + NOTE_LASTS_S)
}

/// Safari has no such function, and a desktop has it but nothing that vibrates.
pub fn can_vibrate() -> bool {
    super::document::has_touch_screen() && Reflect::has(&window().navigator(), &"vibrate".into()) == Ok(true)
}

pub fn vibrate(ms: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(ms);
    }
}
