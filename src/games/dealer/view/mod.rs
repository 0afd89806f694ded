//! The dealer's pages.

mod ceremony;
mod faces;
mod hand;
mod help;
mod history;
mod lab;
mod options;
mod phone;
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
use crate::ui::prelude::*;
use crate::ui::{Game, Page, Picture};

pub static GAME: Game = Game {
    slug: "deal",
    title: Text::new("Dealer", "发牌器"),
    tagline: Text::new("Fair deals that anyone can check", "公平发牌，人人可验"),
    miniature,
    levels: None,
    picture: lazy!(records, |_| None, Picture),
    help: lazy!(more_deal, help::view),
    pages: &[
        Page { path: "deal", tab: Text::new("Deal", "发牌"), view: lazy!(play_deal, simple::view) },
        Page { path: Round::PATH, tab: Text::new("Table", "牌桌"), view: lazy!(more_deal, table::view) },
        Page { path: record::PATH, tab: Text::new("Check", "验证"), view: lazy!(more_deal, verify::view) },
        Page { path: lab::PATH, tab: Text::new("Lab", "实验室"), view: lazy!(more_deal, lab::view) },
        Page { path: ticket::PATH, tab: Page::NO_TAB, view: lazy!(more_deal, phone::view) },
    ],
};

fn miniature() -> AnyView {
    let cards = ["KC", "7D", "AS"].into_iter().filter_map(Card::parse).map(playing_card);
    view! { <div class="mini-deal">{cards.collect_view()}</div> }.into_any()
}
