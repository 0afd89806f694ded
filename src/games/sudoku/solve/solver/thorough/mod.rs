//! The solver for puzzles that the general one cannot settle at once. It takes longer over each position and needs
//! far fewer, guesses where the rules have failed most, and can pause anywhere.

mod fitting;
mod narrowing;
mod rules;

use narrowing::{Board, Narrowing};
use rules::{Rule, Rules};

use super::{Progress, Solutions};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::{Cells, Digits};
use crate::games::sudoku::grid::setup::Setup;

/// A few milliseconds of work.
pub const POSITIONS_PER_SLICE: usize = 1000;
/// After each of the first slices the search starts again, since its first guesses matter most and knew least.
const TRIAL_SLICES: usize = 10;
/// Each contradiction counts so much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0001;
/// Far below where a float overflows.
const HIGHEST_WEIGHT: f32 = 1e20;
/// By a cell's number of candidates: that number to the power of −1.1. A cell with one needs no guess.
const PROMISE: [f32; 10] = [0.0, 0.0, 0.467, 0.299, 0.218, 0.170, 0.139, 0.118, 0.102, 0.089];

/// A position that has yet to be looked at.
#[derive(Clone, Copy)]
struct Branch {
    board: Board,
    changed: Cells,
    /// Of the whole search, if each candidate of a cell is as much work as any other.
    share: f32,
}

pub struct Search {
    rules: Rules,
    givens: Grid,
    open: Vec<Branch>,
    /// By cell, the contradictions that its rules have met.
    blame: [f32; 81],
    /// What the next contradiction counts.
    weight: f32,
    slices: usize,
    found: Solutions,
}

impl Search {
    /// The puzzle's shape makes sense.
    pub fn new(Setup { layout, givens }: &Setup) -> Self {
        let (rules, mut blame) = (Rules::of(layout), [1.0; 81]);
        // Until there are contradictions to go by, short sums promise most.
        for rule in &rules.all {
            rule.cells.iter().for_each(|cell| blame[cell.index()] += 9.0 - rule.members.len() as f32);
        }
        Self {
            rules,
            givens: *givens,
            open: Vec::new(),
            blame,
            weight: 1.0,
            slices: 0,
            found: Solutions::None,
        }
    }

    pub fn advance(&mut self) -> Progress {
        if self.slices <= TRIAL_SLICES {
            self.open = vec![self.start()];
        }
        self.slices += 1;
        for _ in 0..POSITIONS_PER_SLICE {
            let Some(branch) = self.open.pop().filter(|_| self.found.count() < 2) else {
                return Progress::decided(self.found);
            };
            self.explore(branch);
        }
        let left: f32 = self.open.iter().map(|branch| branch.share).sum();
        let percent = if self.slices <= TRIAL_SLICES { 0.0 } else { 100.0 * (1.0 - left) };
        Progress { solutions: None, percent: (percent as u8).min(99) }
    }

    fn start(&self) -> Branch {
        let (layout, mut board) = (&self.rules.layout, [Digits::NONE; 81]);
        for cell in layout.size().cells().iter() {
            board[cell.index()] = self.givens[cell].map_or(layout.digits(), Digits::of);
        }
        Branch { board, changed: layout.size().cells(), share: 1.0 }
    }

    fn explore(&mut self, Branch { mut board, changed, share }: Branch) {
        if let Err(failed) = Narrowing::after(changed, &self.rules, &mut board).finish() {
            return add_blame(&mut self.blame, &mut self.weight, failed);
        }
        let Some(cell) = self.cell_to_guess(&board) else { return self.record(&board) };
        let digits = board[cell.index()];
        let guess = Digits::from_iter(digits.first());
        let each = share / digits.len() as f32;
        for (kept, share) in [(digits - guess, share - each), (guess, each)] {
            board[cell.index()] = kept;
            self.open.push(Branch { board, changed: Cells::of(cell), share });
        }
    }

    fn cell_to_guess(&self, board: &Board) -> Option<Cell> {
        let (mut best, mut highest) = (None, -1.0);
        for (cell, (digits, blame)) in Cell::all().zip(board.iter().zip(&self.blame)) {
            if digits.has_several() && blame * PROMISE[digits.len()] > highest {
                (best, highest) = (Some(cell), blame * PROMISE[digits.len()]);
            }
        }
        best
    }

    fn record(&mut self, board: &Board) {
        let mut solution = self.givens;
        for cell in self.givens.blanks().iter() {
            solution[cell] = board[cell.index()].only();
        }
        // A search that has started again meets its first solution again.
        if self.found != Solutions::One(solution) {
            self.found.add(solution);
        }
    }
}

fn add_blame(blame: &mut [f32; 81], weight: &mut f32, failed: Option<&Rule>) {
    if let Some(rule) = failed {
        // An equation ties distant cells together, so settling it tells more.
        let added = if rule.is_equation() { 2.0 * *weight } else { *weight };
        rule.members.iter().for_each(|cell| blame[cell.index()] += added);
    }
    *weight *= GROWTH;
    if *weight > HIGHEST_WEIGHT {
        blame.iter_mut().for_each(|blame| *blame /= HIGHEST_WEIGHT);
        *weight /= HIGHEST_WEIGHT;
    }
}
