//! Arrays as programs write them, in brackets, braces or parentheses: C, Java, Python, NumPy and others.
//! Only the innermost lists matter, so the code around them may be of any language.

use super::found::Square;
use super::grids::Grids;
use super::row::{self, Row};
use super::solutions::{is_full, is_unsolved};
use super::{Imported, one_line, plain};
use crate::typed;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub fn read(text: &str) -> Vec<Imported> {
    let normal = typed::normalize(text);
    let (mut grids, mut line, mut listed_cells) = (Grids::default(), 1, 0);
    for part in normal.split(CLOSERS) {
        let list = part.rsplit_once(OPENERS).and_then(|(code, list)| Some((code, rows_of(list)?)));
        let (code, rows) = list.unwrap_or((part, Vec::new()));
        // Beside its arrays, code may hold a puzzle as a string.
        if code.len() > plain::SHORTEST_PUZZLE {
            for (line, code) in (line..).zip(code.lines()) {
                grids.add_puzzles(line, one_line::puzzles(code));
            }
        }
        line += part.matches('\n').count();
        if !part.contains(OPENERS) {
            // It closes an array of arrays.
            grids.add_gap();
        }
        for squares in rows {
            listed_cells += squares.len();
            grids.add_row(line, Row::of(squares));
        }
    }
    let puzzles = if listed_cells > 0 { grids.finish() } else { return Vec::new() };
    if listed_cells >= 81 && puzzles.iter().any(is_unsolved) {
        return puzzles;
    }
    // The brackets may have been a title's or a note's, or those of a solution below a drawn grid.
    let mut drawn = plain::read(text);
    if listed_cells >= 81 && puzzles.iter().any(is_full) {
        drawn.retain(is_unsolved);
    }
    if drawn.iter().any(Result::is_ok) { drawn } else { puzzles }
}

/// A list of cells is one row, and a list of strings a row each.
fn rows_of(list: &str) -> Option<Vec<Vec<Square>>> {
    if !(row::FEWEST_CELLS..row::LONGEST_LINE).contains(&list.len()) {
        return None;
    }
    let list = list.trim().trim_end_matches(',');
    let items: Vec<_> = if list.contains(',') {
        list.split(',').map(|item| item.trim().trim_matches(['"', '\'']).trim()).collect()
    } else {
        list.split_whitespace().map(|item| item.trim_matches(['"', '\'', ';'])).collect()
    };
    if let Some(cells) = items.iter().map(|item| cell(item)).collect::<Option<Vec<_>>>() {
        return (cells.len() >= row::FEWEST_CELLS).then(|| vec![cells]);
    }
    let rows = items.iter().map(|item| row::characters(item).filter(|row| row.len() >= row::FEWEST_CELLS));
    rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}

fn cell(item: &str) -> Option<Square> {
    match item {
        "" | "-1" | "null" | "None" | "nil" | "nan" | "NaN" => Some(Square::Blank),
        // NumPy prints 5 as "5." in an array of floats.
        _ => row::single_cell(item).or_else(|| row::single_cell(item.strip_suffix('.')?)),
    }
}
