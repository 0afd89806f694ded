//! Plain text, in one pass. A line holds whole puzzles, is part of a grid, or is passed over.

use super::found::Square;
use super::grids::Grids;
use super::row::{Line, RowReader};
use super::{Found, Imported, one_line};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Digits;
use crate::typed;

/// In bytes. A shorter text is not worth a search for whole puzzles.
pub const SHORTEST_PUZZLE: usize = 30;

pub fn read(text: &str) -> Vec<Imported> {
    // Phones and word processors make one character of three dots.
    let text = typed::normalize(text).replace('…', "...");
    read_lines((1..).zip(text.lines()))
}

/// Takes normalised lines, each with its number.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Imported> {
    let (mut grids, mut rows) = (Grids::default(), RowReader::default());
    for (number, line) in lines {
        let puzzles = one_line::puzzles(if has_numbered_label(line) { line } else { without_comment(line) });
        if !puzzles.is_empty() {
            grids.add_puzzles(number, puzzles);
            continue;
        }
        // Forums mark cells with `#` too, so what looks like a comment may be the rest of a row.
        let line = match rows.read(line) {
            Line::Row(row) if row.is_of_candidates() => Line::Row(row),
            _ if line.contains('#') => rows.read(without_comment(line)),
            other => other,
        };
        match line {
            Line::Row(row) => grids.add_row(number, row),
            Line::Gap => grids.add_gap(),
            Line::Border => {}
            Line::Title => grids.end_grid(),
        }
    }
    with_rows_of_candidates_joined(grids.finish())
}

/// As in `Sudoku #12:`, before any cells.
fn has_numbered_label(line: &str) -> bool {
    line.split_once('#').is_some_and(|(label, rest)| {
        (1..SHORTEST_PUZZLE).contains(&label.len()) && rest.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// A comment starts a word. Elsewhere, `#` is part of a link or a spreadsheet's error value.
fn without_comment(line: &str) -> &str {
    if line.starts_with('#') && !line.starts_with("#/") {
        return "";
    }
    let is_comment = |&(at, _): &(usize, &str)| line[..at].ends_with(' ') && !line[at..].starts_with("#/");
    line.match_indices('#').find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// A row of candidates, with nine places for each cell, is 81 characters too. It takes nine of
/// them together to tell them from puzzles.
pub fn with_rows_of_candidates_joined(mut puzzles: Vec<Imported>) -> Vec<Imported> {
    let (mut read, mut kept) = (0, 0);
    while read < puzzles.len() {
        let nine = puzzles.get(read..read + 9);
        match nine.and_then(|nine| nine.iter().map(row_of_candidates).collect::<Option<Vec<_>>>()) {
            Some(rows) => {
                puzzles[kept] = Found::from_squares(&rows.concat()).map_err(Into::into);
                read += 9;
            }
            None => {
                puzzles.swap(kept, read);
                read += 1;
            }
        }
        kept += 1;
    }
    puzzles.truncate(kept);
    puzzles
}

/// What was read as a grid's rows are the cells of one row, if each digit stands in its own column.
fn row_of_candidates(puzzle: &Imported) -> Option<Vec<Square>> {
    let grid = puzzle.as_ref().ok().filter(|found| found.layout.is_none())?.givens;
    let is_in_place = |(cell, digit): (Cell, Digit)| cell.column() == digit.index();
    if !grid.filled().all(is_in_place) {
        return None;
    }
    let candidates = |row| (0..9).filter_map(|column| grid[Cell::at(row, column)]).collect::<Digits>();
    (0..9)
        .map(candidates)
        .map(|digits| (!digits.is_empty()).then(|| Square::from_candidates(digits)))
        .collect()
}
