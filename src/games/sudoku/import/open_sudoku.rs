//! OpenSudoku's XML: a `<game data="…">` for each puzzle.

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::found::{Square, digits_in};
use super::{Fault, Found, Imported};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::sets::Digits;

const DAMAGED: Fault = Fault::Damaged("OpenSudoku");

pub fn read(text: &str) -> Vec<Imported> {
    if !text.contains("<opensudoku") && !text.contains("<game ") {
        return Vec::new();
    }
    let mut reader = Reader::from_str(text);
    // People paste a few games out of a file, and write "&" in a title by hand.
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    let (mut puzzles, mut line, mut counted) = (Vec::new(), 1, 0);
    loop {
        let position = reader.buffer_position() as usize;
        line += text.as_bytes()[counted..position].iter().filter(|&&byte| byte == b'\n').count();
        counted = position;
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "game" => {
                let data = match tag.try_get_attribute("data") {
                    Ok(Some(data)) => data.normalized_value(XmlVersion::Implicit1_0).ok(),
                    Ok(None) => continue,
                    Err(_) => None,
                };
                puzzles.push(data.map_or(Err(DAMAGED), |data| game(&data)).map_err(|fault| fault.at(line)));
            }
            Ok(Event::Eof) => return puzzles,
            Ok(_) => {}
            Err(_) => {
                puzzles.push(Err(DAMAGED.at(line)));
                return puzzles;
            }
        }
    }
}

/// Either 81 digits, or a version and then the fields of each cell, with `|` after each.
fn game(data: &str) -> Result<Found, Fault> {
    let Some(versioned) = data.trim().strip_prefix("version:") else { return Ok(Grid::parse(data)?.into()) };
    let (version, fields) = versioned.trim_start().split_once(char::is_whitespace).ok_or(DAMAGED)?;
    // Version 4 added a second kind of notes, and version 5 a colour.
    let (fields_per_cell, kinds_of_notes) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(DAMAGED),
    };
    // Version 2 has a second bar after some notes.
    let fields = fields.split('|').map(str::trim).filter(|field| !field.is_empty());
    let fields = Vec::from_iter(fields.take(82 * fields_per_cell));
    let square = |fields: &[&str]| {
        let [value, rest @ .., is_editable] = fields else { return None };
        let notes = rest.get(..kinds_of_notes)?.iter().map(|written| notes(written, version));
        let notes = notes.collect::<Option<Digits>>()?;
        match (Square::from_char(value.parse().ok()?)?, *is_editable) {
            (Square::Blank, "0" | "1") => Some(Square::Notes(notes)),
            (given, "0") => Some(given),
            (Square::Given(digit), "1") => Some(Square::Entered(digit)),
            _ => None,
        }
    };
    let squares = fields.chunks(fields_per_cell).map(square).collect::<Option<Vec<_>>>().ok_or(DAMAGED)?;
    let found = Found::from_squares(&squares)?;
    // In a puzzle that is still being entered, every cell is editable.
    Ok(if found.givens == Grid::EMPTY { found.grid().into() } else { found })
}

/// Version 1 lists them, as `1,5,` or `-`. Later ones have a bit for each digit.
fn notes(written: &str, version: &str) -> Option<Digits> {
    if version == "1" {
        Some(written.chars().filter_map(Digit::from_char).collect())
    } else {
        written.parse().ok().map(digits_in)
    }
}
