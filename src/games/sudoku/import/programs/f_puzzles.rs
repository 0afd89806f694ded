//! A link of f-puzzles. It holds its puzzle as JSON, which lz-string has packed.

use serde_json::Value;

use super::drawing::{self, digit_or_blank};
use super::{parameter, rules};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::import::Fault;
use crate::games::sudoku::import::found::Square;
use crate::games::sudoku::import::one_line::Read;

const NAME: &str = "f-puzzles";
const DAMAGED: Fault = Fault::Damaged(NAME);
/// In characters: several times a killer with long rules. What it unpacks to grows with the square of this.
pub const LONGEST_PACKED: usize = 10_000;

/// The fields that are read, or that hold no rule.
const KNOWN: [&str; 12] = [
    "size",
    "grid",
    "killercage",
    "diagonal+",
    "diagonal-",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
];

pub fn read(line: &str) -> Option<Read> {
    let link = &line[line.find("f-puzzles.com")?..];
    Some(parameter(link, "load").ok_or(Fault::NeedsServer(NAME)).and_then(|packed| from_packed(&packed)))
}

pub fn unpacked(packed: &str, program: &'static str) -> Result<String, Fault> {
    if packed.len() > LONGEST_PACKED {
        return Err(Fault::LongLink);
    }
    lz_str::decompress_from_base64(packed)
        .map(|wide| String::from_utf16_lossy(&wide))
        .ok_or(Fault::Damaged(program))
}

/// Written with or without quotes.
pub fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|number| number.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

/// Anything else has none.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// 0 if it has none. A label that is no number belongs to some other rule.
pub fn cage_sum(label: &Value) -> Result<usize, Fault> {
    if label.is_null() || label == "" { Ok(0) } else { number(label).ok_or(rules::OTHER.into()) }
}

pub fn from_packed(packed: &str) -> Read {
    let json: Value = serde_json::from_str(&unpacked(packed, NAME)?).map_err(|_| DAMAGED)?;
    let size = drawing::size_with_side(number(&json["size"]).ok_or(DAMAGED)?)?;
    refuse_other_rules(&json)?;
    let (mut givens, mut entries, mut regions) = (Grid::empty(size), Vec::new(), Vec::new());
    for cell in size.cells().iter() {
        let square = json["grid"][cell.row()].get(cell.column()).ok_or(DAMAGED)?;
        if !items(&square["givenPencilMarks"]).is_empty() {
            return Err(rules::GIVEN_MARKS.into());
        }
        let digit = digit_or_blank(number(&square["value"]).unwrap_or(0), size).ok_or(DAMAGED)?;
        if square["given"] == true {
            givens[cell] = digit;
        } else {
            entries.extend(digit.map(|digit| (cell, Square::Entered(digit))));
        }
        regions.push(number(&square["region"]).unwrap_or(size.box_index(cell)));
    }
    let shape = Shape {
        size,
        has_diagonals: json["diagonal+"] == true,
        regions: Some(drawing::regions(size, regions)),
        cages: items(&json["killercage"])
            .iter()
            .map(|written| cage(written, size))
            .collect::<Result<_, _>>()?,
    };
    let mut found = drawing::puzzle(NAME, shape, givens)?;
    entries.into_iter().for_each(|(cell, square)| found.add(cell, square));
    let is_shaded = items(&json["grid"]).iter().flat_map(items).any(|square| !square["c"].is_null());
    let has_words = json["ruleset"].as_str().is_some_and(|words| !words.is_empty());
    if is_shaded || has_words { rules::none_hidden_in(found) } else { Ok(found) }
}

/// Setters keep a title, rules or a solution in cages that are only drawn, as `title: …`.
pub fn is_note(label: &Value) -> bool {
    let key = label.as_str().and_then(|label| label.split_once(':'));
    key.is_some_and(|(key, _)| key.len() > 2 && key.chars().all(char::is_alphabetic))
}

fn refuse_other_rules(json: &Value) -> Result<(), Fault> {
    let is_set = |value: &Value| *value == true || !items(value).iter().all(|item| is_note(&item["value"]));
    let mut fields = json.as_object().into_iter().flatten();
    if let Some((name, _)) = fields.find(|(name, value)| !KNOWN.contains(&name.as_str()) && is_set(value)) {
        return Err(rules::of_field(name).into());
    }
    if (json["diagonal+"] == true) != (json["diagonal-"] == true) {
        return Err(rules::ONE_DIAGONAL.into());
    }
    rules::none_in(json["ruleset"].as_str().unwrap_or_default())
}

fn cage(written: &Value, size: Size) -> Result<Cage, Fault> {
    let cell = |name: &Value| {
        Cell::parse(&name.as_str()?.to_lowercase()).filter(|&cell| size.cells().contains(cell))
    };
    let cells = items(&written["cells"]).iter().map(cell).collect::<Option<_>>().ok_or(DAMAGED)?;
    Ok(Cage { cells, sum: cage_sum(&written["value"])? })
}
