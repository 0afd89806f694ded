//! The games. Each has its rules, notation, solver, words and view in one folder, and none imports another.

pub mod dealer;
pub mod sliding;
pub mod sudoku;
pub mod twenty_four;

/// In the order of the home page.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub static ALL: [&crate::ui::Game; 4] =
    [&twenty_four::view::GAME, &dealer::view::GAME, &sudoku::view::GAME, &sliding::view::GAME];
