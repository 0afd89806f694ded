//! A guide for boards without tables.
//!
//! Distances alone leave a beam stranded among stray tiles that lie far apart. So this guide finishes
//! the outer lines one at a time, and draws the blank to them, while it still rewards every other tile's progress.

use super::estimate::{Guide, Shift};
use super::problem::Problem;
use crate::games::sliding::board::{LONGEST_SIDE, Shape};

/// More than all the other terms of a score can add up to.
const LINE_LEFT: u32 = 1 << 24;
/// What each move counts that the line's tiles are from home, and the blank from the nearest of them.
const LINE_WEIGHT: u32 = 4;
const BLANK_WEIGHT: u32 = 10;
/// So many places are left to be solved together.
const CORE: usize = 16;

pub struct LinesFirst {
    area: usize,
    /// By two places: the moves between them, and what a tile that far from home costs.
    spans: Vec<(u8, u16)>,
    /// The tiles of each line, the last to be finished first.
    lines: Vec<Vec<u8>>,
    line_of: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct State {
    places: [u8; LONGEST_SIDE * LONGEST_SIDE],
    totals: Totals,
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The line that is being worked on.
    line: u8,
    manhattan: u16,
    cost: u32,
}

/// Peels lines off the longer side, and on it the end further from the goal's blank, down to the core.
fn lines(shape: Shape, goal_blank: usize) -> Vec<Vec<u8>> {
    let (blank_row, blank_column) = shape.row_and_column(goal_blank);
    let (mut left, mut lines): (Vec<_>, Vec<_>) = ((0..shape.area()).collect(), Vec::new());
    while let [first, .., last] = left[..]
        && left.len() > CORE
    {
        let [(top, west), (bottom, east)] = [first, last].map(|place| shape.row_and_column(place));
        let further =
            |low: usize, high: usize, blank: usize| if blank - low >= high - blank { low } else { high };
        let is_peeled = |&place: &usize| match shape.row_and_column(place) {
            (row, _) if bottom - top >= east - west => row == further(top, bottom, blank_row),
            (_, column) => column == further(west, east, blank_column),
        };
        let line;
        (line, left) = left.into_iter().partition::<Vec<_>, _>(is_peeled);
        lines.push(line);
    }
    lines.push(left);
    lines
        .iter()
        .rev()
        .map(|line| line.iter().filter(|&&place| place != goal_blank).map(|&place| place as u8).collect())
        .collect()
}

impl LinesFirst {
    pub fn new(problem: &Problem) -> Self {
        let (shape, area) = (problem.shape, problem.shape.area());

        let span = |index: usize| {
            let [(row, column), (other_row, other_column)] =
                [index / area, index % area].map(|place| shape.row_and_column(place));
            let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
            // Squares, so that no tile is left far behind while the rest settle.
            ((down + across) as u8, (down * (down + 2) + across * (across + 2)) as u16)
        };
        let lines = lines(shape, problem.goal_blank);
        let line_of = (0..area as u8)
            .map(|tile| lines.iter().position(|line| line.contains(&tile)).unwrap_or(0) as u8)
            .collect();
        Self { area, spans: (0..area * area).map(span).collect(), lines, line_of }
    }

    fn span(&self, a: u8, b: u8) -> (u8, u16) {
        self.spans[usize::from(a) * self.area + usize::from(b)]
    }

    /// Moves `totals` on to the first unfinished line, and scores the board.
    fn score(&self, totals: &mut Totals, blank: u8, place_of: impl Fn(u8) -> u8) -> u32 {
        loop {
            let (mut distance, mut nearest) = (0, u8::MAX);
            for &tile in self.lines[usize::from(totals.line)].iter().filter(|&&tile| place_of(tile) != tile) {
                distance += u32::from(self.span(tile, place_of(tile)).0);

                nearest = nearest.min(self.span(blank, place_of(tile)).0);
            }
            match totals.line {
                0 => return totals.cost,
                _ if distance == 0 => totals.line -= 1,
                line => {
                    return u32::from(line) * LINE_LEFT
                        + totals.cost
                        + LINE_WEIGHT * distance
                        + BLANK_WEIGHT * u32::from(nearest);
                }
            }
        }
    }
}

impl Guide for LinesFirst {
    type State = State;
    /// A tile, its new place, the totals and the score.
    type Change = (u8, u8, Totals, u32);

    fn start(&self, problem: &Problem) -> State {
        let mut state = State {
            places: [0; _],
            totals: Totals { line: self.lines.len() as u8 - 1, ..Totals::default() },
        };
        for (place, tile) in problem.journeys() {
            let (distance, cost) = self.span(tile as u8, place as u8);
            state.places[tile] = place as u8;
            state.totals.manhattan += u16::from(distance);
            state.totals.cost += u32::from(cost);
        }
        state
    }

    fn look_up<'a>(&self, batch: impl Iterator<Item = (&'a State, Shift, &'a mut Self::Change)>) {
        for (State { places, totals }, Shift { tile, from, to }, change) in batch {
            let (before, after) = (self.span(tile, from), self.span(tile, to));
            let mut totals = Totals {
                line: totals.line.max(self.line_of[usize::from(tile)]),
                manhattan: totals.manhattan + u16::from(after.0) - u16::from(before.0),
                cost: totals.cost + u32::from(after.1) - u32::from(before.1),
            };
            let score =
                self.score(
                    &mut totals,
                    from,
                    |other| if other == tile { to } else { places[usize::from(other)] },
                );
            *change = (tile, to, totals, score);
        }
    }

    fn apply(state: &mut State, &(tile, place, totals, _): &Self::Change) {
        (state.places[usize::from(tile)], state.totals) = (place, totals);
    }

    fn outlook(&(.., totals, score): &Self::Change) -> (u32, usize) {
        (score, totals.manhattan.into())
    }
}
