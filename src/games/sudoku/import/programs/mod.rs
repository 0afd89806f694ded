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

use super::Imported;
use super::one_line::Read;
use crate::typed;

/// Each gives `None` for a line that is not of its form.
const FORMS: [fn(&str) -> Option<Read>; 7] = [
    sudoku_pad::read,
    f_puzzles::read,
    sudoku_wiki::read,
    killers::jsudoku,
    killers::sumo_cue,
    solo::read,
    killers::short,
];

pub fn read(line: &str) -> Option<Read> {
    FORMS.into_iter().find_map(|form| form(line))
}

/// One such puzzle that a forum or a mail has broken over several lines.
pub fn read_wrapped(text: &str) -> Vec<Imported> {
    /// In bytes.
    const LONGEST: usize = 10_000;
    if text.len() > LONGEST {
        return Vec::new();
    }
    let text = typed::normalize(text);
    let is_read = |text: &str| read(text).is_some_and(|puzzle| puzzle.is_ok());
    if text.lines().any(is_read) {
        return Vec::new();
    }
    let whole = read(&String::from_iter(text.split_whitespace()));
    Vec::from_iter(whole.and_then(Result::ok).map(Ok))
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
