//! A link of SudokuPad. It ends in a name that only its server knows, or in a puzzle in one of three forms.

use serde_json::Value;

use super::drawing::{self, digit_or_blank};
use super::f_puzzles::{self, cage_sum, is_note, items, number};
use super::{parameter, rules, unescaped};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::import::Fault;
use crate::games::sudoku::import::one_line::Read;

const NAME: &str = "SudokuPad";
const DAMAGED: Fault = Fault::Damaged(NAME);
const HOSTS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
/// In characters. A name on the server may begin like a packed puzzle, but is shorter.
const SHORTEST_PACKED: usize = 60;

pub fn read(line: &str) -> Option<Read> {
    let path = HOSTS.into_iter().find_map(|host| line.split_once(host))?.1;
    let path =
        ["sudoku/", "puzzle/"].into_iter().find_map(|folder| path.strip_prefix(folder)).unwrap_or(path);
    let id =
        parameter(line, "puzzleid").or_else(|| parameter(line, "puzzle")).unwrap_or_else(|| unescaped(path));
    let after = |marks: &[&str]| marks.iter().find_map(|mark| id.strip_prefix(mark));
    Some(match (after(&["scf"]).and_then(compact), after(&["fpuzzles", "fpuz"]), after(&["scl", "ctc"])) {
        (Some(puzzle), ..) => puzzle,
        _ if id.len() < SHORTEST_PACKED => Err(Fault::NeedsServer(NAME)),
        (_, Some(packed), _) => f_puzzles::from_packed(packed),
        (.., Some(packed)) => drawn(packed),
        _ => Err(Fault::Packed(NAME)),
    })
}

/// A figure in base 62 is a cell's digit plus ten for each blank after it. Letters for rules follow the cells,
/// and then a title after `t` or an author after `a`.
fn compact(id: &str) -> Option<Read> {
    const FIGURES: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let (mut cells, mut rest) = (String::new(), id.chars());
    while cells.len() < 81 {
        let value = FIGURES.find(rest.next()?)?;
        cells += &format!("{}{}", value % 10, "0".repeat(value / 10));
    }
    let flags = rest.as_str().split(['t', 'a']).next()?;
    if flags.contains('w') {
        return Some(Err(rules::EXTRA_REGIONS.into()));
    }
    let shape = Shape { has_diagonals: flags.contains('x'), ..Shape::plain(Size::Nine) };
    Some(drawing::puzzle(NAME, shape, Grid::parse(&cells).ok()?))
}

/// A field has a long and a short name.
fn field<'a>(object: &'a Value, long: &str, short: &str) -> &'a Value {
    object.get(long).unwrap_or(&object[short])
}

/// SudokuPad's own form tells what is drawn, and leaves its meaning to the setter's words.
fn drawn(packed: &str) -> Read {
    let json: Value =
        serde_json::from_str(&as_json(&f_puzzles::unpacked(packed, NAME)?)).map_err(|_| DAMAGED)?;
    let rows = items(field(&json, "cells", "ce"));
    let size =
        drawing::size_with_side(rows.len()).map_err(|other| if rows.is_empty() { DAMAGED } else { other })?;
    refuse_rules_in_words(&json)?;
    let mut givens = Grid::empty(size);
    for cell in size.cells().iter() {
        let square = rows[cell.row()].get(cell.column()).ok_or(DAMAGED)?;
        givens[cell] = digit_or_blank(cage_sum(field(square, "value", "v"))?, size).ok_or(DAMAGED)?;
    }
    let regions = items(field(&json, "regions", "re")).iter().map(|region| cells(region, size));
    let regions = Some(regions.collect::<Result<Vec<_>, _>>()?).filter(|regions| !regions.is_empty());
    let cages = items(field(&json, "cages", "ca"))
        .iter()
        .filter(|cage| !is_note(field(cage, "value", "v")))
        .map(|written| cage(written, size));
    let shape = Shape {
        size,
        has_diagonals: has_diagonals(&json, size)?,
        regions,
        cages: cages.collect::<Result<_, _>>()?,
    };
    rules::none_hidden_in(drawing::puzzle(NAME, shape, givens)?)
}

