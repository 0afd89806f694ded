//! The language, the theme and the size of text.

use leptos::prelude::*;

use super::reactive::{effect, track_while_shown};
use super::saves;
use crate::browser::document;
use crate::language::{Language, Text};
use crate::settings::{Settings, TEXT_SIZES, THEMES};

#[derive(Clone, Copy)]
pub struct Preferences {
    /// A link's `lang` changes it too, for the visit alone.
    language: RwSignal<Language>,
    /// A place in [`THEMES`].
    theme: RwSignal<usize>,
    /// A place in [`TEXT_SIZES`].
    text_size: RwSignal<usize>,
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

fn saved() -> Settings {
    saves::device().load(Settings::KEY).unwrap_or_default()
}

impl Preferences {
    /// Loads them, and keeps the document in step with them.
    pub fn provide() -> Self {
        let Settings { language, theme, text_size, .. } = saved();
        let language = language.or_else(document::preferred_language).unwrap_or(Language::English);
        let preferences = Self {
            language: RwSignal::new(language),
            theme: RwSignal::new(theme),
            text_size: RwSignal::new(text_size),
        };
        effect(move || {
            document::set_root_attribute("lang", preferences.language().tag());
            document::set_theme(THEMES[preferences.theme()]);
            document::set_root_attribute("data-text-size", TEXT_SIZES[preferences.text_size()]);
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

    pub fn theme(self) -> usize {
        self.theme.get()
    }

    pub fn text_size(self) -> usize {
        self.text_size.get()
    }

    /// For this visit only.
    pub fn speak(self, language: Language) {
        self.language.set(language);
    }

    pub fn choose_language(self, language: Language) {
        self.speak(language);
        self.save(&|settings| settings.language = Some(language));
    }

    pub fn choose_theme(self, theme: usize) {
        self.save(&|settings| settings.theme = theme);
    }

    pub fn save(self, edit: &dyn Fn(&mut Settings)) {
        // Another tab may have changed the other settings.
        let (theme, text_size) = (self.theme.get_untracked(), self.text_size.get_untracked());
        let present = Settings { theme, text_size, ..Settings::default() };
        let mut settings = saves::device().peek(Settings::KEY).unwrap_or(present);
        edit(&mut settings);
        self.theme.set(settings.theme);
        self.text_size.set(settings.text_size);
        saves::device().store(Settings::KEY, &settings);
    }

    /// Takes over the saved settings, after a backup has replaced them.
    pub fn reload(self) {
        let Settings { language, theme, text_size, .. } = saved();
        self.theme.set(theme);
        self.text_size.set(text_size);
        if let Some(language) = language {
            self.speak(language);
        }
    }
}
