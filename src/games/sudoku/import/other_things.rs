//! When a text has no puzzle, tells what it holds instead, if that is something known.

use super::Fault;
use crate::typed;

/// In bytes. A 25×25 grid with borders takes a tenth of it.
const LONGEST_TEXT: usize = 100_000;

/// A part of a link or game ID, and the program that writes it.
const PACKED: [(&str, &str); 3] =
    [("penpa-edit", "Penpa+"), ("puzz.link", "puzz.link"), ("SCv7_", "Sudoku Coach")];
const SHORTENERS: [&str; 5] = ["tinyurl.com", "bit.ly", "is.gd", "git.io", "sudoku.coach"];

pub fn name(text: &str) -> Option<Fault> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let text = typed::normalize(text);
    if let Some((_, program)) = PACKED.into_iter().find(|(mark, _)| text.contains(mark)) {
        return Some(Fault::Packed(program));
    }
    if let Some(host) = SHORTENERS.into_iter().find(|host| text.contains(&format!("{host}/"))) {
        return Some(Fault::NeedsServer(host));
    }
    if has_spaces_for_blanks(&text) {
        return Some(Fault::SpacesForBlanks);
    }
    [16, 25, 12, 6, 4].into_iter().find(|&side| is_grid_of(side, &text)).map(Fault::OtherSize)
}

/// Chat apps and forums drop such spaces, so the columns cannot be trusted.
fn has_spaces_for_blanks(text: &str) -> bool {
    let is_row = |line: &str| line.len() <= 9 && line.chars().all(|c| matches!(c, ' ' | '1'..='9'));
    let rows = text.trim_matches('\n').lines();
    rows.clone().count() == 9 && rows.clone().all(is_row) && rows.filter(|row| row.contains(' ')).count() > 4
}

/// In so many rows or on one line, with a word or a character for each cell.
fn is_grid_of(side: usize, text: &str) -> bool {
    let is_cell = |character: char| match character {
        '0'..='9' | '.' | '_' | '*' => true,
        _ => side > 9 && character.is_ascii_alphabetic(),
    };
    let has_length = |line: &str, length: usize| {
        let words = line.split(|character| !is_cell(character)).filter(|word| !word.is_empty());
        let has_word_each = words.clone().count() == length && words.clone().all(|word| word.len() <= 2);
        let has_field_each = line.split([',', '\t', ';']).count() == length;
        let is_prose = line.matches(char::is_lowercase).count() > length / 2;
        let has_character_each = words.map(str::len).sum::<usize>() == length;
        !is_prose && (has_word_each || has_field_each || has_character_each)
    };
    let rows = text.lines().filter(|line| has_length(line, side)).count();
    rows == side
        || text.lines().any(|line| side != 12 && side > 6 && has_length(line, side * side))
        || side <= 6 && text.trim().len() == side * side && text.trim().chars().all(is_cell)
}
