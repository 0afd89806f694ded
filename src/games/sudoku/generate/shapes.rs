//! Random regions and cages. Each list is in the order of first cells, as links write it.

use rand::Rng;

use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::{Layout, Shape};
use crate::games::sudoku::grid::sets::{Cells, Digits};
use crate::random;

/// More would leave long tendrils, which are hard to read and seldom have a solution.
const SWAPS_FOR_EACH_REGION: usize = 4;

fn any_of(rng: &mut impl Rng, cells: Cells) -> Option<Cell> {
    cells.first()?;
    cells.iter().nth(random::below(rng, cells.len()))
}

/// Neighbouring boxes swap cells, as long as both stay in one piece, until none is a box.
pub fn regions(rng: &mut impl Rng, size: Size) -> Vec<Cells> {
    let boxes = Vec::from_iter(Layout::from(Shape::plain(size)).boxes().map(|unit| unit.cells));
    let (mut regions, mut swaps) = (boxes.clone(), 0);
    while swaps < SWAPS_FOR_EACH_REGION * size.side() || regions.iter().any(|region| boxes.contains(region)) {
        let (first, second) = (random::below(rng, regions.len()), random::below(rng, regions.len()));
        let (one, other) = (regions[first], regions[second]);
        let Some(given) = any_of(rng, one & other.neighbours()) else { continue };
        let Some(taken) = any_of(rng, other & one.neighbours()) else { continue };
        let (one, other) = (one.without(given).with(taken), other.without(taken).with(given));
        if one.is_connected() && other.is_connected() {
            (regions[first], regions[second]) = (one, other);
            swaps += 1;
        }
    }
    by_first_cell(&regions).collect()
}

/// For groups that share no cell. Empty ones are left out.
fn by_first_cell(groups: &[Cells]) -> impl Iterator<Item = Cells> {
    Cells::ALL.iter().filter_map(|cell| groups.iter().copied().find(|group| group.first() == Some(cell)))
}

/// The sizes that a new cage aims at, each as likely as the next.
fn cage_sizes(size: Size, level: Level) -> &'static [usize] {
    match (level, size) {
        (Level::Beginner | Level::Easy, _) => &[2, 2, 2, 3],
        (Level::Medium, _) => &[2, 2, 3, 3, 3, 4],
        (_, Size::Nine) => &[2, 2, 3, 3, 3, 4, 4, 5],
        _ => &[2, 3, 3, 3, 4, 4],
    }
}

fn can_join(solution: &Grid, cell: Cell, cage: Cells) -> bool {
    let digits = || Digits::from_iter(cage.iter().filter_map(|other| solution[other]));
    cage.neighbours().contains(cell) && solution[cell].is_some_and(|digit| !digits().contains(digit))
}

fn with_sums(solution: &Grid, groups: &[Cells]) -> Vec<Cage> {
    by_first_cell(groups).map(|cells| Cage { cells, sum: solution.sum_of(cells) }).collect()
}

/// Covers a solved grid with cages in which no digit repeats.
pub fn cages(rng: &mut impl Rng, solution: &Grid, level: Level) -> Vec<Cage> {
    let sizes = cage_sizes(solution.size(), level);
    let (mut free, mut groups) = (solution.size().cells(), Vec::<Cells>::new());
    // A cell that is nearly shut in goes first, so that few are left alone.
    while let Some(start) = free.iter().min_by_key(|&cell| (Cells::of(cell).neighbours() & free).len()) {
        let mut cage = Cells::of(start);
        for _ in 1..sizes[random::below(rng, sizes.len())] {
            let able = free.iter().filter(|&cell| can_join(solution, cell, cage)).collect();
            cage |= any_of(rng, able).into_iter().collect();
        }
        free -= cage;
        let hosts = groups.iter_mut().filter(|group| cage.len() == 1 && can_join(solution, start, **group));
        match hosts.min_by_key(|group| group.len()) {
            Some(host) => *host |= cage,
            None => groups.push(cage),
        }
    }
    with_sums(solution, &groups)
}

/// Moves one of the cells into a neighbouring cage, so that a solution with another digit there fails.
/// `None` if each would leave its own cage in pieces or with one cell, or has nowhere to go.
pub fn with_cell_moved(
    rng: &mut impl Rng,
    solution: &Grid,
    cages: &[Cage],
    cells: Cells,
) -> Option<Vec<Cage>> {
    let mut groups = Vec::from_iter(cages.iter().map(|cage| cage.cells));
    let mut cells = Vec::from_iter(cells.iter());
    random::shuffle(rng, &mut cells);
    for cell in cells {
        let from = groups.iter().position(|group| group.contains(cell))?;
        let rest = groups[from].without(cell);
        let hosts = (0..groups.len()).filter(|&index| can_join(solution, cell, groups[index]));
        if let Some(to) = hosts.min_by_key(|&index| groups[index].len())
            && rest.len() > 1
            && rest.is_connected()
        {
            (groups[from], groups[to]) = (rest, groups[to].with(cell));
            return Some(with_sums(solution, &groups));
        }
    }
    None
}
