//! Our solvers alone, compiled as the worker is, for `benches/sudoku.js` to time.

#![cfg(target_arch = "wasm32")]

use puzzlebox::bench::Sudoku;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Sudokus(Vec<Sudoku>);

#[wasm_bindgen]
impl Sudokus {
    #[wasm_bindgen(constructor)]
    pub fn new(lines: &str) -> Self {
        Self(lines.lines().filter_map(Sudoku::parse).collect())
    }

    /// Solves each, and returns how many are unique.
    pub fn solve(&self) -> usize {
        self.0.iter().filter(|puzzle| puzzle.count_solutions() == 1).count()
    }
}
