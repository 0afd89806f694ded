//! The language, and the settings of the profile that plays.

use leptos::prelude::*;

use super::reactive::{effect, track_while_shown};
use super::saves;
use crate::browser::document;
use crate::language::{Language, Text};
use crate::profiles::Profile;
use crate::settings::{ChosenLanguage, Settings, TEXT_SIZES, THEMES};

#[derive(Clone, Copy)]
pub struct Preferences {
    /// A link's `lang` changes it too, for the visit alone.
    language: RwSignal<Language>,
    settings: RwSignal<Settings>,
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

/// Whether to use a child's words.
pub fn is_for_a_child() -> bool {
    Profile::of(&saves::device()).age.is_child()
}

impl Preferences {
    /// Loads them, and keeps the document in step with them.
    pub fn provide() -> Self {
        let language = RwSignal::new(document::preferred_language().unwrap_or(Language::English));
        let preferences = Self { language, settings: RwSignal::default() };
        preferences.reload();
        effect(move || {
            let Settings { theme, text_size, .. } = preferences.settings();
            document::set_root_attribute("lang", preferences.language().tag());
            document::set_theme(THEMES[theme]);
            document::set_root_attribute("data-text-size", TEXT_SIZES[text_size]);
        });
        provide_context(preferences);
        preferences
    }

    pub fn language(self) -> Language {
        track_while_shown(self.language);
        self.language.get_untracked()
    }

    pub fn say(self, text: &Text) -> String {
        text.get(self.language()).to_owned()
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    /// For a view that is being built. Only the page of settings changes it.
    pub fn shows_times(self) -> bool {
        self.settings.read_untracked().shows_times
    }

    /// For this visit only.
    pub fn speak(self, language: Language) {
        self.language.set(language);
    }

    pub fn choose_language(self, language: Language) {
        self.speak(language);
        saves::device().store(ChosenLanguage::KEY, &ChosenLanguage(language));
    }

    pub fn save(self, edit: &dyn Fn(&mut Settings)) {
        // Another tab may have changed the other settings.
        let mut settings = saves::device().peek(Settings::KEY).unwrap_or(self.settings.get_untracked());
        edit(&mut settings);
        self.settings.set(settings);
        saves::device().store(Settings::KEY, &settings);
    }

    pub fn reload_settings(self) {
        self.settings.set(saves::device().load(Settings::KEY).unwrap_or_default());
    }

    /// Takes over the saved language too, as after a backup.
    pub fn reload(self) {
        self.reload_settings();
        if let Some(language) = ChosenLanguage::of(&saves::device()) {
            self.speak(language);
        }
    }
}
