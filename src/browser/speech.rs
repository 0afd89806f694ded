//! The device's own voices. A browser's other voices send the text to a server, and are never used.

use leptos::prelude::{StoredValue, WithValue, on_cleanup, window};
use wasm_bindgen::prelude::*;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use crate::language::Language;
use crate::spoken;

/// A little slower than usual, for a child.
const RATE: f32 = 0.9;

/// Android's web views have none.
fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

fn voice_for(language: Language) -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().to_vec().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    let local = voices.filter(SpeechSynthesisVoice::local_service);
    let suitable =
        local.filter_map(|voice| Some(((voice.default(), spoken::fitness(&voice.lang(), language)?), voice)));
    suitable.rev().max_by_key(|(rank, _)| *rank).map(|(_, voice)| voice)
}

pub fn has_voice_for(language: Language) -> bool {
    voice_for(language).is_some()
}

/// Most browsers list their voices some time after they are first asked. It is called while the view lasts.
pub fn on_new_voices(notice: impl Fn() + 'static) {
    let Some(voices) = synthesis() else { return };
    let listener: js_sys::Function = Closure::<dyn Fn()>::new(notice).into_js_value().unchecked_into();
    let _ = voices.add_event_listener_with_callback("voiceschanged", &listener);
    let listening = StoredValue::new_local((voices, listener));
    on_cleanup(move || {
        listening.try_with_value(|(voices, listener)| {
            voices.remove_event_listener_with_callback("voiceschanged", listener)
        });
    });
}

/// In the place of anything that is being said.
pub fn say(text: &str, language: Language) -> Option<()> {
    let (voice, utterance) = (voice_for(language)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    utterance.set_rate(RATE);
    stop();
    synthesis()?.speak(&utterance);
    Some(())
}

pub fn is_speaking() -> bool {
    synthesis().is_some_and(|synthesis| synthesis.speaking())
}

pub fn stop() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
