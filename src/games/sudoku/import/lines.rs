//! Tells what each line of a file is: a row, a whole puzzle, a border or a title.

use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::{Grid, GridError, is_blank};

pub enum Line {
    Row {
        cells: Vec<Option<Digit>>,
        is_empty: bool,
    },
    Puzzle(Result<Grid, GridError>),
    /// A spreadsheet's row with something else in this column, counted from 1.
    SpoiledRow(usize),
    /// An empty line, which stands between bands or between grids.
    Gap,
    Border,
    /// Anything else; it ends a grid.
    Title,
}

/// A word at least this long is meant as a whole puzzle, rather than as part of a wrapped one.
const LONG_WORD: usize = 76;
const FIELD_ENDS: [char; 3] = ['\t', ',', ';'];

/// So many cells in a word with a stray character are a puzzle with a slip, not a title.
const SPOILED_WORD: usize = 40;

/// The signs that draw borders, unless the text uses them for blanks.
struct Rules(String);

impl Rules {
    fn of(text: &str) -> Self {
        let is_row =
            |line: &str| has_digit(line) && !is_date(line) && cells(line).is_some_and(|row| row.len() == 9);
        Self(
            "-*_"
                .chars()
                .filter(|&sign| !text.lines().any(|line| line.contains(sign) && is_row(line)))
                .collect(),
        )
    }

    fn draw(&self, line: &str) -> bool {
        let is_rule = |sign: char| self.0.contains(sign) || "+=─═━".contains(sign);
        let has_other_dashes = !matches!(line.matches('-').count(), 0 | 9);
        !line.contains(char::is_alphanumeric) && (line.contains(is_rule) || has_other_dashes)
    }
}

/// The lines, each with its number.
pub fn read(text: &str) -> Vec<(usize, Line)> {
    if text.contains("<opensudoku") || text.contains("<game ") {
        return open_sudoku(text);
    }
    let (rules, margin, mut is_state) = (Rules::of(text), margin(text), false);
    // In a .sdk file, a [State] section holds a player's progress.
    let lines = (1..).zip(text.lines()).filter(|(_, line)| {
        is_state = if line.starts_with('[') { line.trim() == "[State]" } else { is_state };
        !is_state
    });
    let inner = |line| without_empty_fields(line, margin).unwrap_or(line);
    lines.map(|(number, line)| (number, classify(inner(line), &rules))).collect()
}

/// The rows of the text's JSON arrays, if it looks as if it has any.
pub fn read_arrays(text: &str) -> Option<Vec<(usize, Line)>> {
    let no_rules = Rules(String::new());
    is_array(text)
        .then(|| array_rows(text).map(|(number, row)| (number, classify(&row, &no_rules))).collect())
}

fn open_sudoku(text: &str) -> Vec<(usize, Line)> {
    let mut number = 1;
    let game = |tag: &str| {
        let line = number;
        number += tag.matches('\n').count();
        let data = tag.strip_prefix("game")?.split_once("data=")?.1.split(['"', '\'']).nth(1)?;
        Some((line, Line::Puzzle(Grid::parse(data))))
    };
    text.split('<').filter_map(game).collect()
}

/// The empty columns to the left of a spreadsheet's grid, if the grid is nine wide without them.
fn margin(text: &str) -> usize {
    let rows = text
        .lines()
        .filter(|line| line.matches(FIELD_ENDS).count() >= 9 && !line.contains(char::is_alphabetic));
    let used = rows
        .flat_map(|row| row.split(FIELD_ENDS).enumerate())
        .filter(|(_, field)| !unquoted(field).is_empty());
    let (first, last) =
        used.fold((usize::MAX, 0), |(first, last), (column, _)| (first.min(column), last.max(column)));
    if last.checked_sub(first) == Some(8) { first } else { 0 }
}

fn without_empty_fields(line: &str, count: usize) -> Option<&str> {
    (0..count).try_fold(line, |rest, _| {
        Some(rest.split_once(FIELD_ENDS).filter(|(field, _)| unquoted(field).is_empty())?.1)
    })
}

