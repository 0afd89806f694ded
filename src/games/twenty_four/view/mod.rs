//! The pages of 24.

mod cards;
mod challenge;
mod choose;
mod course;
mod duel;
mod help;
mod hint;
mod latest;
mod lesson;
mod menu;
mod missed;
mod modes;
mod numbers;
mod pad;
mod play;
mod round;
mod series;
mod solve;
mod sprint;
mod won;
mod worksheet;

pub use cards::picture_of_save;

use super::options::{Hands, Level};
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: "24",
    title: Text::new("24", "巧算24点"),
    tagline: Text::new("Make 24 from four cards", "四张牌，凑出 24"),
    miniature: || Miniature().into_any(),
    levels: Some(level),
    dailies: super::daily::PARTS,
    time: words::whole_seconds,
    time_step_ms: 1000,
    pages: &[
        Page { path: "24", tab: Text::new("Play", "游戏"), code: lazy!(play_24, with_help(play::route)) },
        Page {
            path: modes::PATH,
            tab: Text::new("Modes", "模式"),
            code: lazy!(more_24, with_help(modes::route)),
        },
        Page { path: course::PATH, tab: Page::NO_TAB, code: lazy!(more_24, with_help(course::route)) },
        Page { path: round::PATH, tab: Page::NO_TAB, code: lazy!(more_24, with_help(round::route)) },
        Page { path: sprint::PATH, tab: Page::NO_TAB, code: lazy!(more_24, with_help(sprint::route)) },
        Page { path: duel::PATH, tab: Page::NO_TAB, code: lazy!(more_24, with_help(duel::route)) },
        Page { path: missed::PATH, tab: Page::NO_TAB, code: lazy!(more_24, with_help(missed::route)) },
        Page {
            path: super::challenge::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_24, with_help(challenge::route)),
        },
        Page {
            path: solve::PATH,
            tab: Text::new("Solver", "求解"),
            code: lazy!(more_24, with_help(solve::route)),
        },
        Page {
            path: super::worksheet::PATH,
            tab: Text::new("Worksheet", "练习卷"),
            code: lazy!(more_24, with_help(worksheet::route)),
        },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

const TARGET: Text = Text::new("Target", "目标");
const MAKE: Text = Text::new("Make", "目标");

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
    usual.or((slug == Hands::CHILDREN_LEVEL).then_some((Level::ALL.len(), choose::CHILDREN)))
}
