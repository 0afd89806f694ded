//! The frame: header, tabs and the page that the address names.

use super::prelude::*;
use super::words::say;
use super::{Game, Page, home, notices, router, settings, sheet};
use crate::browser::{document, events, location};
use crate::typed;

const APP_NAME: Text = Text::new("Puzzlebox", "巧思盒");

pub fn shell() -> impl IntoView {
    let read_address = || {
        let link = location::current();
        link.language().inspect(|&language| settings::speak(language));
        link
    };
    let link = RwSignal::new(read_address());
    events::on_window("hashchange", move || {
        sheet::close();
        notices::announce(Text::default());
        link.set(read_address());
        request_animation_frame(|| {
            document::focus("main");
            document::scroll_to_top();
        });
    });
    settings::apply_to_document();
    let game = move || link.with(router::game_of);
    effect(move || {
        let titled =
            |game: &Game| text!("{game} · {app}", "{game} · {app}", game = game.title, app = APP_NAME);
        document::set_title(&say(&game().map_or(APP_NAME, titled)));
    });
    let frame = renewed(move || {
        let link = link.get();
        untrack(|| (header(&link), view! { <main tabindex="-1">{page(&link)}</main> }).into_any())
    });
    view! {
        <div class="app" data-game=move || game().map(|game| game.slug)>
            {frame}
            {sheet::view()}
            {notices::view()}
        </div>
    }
}

fn header(link: &Link) -> AnyView {
    let settings = icon_button("settings", SETTINGS, || sheet::open(SETTINGS, settings::view));
    let Some(game) = router::game_of(link) else {
        return view! { <header class="bar home-bar">{icon("logo")}<h1>{t(APP_NAME)}</h1>{settings}</header> }.into_any();
    };
    let tab = |page: &'static Page| {
        let current = (page.path == link.path).then_some("page");
        view! { <a href=move || router::tab_link(page.path).to_string() aria-current=current>{t(page.tab.clone())}</a> }
    };
    let tabs = (game.pages.len() > 1)
        .then(|| view! { <nav class="tabs">{game.pages.iter().filter(|page| page.tab != Page::NO_TAB).map(tab).collect_view()}</nav> });
    view! {
        <header class="bar">
            <a class="icon-button" href="#/" aria-label=t(Text::new("All games", "全部游戏"))>{icon("back")}</a>
            <h1>{t(game.title.clone())}</h1>
            {tabs}
            {icon_button("help", HOW_TO_PLAY, || sheet::open(HOW_TO_PLAY, || help(game)))}
            {settings}
        </header>
    }
    .into_any()
}

const SETTINGS: Text = Text::new("Settings", "设置");
const HOW_TO_PLAY: Text = Text::new("How to play", "玩法");

fn help(game: &'static Game) -> AnyView {
    let key = |(keys, effect): &(Text, Text)| view! { <dt><kbd>{t(keys.clone())}</kbd></dt><dd>{t(effect.clone())}</dd> };
    view! {
        {game.help.iter().map(|text| paragraph("", text.clone())).collect_view()}
        <section class="keyboard-help">
            <h3>{t(Text::new("Keyboard", "键盘"))}</h3>
            <dl class="keys">{game.keys.iter().map(key).collect_view()}</dl>
        </section>
    }
    .into_any()
}

fn page(link: &Link) -> AnyView {
    if link.path.is_empty() {
        return home::view();
    }
    let path = typed::excerpt(&link.path);
    let page =
        router::page_of(link).ok_or_else(|| text!("There is no page “{path}”.", "没有“{path}”这个页面。"));
    page.and_then(|page| (page.view)(link)).unwrap_or_else(|fault| broken_link(link, fault))
}

fn broken_link(link: &Link, fault: Text) -> AnyView {
    let offer = match router::game_of(link) {
        Some(game) => {
            link_button(text!("Open {game}", "打开{game}", game = game.title), &Link::to(game.slug))
        }
        None => link_button(Text::new("All games", "全部游戏"), &Link::default()),
    };
    view! {
        <section class="column broken-link">
            {icon("warning")}
            <h2>{t(Text::new("This link doesn’t work", "这个链接打不开"))}</h2>
            {paragraph("", fault)}
            {offer}
        </section>
    }
    .into_any()
}
