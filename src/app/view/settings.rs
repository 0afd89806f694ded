//! The settings: those for every game, and each game's own.

use super::games::{self, GAMES};
use super::{records, storage};
use crate::browser::sound;
use crate::language::Language;
use crate::settings::Settings;
use crate::ui::feedback::{self, Cue};
use crate::ui::game::Game;
use crate::ui::preferences::use_preferences;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "settings";
pub const TITLE: Text = Text::new("Settings", "设置");

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

pub fn route(_: &Link) -> Result<AnyView, Text> {
    // The game that the player came from stands first.
    let came_from = use_router().previous().and_then(|link| games::of_link(&link));
    let others = GAMES.into_iter().filter(|game| came_from.is_none_or(|first| first.slug != game.slug));
    let page = view! {
        <div class="column settings-page">
            <section class="panel">
                <ForEveryGame />
            </section>
            {came_from.into_iter().chain(others).map(|game| view! { <OfGame game /> }).collect_view()}
        </div>
    };
    Ok(page.into_any())
}

#[component]
fn OfGame(game: &'static Game) -> impl IntoView {
    games::settings_of(game).map(|settings| {
        view! {
            <div data-game=game.slug>
                <Panel title=game.title.clone()>{settings}</Panel>
            </div>
        }
    })
}

#[component]
fn ForEveryGame() -> impl IntoView {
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
        <Choices
            label=Text::new("Text size", "字号")
            options=[Text::new("Usual", "标准"), Text::new("Large", "大"), Text::new("Largest", "特大")]
            chosen=move || Some(preferences.text_size())
            on_choose=move |size| preferences.save(&|settings| settings.text_size = size)
        />
        <div>
            <CueSwitch label=Text::new("Sounds", "音效") setting=|settings| &mut settings.has_sound />
            <Show when=sound::can_vibrate>
                <CueSwitch
                    label=Text::new("Vibration", "振动")
                    setting=|settings| &mut settings.has_vibration
                />
            </Show>
        </div>
        <div class="menu">
            <Button
                icon=Icon::Records
                label=records::TITLE
                on_press=move || router.open(&Link::to(records::PATH))
            />
            <Button
                icon=Icon::Download
                label=storage::TITLE
                on_press=move || router.open(&Link::to(storage::PATH))
            />
        </div>
    }
}

/// Turning it on gives a sample.
#[component]
fn CueSwitch(label: Text, setting: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let preferences = use_preferences();
    let is_on = RwSignal::new(*setting(&mut saves::device().peek(Settings::KEY).unwrap_or_default()));
    let change = move |turns_on| {
        is_on.set(turns_on);
        preferences.save(&|settings| *setting(settings) = turns_on);
        if turns_on {
            feedback::give(Cue::Progress);
        }
    };
    view! { <Switch label is_on on_change=change /> }
}
