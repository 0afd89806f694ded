//! Puzzles in files and pasted text. `docs/formats.md` lists the forms.

mod lines;

use lines::Line;

use super::digits::Digit;
use super::grid::{Grid, GridError};
use crate::typed;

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
    let (mut puzzles, mut rows) = (Vec::new(), Vec::new());
    for (line, content) in lines::read(&text) {
        match content {
            Line::Row { cells, is_empty } => rows.push(Row { line, cells, is_empty, spoiled: None }),
            Line::SpoiledRow(column) => {
                rows.push(Row { line, cells: vec![None; 9], is_empty: false, spoiled: Some(column) });
            }
            Line::Decoration => {}
            Line::Title => puzzles.extend(assemble(&std::mem::take(&mut rows))),
            Line::Puzzle(puzzle) => {
                puzzles.extend(assemble(&std::mem::take(&mut rows)));
                puzzles.push(puzzle.map_err(|error| ImportError::At { line, fault: Fault::Grid(error) }));
            }
        }
    }
    puzzles.extend(assemble(&rows));
    if puzzles.is_empty() { vec![Err(ImportError::NoPuzzle)] } else { puzzles }
}

struct Row {
    line: usize,
    cells: Vec<Option<Digit>>,
    /// A spreadsheet's row with nothing in it: a row of blanks, or mere spacing.
    is_empty: bool,
    spoiled: Option<usize>,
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

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "1.3.5...9.........7.9..3..6.3.5.7.9..6.....3...1.3.5.73..6..9.2.78...34.9.2.4...8";

    /// The puzzle's rows, with `blank` for a blank and `separator` between cells.
    fn rows(blank: &str, separator: &str) -> Vec<String> {
        let cells: Vec<_> = PUZZLE.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
        cells.chunks(9).map(|row| row.join(separator)).collect()
    }

    fn bordered(blank: &str) -> String {
        let row = |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
        rows(blank, " ")
            .chunks(3)
            .map(|band| format!("+-------+-------+-------+\n{}", band.iter().map(row).collect::<String>()))
            .collect()
    }

    #[test]
    fn one_puzzle_in_many_forms() {
        let forms = [
            PUZZLE.to_owned(),
            format!("{} 4.2 # a comment", PUZZLE.replace('.', "0")),
            format!("id,quiz\n7,{}\n", PUZZLE.replace('.', "*")),
            format!("{}\n{}", &PUZZLE[..50], &PUZZLE[50..]),
            format!(
                "#Aan author\n[Puzzle]\n{}\n[State]\n{}",
                rows(".", "").join("\r\n"),
                rows("1", "").join("\n")
            ),
            format!("2026-12-25\n{}", rows("X", "").join("\n")),
            rows("-", "").join("\n"),
            bordered("."),
            bordered("-"),
            rows("259", "   ").join("\n"),
            rows("", "\t").join("\r\n"),
            format!("周末数独,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n", rows("", ",").join("\n")),
            rows(" ", " | ").iter().map(|row| format!("| {row} |\n")).collect(),
            format!("[[{}]]", rows("0", ", ").join("],\n [")),
            format!("[[\"{}\"]]", rows(".", "\",\n\"").join("\"],[\"")),
            format!("{{\"board\": [{}]}}", rows("null", ",").join(",")),
            format!("[\"{}\"]", rows(".", "").join("\", \"")),
            format!(
                "<opensudoku>\n<created>2026-1-25</created>\n<game data=\"{}\" />",
                PUZZLE.replace('.', "0")
            ),
            rows("０", "\u{3000}").join("\n").replace('1', "１"),
        ];
        for form in forms {
            assert_eq!(read(form.as_bytes()), [Ok(Grid::parse(PUZZLE).unwrap())], "{form}");
        }
    }

    #[test]
    fn a_title_in_any_encoding_is_passed_over() {
        let file = [b"\xCA\xFD\xB6\xC0 12\r\n", rows(".", "").join("\r\n").as_bytes()].concat();
        assert_eq!(read(&file), [Ok(Grid::parse(PUZZLE).unwrap())]);
    }

    #[test]
    fn a_file_may_hold_many_puzzles_and_a_bad_one_spoils_no_other() {
        let grid = rows("0", "").join("\n");
        let puzzles =
            read(format!("Grid 01\n{grid}\n\n{grid}\nGrid 03\n{}\n{PUZZLE}", &grid[10..]).as_bytes());
        assert_eq!(puzzles.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true]);
    }

    #[test]
    fn a_missing_or_extra_cell_is_never_guessed() {
        let at = |line, fault| vec![Err(ImportError::At { line, fault })];
        let grid = rows(".", "").join("\n");
        assert_eq!(read(&PUZZLE.as_bytes()[1..]), at(1, Fault::Grid(GridError::WrongCount(80))));
        assert_eq!(read(format!("\n{PUZZLE}.").as_bytes()), at(2, Fault::Grid(GridError::WrongCount(82))));
        assert_eq!(read(&grid.as_bytes()[1..]), at(1, Fault::Row { length: 8, total: 80 }));
        assert_eq!(read(format!("{}.", &grid[1..]).as_bytes()), at(1, Fault::Row { length: 8, total: 81 }));
        assert_eq!(
            read(PUZZLE.replacen('3', "z", 1).as_bytes()),
            at(1, Fault::Grid(GridError::NotACell { character: 'z', place: 3 }))
        );
        assert_eq!(
            read(rows("", ",").join("\n").replacen('3', "#N/A", 1).as_bytes()),
            at(1, Fault::Column(3))
        );
        assert_eq!(read(b"hello"), [Err(ImportError::NoPuzzle)]);
        assert_eq!(read(&vec![b'.'; typed::MAX_BYTES + 1]), [Err(ImportError::TooLarge)]);
    }
}
