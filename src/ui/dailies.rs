//! The daily puzzles as links and words, for home, the calendar and the win panel.

use super::game::Game;
use super::prelude::*;
use super::saves;
use crate::browser::clock;
use crate::date::Date;
use crate::puzzle::daily::{DAILY, Daily, PART};
use crate::puzzle::day::{self, Played};
use crate::puzzle::results;
use crate::typed;

pub const PATH: &str = "daily";
pub const DATE: &str = "date";
pub const TITLE: Text = Text::new("Daily puzzles", "每日一题");

/// The page of that day, with its month's calendar.
pub fn day_link(date: Date) -> Link {
    Link::to(PATH).with(DATE, date)
}

/// Today's date. It notifies at midnight, since the app may be left open overnight, and when another tab may have played.
pub fn today() -> ReadSignal<Date> {
    let now = || saves::device().clock().today();
    let (today, set_today) = signal(now());
    saves::follow_other_tabs(move || set_today.set(now()));
    clock::every(1000, move || {
        if today.get_untracked() != now() {
            set_today.set(now());
        }
    });
    today
}

pub fn read_date(written: &str) -> Result<Date, Text> {
    if written == "today" {
        return Ok(saves::device().clock().today());
    }
    written.parse().map_err(|()| {
        let day = typed::excerpt(written);
        text!("“{day}” is not a date such as 2026-12-31.", "“{day}”不是有效日期，格式应如 2026-12-31。")
    })
}

/// The one that a link to a game names, if any.
pub fn daily_in(link: &Link) -> Result<Option<Daily>, Text> {
    let Some(date) = link.get(DAILY).map(read_date).transpose()? else { return Ok(None) };
    let part = if link.get(PART).is_some() { link.read(PART, |part| part.parse().ok())? } else { 0 };
    Ok(Some(Daily { date, part }))
}

impl Game {
    pub fn played_on(&self, date: Date) -> Vec<Played> {
        let parts = Vec::from_iter(self.dailies.iter().map(|part| part.number));
        day::played(&saves::device(), self.puzzle_slug(), date, &parts)
    }

    pub fn daily_link(&self, daily: Daily) -> Link {
        daily.added_to(Link::to(self.puzzle_slug()))
    }

    pub fn part_name(&self, number: u8) -> Text {
        self.dailies
            .iter()
            .find(|part| part.number == number)
            .map(|part| part.name.clone())
            .unwrap_or_default()
    }

    /// Which it was, its time, and whether it took help.
    fn result_of(&self, won: &Played) -> Text {
        let (name, time) = (self.part_name(won.daily.part), words::whole_seconds(won.elapsed_ms));
        if won.is_helped {
            text!("{name} in {time} with help", "{name} {time}（用了提示）", name = name)
        } else {
            text!("{name} in {time}", "{name} {time}", name = name)
        }
    }
}

/// A day's wins in these games, a line for each, with nothing of the puzzles themselves.
pub fn report(games: &[&Game], date: Date) -> Text {
    let mut lines = vec![text!("Puzzlebox daily, {date}", "巧思盒每日一题 {date}", date = date.name())];
    for game in games {
        let played = game.played_on(date);
        let wins = played.iter().filter(|played| played.is_won());
        let (count, total) = (wins.clone().count(), played.len());
        let results = wins.map(|won| game.result_of(won)).reduce(|all, next| all.dotted(&next));
        lines.extend(results.map(|results| {
            text!(
                "{game}, {count} of {total}: {results}",
                "{game} {count}/{total}：{results}",
                game = game.title,
                results = results
            )
        }));
    }
    let today = saves::device().clock().today();
    let streak = results::days(&saves::device()).streak(today);
    lines.extend((date == today && streak > 1).then(|| words::streak(streak)));
    let text =
        lines.into_iter().reduce(|all, line| text!("{all}\n{line}", "{all}\n{line}", all = all, line = line));
    text.unwrap_or_default()
}
