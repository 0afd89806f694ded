//! The pages of Dou Dizhu.

mod help;
pub mod records;

use super::endgame::position;
use super::endgame::puzzles::Difficulty;
use super::play::records::{PREFIX, TOGETHER};
use super::play::{SLUG, links};
use super::player::Level;
use super::{endgame, learn, play, solve, text};
use crate::puzzle::daily::DailyPart;
use crate::ui::game::{Game, Page, PageCode, Route};
use crate::ui::prelude::*;

pub static GAME: Game = Game {
    slug: SLUG,
    puzzle: Some(position::PATH),
    title: Text::new("Dou Dizhu", "斗地主"),
    tagline: Text::new("Cards, with a coach", "人机对战，教练复盘"),
    miniature: || sketch("mini-landlord", "2 2 A K"),
    levels: Some(level),
    dailies: &[DailyPart { number: 0, name: Text::new("Endgame", "残局") }],
    daily_needs_worker: false,
    series: &[],
    pages: &[
        Page { path: SLUG, tab: Page::PLAY, code: lazy!(play_landlord, with_help(play::view::route)) },
        Page {
            path: links::REVIEW_PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_landlord, with_help(play::view::review::route)),
        },
        Page {
            path: learn::course::PATH,
            tab: Page::LEARN,
            code: lazy!(more_landlord, with_help(learn::view::route)),
        },
        Page {
            path: position::PATH,
            tab: Page::NO_TAB,
            code: lazy!(more_landlord, with_help(endgame::view::route)),
        },
        Page {
            path: solve::PATH,
            tab: Page::SOLVE,
            code: lazy!(more_landlord, with_help(solve::view::route)),
        },
    ],
};

fn with_help(route: Route) -> PageCode {
    PageCode { route, help: Some(|| help::Help().into_any()) }
}

/// Of an endgame, or of a deal that is under way.
fn level(level: &str) -> Option<(usize, Text)> {
    match level.strip_prefix(PREFIX) {
        Some(TOGETHER) => Some((0, Text::new("Together", "多人"))),
        Some(level) => Some((0, text::level(Level::from_slug(level)?))),
        None => {
            Difficulty::from_slug(level).map(|level| (level as usize, text::ENDGAMES.dotted(&level.name())))
        }
    }
}
