//! The dealer's pages.

mod help;

use super::phone::ticket;
use super::sealing::record;
use super::table::round::Round;
use super::{evening, lab, phone, sealing, simple, table};
use crate::cards::Card;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "deal",
    title: Text::new("Dealer", "发牌器"),
    tagline: Text::new("Fair deals that anyone can check", "公平发牌，人人可验"),
    miniature: || Miniature().into_any(),
    levels: None,
    dailies: &[],
    series: &[],
    time: words::whole_seconds,
    time_step_ms: 1000,
    pages: &[
        Page {
            path: "deal",
            tab: Text::new("Deal", "发牌"),
            code: lazy!(play_deal, with_help(simple::view::route)),
        },
        Page {
            path: Round::PATH,
            tab: Text::new("Table", "牌桌"),
            code: lazy!(more_deal, with_help(table::view::route)),
        },
        Page { path: ticket::PATH, tab: Page::NO_TAB, code: lazy!(more_deal, with_help(phone::view::route)) },
        Page {
            path: record::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_deal, with_help(sealing::view::verify::route)),
        },
        Page {
            path: lab::view::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_deal, with_help(lab::view::route)),
        },
        Page {
            path: super::evening::PATH,
            tab: Text::new("Scores", "记分"),
            code: lazy!(more_deal, with_help(evening::view::route)),
        },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

#[component]
fn Miniature() -> impl IntoView {
    let cards =
        ["KC", "7D", "AS"].into_iter().filter_map(Card::parse).map(|card| view! { <PlayingCard card /> });
    view! { <div class="mini-deal">{cards.collect_view()}</div> }
}
