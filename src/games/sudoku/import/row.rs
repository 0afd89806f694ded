//! The ways to write one row of a grid.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::found::Square;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::is_blank;
use crate::games::sudoku::grid::sets::Digits;

/// Fewer cells, such as `12.`, are a puzzle's number.
pub const FEWEST_CELLS: usize = 5;
/// In bytes. It has room for all the columns with which a spreadsheet may pad a row.
pub const LONGEST_LINE: usize = 50_000;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub enum Line {
    Row(Row),
    /// An empty line, which stands between bands or between grids.
    Gap,
    Border,
    /// Anything else; it ends a grid.
    Title,
}

pub struct Row {
    pub squares: Vec<Square>,
    /// The row has words in or beside it, so it may be a title with digits in it.
    pub is_doubtful: bool,
    /// The row's sign for a blank, if that is one which also draws borders.
    pub border_sign: Option<char>,
}

impl Row {
    pub fn of(squares: Vec<Square>) -> Self {
        Self { is_doubtful: squares.contains(&Square::Stray), squares, border_sign: None }
    }

    /// A spreadsheet's row with nothing in it: a row of blanks, or mere spacing.
    pub fn is_empty(&self) -> bool {
        self.squares.iter().all(|&square| square == Square::Empty)
    }

    pub fn has_digit(&self) -> bool {
        self.squares.iter().any(|square| square.has_digit())
    }

    pub fn is_of_candidates(&self) -> bool {
        // A full row with a note such as `#1` has ten lone digits.
        let has_choice = self.squares.iter().any(|square| matches!(square, Square::Candidates(_)));
        let is_long_enough = self.squares.len() == 9 || self.squares.len() > 9 && has_choice;
        is_long_enough && self.squares.iter().all(|square| square.has_digit())
    }
}

/// Holds a CSV parser for each delimiter, since making one takes longer than reading a line.
#[derive(Default)]
pub struct RowReader([Option<Reader>; 3]);

impl RowReader {
    pub fn read(&mut self, line: &str) -> Line {
        let line = without_markup(line);
        if line.len() < FEWEST_CELLS {
            return short_line(line);
        }
        if line.len() > LONGEST_LINE || is_date(line) {
            return Line::Title;
        }
        let in_fields =
            (!has_label_in_first_field(line)).then(|| self.spreadsheet_row(line).or_else(|| table_row(line)));
        let row = in_fields.flatten().or_else(|| rows_beside_arrow(line)).or_else(|| written_row(line));
        let has_nine_cells = row.as_ref().is_some_and(|row| row.squares.len() >= 9);
        match row {
            // Its dash may be a list's bullet.
            Some(row)
                if row.is_doubtful
                    && line.starts_with(['-', '*'])
                    && !row.squares.contains(&Square::Stray) =>
            {
                Line::Row(row)
            }
            _ if is_border(line, has_nine_cells) => Line::Border,
            Some(row) if row.squares.is_empty() => short_line(line),
            Some(row) => Line::Row(Row { border_sign: line.chars().find(|&c| is_border_sign(c)), ..row }),
            None => Line::Title,
        }
    }

