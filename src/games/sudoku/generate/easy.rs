//! The easy daily puzzle. It has a generator of its own, whose puzzles must never change.

use rand::Rng;

use super::{Solver, Symmetry, blanks, dig_by, full_grid_by};
use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::grid::candidates::{Candidate, Candidates};
use crate::games::sudoku::grid::geometry::Unit;
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::solve::solver;

/// An easy plain 9×9. If singles solve a puzzle and scanning boxes does not, it rates from 1.5 to 2.3.
pub fn easy_puzzle(rng: &mut impl Rng) -> Setup {
    let in_box =
        |board: &Candidates| hidden_single(board, &mut board.layout.boxes()).or_else(|| last_cell(board));
    let anywhere = |board: &Candidates| {
        hidden_single(board, &mut board.layout.units()).or_else(|| naked_single(board, Cells::ALL))
    };
    loop {
        if let Some(puzzle) = draft(rng)
            && !is_solved_by(&puzzle, &in_box)
            && is_solved_by(&puzzle, &anywhere)
        {
            return puzzle;
        }
    }
}

fn draft(rng: &mut impl Rng) -> Option<Setup> {
    const PLAIN: Solver = |_, givens| Some(solver::solve(givens));
    let (layout, blanks) = (Layout::classic(), blanks(Choice::classic(Level::Easy)));
    let solution = full_grid_by(PLAIN, rng, &layout)?;
    let givens = dig_by(PLAIN, rng, &layout, solution, Symmetry::HalfTurn, *blanks.end());
    blanks.contains(&givens.blanks().len()).then_some(Setup { layout, givens })
}

fn is_solved_by(puzzle: &Setup, single: &dyn Fn(&Candidates) -> Option<Candidate>) -> bool {
    let mut board = puzzle.board();
    while let Some(candidate) = single(&board) {
        board.place(candidate);
    }
    board.blanks().is_empty()
}

fn hidden_single(board: &Candidates, units: &mut dyn Iterator<Item = Unit>) -> Option<Candidate> {
    let single = |unit, digit| Some(Candidate { cell: board.places_in(unit, digit).only()?, digit });
    units.filter_map(|unit| board.layout.digits().iter().find_map(|digit| single(unit, digit))).next()
}

fn naked_single(board: &Candidates, among: Cells) -> Option<Candidate> {
    among.iter().find_map(|cell| Some(Candidate { cell, digit: board.at(cell).only()? }))
}

fn last_cell(board: &Candidates) -> Option<Candidate> {
    naked_single(
        board,
        board.layout.units().filter_map(|unit| (unit.cells & board.blanks()).only()).collect(),
    )
}
