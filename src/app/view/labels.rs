//! How the shell's pages name a level, and an unfinished game.

use super::games;
use crate::games::twenty_four;
use crate::language::Text;
use crate::puzzle::SavedGame;
use crate::puzzle::daily::Daily;
use crate::puzzle::library::{
    LESSON_LEVEL, LINKED_LEVEL, PHOTO_LEVEL, REPLAYED_LEVEL, RETURNED_LEVEL, grade_name, grade_of,
};
use crate::saves::Reader;
use crate::saves::kept::Unfinished;
use crate::ui::game::Game;
use crate::ui::preferences::use_preferences;
use crate::ui::saves;
use crate::ui::words::duration;

/// A level's place among those of its game, and its name.
pub fn level(game: &Game, level: &str) -> (usize, Text) {
    if let Some(part) = Daily::part_of_level(level) {
        let place = game.dailies.iter().position(|known| known.number == part).unwrap_or(0);
        return (place, Text::new("Daily", "每日").dotted(&game.part_name(part)));
    }
    if let Some(grade) = grade_of(level) {
        return (usize::MAX - 6, grade_name(grade));
    }
    match level {
        LINKED_LEVEL => (usize::MAX - 1, Text::new("From a link", "来自链接")),
        RETURNED_LEVEL => (usize::MAX - 2, Text::new("Missed before", "错题重做")),
        PHOTO_LEVEL => (usize::MAX - 3, Text::new("From a photo", "拍照录入")),
        LESSON_LEVEL => (usize::MAX - 4, Text::new("From a lesson", "来自课程")),
        REPLAYED_LEVEL => (usize::MAX - 5, Text::new("Daily, played again", "每日一题重玩")),
        _ => match game.levels.and_then(|name| name(level)) {
            Some((place, name)) => (game.dailies.len() + place, name),
            None => (usize::MAX, Text::new("Other", "其他")),
        },
    }
}

/// Each with its game, and a note that tells it from the others. Where nothing else does, that has a number.
pub fn told_apart(all: Vec<Unfinished>) -> Vec<(&'static Game, Unfinished, Text)> {
    let (mut labelled, mut seen) = (Vec::new(), Vec::new());
    for unfinished in all {
        let Some(game) = games::of_link(&unfinished.link) else { continue };
        let of_puzzle =
            || SavedGame::at(&saves::device(), &unfinished.key).map(|saved| saved_game(game, &saved));
        let note = unfinished.note.clone().or_else(of_puzzle).unwrap_or_default();
        seen.push((game.slug, note.clone()));
        let number = seen.iter().filter(|&other| Some(other) == seen.last()).count();
        let note =
            if number == 1 { note } else { text!("{note} ({number})", "{note}（{number}）", note = note) };
        labelled.push((game, unfinished, note));
    }
    labelled
}

fn saved_game(game: &Game, saved: &SavedGame) -> Text {
    let save = saves::device().get(&saved.key).unwrap_or_default();
    let of_24 = Reader::open(&save).ok().and_then(|save| twenty_four::text::unfinished(saved, &save));
    if let Some(note) = of_24 {
        return note;
    }
    let series = game.series.iter().find(|kind| kind.origin == saved.origin);
    let what = match (series, saved.origin.day()) {
        (Some(kind), _) => kind.name.clone(),
        (_, Some(Daily { date, part })) => date.name().dotted(&game.part_name(part)),
        _ => level(game, &saved.level).1,
    };
    let ms_left =
        series.and_then(|kind| kind.time_limit_ms).map(|limit| limit.saturating_sub(saved.elapsed_ms));
    if ms_left.is_none() && !use_preferences().shows_times() {
        return what;
    }
    what.dotted(&Text::plain(duration(ms_left.map_or(saved.elapsed_ms / 1000, |ms| ms.div_ceil(1000)))))
}