    /// Fields of CSV or TSV, in which a blank may be empty.
    fn spreadsheet_row(&mut self, line: &str) -> Option<Row> {
        let count = |index: &usize| line.bytes().filter(|&byte| byte == DELIMITERS[*index]).count();
        let commonest = (0..DELIMITERS.len()).max_by_key(count).filter(|index| count(index) >= 3)?;
        let make_parser = || ReaderBuilder::new().delimiter(DELIMITERS[commonest]).build();
        let parser = self.0[commonest].get_or_insert_with(make_parser);
        parser.reset();
        let (mut input, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut ends, mut length) = (vec![0], 0);
        loop {
            let (result, read, written) = parser.read_field(input, &mut output[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                // Being called again without input tells it that the line has ended.
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => ends.push(length),
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        let fields = ends.windows(2).map(|ends| str::from_utf8(&output[ends[0]..ends[1]]).ok());
        row_of_fields(&fields.collect::<Option<Vec<_>>>()?)
    }
}

/// As in `grid=5,3,0`.
fn has_label_in_first_field(line: &str) -> bool {
    let first_field = line.split_once([',', ';', '\t']).and_then(|(first, _)| first.rsplit_once([':', '=']));
    first_field.is_some_and(|(label, cell)| !label.is_empty() && single_cell(cell.trim()).is_some())
}

fn short_line(line: &str) -> Line {
    match characters(line) {
        _ if line.trim().is_empty() => Line::Gap,
        Some(squares) if squares.is_empty() || is_border(line, false) => Line::Border,
        // It may be the end of a wrapped puzzle.
        Some(squares) => Line::Row(Row::of(squares)),
        None if is_border(line, false) => Line::Border,
        None => Line::Title,
    }
}

/// Without a mail's quoting, Markdown's backticks, and tags such as `[code]` and `<br>`.
fn without_markup(line: &str) -> &str {
    let mut line = line.trim_matches([' ', '`']).trim_start_matches(['>', ' ', '`']);
    while let Some((tag, rest)) = line.strip_prefix(['[', '<']).and_then(|tag| tag.split_once([']', '>']))
        && is_tag(tag)
    {
        line = rest;
    }
    while let Some((rest, tag)) = line.strip_suffix([']', '>']).and_then(|tag| tag.rsplit_once(['[', '<']))
        && is_tag(tag)
    {
        line = rest;
    }
    line
}

fn is_tag(inside: &str) -> bool {
    inside.trim_start_matches('/').starts_with(|c: char| c.is_ascii_alphabetic())
}

fn is_date(line: &str) -> bool {
    let mut parts = line.split(['-', '/']).map(|part| part.parse::<u16>().ok());
    matches!(parts.next(), Some(Some(1900..2100)))
        && matches!(parts.next(), Some(Some(1..=12)))
        && matches!(parts.next(), Some(Some(1..=31)))
        && parts.next().is_none()
}

fn is_border_sign(character: char) -> bool {
    matches!(character, '-' | '*' | '_')
}

/// Nine dashes may be a row of blanks; the rows around them will tell.
fn is_border(line: &str, has_nine_cells: bool) -> bool {
    let is_corner_or_rule = |c: char| matches!(c, '+' | '=' | '~' | '─' | '═' | '━');
    let signs = line.chars().filter(|&c| is_border_sign(c)).count();
    let may_be_blanks = has_nine_cells && (signs == 9 || line.contains(['\t', ',', ';']));
    !line.contains(char::is_alphanumeric) && (line.contains(is_corner_or_rule) || signs > 0 && !may_be_blanks)
}

fn is_wall(character: char) -> bool {
    matches!(character, '|' | '!' | ':' | '¦' | '─'..='╿')
}

/// A row of a Markdown or drawn table, with a wall after each cell.
fn table_row(line: &str) -> Option<Row> {
    let inside = line.strip_prefix(is_wall).and_then(|line| line.strip_suffix(is_wall)).unwrap_or(line);
    let is_end = |c: char| is_wall(c) || matches!(c, '\t' | ',' | ';');
    if inside.matches(is_end).count() < 8 {
        return None;
    }
    row_of_fields(&Vec::from_iter(inside.split(is_end).map(without_emphasis)))
}

fn without_emphasis(field: &str) -> &str {
    let bare = field.trim().trim_matches(['*', '_', '`']);
    if bare.is_empty() { field } else { bare }
}

/// A few fields may hold something else: a label, a note or a slip.
fn row_of_fields(fields: &[&str]) -> Option<Row> {
    // Excel keeps text as ="5" or '5.
    let fields =
        fields.iter().map(|field| field.trim().trim_start_matches('=').trim_matches(['"', '\'']).trim());
    let fields = Vec::from_iter(fields);
    // A grid of candidates has no blanks; beside a blank, two digits are a slip.
    let written = fields.iter().skip_while(|field| field.is_empty()).take(9);
    let allows_candidates = written.filter(|field| !field.chars().all(is_blank)).count() == 9;
    let square = |field: &str| match single_cell(field) {
        _ if field.is_empty() => Square::Empty,
        Some(square) => square,
        None if allows_candidates && field.bytes().all(|byte| byte.is_ascii_digit()) => {
            candidates(field).unwrap_or(Square::Stray)
        }
        None => Square::Stray,
    };
    let squares = Vec::from_iter(fields.iter().map(|field| square(field)));
    let strays = squares.iter().filter(|&&square| square == Square::Stray).count();
    let digits = squares.iter().filter(|square| square.has_digit()).count();
    let starts_with_title = fields
        .iter()
        .find(|field| !field.is_empty())
        .is_some_and(|first| square(first) == Square::Stray && !is_row_label(first));
    let is_row =
        strays == 0 || squares.len() - strays >= 8 && strays <= 3 && (digits > 1 || !starts_with_title);
    (is_row && squares.len() > 3).then(|| Row::of(squares))
}

/// A digit or a blank, also as a spreadsheet writes numbers: `5.0`.
pub fn single_cell(word: &str) -> Option<Square> {
    let is_zeros = |decimals: &str| !decimals.is_empty() && decimals.bytes().all(|byte| byte == b'0');
    let number = match word.split_once(['.', ',']) {
        // "5.00" could also be four cells, but never as one of nine words.
        Some((whole, decimals)) if whole.len() == 1 && is_zeros(decimals) => whole,
        _ => word,
    };
    Square::from_char(number.parse().ok()?)
}

/// A row of a puzzle and that of its solution, in either order.
fn rows_beside_arrow(line: &str) -> Option<Row> {
    let (left, right) = ["->", "=>", "→"].into_iter().find_map(|arrow| line.split_once(arrow))?;
    let (left, right) = (characters(left)?, characters(right)?);
    (left.len() == 9 && right.len() == 9).then(|| Row::of([left, right].concat()))
}

/// Cells with any spacing, perhaps between a label and a note.
fn written_row(line: &str) -> Option<Row> {
    let whole = words(line).or_else(|| characters(line));
    if whole.as_ref().is_some_and(|squares| squares.len() == 9) {
        return whole.map(Row::of);
    }
    let unlabelled = without_label(line);
    let within_words = [unlabelled, Some(line)].into_iter().flatten().flat_map(beginnings).find_map(|part| {
        // Digits that follow nine cells are no note: they may be a slip, or a second grid.
        let is_whole_rest = Some(part) == unlabelled;
        let squares =
            words(part).or_else(|| characters(part)).filter(|_| whole.is_none() || is_whole_rest)?;
        matches!(squares.len(), 9 | 81).then_some(squares)
    });
    match within_words {
        Some(squares) => Some(Row { is_doubtful: true, ..Row::of(squares) }),
        None => whole.or_else(|| with_one_slip(line)).map(Row::of),
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || is_wall(character) || matches!(character, ',' | '/' | '"')
}

/// What follows `A`, `r1`, `1.`, a list's bullet, or words that end in `:` or `=`.
fn without_label(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(is_gap)?;
    let is_number = matches!(first.as_bytes(), [b'1'..=b'9', b'.' | b')']);
    let is_bullet = matches!(first, "-" | "*" | "•") && !rest.contains(first);
    if is_row_label(first) || is_number || is_bullet {
        return Some(rest);
    }
    let is_letter = |character: char| character.is_alphabetic() && !is_blank(character);
    let (first_letter, last_letter) = (line.find(is_letter)?, line.rfind(is_letter)?);
    let after = |letter: usize| Some(line[letter..].split_once([':', '='])?.1);
    // Words that come after some cells are a note.
    let starts_with_words = first_letter < FEWEST_CELLS;
    // A link has several such signs before its cells.
    after(last_letter)
        .filter(|rest| rest.len() >= 81)
        .or_else(|| after(first_letter))
        .filter(|_| starts_with_words)
}

fn is_row_label(word: &str) -> bool {
    let word = word.trim_end_matches([':', '.', ')']).to_ascii_lowercase();
    let number = word.trim_start_matches("row").trim_start_matches(['r', '第', ' ']).trim_end_matches('行');
    let is_numbered = number.len() < word.len() && matches!(number.as_bytes(), [b'0'..=b'9']);
    is_numbered || matches!(word.as_bytes(), [b'a'..=b'k'])
}

/// The line, then the parts of it that could be followed by a note: up to its first word that is not
/// cells, and up to each wall or wide space before that. A note may itself begin with a digit or a dash.
fn beginnings(line: &str) -> impl Iterator<Item = &str> {
    let is_note = |word: &&str| characters(word).is_none() && annotated_candidates(word).is_none();
    let mut end = line.len();
    let mut offset = 0;
    for word in line.split_inclusive(is_gap) {
        if is_note(&word.trim_end_matches(is_gap)) {
            end = offset;
            break;
        }
        offset += word.len();
    }
    let cells = &line[..end];
    let breaks = cells.char_indices().rev().filter(|&(at, c)| is_wall(c) || cells[at..].starts_with("  "));
    let before_breaks = breaks.map(|(at, _)| &cells[..at]).take(MOST_BREAKS_IN_NOTE);
    [line, cells, cells.trim_end().trim_end_matches(" -")].into_iter().chain(before_breaks)
}

/// Bounds the work on a long line.
const MOST_BREAKS_IN_NOTE: usize = 20;

/// A word for each cell, as in a grid of candidates. The borders of a grid that has lost its line
/// breaks are passed over.
fn words(line: &str) -> Option<Vec<Square>> {
    let is_cell = |word: &&str| !word.is_empty() && !word.contains("-+") && !word.contains("+-");
    let words = Vec::from_iter(line.split(is_gap).filter(is_cell));
    // Nine words of nine characters each are nine rows on one line.
    let is_grouped = words.len() < 81 && words.iter().map(|word| word.chars().count()).sum::<usize>() == 81;
    if words.len() < 7 || is_grouped {
        return None;
    }
    let singles = words.iter().map(|word| single_cell(word)).collect::<Option<_>>();
    singles.or_else(|| words.iter().map(|word| annotated_candidates(word)).collect())
}

/// Forums mark the cells of a pattern, as in `25*`, `#25` and `a25`, and a candidate that is about to
/// go, as in `158-9`. SadMan's `u7` and HoDoKu's `+7` are a player's digit.
fn annotated_candidates(word: &str) -> Option<Square> {
    const LONGEST_ANNOTATION: usize = 4;
    if let Some(digit) = word.strip_prefix(['u', '+']).and_then(|digit| Digit::from_char(digit.parse().ok()?))
    {
        return Some(Square::Entered(digit));
    }
    let annotation = word.chars().filter(|character| !character.is_ascii_digit());
    let is_short = annotation.clone().count() <= LONGEST_ANNOTATION;
    if is_short && !word.contains(['.', '=']) { candidates(word) } else { None }
}

/// The word's digits, if they are all different and none is 0.
fn candidates(word: &str) -> Option<Square> {
    let written = word.chars().filter(char::is_ascii_digit);
    let digits: Digits = written.clone().filter_map(Digit::from_char).collect();
    (!digits.is_empty() && digits.len() == written.count()).then(|| Square::from_candidates(digits))
}

/// A character for each cell.
pub fn characters(line: &str) -> Option<Vec<Square>> {
    line.chars().filter(|&character| !is_gap(character)).map(Square::from_char).collect()
}

/// Nine characters, of which one is not a cell.
fn with_one_slip(line: &str) -> Option<Vec<Square>> {
    let characters = line.chars().filter(|&character| !is_gap(character)).take(10);
    let squares = Vec::from_iter(characters.map(|c| Square::from_char(c).unwrap_or(Square::Stray)));
    let strays = squares.iter().filter(|&&square| square == Square::Stray).count();
    (squares.len() == 9 && strays == 1).then_some(squares)
}
