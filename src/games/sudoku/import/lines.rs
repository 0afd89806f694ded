//! Tells what each line of a file is: a row, a whole puzzle, a border or a title.

use super::super::digits::Digit;
use super::super::grid::{Grid, GridError, is_blank};

pub enum Line {
    Row {
        cells: Vec<Option<Digit>>,
        is_empty: bool,
    },
    Puzzle(Result<Grid, GridError>),
    /// A spreadsheet's row with something else in this column, counted from 1.
    SpoiledRow(usize),
    /// A border or an empty line, which may stand inside a grid.
    Decoration,
    /// Anything else; it ends a grid.
    Title,
}

/// A word at least this long is meant as a whole puzzle, rather than as part of a wrapped one.
const LONG_WORD: usize = 76;

/// The lines, each with its number.
pub fn read(text: &str) -> Vec<(usize, Line)> {
    if text.contains("<game ") {
        return open_sudoku(text);
    }
    let dash_is_blank = text.lines().any(|line| {
        line.contains('-') && has_digit(line) && matches!(cells(line), Some(row) if row.len() == 9)
    });
    if is_array(text) {
        return array_rows(text).map(|(number, row)| (number, classify(&row, dash_is_blank))).collect();
    }
    // In a .sdk file, the sections after [Puzzle] hold a player's progress.
    let lines = (1..).zip(text.lines()).take_while(|(_, line)| line.trim() != "[State]");
    lines.map(|(number, line)| (number, classify(line, dash_is_blank))).collect()
}

fn open_sudoku(text: &str) -> Vec<(usize, Line)> {
    let game =
        |tag: &str| Some(Line::Puzzle(Grid::parse(tag.split_once("data=")?.1.split(['"', '\'']).nth(1)?)));
    (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| {
            line.split("<game ").skip(1).filter_map(game).map(move |game| (number, game))
        })
        .collect()
}

fn is_array(text: &str) -> bool {
    let body =
        text.lines().map(str::trim).find(|line| line.contains('[')).and_then(|line| line.split_once('['));
    // Neither "[Puzzle]" nor a title's "[3]" has a comma or a quotation mark inside the brackets.
    body.is_some_and(|(_, rest)| {
        rest.split(']')
            .next()
            .is_some_and(|inside| inside.is_empty() || inside.contains([',', '"', '[', '\'']))
    })
}

/// Rewrites each innermost array as plain lines, with the number of the line on which it ends.
fn array_rows(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut number = 1;
    text.split(']').flat_map(move |part| {
        number += part.matches('\n').count();
        let inside = part.rsplit_once('[').map_or("", |(_, inside)| inside).trim().trim_end_matches(',');
        let items = inside
            .split(',')
            .map(unquoted)
            .map(|item| if matches!(item, "" | "null" | "None") { "." } else { item });
        let items: Vec<_> = items.filter(|_| !inside.is_empty()).collect();
        let rows = if items.iter().all(|item| item.len() == 1) {
            vec![items.concat()]
        } else {
            items.into_iter().map(str::to_owned).collect()
        };
        rows.into_iter().map(move |row| (number, row))
    })
}

fn unquoted(field: &str) -> &str {
    field.trim().trim_start_matches('=').trim_matches(['"', '\'']).trim()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_wall(character: char) -> bool {
    "|!:".contains(character) || ('─'..='╿').contains(&character)
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

fn classify(line: &str, dash_is_blank: bool) -> Line {
    // A comment starts a word; elsewhere, `#` is more likely a spreadsheet's error value.
    let line = if line.starts_with('#') { "" } else { line.split(" #").next().unwrap_or_default() };
    let is_separator = |c: char| c.is_whitespace() || ",;\"'=&".contains(c);
    let is_puzzle = |word: &&str| has_digit(word) || word.starts_with("....");
    let is_long =
        |word: &&str| word.chars().filter(|&c| is_cell(c)).count() >= LONG_WORD && !word.contains(is_wall);
    if let Some(word) =
        line.split(is_separator).filter(is_long).find(is_puzzle).filter(|word| !word.contains("--+"))
    {
        return Line::Puzzle(Grid::parse(word));
    }
    let is_dashed = line.contains('-') && !(dash_is_blank && line.matches('-').count() == 9);
    if !has_digit(line)
        && (is_dashed || line.contains(['+', '=', '─', '═', '━']))
        && !line.contains(char::is_alphabetic)
    {
        return Line::Decoration;
    }
    match fields(line).or_else(|| Some((cells(line)?, false))) {
        Some((cells, _)) if cells.is_empty() => Line::Decoration,
        Some((cells, _)) if cells.len() >= LONG_WORD => Line::Puzzle(cells.try_into()),
        Some((cells, is_empty)) => Line::Row { cells, is_empty },
        None => spoiled_column(line).map_or(Line::Title, Line::SpoiledRow),
    }
}

/// A row whose cells have separators between them, so that a blank may be empty. Also returns
/// whether all of them are.
fn fields(line: &str) -> Option<(Vec<Option<Digit>>, bool)> {
    let is_separator = |c: char| "\t,;".contains(c) || is_wall(c);
    let line = line.trim_matches(' ');
    let line = line.strip_prefix(is_wall).and_then(|line| line.strip_suffix(is_wall)).unwrap_or(line);
    let mut fields: Vec<_> = line.split(is_separator).map(unquoted).collect();
    // Spreadsheets pad rows on the right.
    while fields.len() > 9 && fields.len() != 81 && fields.last() == Some(&"") {
        fields.pop();
    }
    let cells = fields.iter().map(|field| one_cell(field)).collect::<Option<Vec<_>>>()?;
    (cells.len() > 3).then(|| (cells, fields.iter().all(|field| field.is_empty())))
}

/// In nine fields with some digits and one stranger, the stranger is a slip rather than a title.
fn spoiled_column(line: &str) -> Option<usize> {
    let cells: Vec<_> = line.split(['\t', ',', ';']).map(unquoted).map(one_cell).collect();
    let is_row = cells.len() == 9
        && cells.iter().flatten().count() == 8
        && cells.iter().flatten().flatten().count() > 1;
    Some(cells.iter().position(Option::is_none).filter(|_| is_row)? + 1)
}

/// A cell by itself: empty, a blank, a digit (as a spreadsheet may write it), or pencil marks.
fn one_cell(word: &str) -> Option<Option<Digit>> {
    let word = word.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(word);
    let is_marks = || word.len() <= 9 && word.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
    match word.parse() {
        Ok(character) => is_cell(character).then(|| Digit::from_char(character)),
        Err(_) => is_marks().then_some(None),
    }
}

/// A row of nine words, or else of single characters with any spacing.
fn cells(line: &str) -> Option<Vec<Option<Digit>>> {
    let is_gap = |c: char| c.is_whitespace() || is_wall(c) || ",/\"".contains(c);
    let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let characters = || words.iter().flat_map(|word| word.chars());
    // Nine words of nine characters each are nine rows on one line, not pencil marks.
    let by_word = || words.iter().map(|word| one_cell(word)).collect::<Option<Vec<_>>>();
    let by_word = (words.len() == 9 && characters().count() != 81).then(by_word).flatten();
    by_word.or_else(|| {
        characters().map(|character| is_cell(character).then(|| Digit::from_char(character))).collect()
    })
}
