//! Makes grids of rows that follow one another. Where a row or a cell is missing, nothing tells which
//! one, so that is an error.

use super::columns;
use super::found::Square;
use super::one_line::{NEARLY_A_PUZZLE, Read};
use super::row::{FEWEST_CELLS, Row};
use super::solutions::{is_unsolved, puzzles_of_record};
use super::{Fault, Found, Imported};
use crate::games::sudoku::grid::setup::FEWEST_GIVENS;

/// So many rows on end that cannot be a grid's are given up on, rather than held in memory.
const MOST_ODD_ROWS: usize = 100;

struct PlacedRow {
    line: usize,
    follows_gap: bool,
    row: Row,
}

/// Takes the parts of a text in order, and holds only the rows since the last title or puzzle.
#[derive(Default)]
pub struct Grids {
    puzzles: Vec<Imported>,
    rows: Vec<PlacedRow>,
    follows_gap: bool,
    odd_rows: usize,
}

impl Grids {
    pub fn add_puzzles(&mut self, line: usize, puzzles: Vec<Read>) {
        if puzzles.is_empty() {
            return;
        }
        self.end_grid();
        let (mut record, mut has_puzzle) = (Vec::new(), false);
        for puzzle in puzzles {
            let puzzle = puzzle.map_err(|fault| fault.at(line));
            // After a puzzle, a long word that is not one is a comment.
            if puzzle.is_ok() || !has_puzzle {
                has_puzzle |= is_unsolved(&puzzle);
                record.push(puzzle);
            }
        }
        self.puzzles.extend(puzzles_of_record(record));
    }

    pub fn add_row(&mut self, line: usize, row: Row) {
        let written =
            row.squares.iter().rposition(|&square| square != Square::Empty).map_or(0, |last| last + 1);
        let is_long = row.squares.len() >= NEARLY_A_PUZZLE;
        // A spreadsheet may pad a row of nine to any length.
        if is_long && written > 3 * 9 {
            return self.add_puzzles(line, columns::puzzles_of_long_row(&row.squares));
        }
        let ends_wrapped_puzzle = self.rows.last().is_some_and(|last| last.row.squares.len() > 2 * 9);
        if row.squares.len() < FEWEST_CELLS && !ends_wrapped_puzzle {
            return self.end_grid();
        }
        self.odd_rows = if row.squares.len() < 9 || row.is_empty() { self.odd_rows + 1 } else { 0 };
        self.rows.push(PlacedRow { line, follows_gap: std::mem::take(&mut self.follows_gap), row });
        if self.odd_rows > MOST_ODD_ROWS {
            self.end_grid();
        }
    }

    pub fn add_gap(&mut self) {
        self.follows_gap = true;
    }

    pub fn end_grid(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        let mut rows = std::mem::take(&mut self.rows);
        self.odd_rows = 0;
        remove_borders(&mut rows);
        for group in groups(&rows) {
            self.puzzles.extend(grids_of(group));
        }
    }

    pub fn finish(mut self) -> Vec<Imported> {
        self.end_grid();
        self.puzzles
    }
}

/// Nine dashes or stars are a border, unless other rows have that sign for a blank.
fn remove_borders(rows: &mut Vec<PlacedRow>) {
    let with_digits = rows.iter().filter(|placed| placed.row.has_digit() && !placed.row.is_doubtful);
    let mut blanks = Vec::from_iter(with_digits.filter_map(|placed| placed.row.border_sign));
    blanks.sort_unstable();
    blanks.dedup();
    let mut follows_gap = false;
    rows.retain_mut(|placed| {
        let is_border =
            !placed.row.has_digit() && placed.row.border_sign.is_some_and(|sign| !blanks.contains(&sign));
        placed.follows_gap |= follows_gap;
        follows_gap = is_border && placed.follows_gap;
        !is_border
    });
}

/// An empty line ends a grid, unless the rows before and after it are parts of one.
fn groups(rows: &[PlacedRow]) -> Vec<&[PlacedRow]> {
    let (mut groups, mut start, mut end, mut rows_so_far) = (Vec::new(), 0, 0, 0);
    for paragraph in rows.chunk_by(|_, next| !next.follows_gap) {
        let count = paragraph.iter().filter(|placed| placed.row.squares.len() >= 9).count();
        // One band too many is more likely a slip in this grid than the start of the next.
        let is_too_many = rows_so_far + count > 9 && (count > 3 || rows_so_far >= 8);
        if count >= 9 || is_too_many || cell_count(&rows[start..end.min(start + 9)]) == 81 && count > 0 {
            groups.push(&rows[start..end]);
            (start, rows_so_far) = (end, 0);
        }
        end += paragraph.len();
        rows_so_far += count;
    }
    groups.push(&rows[start..end]);
    groups
}

fn cell_count(rows: &[PlacedRow]) -> usize {
    rows.iter().map(|placed| placed.row.squares.len()).sum()
}

fn grids_of(group: &[PlacedRow]) -> Vec<Imported> {
    if group.iter().all(|placed| placed.row.is_empty()) {
        return Vec::new();
    }
    let all = Vec::from_iter(group);
    let grids = READINGS.into_iter().find_map(|reading| with_or_without_empty_rows(&reading(&all)));
    grids.unwrap_or_else(|| wrapped_or_broken(group))
}

