//! The list of games.

use leptos::prelude::{AnyView, IntoAny};

use crate::games::{dealer, landlord, sliding, sudoku, twenty_four};
use crate::link::Link;
use crate::ui::game::Game;

/// In the order of the home page.
pub static GAMES: [&Game; 5] = [
    &twenty_four::view::GAME,
    &sudoku::view::GAME,
    &sliding::view::GAME,
    &landlord::view::GAME,
    &dealer::view::GAME,
];

pub fn puzzles() -> impl Iterator<Item = &'static Game> {
    GAMES.into_iter().filter(|game| game.puzzle.is_some())
}

/// The game that the link's first segment names.
pub fn of_link(link: &Link) -> Option<&'static Game> {
    GAMES.into_iter().find(|game| link.path.split('/').next() == Some(game.slug))
}

/// Draws the game that is saved under the key. As a field of [`Game`], it would be downloaded with every page.
pub fn picture_of_save(game: &Game, key: &str) -> AnyView {
    let picture = match game.slug {
        "24" => twenty_four::view::picture_of_save(key),
        "sudoku" => sudoku::view::picture_of_save(key),
        "sliding" => sliding::view::picture_of_save(key),
        _ => None,
    };
    picture.unwrap_or_else(game.miniature)
}

/// The game's own preferences, if it has any. They load with the settings' page alone.
pub fn settings_of(game: &Game) -> Option<AnyView> {
    Some(match game.slug {
        "24" => twenty_four::view::settings::Settings().into_any(),
        "deal" => dealer::view::settings::Settings().into_any(),
        "sudoku" => sudoku::view::settings::Settings().into_any(),
        "sliding" => sliding::view::settings::Settings().into_any(),
        _ => return None,
    })
}
