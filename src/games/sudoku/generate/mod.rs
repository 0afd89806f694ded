//! New puzzles: dig holes into a random grid, and keep it if it rates as wanted.

pub mod daily;
mod easy;
mod shapes;
mod starter;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use easy::easy_puzzle;
use rand::Rng;
pub use starter::starter;

use super::coach::level::{Level, Rating};
use super::coach::techniques::{Step, walk};
use super::grid::Grid;
use super::grid::geometry::{Cell, Size};
use super::grid::kind::{Choice, GridKind, Variant};
use super::grid::layout::{Layout, Shape};
use super::grid::sets::Digits;
use super::grid::setup::Setup;
use super::solve::solver::{Solutions, solve_within};
use crate::random;

/// A draft that takes more is not worth the wait: another comes quicker.
const MOST_GUESSES: usize = 500;
const MOST_MENDS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    HalfTurn,
}

/// A parameter, so that the page can make a plain 9×9 without the code of the general solver.
type Solver = fn(&Layout, &Grid) -> Option<Solutions>;
const ANY_KIND: Solver = |layout, givens| solve_within(layout, givens, MOST_GUESSES);

pub fn full_grid(rng: &mut impl Rng, layout: &Layout) -> Option<Grid> {
    full_grid_by(ANY_KIND, rng, layout)
}

/// A solved grid. It starts from boxes that do not constrain each other, filled at random. Then,
/// while two solutions are left, a coin decides a cell in which they differ.
/// `None` if none was found, since random regions may have none.
fn full_grid_by(solve: Solver, rng: &mut impl Rng, layout: &Layout) -> Option<Grid> {
    let (mut grid, mut digits) = (Grid::empty(layout.size()), Vec::from_iter(layout.digits().iter()));
    let free_boxes = if layout.is_classic() { 3 } else { 1 };
    for unit in layout.boxes().step_by(4).take(free_boxes) {
        random::shuffle(rng, &mut digits);
        unit.cells.iter().zip(&digits).for_each(|(cell, &digit)| grid[cell] = Some(digit));
    }
    loop {
        let solutions = solve(layout, &grid)?;
        let Solutions::Several(one, other) = solutions else { return solutions.unique() };
        let open = Vec::from_iter(one.differences(&other).iter());
        let cell = open[random::below(rng, open.len())];
        grid[cell] = [one, other][random::below(rng, 2)][cell];
    }
}

/// Whether the cell's peers leave it one digit, which saves a search.
fn is_forced(layout: &Layout, givens: &Grid, cell: Cell) -> bool {
    Digits::from_iter(layout.peers(cell).iter().filter_map(|peer| givens[peer])).len() + 1
        == layout.size().side()
}

/// Empties cells in random order, each only if the solution stays unique, up to `most_blanks`.
pub fn dig(rng: &mut impl Rng, layout: &Layout, grid: Grid, symmetry: Symmetry, most_blanks: usize) -> Grid {
    dig_by(ANY_KIND, rng, layout, grid, symmetry, most_blanks)
}

fn dig_by(
    solve: Solver,
    rng: &mut impl Rng,
    layout: &Layout,
    mut grid: Grid,
    symmetry: Symmetry,
    most_blanks: usize,
) -> Grid {
    let is_unique = |givens: &Grid| solve(layout, givens).is_some_and(|solutions| solutions.count() == 1);
    let size = layout.size();
    let partner = |cell: Cell| if symmetry == Symmetry::HalfTurn { size.opposite(cell) } else { cell };
    let mut cells = Vec::from_iter(size.cells().iter().filter(|&cell| cell <= partner(cell)));
    random::shuffle(rng, &mut cells);
    for cell in cells {
        let mut thinner = grid;
        (thinner[cell], thinner[partner(cell)]) = (None, None);
        let is_plainly_unique =
            || is_forced(layout, &thinner, cell) && is_forced(layout, &thinner, partner(cell));
        if thinner.blanks().len() <= most_blanks && (is_plainly_unique() || is_unique(&thinner)) {
            grid = thinner;
        }
    }
    grid
}

/// From Medium on, a killer has no givens.
fn blanks(Choice { kind: GridKind { variant, size }, level }: Choice) -> RangeInclusive<usize> {
    match (size, variant, level) {
        (Size::Four, _, Level::Beginner) => 8..=8,
        (Size::Four, ..) => 11..=12,
        (Size::Six, Variant::Killer, Level::Beginner) => 24..=24,
        (Size::Six, Variant::Killer, Level::Easy) => 32..=32,
        (Size::Six, Variant::Killer, _) => 36..=36,
        (Size::Six, _, Level::Beginner) => 18..=18,
        (Size::Six, _, Level::Easy) => 20..=24,
        (Size::Six, ..) => 20..=36,
        (Size::Nine, Variant::Killer, Level::Beginner) => 49..=50,
        (Size::Nine, Variant::Killer, Level::Easy) => 65..=66,
        (Size::Nine, Variant::Killer, _) => 81..=81,
        (Size::Nine, _, Level::Classic) => 48..=48,
        (Size::Nine, _, Level::Beginner) => 40..=44,
        (Size::Nine, Variant::Plain, Level::Easy) => 40..=50,
        (Size::Nine, _, Level::Easy) => 40..=54,
        (Size::Nine, ..) => 40..=81,
    }
}

