//! Puzzles in files and pasted text. `docs/formats.md` lists the forms.

mod lines;
#[cfg(test)]
mod tests;

use lines::Line;

use super::digits::Digit;
use super::grid::{Grid, GridError};
use crate::typed;

/// A line of no more cells than this, such as `12.`, is a puzzle's number.
const LONGEST_NUMBER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NoPuzzle,
    /// `line` counts from 1.
    At {
        line: usize,
        fault: Fault,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Grid(GridError),
    /// A column, counted from 1, that holds neither a digit nor a blank.
    Column(usize),
    /// A row that has not nine cells, in a grid of `total`.
    Row {
        length: usize,
        total: usize,
    },
}

pub type Imported = Result<Grid, ImportError>;

/// Every puzzle in the file, or why it cannot be read. The list is never empty.
pub fn read(bytes: &[u8]) -> Vec<Imported> {
    if bytes.len() > typed::MAX_BYTES {
        return vec![Err(ImportError::TooLarge)];
    }
    let text = typed::normalize(&typed::decode(bytes));
    let plain = || gather(lines::read(&text));
    let has_puzzle = |puzzles: &Vec<Imported>| puzzles.iter().any(Result::is_ok);
    let puzzles = match lines::read_arrays(&text).map(gather) {
        Some(puzzles) if has_puzzle(&puzzles) => puzzles,
        // The brackets may have been a title's.
        Some(faults) => Some(plain()).filter(has_puzzle).unwrap_or(faults),
        None => plain(),
    };
    if puzzles.is_empty() { vec![Err(ImportError::NoPuzzle)] } else { puzzles }
}

fn gather(lines: Vec<(usize, Line)>) -> Vec<Imported> {
    let (mut puzzles, mut rows, mut follows_gap) = (Vec::new(), Vec::<Row>::new(), false);
    for (line, content) in lines {
        let is_after_wrap = rows.last().is_some_and(|row| row.cells.len() > 2 * 9);
        let mut add = |cells, is_empty, spoiled| {
            rows.push(Row { line, cells, is_empty, spoiled, follows_gap: std::mem::take(&mut follows_gap) });
        };
        match content {
            Line::Row { cells, is_empty } if cells.len() > LONGEST_NUMBER || is_after_wrap => {
                add(cells, is_empty, None)
            }
            Line::SpoiledRow(column) => add(vec![None; 9], false, Some(column)),
            Line::Gap => follows_gap = true,
            Line::Border => {}
            Line::Title | Line::Row { .. } => puzzles.extend(grids(&std::mem::take(&mut rows))),
            Line::Puzzle(puzzle) => {
                puzzles.extend(grids(&std::mem::take(&mut rows)));
                puzzles.push(puzzle.map_err(|error| ImportError::At { line, fault: Fault::Grid(error) }));
            }
        }
    }
    puzzles.extend(grids(&rows));
    puzzles
}

/// An empty line ends a grid, unless it stands between bands or single rows.
fn grids(rows: &[Row]) -> Vec<Imported> {
    let (mut grids, mut open) = (Vec::new(), 0..0);
    for block in rows.chunk_by(|_, row| !row.follows_gap) {
        let is_whole = block.len() > 3;
        if is_whole || open.len() >= 9 {
            grids.extend(assemble(&rows[open.clone()]));
            open.start = open.end;
        }
        open.end += block.len();
        if is_whole {
            grids.extend(assemble(block));
            open.start = open.end;
        }
    }
    grids.extend(assemble(&rows[open]));
    grids
}

struct Row {
    line: usize,
    cells: Vec<Option<Digit>>,
    /// A spreadsheet's row with nothing in it: a row of blanks, or mere spacing.
    is_empty: bool,
    spoiled: Option<usize>,
    follows_gap: bool,
}

/// Makes grids of rows that follow one another. Where a row or a cell is missing, nothing tells
/// which one, so that is an error.
fn assemble(rows: &[Row]) -> Vec<Imported> {
    let Some(first) = rows.iter().position(|row| !row.is_empty) else { return Vec::new() };
    let filled = &rows[first..=rows.iter().rposition(|row| !row.is_empty).unwrap_or(first)];
    let without_spacing: Vec<_> = rows.iter().filter(|row| !row.is_empty).collect();
    // A title made of digits, such as a date, looks like a row of another length.
    let without_title = rows.iter().skip(usize::from(rows[0].cells.len() != 9));
    let readings = [filled.iter().collect(), rows.iter().collect(), without_title.collect(), without_spacing];
    let is_grids = |rows: &&Vec<&Row>| {
        !rows.is_empty() && rows.len().is_multiple_of(9) && rows.iter().all(|row| row.cells.len() == 9)
    };
    let cells = |rows: &[&Row]| rows.iter().flat_map(|row| row.cells.iter().copied()).collect::<Vec<_>>();
    let at = |row: &Row, fault| ImportError::At { line: row.line, fault };
    let grid = |rows: &[&Row]| match rows.iter().find_map(|row| Some(at(row, Fault::Column(row.spoiled?)))) {
        Some(error) => Err(error),
        None => Grid::try_from(cells(rows)).map_err(|error| at(rows[0], Fault::Grid(error))),
    };
    if let Some(rows) = readings.iter().find(is_grids) {
        return rows.chunks(9).map(grid).collect();
    }
    let rows = &readings[1];
    let total = cells(rows).len();
    match rows.iter().find(|row| row.cells.len() != 9) {
        // A few digits by themselves are a title, not a broken puzzle.
        Some(_) if rows.len() == 1 && total < 17 => Vec::new(),
        Some(row) if rows.len() >= 9 => vec![Err(at(row, Fault::Row { length: row.cells.len(), total }))],
        // One line, perhaps wrapped.
        _ => vec![grid(rows)],
    }
}
