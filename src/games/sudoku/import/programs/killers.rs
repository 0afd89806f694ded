//! The three forms in which forums pass killers on. Each has one entry for each cell of a 9×9.

use super::drawing::{self, digit_or_blank};
use super::rules;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::import::Fault;
use crate::games::sudoku::import::one_line::Read;

/// `3x3:`, a `d` for diagonals, `:k:`, and then for each cell 256 times its cage's sum plus the cage's number.
pub fn jsudoku(line: &str) -> Option<Read> {
    const NAME: &str = "JSudoku";
    let (flags, rest) = line.split_once("3x3:")?.1.split_once(":k:").filter(|(flags, _)| flags.len() < 4)?;
    if !matches!(flags, "" | "d") {
        return Some(Err(rules::OTHER.into()));
    }
    let written = rest.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    let values = Vec::from_iter(written.split(':').map_while(|value| value.parse::<usize>().ok()));
    if values.len() != 81 {
        return Some(Err(Fault::Damaged(NAME)));
    }
    // Cells of sum 0 are in no cage.
    let caged = drawing::grouped(Size::Nine, values)
        .into_iter()
        .map(|(value, cells)| Cage { cells, sum: value / 256 });
    let cages = caged.filter(|cage| cage.has_sum()).collect();
    let shape = Shape { has_diagonals: flags == "d", cages, ..Shape::plain(Size::Nine) };
    Some(drawing::puzzle(NAME, shape, Grid::EMPTY))
}

/// One cell in SumoCue's form.
struct Entry {
    number: usize,
    /// Whether the number is the place of another cell of its cage.
    joins: bool,
    region: Option<usize>,
}

/// After `SumoCueV1`, `=16` starts a cage with that sum, and `+3` joins the cage of the cell at that place.
/// Without any `+`, the numbers are givens. `J4` after either is the cell's region.
pub fn sumo_cue(line: &str) -> Option<Read> {
    const NAME: &str = "SumoCue";
    let rest = line.split_once("SumoCueV1")?.1;
    let written = rest.split(|c: char| !c.is_ascii_digit() && !"=+J".contains(c)).next()?;
    let entry = |(at, sign): (usize, &str)| {
        let text = written[at + 1..].split(['=', '+']).next()?;
        let (number, region) =
            text.split_once('J').map_or((text, None), |(number, region)| (number, Some(region)));
        Some(Entry {
            number: number.parse().ok()?,
            joins: sign == "+",
            region: region.map(str::parse).transpose().ok()?,
        })
    };
    let drawn = || {
        let entries: [Entry; 81] =
            written.match_indices(['=', '+']).map(entry).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let (mut shape, mut givens) = (Shape::plain(Size::Nine), Grid::EMPTY);
        if entries[0].region.is_some() {
            shape.regions = Some(drawing::regions(Size::Nine, entries.iter().map(|entry| entry.region)));
        }
        if entries.iter().any(|entry| entry.joins) {
            let next = entries.each_ref().map(|entry| entry.joins.then_some(entry.number));
            shape.cages = cages_of_pointers(&next, |cell| entries[cell.index()].number)?;
        } else {
            for (cell, entry) in Cell::all().zip(&entries) {
                givens[cell] = digit_or_blank(entry.number, Size::Nine)?;
            }
        }
        Some(drawing::puzzle(NAME, shape, givens))
    };
    Some(drawn().unwrap_or(Err(Fault::Damaged(NAME))))
}

/// A character for each cell: an arrow to a neighbour in its cage, or the cage's sum.
pub fn short(line: &str) -> Option<Read> {
    const NAME: &str = "<^v>";
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// Each with its rows down and columns to the right. The last four point across corners.
    const ARROWS: [(char, isize, isize); 8] = [
        ('<', 0, -1),
        ('>', 0, 1),
        ('^', -1, 0),
        ('v', 1, 0),
        ('`', -1, -1),
        ('\'', -1, 1),
        (',', 1, -1),
        ('.', 1, 1),
    ];
    /// Markup around 81 cells has fewer.
    const FEWEST_ARROWS: usize = 10;
    let arrow = |sign: char| ARROWS.into_iter().find(|arrow| arrow.0 == sign);
    let is_killer = |word: &&str| {
        word.matches(['<', '>', '^', 'v']).count() >= FEWEST_ARROWS
            && word.len() > 70
            && word.chars().all(|sign| SUMS.contains(sign) || arrow(sign).is_some())
    };
    let word = line.split(|c: char| c.is_whitespace() || ":=\";".contains(c)).find(is_killer)?;
    let drawn = || {
        let signs: [char; 81] = Vec::from_iter(word.chars()).try_into().ok()?;
        let mut next = [None; 81];
        for cell in Cell::all() {
            if let Some((_, rows, columns)) = arrow(signs[cell.index()]) {
                next[cell.index()] = Some(cell.moved(rows, columns)?.index());
            }
        }
        let cages = cages_of_pointers(&next, |cell| SUMS.find(signs[cell.index()]).unwrap_or(0))?;
        Some(drawing::puzzle(NAME, Shape { cages, ..Shape::plain(Size::Nine) }, Grid::EMPTY))
    };
    Some(drawn().unwrap_or(Err(Fault::Damaged(NAME))))
}

/// Each cell points to another of its cage, but for the one that has the sum. `None` for a circle or a place off the grid.
fn cages_of_pointers(next: &[Option<usize>; 81], sum_in: impl Fn(Cell) -> usize) -> Option<Vec<Cage>> {
    let head = |start: usize| {
        let mut way = std::iter::successors(Some(start), |&place| *next.get(place)?).take(81);
        way.find(|&place| next.get(place) == Some(&None))
    };
    let heads: Vec<usize> = (0..81).map(head).collect::<Option<_>>()?;
    let cages = drawing::grouped(Size::Nine, heads).into_iter();
    Some(cages.map(|(head, cells)| Cage { cells, sum: sum_in(Cell::from_index(head)) }).collect())
}
