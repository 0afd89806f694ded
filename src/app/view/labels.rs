//! How the shell's pages name a level, and an unfinished game.

use crate::games::twenty_four::series::sprint;
use crate::language::Text;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{LESSON_LEVEL, LINKED_LEVEL, PHOTO_LEVEL, REPLAYED_LEVEL, RETURNED_LEVEL};
use crate::puzzle::{Origin, SavedGame};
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
    let seconds = saved.elapsed_ms / 1000;
    let (what, seconds) = match saved.origin {
        Origin::Sprint => (Text::new("Sprint", "限时赛"), (sprint::MINUTES * 60).saturating_sub(seconds)),
        Origin::Round => (Text::new("Round", "题组"), seconds),
        Origin::Duel => (Text::new("Duel", "双人对战"), seconds),
        Origin::Daily(Daily { date, part }) => (date.name().dotted(&game.part_name(part)), seconds),
        _ => (level(game, &saved.level).1, seconds),
    };
    what.dotted(&Text::plain(duration(seconds)))
}
