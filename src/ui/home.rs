//! The home page: games to continue, a card for each game, and today's puzzles.

use super::prelude::*;
use super::words::duration;
use super::{Game, records, saves};
use crate::browser::clock;
use crate::date::Date;
use crate::games;
use crate::puzzle::daily::Days;
use crate::puzzle::{Slot, Visit};

pub struct Unfinished {
    pub link: Link,
    pub note: Text,
}

/// For any puzzle. Today's has a place of its own.
pub fn unfinished_puzzles(game: &Game) -> Vec<Unfinished> {
    let todays = Slot::Daily(clock::today()).key(game.slug);
    let unfinished = |Visit { link, key }| {
        let saved = saves::glance(&key).filter(|saved| saved.is_unfinished() && key != todays)?;
        let level =
            Slot::date_of(&key, game.slug).map_or_else(|| records::level(game, &saved.level).1, Date::name);
        let time = duration(saved.elapsed_ms / 1000);
        Some(Unfinished { link, note: text!("{level} · {time}", "{level} · {time}", level = level) })
    };
    saves::at_hand(game.slug).into_iter().filter_map(unfinished).collect()
}

pub fn view() -> AnyView {
    // The app may have been in the background overnight, or played in another tab.
    let saves_and_day = Trigger::new();
    saves::follow_other_tabs(move || saves_and_day.notify());
    let current = move |view: fn() -> AnyView| {
        live(move || {
            saves_and_day.track();
            view()
        })
    };
    let lead = Text::new(
        "Four classic games, with solvers that show their reasoning.",
        "四款经典游戏，不只给答案，还讲思路。",
    );
    let cards = group("game-cards", games::ALL.into_iter().map(card).collect());
    group("home", vec![paragraph("lead", lead), current(to_continue), cards, current(today)])
}

fn card(game: &Game) -> AnyView {
    view! {
        <a class="game-card" data-game=game.slug href=Link::to(game.slug).to_string()>
            <div class="miniature" aria-hidden="true">{(game.miniature)()}</div>
            <h2>{t(game.title.clone())}</h2>
            {paragraph("", game.tagline.clone())}
        </a>
    }
    .into_any()
}

fn shortcut(game: &Game, link: &Link, note: Text, is_won: bool) -> AnyView {
    view! {
        <a class="shortcut" data-game=game.slug href=link.to_string()>
            <b>{t(game.title.clone())}</b>
            <small>{is_won.then(|| icon("check"))}{t(note)}</small>
        </a>
    }
    .into_any()
}

fn to_continue() -> AnyView {
    let shortcuts = |game: &'static Game| {
        (game.unfinished)(game)
            .into_iter()
            .map(|Unfinished { link, note }| shortcut(game, &link, note, false))
    };
    let shortcuts: Vec<_> = games::ALL.into_iter().flat_map(shortcuts).collect();
    let is_any = !shortcuts.is_empty();
    is_any.then(|| section("shortcuts", Text::new("Continue", "继续"), vec![group("", shortcuts)])).into_any()
}

fn today() -> AnyView {
    let date = clock::today();
    let daily = |game: &Game| {
        let saved = saves::glance(&Slot::Daily(date).key(game.slug)).unwrap_or_default();
        let time = duration(saved.elapsed_ms / 1000);
        let note = match (saved.is_won, saved.is_started) {
            (true, _) => text!("Won, {time}", "完成 {time}"),
            (_, true) => Text::new("Continue", "继续"),
            _ => Text::new("Play", "开始"),
        };
        shortcut(game, &Link::to(game.slug).with("daily", "today"), note, saved.is_won)
    };
    let puzzles = games::ALL.into_iter().filter(|game| game.is_puzzle()).map(daily).collect();
    let streak = saves::peek(Days::KEY).map(|days: Days| days.streak(date)).filter(|&days| days > 0);
    let streak = streak.map(|days| paragraph("streak", records::streak(days))).into_any();
    section(
        "shortcuts today",
        text!("Daily puzzles · {date}", "每日一题 · {date}", date = date.name()),
        vec![streak, group("", puzzles)],
    )
}
