//! The records page: wins and times, and the care of all saves.

mod aside;
mod backup;

use super::prelude::*;
use super::words::duration;
use super::{Game, Page, saves, settings};
use crate::browser::{clock, storage};
use crate::games;
use crate::language::{counted, grouped, joined};
use crate::puzzle::Slot;
use crate::puzzle::daily::Days;
use crate::puzzle::records::{Category, Tally};

pub static PAGE: Page =
    Page { path: "records", tab: Text::new("Records", "战绩"), view: lazy!(records, view) };

pub fn streak(days: usize) -> Text {
    text!("{days}-day streak", "连续 {days} 天")
}

/// A level's place among those of its game, and its name.
pub fn level(game: &Game, level: &str) -> (usize, Text) {
    match level {
        Slot::DAILY_LEVEL => (0, Text::new("Daily", "每日一题")),
        Slot::LINKED_LEVEL => (usize::MAX - 1, Text::new("From a link", "自选题")),
        _ => game
            .levels
            .and_then(|name| name(level))
            .map_or((usize::MAX, Text::new("Other", "其他")), |(place, name)| (place + 1, name)),
    }
}

fn view(_: &Link) -> Result<AnyView, Text> {
    let stored = Trigger::new();
    saves::follow_other_tabs(move || stored.notify());
    // Only now is a damaged record set aside: one that comes later may be a newer version's, in use.
    saves::load::<Days>(Days::KEY);
    storage::keys()
        .iter()
        .filter(|key| Category::of_key(key).is_some())
        .for_each(|key| _ = saves::load::<Tally>(key));
    let changed = Callback::new(move |()| {
        settings::reload();
        stored.notify();
    });
    let records = live(move || {
        stored.track();
        let puzzles = games::ALL.into_iter().filter(|game| game.is_puzzle());
        [days()].into_iter().chain(puzzles.map(wins)).collect::<Vec<_>>().into_any()
    });
    let aside = live(move || {
        stored.track();
        aside::view(changed)
    });
    Ok(group("column records-page", vec![records, backup::view(changed), aside]))
}

fn days() -> AnyView {
    let days: Days = saves::peek(Days::KEY).unwrap_or_default();
    let run = |label, days| figure(label, t(counted(days, "day", "天")));
    let runs = vec![
        run(Text::new("Streak", "当前连续"), days.streak(clock::today())),
        run(Text::new("Longest", "最长连续"), days.longest_streak()),
    ];
    let rule = Text::new(
        "Win any one of a day’s three puzzles to keep the streak.",
        "每天的三道题里完成任意一道，就算连续。",
    );
    section(
        "panel",
        Text::new("Daily puzzles", "每日一题"),
        vec![group("figures", runs), paragraph("note", rule)],
    )
}

fn wins(game: &Game) -> AnyView {
    let keys = storage::keys();
    let mut categories = Vec::from_iter(
        keys.iter().filter_map(|key| Category::of_key(key)).filter(|category| category.game == game.slug),
    );
    categories.sort_by_key(|category| level(game, category.level).0);
    let row = |category: &Category| {
        let Tally { wins, best_ms, recent_ms } = saves::peek(&category.key())?;
        let recent = joined(recent_ms.iter().map(|ms| duration(ms / 1000)), " ");
        let cells = [grouped(wins as usize), duration(best_ms / 1000), recent].map(Text::plain);
        Some((level(game, category.level).1, cells.to_vec()))
    };
    let listed = |is_hinted, heading| {
        let rows = Vec::from_iter(
            categories.iter().filter(|category| category.is_hinted == is_hinted).filter_map(row),
        );
        let headings =
            [heading, Text::new("Wins", "次数"), Text::new("Best", "最快"), Text::new("Recent", "最近")];
        (!rows.is_empty()).then(|| table(&headings, rows))
    };
    let mut tables = Vec::from_iter(listed(false, Text::new("Unaided", "独立完成")));
    tables.extend(listed(true, Text::new("With hints", "用了提示")));
    if tables.is_empty() {
        tables.push(paragraph("note", Text::new("No wins yet.", "还没有战绩。")));
    }
    section("panel", game.title.clone(), tables)
}
