//! The solver for every layout. It sees a unit as a cage with one combination, and learns where to
//! guess from where it has failed. It is quick to start, which the generator needs. The daily puzzles depend on
//! which solutions it finds first and on when it gives up, so its order must not change.

use std::ops::ControlFlow;

use super::Solutions;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::{self, Cage};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::{Cells, Digits};

/// An early guess in the wrong place is costly, so the search starts again after so many, and then after ever more.
const FIRST_RUN: usize = 100;

/// Cells whose digits differ, and are one of these sets.
struct Group {
    cells: Cells,
    /// The cells' indexes, which are quicker to go through.
    members: Vec<usize>,
    combinations: Vec<Digits>,
}

/// The digits that each cell can still take.
type State = [Digits; 81];

impl Group {
    fn new(layout: &Layout, Cage { cells, sum }: Cage) -> Self {
        let size = layout.size();
        // Most groups are whole units, and the generator makes them by the thousand.
        let is_whole = (cells.len(), sum) == (size.side(), size.unit_sum());
        let combinations =
            if is_whole { vec![size.digits()] } else { cage::combinations(size.digits(), cells.len(), sum) };
        Self { cells, members: cells.iter().map(Cell::index).collect(), combinations }
    }

    /// Returns the cells that have lost a digit, or `None` for a contradiction.
    fn narrow(&self, state: &mut State) -> Option<Cells> {
        let [mut once, mut twice, mut placed] = [Digits::NONE; 3];
        for &index in &self.members {
            let digits = state[index];
            twice |= once & digits;
            once |= digits;
            if digits.only().is_some() {
                if placed.meets(digits) {
                    return None;
                }
                placed |= digits;
            }
        }
        let (mut allowed, mut required) = (Digits::NONE, Digits::ALL);
        for &set in self.combinations.iter().filter(|&&set| set.is_within(once) && placed.is_within(set)) {
            if self.members.iter().all(|&index| state[index].meets(set)) {
                allowed |= set;
                required &= set;
            }
        }
        if allowed.is_empty() {
            return None;
        }
        let (hidden_singles, mut changed) = (required - twice, Cells::NONE);
        for &index in &self.members {
            if state[index].only().is_some() {
                continue;
            }
            let mut digits = (state[index] & allowed) - placed;
            if digits.meets(hidden_singles) {
                digits = Digits::of((digits & hidden_singles).only()?);
            }
            if digits != state[index] {
                digits.first()?;
                state[index] = digits;
                changed |= Cells::of(Cell::from_index(index));
            }
        }
        Some(changed)
    }
}

/// The units and the cages, and what the cages within a unit leave of it. `None` if they exceed it.
fn groups(layout: &Layout) -> Option<Vec<Group>> {
    let mut cages = layout.cages().to_vec();
    for unit in layout.units() {
        let whole = Cage { cells: unit.cells, sum: layout.size().unit_sum() };
        let mut rest = whole;
        for cage in layout.cages().iter().filter(|cage| cage.cells.is_within(unit.cells)) {
            rest = Cage { cells: rest.cells - cage.cells, sum: rest.sum.checked_sub(cage.sum)? };
        }
        cages.push(whole);
        if rest != whole {
            cages.push(rest);
        }
    }
    Some(cages.into_iter().map(|cage| Group::new(layout, cage)).collect())
}

/// `None` if so many guesses have not settled it.
pub fn solve(layout: &Layout, givens: &Grid, mut guesses_left: usize) -> Option<Solutions> {
    let groups = groups(layout).filter(|groups| groups.iter().all(|group| !group.combinations.is_empty()));
    let Some(groups) = groups.filter(|_| layout.shape().check().is_ok()) else {
        return Some(Solutions::None);
    };
    let mut start = [layout.digits(); 81];
    for (cell, digit) in givens.filled() {
        start[cell.index()] = Digits::of(digit);
    }
    let mut search = Search { groups, givens, failures: [1; 81], guesses_left: 0, found: Solutions::None };
    let mut run = FIRST_RUN;
    while guesses_left > 0 {
        search.guesses_left = run.min(guesses_left);
        guesses_left -= search.guesses_left;
        if search.explore(start, Cells::ALL).is_continue() || search.found.count() == 2 {
            return Some(search.found);
        }
        run *= 2;
    }
    None
}

struct Search<'a> {
    groups: Vec<Group>,
    givens: &'a Grid,
    /// By cell, one more than the contradictions that its groups have met.
    failures: [usize; 81],
    guesses_left: usize,
    found: Solutions,
}

impl Search<'_> {
    /// Breaks off at the second solution, or when its guesses run out.
    fn explore(&mut self, mut state: State, mut changed: Cells) -> ControlFlow<()> {
        while self.propagate(&mut state, changed) {
            let Some(cell) = self.cell_to_guess(&state) else { return self.record(&state) };
            let Some(guesses_left) = self.guesses_left.checked_sub(1) else { return ControlFlow::Break(()) };
            self.guesses_left = guesses_left;
            let (mut guessed, guess) = (state, Digits::from_iter(state[cell.index()].first()));
            guessed[cell.index()] = guess;
            changed = Cells::of(cell);
            self.explore(guessed, changed)?;
            state[cell.index()] -= guess;
        }
        ControlFlow::Continue(())
    }

    /// Returns false for a contradiction.
    fn propagate(&mut self, state: &mut State, mut changed: Cells) -> bool {
        while !changed.is_empty() {
            let to_look_at = std::mem::take(&mut changed);
            for group in self.groups.iter().filter(|group| group.cells.meets(to_look_at)) {
                let Some(narrowed) = group.narrow(state) else {
                    group.members.iter().for_each(|&index| self.failures[index] += 1);
                    return false;
                };
                changed |= narrowed;
            }
        }
        true
    }

    /// The one with the most failures for each of its candidates.
    fn cell_to_guess(&self, state: &State) -> Option<Cell> {
        let open = self.givens.size().cells().iter().filter(|cell| state[cell.index()].only().is_none());
        open.max_by_key(|cell| self.failures[cell.index()] * 100 / state[cell.index()].len())
    }

    fn record(&mut self, state: &State) -> ControlFlow<()> {
        let mut solution = *self.givens;
        for cell in self.givens.blanks().iter() {
            solution[cell] = state[cell.index()].only();
        }
        // A search that has started again meets its first solution again.
        if self.found != Solutions::One(solution) {
            self.found.add(solution);
        }
        if self.found.count() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
