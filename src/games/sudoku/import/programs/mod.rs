//! Puzzles as other programs write them, with their diagonals, regions and cages.

mod drawing;
mod f_puzzles;
mod killers;
pub mod region_maps;
pub mod rules;
mod solo;
mod sudoku_pad;
mod sudoku_wiki;
#[cfg(test)]
mod tests;

pub use f_puzzles::LONGEST_PACKED;

use super::one_line::Read;
use super::{Fault, Imported};
use crate::typed;

/// Each gives `None` for a word that is not of its form.
const FORMS: [fn(&str) -> Option<Read>; 7] = [
    sudoku_pad::read,
    f_puzzles::read,
    sudoku_wiki::read,
    killers::jsudoku,
    killers::sumo_cue,
    solo::read,
    killers::short,
];

pub fn read(word: &str) -> Option<Read> {
    FORMS.into_iter().find_map(|form| form(word))
}

/// Whether the word may be only the source or the label of a puzzle that stands beside it.
pub fn may_be_a_label(read: &Read) -> bool {
    matches!(read, Err(Fault::NeedsServer(_) | Fault::OtherSize(_)))
}

/// One such puzzle that a forum or a mail has broken over several lines.
pub fn read_wrapped(text: &str) -> Vec<Imported> {
    /// In bytes.
    const LONGEST: usize = 10_000;
    if text.len() > LONGEST {
        return Vec::new();
    }
    let text = typed::normalize(text);
    if text.split_whitespace().any(|word| read(word).is_some_and(|puzzle| puzzle.is_ok())) {
        return Vec::new();
    }
    let whole = String::from_iter(text.split_whitespace());
    let puzzles = read(&whole).map(|puzzle| vec![puzzle]).or_else(|| region_maps::grids_in(&whole));
    puzzles.into_iter().flatten().filter_map(Result::ok).map(Ok).collect()
}

/// The value of a link's parameter, with its escapes undone.
fn parameter(line: &str, name: &str) -> Option<String> {
    let (at, _) =
        line.match_indices(&format!("{name}=")).find(|(at, _)| line[..*at].ends_with(['?', '&', ';']))?;
    Some(unescaped(&line[at + name.len() + 1..]))
}

/// Up to the end of that part of the link.
fn unescaped(rest: &str) -> String {
    let part = rest.split(|c: char| c.is_whitespace() || "?&#\"<>)]".contains(c)).next().unwrap_or_default();
    percent_encoding::percent_decode_str(part).decode_utf8_lossy().into_owned()
}
