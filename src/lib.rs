//! Puzzlebox: 24, a fair card dealer, Sudoku, the sliding puzzle and Dou Dizhu, with their solvers.
//!
//! The public items are the entry points of the page, the workers and the examples, and
//! what the benchmarks call.
//! `docs/architecture.md` describes the rest.

// Only the page's build contains every caller, so that is where unused code is reported.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

#[macro_use]
mod language;

mod app;
#[cfg(any(test, fuzzing))]
pub mod arbitrary;
mod batch;
pub mod bench;
#[cfg(target_arch = "wasm32")]
mod browser;
mod cards;
mod date;
mod games;
mod link;
mod navigation;
mod picture_file;
mod profiles;
mod puzzle;
mod random;
mod saves;
mod settings;
mod sorting;
mod spoken;
mod taps;
mod typed;
mod weights;
mod work;

pub use batch::solve;
pub use games::landlord::train::train_landlord;

/// Starts answering the page's questions. Call it once, in a dedicated worker.
#[cfg(target_arch = "wasm32")]
pub fn start_worker() {
    browser::worker_side::answer_questions(app::requests::start);
}

/// Starts answering the questions of Dou Dizhu. Call it once, in a dedicated worker.
#[cfg(target_arch = "wasm32")]
pub fn start_landlord() {
    browser::worker_side::answer_questions(app::requests::start_landlord);
}

/// Reads the one picture that the page sends. Call it once, in a dedicated worker.
#[cfg(target_arch = "wasm32")]
pub fn start_reader() {
    browser::reader_side::answer_once(app::reader::answer);
}

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use app::view::start_page;
