//! The frame: header, tabs and the page that the address names.

use super::prelude::*;
use super::words::say;
use super::{Game, Page, home, lazy, notices, records, router, saves, settings, sheet};
use crate::browser::{document, host, taps, worker};
use crate::typed;

const APP_NAME: Text = Text::new("Puzzlebox", "巧思盒");

pub fn shell() -> impl IntoView {
    taps::guard();
    worker::pause_while_hidden();
    saves::follow_old_tabs();
    router::start();
    let speak_as_linked = |link: &Link| _ = link.language().inspect(|&language| settings::speak(language));
    speak_as_linked(&router::current());
    settings::apply_to_document();
    let game = || router::game_of(&router::shown());
    effect(move || {
        let titled = |title| text!("{title} · {app}", "{title} · {app}", title = title, app = APP_NAME);
        document::set_title(&say(&title(&router::shown()).map_or(APP_NAME, titled)));
    });
    host::on_new_release(|| {
        notices::offer(
            Text::new(
                "A new version is ready. Your games will be kept.",
                "新版本已就绪，更新不影响游戏进度。",
            ),
            Action::new("", Text::new("Update", "更新"), host::reload),
        );
    });
    let frame = renewed(move || {
        let link = router::shown();
        host::forget_opened();
        notices::announce(Text::default());
        speak_as_linked(&link);
        untrack(|| {
            let (header, page) = (header(&link), saves::after_upgrade(Box::new(move || page(&link))));
            (header, view! { <main tabindex="-1">{page}</main> }).into_any()
        })
    });
    view! {
        <div class="app" data-game=move || game().map(|game| game.slug)>
            {frame}
            {sheet::view()}
            {notices::view()}
        </div>
    }
}

fn title(link: &Link) -> Option<Text> {
    let page = || router::page_of(link).map(|page| page.tab.clone());
    router::game_of(link).map(|game| game.title.clone()).or_else(page)
}

fn header(link: &Link) -> AnyView {
    let icon_link = |name, label, link: Link| {
        view! { <a class="icon-button" href=link.to_string() aria-label=t(label)>{icon(name)}</a> }.into_any()
    };
    let heading = |title| view! { <h1>{t(title)}</h1> }.into_any();
    let (class, mut parts) = match title(link) {
        Some(title) => ("bar", vec![icon_link("back", ALL_GAMES, Link::default()), heading(title)]),
        None => {
            let Page { path, tab, .. } = &records::PAGE;
            (
                "bar home-bar",
                vec![icon("logo"), heading(APP_NAME), icon_link("records", tab.clone(), Link::to(path))],
            )
        }
    };
    if let Some(game) = router::game_of(link) {
        parts.push(tabs(game, link));
        parts.push(icon_button("help", HOW_TO_PLAY, || sheet::open(HOW_TO_PLAY, || help(game))));
    }
    parts.push(icon_button("settings", SETTINGS, || sheet::open(SETTINGS, settings)));
    view! { <header class=class>{parts}</header> }.into_any()
}

fn tabs(game: &'static Game, link: &Link) -> AnyView {
    let tab = |page: &'static Page| {
        let current = (page.path == link.path).then_some("page");
        view! { <a href=move || router::tab_link(page.path).to_string() aria-current=current>{t(page.tab.clone())}</a> }
    };
    view! { <nav class="tabs">{game.pages.iter().filter(|page| page.tab != Page::NO_TAB).map(tab).collect_view()}</nav> }.into_any()
}

const ALL_GAMES: Text = Text::new("All games", "全部游戏");
const SETTINGS: Text = Text::new("Settings", "设置");
const HOW_TO_PLAY: Text = Text::new("How to play", "玩法");

fn settings() -> AnyView {
    lazy::view(lazy!(settings, settings::view, fn() -> AnyView), Box::new(|view| view()))
}

fn help(game: &Game) -> AnyView {
    lazy::view(game.help, Box::new(|view| view(&Link::default()).ok().into_any()))
}

fn page(link: &Link) -> AnyView {
    if link.path.is_empty() {
        return home::view();
    }
    let Some(page) = router::page_of(link) else {
        let path = typed::excerpt(&link.path);
        return broken_link(link, text!("There is no page “{path}”.", "没有“{path}”这个页面。"));
    };
    let link = link.clone();
    lazy::view(page.view, Box::new(move |view| view(&link).unwrap_or_else(|fault| broken_link(&link, fault))))
}

fn broken_link(link: &Link, fault: Text) -> AnyView {
    let offer = match router::game_of(link) {
        Some(game) => {
            link_button(text!("Open {game}", "打开{game}", game = game.title), &Link::to(game.slug))
        }
        None => link_button(ALL_GAMES, &Link::default()),
    };
    dead_end(Text::new("This link doesn’t work", "这个链接打不开"), fault, offer)
}
