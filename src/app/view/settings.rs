//! The settings: those for every game, and each game's own.

use super::family::players;
use super::games::{self, GAMES};
use super::{records, storage};
use crate::browser::sound;
use crate::language::Language;
use crate::settings::Settings;
use crate::ui::feedback::{self, Cue};
use crate::ui::game::Game;
use crate::ui::prelude::*;

pub const PATH: &str = "settings";
pub const TITLE: Text = Text::new("Settings", "设置");

const LANGUAGES: [Language; 2] = [Language::Chinese, Language::English];

pub fn route(_: &Link) -> Result<AnyView, Text> {
    // Another tab may have changed them.
    use_preferences().reload_settings();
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
    let has_voice = has_voice();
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
            chosen=move || Some(preferences.settings().theme)
            on_choose=move |theme| preferences.save(&|settings| settings.theme = theme)
        />
        <Choices
            label=Text::new("Text size", "字号")
            options=[Text::new("Usual", "标准"), Text::new("Large", "大"), Text::new("Largest", "特大")]
            chosen=move || Some(preferences.settings().text_size)
            on_choose=move |size| preferences.save(&|settings| settings.text_size = size)
        />
        <div>
            <SettingSwitch
                label=Text::new("Clocks and times", "显示计时")
                setting=|settings| &mut settings.shows_times
            />
            <SettingSwitch
                label=Text::new("Sounds", "音效")
                setting=|settings| &mut settings.has_sound
                is_cue=true
            />
            <Show when=sound::can_vibrate>
                <SettingSwitch
                    label=Text::new("Vibration", "振动")
                    setting=|settings| &mut settings.has_vibration
                    is_cue=true
                />
            </Show>
            <Show when=move || has_voice.get()>
                <SettingSwitch
                    label=Text::new("A button that reads aloud", "显示朗读按钮")
                    setting=|settings| &mut settings.can_read_aloud
                />
            </Show>
        </div>
        <div class="menu">
            <PageItem icon=Icon::Records label=records::TITLE path=records::PATH />
            <PageItem icon=Icon::Download label=storage::TITLE path=storage::PATH />
            <PageItem icon=Icon::TwoPlayers label=players::TITLE path=players::PATH />
        </div>
    }
}

#[component]
fn SettingSwitch(
    label: Text,
    setting: fn(&mut Settings) -> &mut bool,
    /// Turning it on then gives a sample.
    #[prop(optional)]
    is_cue: bool,
) -> impl IntoView {
    let preferences = use_preferences();
    let change = move |turns_on| {
        preferences.save(&|settings| *setting(settings) = turns_on);
        if turns_on && is_cue {
            feedback::give(Cue::Progress);
        }
    };
    view! { <Switch label is_on=move || *setting(&mut preferences.settings()) on_change=change /> }
}
