//! The sheet of the language and the theme.

use super::records;
use crate::language::Language;
use crate::ui::preferences::use_preferences;
use crate::ui::prelude::*;

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

#[component]
pub fn SettingsMenu() -> impl IntoView {
    let (preferences, router) = (use_preferences(), use_router());
    let choose_language = move |place: usize| {
        preferences.choose_language(LANGUAGES[place]);
        // Otherwise a reload would bring back the link's language.
        router.rewrite(&router.current().without("lang"));
    };
    view! {
        <Choices
            label=Text::new("Language", "语言")
            options=[Text::plain("中文"), Text::plain("English")]
            chosen=move || LANGUAGES.iter().position(|&language| language == preferences.language())
            on_choose=choose_language
        />
        <Choices
            label=Text::new("Theme", "主题")
            options=[
                Text::new("System", "跟随系统"),
                Text::new("Light", "浅色"),
                Text::new("Dark", "深色"),
            ]
            chosen=move || Some(preferences.theme())
            on_choose=move |theme| preferences.choose_theme(theme)
        />
        <MenuItem
            icon=Icon::Records
            label=Text::new("Records and backup", "战绩与备份")
            on_press=move || router.open(&Link::to(records::PATH))
        />
    }
}
