//! What the player hears and feels. Every game gives its cues here.

use super::saves;
use crate::browser::sound;
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub enum Cue {
    Move,
    Refused,
    /// A step on the way: a finished row, a hand of a series, a buzz.
    Progress,
    Win,
    Loss,
    Bomb,
    /// A player is about to go out.
    Warning,
}

impl Cue {
    /// In hertz, one after another.
    fn notes(self) -> &'static [f32] {
        match self {
            Self::Move => &[440.0],
            Self::Refused => &[220.0, 185.0],
            Self::Progress => &[659.3, 880.0],
            Self::Win => &[523.3, 659.3, 784.0, 1046.5],
            Self::Loss => &[392.0, 329.6, 261.6],
            Self::Bomb => &[196.0, 146.8, 110.0, 82.4],
            Self::Warning => &[880.0, 880.0],
        }
    }

    /// A buzz at every move would be a nuisance.
    fn vibration_ms(self) -> Option<u32> {
        match self {
            Self::Move | Self::Loss => None,
            Self::Progress => Some(15),
            Self::Refused | Self::Warning => Some(35),
            Self::Win | Self::Bomb => Some(70),
        }
    }
}

pub fn give(cue: Cue) {
    let settings: Settings = saves::device().peek(Settings::KEY).unwrap_or_default();
    if settings.has_sound {
        sound::play(cue.notes());
    }
    if let Some(ms) = cue.vibration_ms().filter(|_| settings.has_vibration) {
        sound::vibrate(ms);
    }
}
