//! Whole puzzles within a line, whatever stands around them.

use super::found::Square;
use super::plain::SHORTEST_PUZZLE;
use super::programs::{self, region_maps};
use super::{Fault, Found};
use crate::games::sudoku::grid::candidates::{Candidate, Candidates, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::sets::Digits;
use crate::games::sudoku::grid::setup::{Setup, SetupError};
use crate::games::sudoku::grid::{Grid, GridError, is_blank};
use crate::games::sudoku::solve::solver;
use crate::link::Link;

pub type Read = Result<Found, Fault>;

/// So many cells are meant as a whole puzzle, rather than as part of a wrapped one.
pub const NEARLY_A_PUZZLE: usize = 76;
/// So many cells in a word with a stray character are a puzzle with a slip, not a title.
const SPOILED_PUZZLE: usize = 40;

pub fn puzzles(line: &str) -> Vec<Read> {
    if line.contains("#/sudoku") {
        let linked = Vec::from_iter(line.split_whitespace().flat_map(linked_puzzles));
        // The cells of a plain 9×9 are found like those in any other link, with what stands beside them.
        if linked.iter().any(|puzzle| !puzzle.as_ref().is_ok_and(|found| found.layout.is_none())) {
            return linked;
        }
    }
    let mut puzzles = Vec::new();
    let has_words = line.contains(char::is_alphabetic);
    // The short form of a killer need have no letter.
    let may_be_foreign = has_words || line.contains('^');
    let words = line.split_whitespace().take_while(|_| may_be_foreign);
    let (labels, foreign): (Vec<_>, Vec<_>) =
        words.filter_map(programs::read).partition(programs::may_be_a_label);
    if !foreign.is_empty() {
        return foreign;
    }
    if line.len() > SHORTEST_PUZZLE {
        match hodoku(line) {
            Some(puzzle) => puzzles.push(puzzle),
            None => line.split(ends_word).for_each(|word| add_puzzles_of_word(word, has_words, &mut puzzles)),
        }
    }
    if !labels.is_empty() && puzzles.iter().all(Result::is_err) {
        return labels;
    }
    // Without its regions, a jigsaw would pass for a plain puzzle without a solution.
    if puzzles.contains(&Err(region_maps::DAMAGED)) {
        return vec![Err(region_maps::DAMAGED)];
    }
    if let [Ok(only)] = &mut puzzles[..] {
        only.is_listed = !has_words || line.trim().chars().all(is_cell);
    }
    // A solution must not stand in for the puzzle that has been spoiled beside it.
    if puzzles.iter().all(|puzzle| puzzle.as_ref().is_ok_and(|found| found.givens.blanks().is_empty())) {
        // By themselves, some cells may be part of a wrapped puzzle.
        let is_record = has_words || !puzzles.is_empty();
        let cut_short = line.split(ends_word).find(|word| is_record && is_cut_short(word));
        if has_rounded_number(line) {
            puzzles.push(Err(Fault::Rounded));
        } else if let Some(word) = cut_short {
            puzzles.push(Err(GridError::WrongCount(word.chars().count()).into()));
        }
    }
    puzzles
}

/// A long number, such as a seed, has far fewer zeros than a puzzle has blanks.
pub fn has_blanks_like_a_puzzle(cells: &str) -> bool {
    4 * cells.matches(is_blank).count() >= cells.len()
}

fn is_cut_short(word: &str) -> bool {
    (SPOILED_PUZZLE..NEARLY_A_PUZZLE).contains(&word.len())
        && word.chars().all(is_cell)
        && word.contains(|character| Digit::from_char(character).is_some())
        && has_blanks_like_a_puzzle(word)
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\'' | '=' | '&')
}

fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

fn add_puzzles_of_word(word: &str, is_in_sentence: bool, puzzles: &mut Vec<Read>) {
    if word.len() < SPOILED_PUZZLE {
        return;
    }
    if let Some(grids) = region_maps::grids_in(word) {
        return puzzles.extend(grids);
    }
    let count_before = puzzles.len();
    let mut near_miss = None;
    // A `+` stands before each digit that the player has placed.
    for run in word.split(|character| !is_cell(character) && character != '+') {
        let is_border = !run.starts_with("....") && !run.contains(|c: char| c.is_ascii_digit());
        if run.len() < NEARLY_A_PUZZLE || is_border {
            continue;
        }
        let exact = exact_puzzles(run, is_in_sentence);
        if exact.is_empty() {
            near_miss = Some(without_markup(run).chars().filter(|&character| is_cell(character)).count());
        }
        puzzles.extend(exact.into_iter().map(Ok));
    }
    if puzzles.len() == count_before {
        let fault = slip_in(word).or(near_miss.map(GridError::WrongCount));
        puzzles.extend(fault.map(|fault| Err(fault.into())));
    }
}

/// The puzzles in a run of digits and signs. Markup, file names and sentences use the same signs as
/// blanks do, so it takes the puzzle's own blank to tell where it ends.
fn exact_puzzles(run: &str, is_in_sentence: bool) -> Vec<Found> {
    let trimmed = without_markup(run);
    if let Some(puzzle) = cells(trimmed).or_else(|| candidates(trimmed)) {
        return vec![puzzle];
    }
    let blank = commonest_blank(run);
    let between_other_signs = run.split(|sign: char| !sign.is_ascii_digit() && sign != blank && sign != '+');
    let puzzles = Vec::from_iter(between_other_signs.filter_map(cells));
    if !puzzles.is_empty() {
        return puzzles;
    }
    let full_grid = run.split(|sign: char| !sign.is_ascii_digit()).find_map(cells);
    Vec::from_iter(full_grid.or_else(|| before_full_stop(trimmed).filter(|_| is_in_sentence)))
}

