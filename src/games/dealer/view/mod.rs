//! The dealer's pages.

mod help;
pub mod settings;

use super::phone::ticket;
use super::sealing::record;
use super::table::round::Round;
use super::{evening, lab, phone, sealing, simple, table};
use crate::cards::Card;
use crate::saves::LastLink;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;
use crate::ui::saves;

pub static GAME: Game = Game {
    slug: "deal",
    puzzle: None,
    title: Text::new("Dealer", "发牌器"),
    tagline: Text::new("Fair deals, and the evening’s score", "公平发牌，还能记分"),
    miniature: || Miniature().into_any(),
    levels: None,
    dailies: &[],
    daily_needs_worker: false,
    series: &[],
    pages: &[
        Page {
            path: "deal",
            tab: Text::new("Deal", "发牌"),
            code: lazy!(play_deal, with_help(|link| as_tab(link, simple::view::route))),
        },
        Page {
            path: lab::view::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_deal, with_help(lab::view::route)),
        },
        Page {
            path: Round::PATH,
            tab: Text::new("Table", "牌桌"),
            code: lazy!(more_deal, with_help(|link| as_tab(link, table::view::route))),
        },
        Page { path: ticket::PATH, tab: Page::NO_TAB, code: lazy!(more_deal, with_help(phone::view::route)) },
        Page {
            path: record::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_deal, with_help(sealing::view::verify::route)),
        },
        Page {
            path: super::evening::PATH,
            tab: Text::new("Scores", "记分"),
            code: lazy!(more_deal, with_help(|link| as_tab(link, evening::view::route))),
        },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

/// A family that only keeps scores should not pass the simple deal every night.
fn as_tab(link: &Link, route: Route) -> Result<AnyView, Text> {
    LastLink::note_tab(&saves::device(), GAME.slug, &link.path);
    route(link)
}

#[component]
fn Miniature() -> impl IntoView {
    let cards =
        ["KC", "7D", "AS"].into_iter().filter_map(Card::parse).map(|card| view! { <PlayingCard card /> });
    view! { <div class="mini-deal">{cards.collect_view()}</div> }
}
