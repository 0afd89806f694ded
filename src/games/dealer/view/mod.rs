//! The dealer's pages.

mod ceremony;
mod choosing;
mod extras;
mod faces;
mod felt;
mod gift;
mod hand;
mod help;
mod history;
mod lab;
mod names;
mod options;
mod own_hand;
mod phone;
mod prompt;
mod score;
mod seat;
mod set_up;
mod share;
mod simple;
mod swaps;
mod table;
mod verify;

use super::round::Round;
use super::{record, ticket};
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
    time: words::whole_seconds,
    time_step_ms: 1000,
    pages: &[
        Page {
            path: "deal",
            tab: Text::new("Deal", "发牌"),
            code: lazy!(play_deal, with_help(simple::route)),
        },
        Page {
            path: Round::PATH,
            tab: Text::new("Table", "牌桌"),
            code: lazy!(more_deal, with_help(table::route)),
        },
        Page { path: ticket::PATH, tab: Page::NO_TAB, code: lazy!(more_deal, with_help(phone::route)) },
        Page { path: record::PATH, tab: Page::NO_TAB, code: lazy!(more_deal, with_help(verify::route)) },
        Page { path: lab::PATH, tab: Page::NO_TAB, code: lazy!(more_deal, with_help(lab::route)) },
        Page {
            path: super::score::PATH,
            tab: Text::new("Scores", "记分"),
            code: lazy!(more_deal, with_help(score::route)),
        },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

const BOARD: Text = Text::new("Board", "公共牌");
const KITTY: Text = Text::new("Kitty", "底牌");
const SCORE: Text = Text::new("Score", "记分");
const CHECK: Text = Text::new("Check a deal", "验证牌局");
const LAB: Text = Text::new("Shuffle lab", "洗牌实验室");

#[component]
fn Miniature() -> impl IntoView {
    let cards =
        ["KC", "7D", "AS"].into_iter().filter_map(Card::parse).map(|card| view! { <PlayingCard card /> });
    view! { <div class="mini-deal">{cards.collect_view()}</div> }
}