type Reading = for<'a> fn(&[&'a PlacedRow]) -> Vec<&'a PlacedRow>;

/// Which rows are the grid's. Each leaves out more than the one before, and the first to make whole grids stands.
const READINGS: [Reading; 4] = [every_row, without_column_labels, without_title, without_doubtful_rows];

/// Above rows that have labels, 1 to 9 labels the columns, even if a row is missing.
fn every_row<'a>(rows: &[&'a PlacedRow]) -> Vec<&'a PlacedRow> {
    let are_labelled = rows.iter().skip(1).all(|placed| placed.row.is_doubtful);
    if are_labelled && !rows[0].row.is_doubtful { without_column_labels(rows) } else { rows.to_vec() }
}

fn without_doubtful_rows<'a>(rows: &[&'a PlacedRow]) -> Vec<&'a PlacedRow> {
    without_column_labels(&Vec::from_iter(rows.iter().copied().filter(|placed| !placed.row.is_doubtful)))
}

fn without_column_labels<'a>(rows: &[&'a PlacedRow]) -> Vec<&'a PlacedRow> {
    let mut rows = rows.to_vec();
    let are_labels = |placed: &PlacedRow| columns::are_labels(&placed.row.squares);
    if let Some(first) = rows.iter().position(|placed| !placed.row.is_empty())
        && are_labels(rows[first])
    {
        rows.drain(..=first);
    }
    if !rows.len().is_multiple_of(9) {
        rows.pop_if(|last| are_labels(last));
    }
    rows
}

/// A title made of digits, such as a date, looks like a row.
fn without_title<'a>(rows: &[&'a PlacedRow]) -> Vec<&'a PlacedRow> {
    without_column_labels(match rows {
        [first, rest @ ..] if first.row.squares.len() != 9 || first.row.is_doubtful => rest,
        _ => rows,
    })
}

/// A spreadsheet's empty row is spacing, or a row of blanks: whichever makes whole grids.
fn with_or_without_empty_rows(rows: &[&PlacedRow]) -> Option<Vec<Imported>> {
    let is_filled = |placed: &&PlacedRow| !placed.row.is_empty();
    let (first, last) = (rows.iter().position(is_filled)?, rows.iter().rposition(is_filled)?);
    let filled = Vec::from_iter(rows.iter().copied().filter(is_filled));
    let are_whole_bands = rows.split(|placed| !is_filled(placed)).all(|band| band.len().is_multiple_of(3));
    // If the grid ends at one edge of the sheet, only one choice of rows holds it.
    let at_edge = match (first, rows.len() - 1 - last) {
        (0, _) => rows.get(..9).filter(|_| last < 9),
        (_, 0) => rows.len().checked_sub(9).filter(|&start| start <= first).map(|start| &rows[start..]),
        _ => None,
    };
    let choices = [
        are_whole_bands.then_some(&filled[..]),
        Some(&rows[first..=last]),
        Some(rows),
        Some(&filled),
        at_edge,
    ];
    choices.into_iter().flatten().find_map(whole_grids)
}

fn whole_grids(rows: &[&PlacedRow]) -> Option<Vec<Imported>> {
    if !rows.len().is_multiple_of(9) {
        return None;
    }
    let columns = columns::of_grids(&Vec::from_iter(rows.iter().map(|placed| &placed.row.squares[..])))?;
    let side_by_side = |rows: &[&PlacedRow]| {
        puzzles_of_record(columns.chunks(9).map(|columns| grid(rows, columns)).collect())
    };
    Some(rows.chunks(9).flat_map(side_by_side).collect())
}

fn grid(rows: &[&PlacedRow], columns: &[usize]) -> Imported {
    let mut squares = Vec::new();
    for PlacedRow { line, row, .. } in rows {
        if let Some(column) = columns.iter().find(|&&column| row.squares[column] == Square::Stray) {
            return Err(Fault::Column(column + 1).at(*line));
        }
        squares.extend(columns.iter().map(|&column| row.squares[column]));
    }
    Found::from_squares(&squares).map_err(|fault| fault.at(rows[0].line))
}

fn wrapped_or_broken(rows: &[PlacedRow]) -> Vec<Imported> {
    let total = cell_count(rows);
    let is_titles = rows.iter().all(|placed| placed.row.is_doubtful) && rows.len() < 5;
    let as_one_puzzle = |rows: &[PlacedRow]| {
        let squares = Vec::from_iter(rows.iter().flat_map(|placed| &placed.row.squares).copied());
        Found::from_squares(&squares).map_err(|fault| fault.at(rows[0].line))
    };
    match rows.iter().find(|placed| placed.row.squares.len() != 9) {
        // A few digits by themselves are a title, not a broken puzzle.
        _ if total < FEWEST_GIVENS || is_titles => Vec::new(),
        // Two lines of more than half a puzzle are two puzzles that were cut short.
        _ if rows.iter().all(|placed| 2 * placed.row.squares.len() > 81) => {
            rows.chunks(1).map(as_one_puzzle).collect()
        }
        Some(odd) if rows.len() >= 9 => {
            vec![Err(Fault::Row { length: odd.row.squares.len(), total }.at(odd.line))]
        }
        None if columns::are_labels(&rows[0].row.squares) => vec![as_one_puzzle(&rows[1..])],
        _ => vec![as_one_puzzle(rows)],
    }
}
