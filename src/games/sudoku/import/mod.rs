//! Puzzles in files and pasted text. `docs/formats.md` lists the forms.
//!
//! A text is offered to each of [`FORMATS`] in turn. The last of them, plain text, goes line by line:
//! `one_line` finds whole puzzles, `row` reads any other line as a row, and `grids` puts rows together.

mod arrays;
pub mod collection;
mod columns;
mod found;
mod grids;
mod json;
mod list;
mod one_line;
mod open_sudoku;
mod other_things;
mod plain;
mod programs;
mod row;
mod sadman;
mod solutions;
#[cfg(test)]
mod tests;
mod text;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;

pub use found::Found;

use programs::region_maps;
use programs::rules::Rule;

use super::grid::GridError;
use crate::link::BadPart;
use crate::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportError {
    /// Counts from 1.
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPuzzle,
    Grid(GridError),
    /// A column, counted from 1, that holds neither a digit nor a blank.
    Column(usize),
    /// A row that has not nine cells, in a grid of `total`.
    Row {
        length: usize,
        total: usize,
    },
    /// A grid with this many cells to a side.
    OtherSize(usize),
    /// A spreadsheet took the cells for a number, and kept only its first digits.
    Rounded,
    SpacesForBlanks,
    /// One of the app's own.
    Link(BadPart),
    /// A link or a game ID in a form that only its own program reads.
    Packed(&'static str),
    /// A link that names a puzzle on this program's server.
    NeedsServer(&'static str),
    LongLink,
    Rule(Rule),
    /// A file of this format that is not as the format says.
    Damaged(&'static str),
}

impl Fault {
    fn names_its_form(self) -> bool {
        matches!(
            self,
            Self::Packed(_) | Self::NeedsServer(_) | Self::LongLink | Self::Rule(_) | Self::Damaged(_)
        )
    }

    fn at(self, line: usize) -> ImportError {
        ImportError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ImportError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl From<GridError> for Fault {
    fn from(error: GridError) -> Self {
        Self::Grid(error)
    }
}

pub type Imported = Result<Found, ImportError>;

/// Gives nothing for a text that is not of its format.
type Format = fn(&str) -> Vec<Imported>;

const FORMATS: [Format; 6] =
    [open_sudoku::read, json::read, programs::read_wrapped, sadman::read, arrays::read, plain::read];

/// Every puzzle in the text, in order, or why it cannot be read. The list is never empty.
pub fn read(text: &str) -> Vec<Imported> {
    region_maps::joined(list::read(text).unwrap_or_else(|| read_any_format(text)))
}

fn read_any_format(text: &str) -> Vec<Imported> {
    let text = typed::without_invisibles(text);
    let puzzles = FORMATS.into_iter().map(|read| read(&text)).find(|puzzles| !puzzles.is_empty());
    let mut puzzles = puzzles.unwrap_or_else(|| vec![Err(Fault::NoPuzzle.into())]);
    // Beside a single puzzle, a short link is its source.
    if puzzles.iter().flatten().count() == 1 {
        puzzles.retain(|puzzle| !matches!(puzzle, Err(ImportError { fault: Fault::NeedsServer(_), .. })));
    }
    let is_named = |puzzle: &Imported| puzzle.as_ref().is_err_and(|error| error.fault.names_its_form());
    if puzzles.iter().all(|puzzle| puzzle.is_err() && !is_named(puzzle))
        && let Some(fault) = other_things::name(&text)
    {
        return vec![Err(fault.into())];
    }
    solutions::without_those_of_neighbours(puzzles)
}
