//! The games. Each has its rules, notation, solver, words and view in one folder, and none imports another.

pub mod dealer;
pub mod landlord;
pub mod sliding;
pub mod sudoku;
pub mod twenty_four;
