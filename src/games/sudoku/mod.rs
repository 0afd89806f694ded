//! Sudoku: fill the grid so that every row, column and box holds 1 to 9.

pub mod digits;
pub mod generate;
pub mod geometry;
pub mod grid;
pub mod rules;
pub mod solver;
mod text;

page_only! {
    pub mod view;
}