fn commonest_blank(run: &str) -> char {
    // Markup can outnumber the blanks of a nearly full grid, but only at the ends.
    let inside = run.trim_matches(|sign: char| !sign.is_ascii_digit());
    let part = if inside.contains(is_blank) { inside } else { run };
    let signs = Grid::BLANKS.chars().filter(|&sign| part.contains(sign));
    signs.max_by_key(|&sign| part.matches(sign).count()).unwrap_or('0')
}

fn without_markup(run: &str) -> &str {
    let blank = commonest_blank(run);
    let is_markup = |sign: char| !sign.is_ascii_digit() && sign != blank;
    run.trim_start_matches(|sign| is_markup(sign) && sign != '+').trim_end_matches(is_markup)
}

/// A full stop looks like an 82nd cell. It is taken as one only if that leaves a proper puzzle, which a
/// cell too many further up would not.
fn before_full_stop(run: &str) -> Option<Found> {
    let puzzle = cells(run.strip_suffix('.')?)?;
    solver::solve(&puzzle.givens).unique().map(|_| puzzle)
}

/// A word that would be a puzzle but for a stray character or two inside it, or for one wrong sign,
/// such as the letter O, in any number of its 81 places.
fn slip_in(word: &str) -> Option<GridError> {
    let strays = word.chars().filter(|&character| !is_cell(character));
    let is_slip = |stray: char| stray.is_alphanumeric() || "#@$%~^".contains(stray) || stray == '\u{FFFD}';
    let first = strays.clone().next()?;
    let has_one_wrong_sign = word.chars().count() == 81 && strays.clone().all(|stray| stray == first);
    let is_spoiled = (strays.clone().take(3).count() <= 2 || has_one_wrong_sign)
        && strays.clone().all(is_slip)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().count() > SPOILED_PUZZLE;
    if is_spoiled { Grid::parse(word).err() } else { None }
}

/// Exactly 81 cells, in which `+7` is a player's digit.
fn cells(run: &str) -> Option<Found> {
    let (mut squares, mut characters) = (Vec::with_capacity(82), run.chars());
    while let Some(character) = characters.next().filter(|_| squares.len() <= 81) {
        squares.push(match character {
            '+' => Square::Entered(Digit::from_char(characters.next()?)?),
            _ => Square::from_char(character)?,
        });
    }
    Found::from_squares(&squares).ok()
}

/// Sukaku's form: nine places for each cell, with each candidate in its own.
fn candidates(run: &str) -> Option<Found> {
    if run.len() != Candidate::COUNT {
        return None;
    }
    let square = |places: &[u8]| {
        let mut digits = Digits::NONE;
        for (digit, &place) in Digit::all().zip(places) {
            match Square::from_char(place.into())? {
                Square::Blank => {}
                written if written == Square::Given(digit) => digits |= Digits::of(digit),
                _ => return None,
            }
        }
        (!digits.is_empty()).then(|| Square::from_candidates(digits))
    };
    Found::from_squares(&run.as_bytes().chunks(9).map(square).collect::<Option<Vec<_>>>()?).ok()
}

/// Those of one of the app's own links: its puzzle, and a printout's others.
fn linked_puzzles(word: &str) -> Vec<Read> {
    let Some(link) = Link::within(&word.replace("&amp;", "&")) else { return Vec::new() };
    let printed = link.get("puzzles").unwrap_or_default().split_terminator(',').map(Setup::parse);
    let read = |setup| match setup {
        Ok(setup) => Some(Ok(Found::from(setup))),
        Err(SetupError::Part(part)) => Some(Err(Fault::Link(part))),
        // Markup may cling to the cells at the end of a plain link.
        Err(SetupError::Cells(_)) if !Setup::has_parts(&link) && word.len() > 81 => None,
        Err(SetupError::Cells(error)) => Some(Err(error.into())),
    };
    Setup::from_link(&link).transpose().into_iter().chain(printed).filter_map(read).collect()
}

/// A line of HoDoKu's library: `:technique:digits:cells:removed candidates:…`. A candidate is
/// written as its digit, row and column.
fn hodoku(line: &str) -> Option<Read> {
    let mut fields = line.split(':').skip_while(|field| field.len() < 81);
    let mut puzzle = cells(fields.next().filter(|_| line.matches(':').count() >= 6)?)?;
    let removed = |written: &str| {
        let digits = written.chars().map(Digit::from_char).collect::<Option<Vec<_>>>()?;
        let [digit, row, column] = digits[..] else { return None };
        Some(Candidate::new(Cell::at(row.index(), column.index()), digit))
    };
    let removed: Marks = fields.next()?.split_whitespace().map(removed).collect::<Option<_>>()?;
    if !removed.is_empty() {
        let left = Candidates::new(&Layout::classic(), &puzzle.grid(), removed);
        for cell in left.open_cells().iter() {
            puzzle.add(cell, Square::Candidates(left.at(cell)));
        }
    }
    Some(Ok(puzzle))
}

/// Such as `1.8204E+79`. Leading blanks lower the exponent from 80.
fn has_rounded_number(line: &str) -> bool {
    line.match_indices('+').any(|(at, _)| {
        let has_mantissa = matches!(line.as_bytes()[..at], [.., b'0'..=b'9', b'E' | b'e']);
        let exponent = line[at + 1..].split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        has_mantissa && matches!(exponent.parse(), Ok(50..=80_u8))
    })
}