fn refuse_rules_in_words(json: &Value) -> Result<(), Fault> {
    let about = field(json, "metadata", "metaData");
    let switches = [json, about].into_iter().filter_map(Value::as_object).flatten();
    for (name, _) in switches.filter(|(_, value)| *value == "t" || *value == "true") {
        rules::none_in(name)?;
    }
    let notes =
        items(field(json, "cages", "ca")).iter().filter_map(|cage| field(cage, "value", "v").as_str());
    let sentences = items(&about["rules"]).iter().chain([&about["rules"]]).filter_map(Value::as_str);
    notes
        .filter(|note| note.starts_with("rules:") || note.starts_with("anti"))
        .chain(sentences)
        .try_for_each(rules::none_in)
}

/// Refuses every drawing but the two diagonals.
fn has_diagonals(json: &Value, size: Size) -> Result<bool, Fault> {
    let drawings = [("arrows", "a"), ("overlays", "o"), ("underlays", "u")];
    if drawings.into_iter().any(|(long, short)| !items(field(json, long, short)).is_empty()) {
        return Err(rules::DRAWINGS.into());
    }
    let (far, mut drawn) = (size.side(), [false; 2]);
    for line in items(field(json, "lines", "l")) {
        let points = items(field(line, "wayPoints", "wp")).iter();
        let mut ends = Vec::from_iter(points.map(|point| number(&point[0]).zip(number(&point[1]))));
        ends.sort_unstable();
        let diagonals = [[Some((0, 0)), Some((far, far))], [Some((0, far)), Some((far, 0))]];
        drawn[diagonals.iter().position(|diagonal| ends == diagonal).ok_or(rules::DRAWINGS)?] = true;
    }
    if drawn[0] == drawn[1] { Ok(drawn[0]) } else { Err(rules::ONE_DIAGONAL.into()) }
}

/// Each is a row and a column, counted from 0.
fn cells(list: &Value, size: Size) -> Result<Cells, Fault> {
    let line = |value: &Value| number(value).filter(|&line| line < size.side());
    items(list)
        .iter()
        .map(|pair| Some(Cell::at(line(&pair[0])?, line(&pair[1])?)))
        .collect::<Option<_>>()
        .ok_or(DAMAGED)
}

fn cage(written: &Value, size: Size) -> Result<Cage, Fault> {
    if written["unique"] == "f" || written["unique"] == "false" {
        return Err(rules::REPEATS_IN_CAGES.into());
    }
    let sum = cage_sum(field(written, "value", "v"))?.max(cage_sum(&written["sum"])?);
    Ok(Cage { cells: cells(field(written, "cells", "ce"), size)?, sum })
}

/// The form saves characters on JSON: it leaves out most quotes and every empty object in a list, and its texts may
/// be in single quotes. Here every bare word, number or colour becomes a text.
fn as_json(short: &str) -> String {
    let (mut json, mut characters) = (String::new(), short.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            '"' | '\'' => {
                let mut text = String::new();
                while let Some(next) = characters.next().filter(|&next| next != character) {
                    // An escape matters only as the end of a word.
                    text.push(if next == '\\' { characters.next().map_or(' ', |_| ' ') } else { next });
                }
                json += &Value::from(text).to_string();
            }
            ',' | ']' => {
                if json.ends_with(',') || (character == ',' && json.ends_with('[')) {
                    json += "{}";
                }
                json.push(character);
            }
            '[' | '{' | '}' | ':' => json.push(character),
            _ if character.is_whitespace() => {}
            _ => {
                let rest = std::iter::from_fn(|| characters.next_if(|next| !",:]}".contains(*next)));
                let word = String::from_iter(std::iter::once(character).chain(rest));
                json += &if word == "null" { word } else { Value::from(word.trim()).to_string() };
            }
        }
    }
    json
}
