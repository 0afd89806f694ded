//! The pages of 24.

mod cards;
mod choose;
mod help;
mod hint;
mod menu;
mod numbers;
mod pad;
mod play;
mod solve;
mod sprint;
mod worksheet;

use super::options::{Hands, Level};
use crate::ui::prelude::*;
use crate::ui::{Game, Page, Picture};

pub static GAME: Game = Game {
    slug: "24",
    title: Text::new("24", "巧算24点"),
    tagline: Text::new("Make 24 from four cards", "四张牌，凑出 24"),
    miniature,
    levels: Some(level),
    picture: lazy!(records, cards::of_save, Picture),
    help: lazy!(more_24, help::view),
    pages: &[
        Page { path: "24", tab: Text::new("Play", "游戏"), view: lazy!(play_24, play::view) },
        Page { path: solve::PATH, tab: Text::new("Solver", "求解"), view: lazy!(more_24, solve::view) },
        Page {
            path: sprint::PATH, tab: Text::new("Sprint", "限时赛"), view: lazy!(more_24, sprint::view)
        },
        Page {
            path: super::worksheet::PATH,
            tab: Text::new("Worksheet", "练习卷"),
            view: lazy!(more_24, worksheet::view),
        },
    ],
};

fn miniature() -> AnyView {
    let cards = ["3", "8", "8", "3"].map(|number| view! { <b>{number}</b> });
    view! { <div class="mini-24">{cards.into_iter().collect_view()}<i>{icon("divide")}</i></div> }.into_any()
}

fn level(slug: &str) -> Option<(usize, Text)> {
    let usual = Level::from_slug(slug).map(|level| (level as usize, level.name()));
    usual.or((slug == Hands::CHILDREN_LEVEL).then_some((Level::ALL.len(), choose::CHILDREN)))
}
