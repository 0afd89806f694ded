//! The games. Each has its rules, notation, solver, words and view in one folder, and none imports another.

pub mod dealer;
pub mod requests;
pub mod sliding;
pub mod sudoku;
pub mod twenty_four;

use crate::puzzle::daily::Days;
use crate::puzzle::records::{Category, Tally};
use crate::save::{Merge, Mergeable};

/// In the order of the home page.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub static ALL: [&crate::ui::Game; 4] =
    [&twenty_four::view::GAME, &dealer::view::GAME, &sudoku::view::GAME, &sliding::view::GAME];

/// Whether the save under this key, set aside or not, must never leave the device.
pub fn holds_a_secret(key: &str) -> bool {
    key.ends_with(dealer::round::Round::KEY)
}

/// How two saves under this key become one, if they are records.
pub fn merge_for(key: &str) -> Option<Merge> {
    match key {
        Days::KEY => Some(Days::merge_saves),
        _ if Category::of_key(key).is_some() => Some(Tally::merge_saves),
        _ if key.starts_with(sliding::records::Records::PREFIX) => {
            Some(sliding::records::Records::merge_saves)
        }
        _ if key.starts_with(twenty_four::sprint::Best::PREFIX) => {
            Some(twenty_four::sprint::Best::merge_saves)
        }
        _ => None,
    }
}
