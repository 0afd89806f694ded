//! The pages of 24.

mod help;
pub mod settings;

pub use hand::view::cards::picture_of_save;

use super::options::{Hands, Level};
use super::{duel, hand, learn, play, print, series, solve};
use crate::puzzle::Playable;
use crate::ui::game::{Game, Page, PageCode, Route, SeriesKind};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "24",
    puzzle: Some("24"),
    title: Text::new("24", "巧算24点"),
    tagline: Text::new("Make 24 from four cards", "四张牌，凑出 24"),
    miniature: || Miniature().into_any(),
    levels: Some(level),
    dailies: super::generate::daily::PARTS,
    daily_needs_worker: false,
    series: &[
        SeriesKind {
            origin: series::sprint::ORIGIN,
            name: series::view::sprint::TITLE,
            time_limit_ms: series::sprint::Sprint::TIME_LIMIT_MS,
        },
        SeriesKind { origin: series::round::ORIGIN, name: Text::new("Round", "题组"), time_limit_ms: None },
        SeriesKind { origin: duel::ORIGIN, name: duel::view::TITLE, time_limit_ms: None },
    ],
    pages: &[
        Page { path: "24", tab: Page::PLAY, code: lazy!(play_24, with_help(play::view::route)) },
        Page { path: "24/modes", tab: Page::NO_TAB, code: lazy!(more_24, with_help(to_play)) },
        Page {
            path: series::view::sprint::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(series::view::sprint::route)),
        },
        Page {
            path: duel::view::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(duel::view::route)),
        },
        Page {
            path: series::challenge::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(series::view::challenge::route)),
        },
        Page {
            path: learn::view::course::PATH,
            tab: Page::LEARN,
            code: lazy!(more_24, with_help(learn::view::course::route)),
        },
        Page {
            path: series::view::round::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(series::view::round::route)),
        },
        Page {
            path: learn::view::missed::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(learn::view::missed::route)),
        },
        Page {
            path: solve::view::PATH,
            tab: Page::SOLVE,
            code: lazy!(more_24, with_help(solve::view::route)),
        },
        Page { path: print::PATH, tab: Page::PRINT, code: lazy!(more_24, with_help(print::view::route)) },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

/// For the link to what is now chosen from Play.
fn to_play(link: &Link) -> Result<AnyView, Text> {
    use_router().redirect(&link.clone().leading_to(GAME.slug));
    Ok(().into_any())
}

pub const TARGET: Text = Text::new("Target", "目标");
pub const MAKE: Text = Text::new("Make", "目标");

#[component]
fn Miniature() -> impl IntoView {
    let cards = ["3", "8", "8", "3"].into_iter().map(|number| view! { <b>{number}</b> });
    view! {
        <div class="mini-24">
            {cards.collect_view()}<i>
                <IconImage icon=Icon::Divide />
            </i>
        </div>
    }
}

fn level(slug: &str) -> Option<(usize, Text)> {
    let usual = Level::from_slug(slug).map(|level| (level as usize, level.name()));
    usual.or((slug == Hands::CHILDREN_LEVEL).then_some((Level::ALL.len(), Text::new("Children", "儿童"))))
}