/// Random cages seldom leave just one solution. Mending them where two differ is quicker than starting again.
fn without_givens(rng: &mut impl Rng, mut layout: Layout, solution: &Grid) -> Option<Setup> {
    for _ in 0..MOST_MENDS {
        let solutions = solve_within(&layout, &Grid::empty(layout.size()), MOST_GUESSES)?;
        let Solutions::Several(one, other) = solutions else { return Some(Setup::empty(layout)) };
        let rival = if one == *solution { other } else { one };
        let cages = shapes::with_cell_moved(rng, solution, layout.cages(), rival.differences(solution))?;
        layout = Shape { cages, ..Shape::plain(layout.size()) }.into();
    }
    None
}

/// A unique puzzle with the level's number of blanks. `None` where this try has come to nothing.
fn dug(rng: &mut impl Rng, choice: Choice, layout: Layout, solution: Grid) -> Option<Setup> {
    let (size, blanks) = (layout.size(), blanks(choice));
    if *blanks.start() == size.cells().len() {
        return without_givens(rng, layout, &solution);
    }
    // A small grid has too few symmetric puzzles that are hard.
    let is_free = choice.level == Level::Classic || (size != Size::Nine && choice.level != Level::Beginner);
    let givens =
        dig(rng, &layout, solution, if is_free { Symmetry::None } else { Symmetry::HalfTurn }, *blanks.end());
    blanks.contains(&givens.blanks().len()).then_some(Setup { layout, givens })
}

/// A puzzle that looks like one of the level, but has not been rated. `None` where this try has come to nothing.
pub fn draft(rng: &mut impl Rng, choice: Choice) -> Option<Setup> {
    let GridKind { variant, size } = choice.kind;
    let mut layout = match variant {
        Variant::Plain | Variant::Killer if size == Size::Nine => Layout::classic(),
        Variant::Plain | Variant::Killer => Shape::plain(size).into(),
        Variant::Diagonal => Shape { has_diagonals: true, ..Shape::plain(size) }.into(),
        Variant::Jigsaw => Shape { regions: Some(shapes::regions(rng, size)), ..Shape::plain(size) }.into(),
    };
    let solution = full_grid(rng, &layout)?;
    if variant == Variant::Killer {
        layout = Shape { cages: shapes::cages(rng, &solution, choice.level), ..Shape::plain(size) }.into();
    }
    dug(rng, choice, layout, solution)
}

/// Puzzles of the kind and level, without end. Each item is one short piece of work, and most yield nothing.
pub fn attempts(choice: Choice, mut rng: impl Rng) -> impl Iterator<Item = Option<Setup>> {
    let ratings = choice.level.ratings();
    let limit = *ratings.end();
    // Hardly any 4×4 needs more than scanning boxes, so its levels differ in their blanks alone.
    let lowest = if choice.kind.size == Size::Four { Rating::default() } else { *ratings.start() };
    let drafts = std::iter::repeat_with(move || draft(&mut rng, choice));
    sifted(drafts, limit, move |steps| steps.iter().any(|step| step.rating >= lowest))
}

/// The drafts that steps within `limit` solve, and whose steps are as wanted. Each step is an item.
pub fn sifted(
    drafts: impl Iterator<Item = Option<Setup>>,
    limit: Rating,
    are_wanted: impl Fn(&[Step]) -> bool + Copy,
) -> impl Iterator<Item = Option<Setup>> {
    let sift = move |draft: Setup| {
        let (mut path, mut steps) = (walk(draft.board(), limit), Vec::new());
        let mut draft = Some(draft);
        std::iter::from_fn(move || {
            let blanks = draft.as_ref()?.givens.blanks().len();
            if let Some((_, step)) = path.next() {
                steps.push(step);
                return Some(None);
            }
            let is_solved = steps.iter().filter(|step| step.place.is_some()).count() == blanks;
            Some(draft.take().filter(|_| is_solved && are_wanted(&steps)))
        })
    };
    // A try that has come to nothing is a piece of work too.
    drafts.flat_map(move |draft| std::iter::once(None).chain(draft.map(sift).into_iter().flatten()))
}
