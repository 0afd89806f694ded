//! Sudoku: fill the grid so that every row, column and box holds 1 to 9.

pub mod candidates;
pub mod coach;
pub mod collection;
pub mod digits;
pub mod drafts;
pub mod generate;
pub mod geometry;
pub mod grid;
pub mod import;
pub mod lesson;
pub mod level;
pub mod moves;
pub mod options;
pub mod phrases;
pub mod practice;
pub mod printout;
pub mod questions;
pub mod rules;
pub mod sets;
pub mod solver;
pub mod techniques;
mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
