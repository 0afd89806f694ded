//! JSON and JSON Lines. Programs agree on no names, so a puzzle is known by its shape, at any depth:
//! a string that holds one, an array of 81 cells, or an array of nine rows.
//!
//! Values are looked at as they pass, since a tree of 10 MB of JSON would take hundreds.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::found::Square;
use super::{Fault, Found, Imported, one_line, plain, solutions};
use crate::games::sudoku::grid::digits::Digit;

/// Lengths that are near enough to be a slip, rather than a list of something else.
const ROW_LENGTHS: RangeInclusive<usize> = 7..=11;
const GRID_LENGTHS: RangeInclusive<usize> = 72..=90;

pub fn read(text: &str) -> Vec<Imported> {
    if !text.trim_start().starts_with(['[', '{']) {
        return Vec::new();
    }
    let mut puzzles = Vec::new();
    for document in serde_json::Deserializer::from_str(text).into_iter() {
        let Ok(Document(found)) = document else { return Vec::new() };
        puzzles.extend(found);
    }
    puzzles
}

/// The puzzles of one value at the top level. JSON Lines has such a value on each line.
struct Document(Vec<Imported>);

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let mut puzzles = Vec::new();
        Finder(&mut puzzles).deserialize(value)?;
        Ok(Self(puzzles))
    }
}

/// What a value can be to the array that holds it.
enum Element {
    Cell(Square),
    Row(Vec<Square>),
    Other,
}

/// Adds the puzzles within a value to the list.
struct Finder<'a>(&'a mut Vec<Imported>);

impl<'de> DeserializeSeed<'de> for Finder<'_> {
    type Value = Element;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Element, D::Error> {
        value.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Finder<'_> {
    type Value = Element;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Element, E> {
        Ok(Element::Cell(Square::Blank))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Element, E> {
        Ok(Element::Other)
    }

    fn visit_u64<E>(self, number: u64) -> Result<Element, E> {
        Ok(cell_of_number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Element, E> {
        Ok(cell_of_number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Element, E> {
        Ok(cell_of_number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Element, E> {
        if is_long_number(text) {
            return Ok(Element::Other);
        }
        if text.len() > plain::SHORTEST_PUZZLE {
            // The lines of a string are not those of the file.
            let puzzles = plain::read(text).into_iter();
            self.0.extend(puzzles.map(|puzzle| match puzzle {
                Ok(found) => Ok(Found { is_listed: false, ..found }),
                Err(error) => Err(error.fault.into()),
            }));
            return Ok(Element::Other);
        }
        let squares = text.chars().filter(|character| !matches!(character, ' ' | ',')).map(Square::from_char);
        Ok(match squares.collect::<Option<Vec<_>>>().as_deref() {
            Some([]) => Element::Cell(Square::Blank),
            Some(&[square]) => Element::Cell(square),
            Some(row) if ROW_LENGTHS.contains(&row.len()) => Element::Row(row.to_vec()),
            _ => Element::Cell(Square::Stray),
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Element, A::Error> {
        let (mut cells, mut rows, mut count) = (Vec::new(), Vec::new(), 0);
        while let Some(part) = items.next_element_seed(Finder(self.0))? {
            count += 1;
            match part {
                Element::Cell(square) if count <= *GRID_LENGTHS.end() => cells.push(square),
                Element::Row(row) if count <= *ROW_LENGTHS.end() => rows.push(row),
                _ => {}
            }
        }
        let strays = cells.iter().filter(|&&square| square == Square::Stray).count();
        let is_of_cells = cells.len() == count && strays <= 2;
        if is_of_cells && ROW_LENGTHS.contains(&count) {
            return Ok(Element::Row(cells));
        }
        let grid = if is_of_cells && GRID_LENGTHS.contains(&count) {
            Found::from_squares(&cells)
        } else if rows.len() == count && ROW_LENGTHS.contains(&count) {
            grid_of_rows(&rows)
        } else {
            return Ok(Element::Other);
        };
        if !grid.as_ref().is_ok_and(is_mask) {
            self.0.push(grid.map_err(Into::into));
        }
        Ok(Element::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Element, A::Error> {
        let mut grids = Vec::new();
        // A puzzle may be the key to its solution.
        while fields.next_key_seed(Finder(&mut grids))?.is_some() {
            fields.next_value_seed(Finder(&mut grids))?;
        }
        self.0.extend(solutions::puzzles_of_record(grids));
        Ok(Element::Other)
    }
}

/// Such as a seed or an id.
fn is_long_number(text: &str) -> bool {
    (plain::SHORTEST_PUZZLE..one_line::NEARLY_A_PUZZLE).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && !one_line::has_blanks_like_a_puzzle(text)
}

fn cell_of_number(number: f64) -> Element {
    let digit = Digit::all().find(|digit| number == (digit.index() + 1) as f64);
    Element::Cell(match digit {
        Some(digit) => Square::Given(digit),
        None if number == 0.0 || number == -1.0 => Square::Blank,
        None => Square::Stray,
    })
}

fn grid_of_rows(rows: &[Vec<Square>]) -> Result<Found, Fault> {
    let squares = rows.concat();
    match rows.iter().find(|row| row.len() != 9) {
        Some(row) => Err(Fault::Row { length: row.len(), total: squares.len() }),
        None => Found::from_squares(&squares),
    }
}

/// Some programs have a second grid that says which cells are given, with ones and zeros, or which
/// box each is in. Either has the same number side by side more often than any slip explains.
fn is_mask(Found { givens, .. }: &Found) -> bool {
    let is_of_ones = givens.filled().all(|(_, digit)| digit.index() == 0);
    let repeats = givens.filled().zip(givens.filled().skip(1)).filter(|((_, a), (_, b))| a == b).count();
    repeats >= if is_of_ones { 9 } else { 27 }
}