fn is_date(line: &str) -> bool {
    let parts: Vec<_> = line.trim().split(['-', '/']).take(4).map(|part| part.parse::<u16>().ok()).collect();
    matches!(parts[..], [Some(1900..2100), Some(1..=12), Some(1..=31)])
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

fn classify(line: &str, rules: &Rules) -> Line {
    // A comment starts a word; elsewhere, `#` is more likely a spreadsheet's error value.
    let line = if line.starts_with('#') { "" } else { line.split(" #").next().unwrap_or_default() };
    let is_separator = |c: char| c.is_whitespace() || ",;\"'=&".contains(c);
    let is_puzzle = |word: &&str| {
        let count = word.chars().filter(|&c| is_cell(c)).count();
        let least = if (1..=2).contains(&(word.len() - count)) { SPOILED_WORD } else { LONG_WORD };
        count >= least
            && (has_digit(word) || word.starts_with("...."))
            && !word.contains(is_wall)
            && !word.contains("--+")
    };
    if let Some(word) = line.split(is_separator).find(is_puzzle) {
        return Line::Puzzle(Grid::parse(word));
    }
    if rules.draw(line) {
        return Line::Border;
    }
    let spoiled = || spoiled_column(line).map(Line::SpoiledRow);
    match fields(line).or_else(|| Some((cells(line).filter(|_| spoiled().is_none())?, false))) {
        _ if is_date(line) => Line::Title,
        Some((cells, _)) if cells.is_empty() => {
            if line.trim().is_empty() {
                Line::Gap
            } else {
                Line::Border
            }
        }
        Some((cells, _)) if cells.len() >= LONG_WORD => Line::Puzzle(cells.try_into()),
        Some((cells, is_empty)) => Line::Row { cells, is_empty },
        None => spoiled().unwrap_or(Line::Title),
    }
}

/// A row whose cells have separators between them, so that a blank may be empty. Also returns
/// whether all of them are.
fn fields(line: &str) -> Option<(Vec<Option<Digit>>, bool)> {
    let is_separator = |c: char| FIELD_ENDS.contains(&c) || is_wall(c);
    let line = line.trim_matches(' ');
    let line = line.strip_prefix(is_wall).and_then(|line| line.strip_suffix(is_wall)).unwrap_or(line);
    let mut fields: Vec<_> = line.split(is_separator).map(unquoted).collect();
    // Spreadsheets pad rows on the right.
    while fields.len() > 9 && fields.len() != 81 && fields.last() == Some(&"") {
        fields.pop();
    }
    let cells = one_cell_each(&fields).collect::<Option<Vec<_>>>()?;
    (cells.len() > 3).then(|| (cells, fields.iter().all(|field| field.is_empty())))
}

/// In nine fields with some digits and one stranger, the stranger is a slip rather than a title.
fn spoiled_column(line: &str) -> Option<usize> {
    let fields: Vec<_> = line.split(FIELD_ENDS).map(unquoted).collect();
    let cells: Vec<_> = one_cell_each(&fields).collect();
    let is_row = cells.len() == 9
        && cells.iter().flatten().count() == 8
        && cells.iter().flatten().flatten().count() > 1;
    Some(cells.iter().position(Option::is_none).filter(|_| is_row)? + 1)
}

/// Each word as a cell: empty, a blank, a digit (as a spreadsheet may write it), or pencil marks.
fn one_cell_each(words: &[&str]) -> impl Iterator<Item = Option<Option<Digit>>> {
    // A grid with marks has no blanks; beside a blank, two digits are a slip.
    let allows_marks = words.iter().all(|word| !word.chars().all(is_blank));
    words.iter().map(move |&word| {
        let word = word.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(word);
        let is_marks =
            || allows_marks && ('1'..='9').filter(|&digit| word.contains(digit)).count() == word.len();
        match word.parse() {
            Ok(character) => is_cell(character).then(|| Digit::from_char(character)),
            Err(_) => (word.is_empty() || is_marks()).then_some(None),
        }
    })
}

/// A row of nine words, or else of single characters with any spacing.
fn cells(line: &str) -> Option<Vec<Option<Digit>>> {
    let is_gap = |c: char| c.is_whitespace() || is_wall(c) || ",/\"".contains(c);
    let words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let characters = || words.iter().flat_map(|word| word.chars());
    // Nine words of nine characters each are nine rows on one line, not pencil marks.
    let by_word = || one_cell_each(&words).collect::<Option<Vec<_>>>();
    let by_word = (words.len() == 9 && characters().count() != 81).then(by_word).flatten();
    by_word.or_else(|| {
        characters().map(|character| is_cell(character).then(|| Digit::from_char(character))).collect()
    })
}
