//! Sudoku: fill the grid so that every row, column and box holds each digit once. Also small grids,
//! diagonals, jigsaws and killers.

pub mod coach;
pub mod generate;
pub mod grid;
pub mod import;
pub mod learn;
pub mod options;
pub mod photo;
pub mod play;
pub mod print;
pub mod questions;
pub mod solve;
pub mod text;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
