//! How the shell's pages name a level, and an unfinished game.

use crate::language::Text;
use crate::puzzle::SavedGame;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{LESSON_LEVEL, LINKED_LEVEL, PHOTO_LEVEL, REPLAYED_LEVEL, RETURNED_LEVEL};
use crate::saves::kept::Unfinished;
use crate::ui::game::Game;
use crate::ui::saves;
use crate::ui::words::duration;

/// A level's place among those of its game, and its name.
pub fn level(game: &Game, level: &str) -> (usize, Text) {
    if let Some(part) = Daily::part_of_level(level) {
        let place = game.dailies.iter().position(|known| known.number == part).unwrap_or(0);
        return (place, Text::new("Daily", "每日").dotted(&game.part_name(part)));
    }
    match level {
        LINKED_LEVEL => (usize::MAX - 1, Text::new("From a link", "来自链接")),
        RETURNED_LEVEL => (usize::MAX - 2, Text::new("Missed before", "错题重做")),
        PHOTO_LEVEL => (usize::MAX - 3, Text::new("From a photo", "拍照录入")),
        LESSON_LEVEL => (usize::MAX - 4, Text::new("From a lesson", "课程练习")),
        REPLAYED_LEVEL => (usize::MAX - 5, Text::new("Daily, played again", "每日一题重玩")),
        _ => match game.levels.and_then(|name| name(level)) {
            Some((place, name)) => (game.dailies.len() + place, name),
            None => (usize::MAX, Text::new("Other", "其他")),
        },
    }
}

/// What tells an unfinished game from the others of its kind.
pub fn unfinished(game: &Game, unfinished: &Unfinished) -> Text {
    let of_puzzle = || SavedGame::at(&saves::device(), &unfinished.key).map(|saved| saved_game(game, &saved));
    unfinished.note.clone().or_else(of_puzzle).unwrap_or_default()
}

fn saved_game(game: &Game, saved: &SavedGame) -> Text {
    let series = game.series.iter().find(|kind| kind.origin == saved.origin);
    let what = match (series, saved.origin.day()) {
        (Some(kind), _) => kind.name.clone(),
        (_, Some(Daily { date, part })) => date.name().dotted(&game.part_name(part)),
        _ => level(game, &saved.level).1,
    };
    let ms_left =
        series.and_then(|kind| kind.time_limit_ms).map(|limit| limit.saturating_sub(saved.elapsed_ms));
    what.dotted(&Text::plain(duration(ms_left.map_or(saved.elapsed_ms / 1000, |ms| ms.div_ceil(1000)))))
}
