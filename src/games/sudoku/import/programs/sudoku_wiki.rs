//! SudokuWiki's links and packed boards. A link's page tells the kind, and `bd` holds the board.

use super::drawing::{self, cage_with_sum};
use super::{parameter, region_maps, rules};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::import::found::{Square, digits_in};
use crate::games::sudoku::import::one_line::Read;
use crate::games::sudoku::import::{Fault, Found};

const NAME: &str = "SudokuWiki";
/// A packed jigsaw's number for a cell is its region times this, and its content.
const REGION_STEP: u32 = 1024;

pub fn read(word: &str) -> Option<Read> {
    /// The pages that are known whatever their host, by a part of their names.
    const KINDS: [&str; 8] =
        ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts"];
    let Some(board) = word.contains("bd=").then(|| parameter(word, "bd")).flatten() else {
        let board = word.split(|c: char| !c.is_ascii_alphanumeric()).find(|part| packed(part).is_some())?;
        return Some(puzzle("", board, None));
    };
    let page = word.split('?').next()?.rsplit('/').next()?.to_lowercase();
    // The cells of a plain puzzle are found like those in any other link, with what stands beside them.
    let is_plain = !KINDS.iter().any(|kind| page.contains(kind)) && !is_in_pairs(&board);
    (!is_plain).then(|| puzzle(&page, &board, parameter(word, "jigmap")))
}

fn is_in_pairs(board: &str) -> bool {
    packed(board).is_some() || board.bytes().take_while(u8::is_ascii_alphanumeric).count() == 2 * 81
}

/// The letter for its kind, and what follows the `9B` after that.
fn packed(board: &str) -> Option<(char, &str)> {
    let kind = board.chars().next().filter(char::is_ascii_uppercase)?;
    Some((kind, board[1..].strip_prefix("9B").filter(|cells| cells.len() > 81)?))
}

fn puzzle(page: &str, board: &str, map: Option<String>) -> Read {
    rules::none_in(page)?;
    let letter = packed(board).map(|(letter, _)| letter);
    if page.contains("colour") || letter.is_some_and(|letter| "WC".contains(letter)) {
        return Err(rules::EXTRA_REGIONS.into());
    }
    let mut shape = Shape::plain(Size::Nine);
    shape.has_diagonals = page.contains("sudokux") || letter == Some('X');
    if let Some(('J', cells)) = packed(board) {
        shape.regions = Some(packed_regions(cells).ok_or(Fault::Damaged(NAME))?);
    } else if page.contains("jigsaw") {
        let map = map.ok_or(rules::NUMBERED_REGIONS)?;
        shape.regions = Some(
            map.split(|c: char| !c.is_ascii_alphanumeric())
                .next()
                .and_then(region_maps::parse)
                .ok_or(Fault::Damaged(NAME))?,
        );
    }
    if letter.is_some_and(|letter| !"SXJ".contains(letter)) {
        return Err(Fault::Packed(NAME));
    }
    if page.contains("killer") {
        shape.cages = cages(board).ok_or(Fault::Damaged(NAME))?;
        return drawing::puzzle(NAME, shape, Grid::EMPTY);
    }
    let position = Found::from_squares(&squares(board).ok_or(Fault::Damaged(NAME))?)?;
    Ok(Found { layout: drawing::puzzle(NAME, shape, position.givens)?.layout, ..position })
}

/// Reads a number from each `width` signs, up to where the board ends.
fn numbers(text: &str, width: usize, base: u32) -> Option<Vec<u32>> {
    let cells = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let number = |signs| u32::from_str_radix(str::from_utf8(signs).ok()?, base).ok();
    cells.as_bytes().chunks(width).map(number).collect()
}

fn packed_regions(cells: &str) -> Option<Vec<Cells>> {
    let numbers = numbers(cells, 3, 36).filter(|numbers| numbers.len() == 81)?;
    region_maps::regions(numbers.iter().map(|number| number / REGION_STEP))
}

fn squares(board: &str) -> Option<Vec<Square>> {
    match packed(board) {
        Some(('J', cells)) => {
            numbers(cells, 3, 36)?.into_iter().map(|number| packed_square(number % REGION_STEP)).collect()
        }
        Some((_, cells)) => numbers(cells, 2, 36)?.into_iter().map(packed_square).collect(),
        None if is_in_pairs(board) => numbers(board, 2, 32)?.into_iter().map(older_square).collect(),
        None => {
            let mut cells = Vec::from_iter(board.chars().map_while(Square::from_char));
            // A full stop or markup may follow the link.
            if board.get(81..).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())) {
                cells.truncate(81);
            }
            Some(cells)
        }
    }
}

/// 1 to 9 is a given, 10 to 18 a player's digit, and anything higher is 18 more than the bits of the candidates.
fn packed_square(value: u32) -> Option<Square> {
    match value {
        0 => Some(Square::Blank),
        1..=9 => Some(Square::Given(Digit::from_index(value as usize - 1))),
        10..=18 => Some(Square::Entered(Digit::from_index(value as usize - 10))),
        19..=529 => Some(Square::Candidates(digits_in(value - 18))),
        _ => None,
    }
}

/// The lowest bit tells a given, and those above it are the digits.
fn older_square(value: u32) -> Option<Square> {
    let digits = digits_in(value >> 1);
    match (digits.only(), value & 1 == 1) {
        (digit, true) => digit.map(Square::Given),
        (Some(digit), false) => Some(Square::Entered(digit)),
        (None, false) => Some(Square::Candidates(digits)),
    }
}

/// A colour for each cell, a comma, and two figures for each cell's sum. Neighbours of one colour are one cage.
fn cages(board: &str) -> Option<Vec<Cage>> {
    let (colours, sums) = board.split_once(',').filter(|(colours, _)| colours.len() == 81)?;
    let sums: Vec<usize> =
        (0..81).map(|place| sums.get(2 * place..2 * place + 2)?.parse().ok()).collect::<Option<_>>()?;
    let mut cages = Vec::new();
    for mut coloured in drawing::regions(Size::Nine, colours.bytes()) {
        while let Some(first) = coloured.first() {
            let cells = coloured.piece_with(first);
            cages.push(cage_with_sum(cells, |cell: Cell| sums[cell.index()]));
            coloured -= cells;
        }
    }
    Some(cages)
}
