//! The home page: games to continue, a card for each game, and today's puzzles.

use std::cell::Cell;

use super::prelude::*;
use super::words::duration;
use super::{Game, records, router, saves};
use crate::app::unfinished::{self, Kind, Unfinished};
use crate::browser::clock;
use crate::games::{self, twenty_four::sprint};
use crate::language::counted;
use crate::puzzle::results::{self, Outcome};
use crate::puzzle::{Origin, Progress, library};

/// One row of them.
const LATEST_SHOWN: usize = 3;

/// What tells an unfinished game from the others of its kind.
pub fn note(game: &Game, unfinished: &Unfinished) -> Text {
    let (what, how_far) = match &unfinished.kind {
        Kind::Table => return Text::new("At the table", "牌桌"),
        Kind::ScannedHand { cards_left } => {
            (Text::new("My hand", "我的手牌"), counted(*cards_left, "card", "张"))
        }
        Kind::Game(saved) if saved.origin == Origin::Sprint => {
            let seconds_left = (sprint::MINUTES * 60).saturating_sub(saved.elapsed_ms / 1000);
            (Text::new("Sprint", "限时赛"), Text::plain(duration(seconds_left)))
        }
        Kind::Game(saved) => {
            let what = match saved.origin {
                Origin::Daily(date) => date.name(),
                _ => records::level(game, &saved.level).1,
            };
            (what, Text::plain(duration(saved.elapsed_ms / 1000)))
        }
    };
    text!("{what} · {how_far}", "{what} · {how_far}", what = what, how_far = how_far)
}

pub fn view() -> AnyView {
    // The app may be left open overnight, or played in another tab.
    let saves_and_day = Trigger::new();
    saves::follow_other_tabs(move || saves_and_day.notify());
    let day = Cell::new(saves::device().clock().today());
    clock::every(1000, move || {
        if day.replace(saves::device().clock().today()) != day.get() {
            saves_and_day.notify();
        }
    });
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
    let device = saves::device();
    let mut all = unfinished::all(&device);
    let count = all.len();
    if count == 0 {
        return ().into_any();
    }
    // Today's puzzles have a place of their own.
    let is_todays = |game: &Unfinished| matches!(&game.kind, Kind::Game(saved) if saved.origin.day() == Some(device.clock().today()));
    all.retain(|game| !is_todays(game));
    let shortcut = |unfinished: &Unfinished| {
        let game = router::game_of(&unfinished.link)?;
        Some(shortcut(game, &unfinished.link, note(game, unfinished), false))
    };
    let latest = unfinished::take_latest(&mut all, LATEST_SHOWN).iter().filter_map(shortcut).collect();
    let label = text!("All unfinished ({count})", "查看全部（{count}）");
    let list = link_view("to-all", label, &Link::to(super::unfinished::PAGE.path));
    section("shortcuts", Text::new("Continue", "继续"), vec![list, group("", latest)])
}

fn today() -> AnyView {
    let device = saves::device();
    let date = device.clock().today();
    let daily = |game: &Game| {
        let saved = library::furthest(&device, game.slug, &Origin::Daily(date));
        let (progress, elapsed_ms) = match results::daily_time(&device, game.slug, date, Outcome::Won) {
            Some(elapsed_ms) => (Progress::Finished, elapsed_ms),
            // A win under version 1 has no entry in the log, only its save.
            None => saved.map_or((Progress::Untouched, 0), |saved| (saved.progress, saved.elapsed_ms)),
        };
        let note = match progress {
            Progress::Finished => {
                text!("Won, {time}", "完成 {time}", time = Text::plain(duration(elapsed_ms / 1000)))
            }
            Progress::Unfinished => Text::new("Continue", "继续"),
            Progress::Untouched => Text::new("Play", "开始"),
        };
        shortcut(game, &Link::to(game.slug).with("daily", "today"), note, progress == Progress::Finished)
    };
    let puzzles = games::ALL.into_iter().filter(|game| game.is_puzzle()).map(daily).collect();
    let streak = Some(results::days(&device).streak(date)).filter(|&days| days > 0);
    let streak = streak.map(|days| paragraph("streak", records::streak(days))).into_any();
    section(
        "shortcuts today",
        text!("Daily puzzles · {date}", "每日一题 · {date}", date = date.name()),
        vec![streak, group("", puzzles)],
    )
}
