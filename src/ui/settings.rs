//! Language and theme.

use leptos::prelude::*;

use super::widgets::choices;
use super::{Page, records, router, saves, sheet};
use crate::browser::document;
use crate::language::{Language, Text};
use crate::link::Link;
use crate::settings::{Settings, THEMES};
use crate::ui::reactive::{derived, effect, track_while_shown};

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::new(saves::device().load(Settings::KEY).unwrap_or_default());
    /// Apart from the settings, since a link's `lang` lasts for the visit and is not saved.
    static LANGUAGE: ArcRwSignal<Language> = ArcRwSignal::new(
        SETTINGS.with(|settings| settings.get_untracked().language)
            .or_else(document::preferred_language)
            .unwrap_or(Language::English),
    );
}

pub fn language() -> Language {
    LANGUAGE.with(track_while_shown);
    LANGUAGE.with(GetUntracked::get_untracked)
}

pub fn speak(language: Language) {
    LANGUAGE.with(|signal| signal.set(language));
}

fn theme() -> usize {
    SETTINGS.with(Get::get).theme
}

fn change(edit: impl FnOnce(&mut Settings)) {
    SETTINGS.with(|settings| {
        // Another tab may have changed the other setting.
        settings.set(saves::device().peek(Settings::KEY).unwrap_or(settings.get_untracked()));
        settings.update(edit);
        saves::device().store(Settings::KEY, &settings.get_untracked());
    });
}

/// Takes over the saved settings, after a backup has replaced them.
pub fn reload() {
    let saved: Settings = saves::device().load(Settings::KEY).unwrap_or_default();
    SETTINGS.with(|settings| settings.set(saved));
    saved.language.into_iter().for_each(speak);
}

pub fn apply_to_document() {
    effect(|| {
        document::set_root_attribute("lang", language().tag());
        document::set_root_attribute("data-theme", THEMES[theme()]);
    });
}

pub fn view() -> AnyView {
    let choose_language = |index: usize| {
        change(|settings| settings.language = Some(LANGUAGES[index]));
        speak(LANGUAGES[index]);
        // Otherwise a reload would bring back the link's language.
        router::rewrite(&router::current().without("lang"));
    };
    let languages = choices(
        Text::new("Language", "语言"),
        vec![Text::plain("中文"), Text::plain("English")],
        derived(|| LANGUAGES.iter().position(|&other| other == language())),
        choose_language,
    );
    let themes = choices(
        Text::new("Theme", "主题"),
        vec![Text::new("System", "跟随系统"), Text::new("Light", "浅色"), Text::new("Dark", "深色")],
        derived(|| Some(theme())),
        |index| change(|settings| settings.theme = index),
    );
    let Page { path, .. } = records::PAGE;
    let records = sheet::item("records", Text::new("Records and backup", "战绩与备份"), move || {
        router::open(&Link::to(path))
    });
    vec![languages, themes, records].into_any()
}
