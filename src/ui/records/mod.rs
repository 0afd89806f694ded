//! The records page: wins and times, and the care of all saves.

mod aside;
mod backup;
mod storage;

use super::prelude::*;
use super::words::duration;
use super::{Game, Page, saves, settings};
use crate::app::stored;
use crate::games;
use crate::games::twenty_four::sprint;
use crate::language::{counted, grouped, joined};
use crate::puzzle::library::{DAILY_LEVEL, LINKED_LEVEL};
use crate::puzzle::results::{self, Log, Standing, Tally};

pub static PAGE: Page =
    Page { path: "records", tab: Text::new("Records", "战绩"), view: lazy!(records, view) };

pub fn streak(days: usize) -> Text {
    text!("{days}-day streak", "连续 {days} 天")
}

/// A level's place among those of its game, and its name.
pub fn level(game: &Game, level: &str) -> (usize, Text) {
    match level {
        DAILY_LEVEL => (0, Text::new("Daily", "每日一题")),
        LINKED_LEVEL => (usize::MAX - 1, Text::new("From a link", "来自链接")),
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
    stored::tidy(&saves::device());
    let changed = Callback::new(move |()| {
        settings::reload();
        stored.notify();
    });
    let records = live(move || {
        stored.track();
        let log = Log::of(&saves::device());
        let standings = log.standings();
        let mut panels = vec![days()];
        panels.extend(
            games::ALL.into_iter().filter(|game| game.is_puzzle()).map(|game| wins(game, &standings)),
        );
        if log.damaged > 0 {
            let lines = counted(log.damaged, "damaged line", "条损坏的记录");
            let note =
                text!("These figures leave out {lines} of the log.", "以上数字不含 {lines}。", lines = lines);
            panels.push(Message::problem(note).view());
        }
        panels.into_any()
    });
    let aside = live(move || {
        stored.track();
        aside::view(changed)
    });
    Ok(group("column records-page", vec![records, backup::view(changed), aside, storage::button(changed)]))
}

fn days() -> AnyView {
    let days = results::days(&saves::device());
    let run = |label, days| figure(label, t(counted(days, "day", "天")));
    let runs = vec![
        run(Text::new("Streak", "当前连续"), days.streak(saves::device().clock().today())),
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

fn wins(game: &Game, standings: &[Standing]) -> AnyView {
    let is_listed = |standing: &&Standing| {
        standing.game == game.slug && !standing.level.starts_with(sprint::LEVEL_PREFIX)
    };
    let mut standings = Vec::from_iter(standings.iter().filter(is_listed));
    standings.sort_by_key(|standing| (level(game, &standing.level).0, &standing.level));
    let row = |standing: &Standing, Tally { wins, best_ms, recent_ms }: &Tally| {
        let recent = joined(recent_ms.iter().rev().map(|ms| duration(ms / 1000)), " ");
        // Version 1 kept a best for each goal of the sliding puzzle, but counted the wins by size alone.
        let wins = if *wins == 0 { "–".to_owned() } else { grouped(*wins as usize) };
        let cells = [wins, duration((*best_ms)? / 1000), recent].map(Text::plain);
        Some((level(game, &standing.level).1, cells.to_vec()))
    };
    let listed = |tally: fn(&Standing) -> &Tally, heading| {
        let rows = Vec::from_iter(standings.iter().filter_map(|standing| row(standing, tally(standing))));
        let headings =
            [heading, Text::new("Wins", "次数"), Text::new("Best", "最快"), Text::new("Recent", "最近")];
        (!rows.is_empty()).then(|| table(&headings, rows))
    };
    let mut tables = Vec::from_iter(listed(|standing| &standing.unaided, Text::new("Unaided", "独立完成")));
    tables.extend(listed(|standing| &standing.helped, Text::new("With help", "借助提示")));
    if tables.is_empty() {
        tables.push(paragraph("note", Text::new("No wins yet.", "还没有战绩。")));
    }
    section("panel", game.title.clone(), tables)
}
