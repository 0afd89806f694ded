//! The bar at the top of every page.

use super::{APP_NAME, games, records, routes, settings};
use crate::ui::game::{Drawing, Game, Page};
use crate::ui::prelude::*;

const HOW_TO_PLAY: Text = Text::new("How to play", "玩法");

/// "How to play", once it has come with the code of a game's page.
#[derive(Clone, Copy)]
pub struct PageHelp(pub RwSignal<Option<Drawing>>);

/// The button of the present player, once it has come with the code of home.
#[derive(Clone, Copy)]
pub struct HomeCorner(pub RwSignal<Option<Drawing>>);

#[component]
pub fn Header(link: Link) -> impl IntoView {
    let (sheets, PageHelp(help)) = (use_sheets(), expect_context());
    let HomeCorner(corner) = expect_context();
    let open_help = move || {
        if let Some(help) = help.get_untracked() {
            sheets.open(HOW_TO_PLAY, help);
        }
    };
    let title = routes::title_of(&link);
    let class = if title.is_some() { "bar" } else { "bar home-bar" };
    let (router, is_settings) = (use_router(), link.path == settings::PATH);
    let (label, to) = match router.previous().filter(|_| is_settings) {
        Some(previous) => (Text::new("Go back", "返回"), previous),
        None => (words::ALL_GAMES, Link::default()),
    };
    let name = match title {
        Some(title) => view! {
            <IconLink icon=Icon::Back label to />
            <h1>{t(title)}</h1>
        }
        .into_any(),
        None => view! {
            <IconImage icon=Icon::Logo />
            <h1>{t(APP_NAME)}</h1>
            {move || corner.get().map(|draw| draw())}
            <IconLink icon=Icon::Records label=records::TITLE to=Link::to(records::PATH) />
        }
        .into_any(),
    };
    let of_game = games::of_link(&link).map(|game| {
        view! {
            <Tabs game current_path=link.path />
            <IconButton
                icon=Icon::Help
                label=HOW_TO_PLAY
                enabled=move || help.read().is_some()
                on_press=open_help
            />
        }
    });
    let open_settings = move || {
        // On the way back, a link's language would overrule the one that is chosen there.
        router.rewrite(&router.current().without("lang"));
        router.open(&Link::to(settings::PATH));
    };
    let settings = (!is_settings)
        .then(|| view! { <IconButton icon=Icon::Settings label=settings::TITLE on_press=open_settings /> });
    view! { <header class=class>{name} {of_game} {settings}</header> }
}

#[component]
fn IconLink(icon: Icon, label: Text, to: Link) -> impl IntoView {
    view! {
        <a class="icon-button" href=to.to_string() aria-label=t(label)>
            <IconImage icon />
        </a>
    }
}

#[component]
fn Tabs(game: &'static Game, current_path: String) -> impl IntoView {
    let router = use_router();
    let has_tab = |page: &&Page| page.tab != Page::NO_TAB;
    let up_to_current = game.pages.iter().rev().skip_while(|page| page.path != current_path);
    let current_tab = up_to_current.filter(has_tab).map(|page| page.path).next();
    let tab = |page: &'static Page| {
        let current = (Some(page.path) == current_tab).then_some("page");
        view! {
            <a href=move || router.tab_link(page.path).to_string() aria-current=current>
                {t(page.tab.clone())}
            </a>
        }
    };
    let tabs = game.pages.iter().filter(has_tab).map(tab).collect_view();
    view! { <nav class="tabs">{tabs}</nav> }
}
