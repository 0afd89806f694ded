//! Which page a link opens.

use super::daily::making::WithDailyMade;
use super::family::{players, today, week};
use super::header::PageHelp;
use super::{daily, games, home, records, settings, storage, unfinished, upgrade};
use crate::puzzle::daily::{Daily, kept};
use crate::typed;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::lazy::{Loader, when_loaded};
use crate::ui::prelude::*;
use crate::ui::{dailies, saves, ten_minutes};

static OWN_PAGES: [Page; 9] = [
    Page { path: home::PATH, tab: Page::NO_TAB, code: lazy!(home, without_help(home::route)) },
    Page { path: dailies::PATH, tab: dailies::TITLE, code: lazy!(calendar, without_help(daily::route)) },
    Page { path: settings::PATH, tab: settings::TITLE, code: lazy!(settings, without_help(settings::route)) },
    Page { path: players::PATH, tab: players::TITLE, code: lazy!(family, without_help(players::route)) },
    Page {
        path: ten_minutes::PATH,
        tab: ten_minutes::TITLE,
        code: lazy!(family, without_help(today::route)),
    },
    Page { path: week::PATH, tab: week::TITLE, code: lazy!(family, without_help(week::route)) },
    Page { path: storage::PATH, tab: storage::TITLE, code: lazy!(records, without_help(storage::route)) },
    Page { path: records::PATH, tab: records::TITLE, code: lazy!(records, without_help(records::route)) },
    Page {
        path: unfinished::PATH,
        tab: Text::new("Unfinished games", "未完成的对局"),
        code: lazy!(records, without_help(unfinished::route)),
    },
];

const UPGRADE: Loader = lazy!(records, without_help(upgrade::route));

fn without_help(route: Route) -> PageCode {
    PageCode { route, help: None }
}

fn page_of(link: &Link) -> Option<&'static Page> {
    let pages = games::of_link(link).map_or(&OWN_PAGES[..], |game| game.pages);
    pages.iter().find(|page| page.path == link.path)
}

/// The page itself tells of a failure.
pub async fn load_code(link: &Link) {
    if let Some(page) = page_of(link) {
        _ = (page.code)().await;
    }
}

/// Home has none.
pub fn title_of(link: &Link) -> Option<Text> {
    match games::of_link(link) {
        Some(game) => Some(game.title.clone()),
        None => page_of(link).filter(|page| page.path != home::PATH).map(|page| page.tab.clone()),
    }
}

#[component]
pub fn RoutedPage(link: Link) -> impl IntoView {
    if crate::app::upgrade::is_needed(&saves::device()) {
        when_loaded(UPGRADE, move |code| page_view(code, &link))
    } else {
        view! { <LinkedPage link /> }.into_any()
    }
}

#[component]
pub fn LinkedPage(link: Link) -> impl IntoView {
    let PageHelp(help) = expect_context();
    let game = games::of_link(&link);
    let Some(page) = page_of(&link) else {
        let path = typed::excerpt(&link.path);
        let fault = text!("There is no page “{path}”.", "没有“{path}”这个页面。");
        return view! { <BrokenLink game fault /> }.into_any();
    };
    when_loaded(page.code, move |code| {
        help.set(code.help);
        let unmade = game.and_then(|game| daily_to_make(game, &link));
        let link = link.clone();
        let show = move || page_view(code, &link);
        match game.zip(unmade) {
            Some((game, wanted)) => view! { <WithDailyMade game wanted page=show /> }.into_any(),
            None => show(),
        }
    })
}

fn page_view(code: PageCode, link: &Link) -> AnyView {
    let game = games::of_link(link);
    (code.route)(link).unwrap_or_else(|fault| view! { <BrokenLink game fault /> }.into_any())
}

/// The daily that the link opens, if the worker must make it and has not yet.
fn daily_to_make(game: &Game, link: &Link) -> Option<Daily> {
    // The game's own page says what is wrong with a date.
    let wanted = dailies::daily_in(link).ok().flatten().filter(|_| link.path == game.puzzle_slug())?;
    let needs_worker = wanted.part != 0 || game.daily_needs_worker;
    (needs_worker && kept(&saves::device(), game.puzzle_slug(), wanted).is_none()).then_some(wanted)
}

#[component]
pub fn BrokenLink(game: Option<&'static Game>, fault: Text) -> impl IntoView {
    let (label, to) = match game {
        Some(game) => (text!("Open {game}", "打开{game}", game = game.title), Link::to(game.slug)),
        None => (words::ALL_GAMES, Link::default()),
    };
    view! {
        <DeadEnd title=Text::new("This link doesn’t work", "这个链接打不开") cause=fault>
            <LinkButton kind=ButtonKind::Primary label to />
        </DeadEnd>
    }
}
