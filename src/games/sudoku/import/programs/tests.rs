//! Generated puzzles are written in each program's form, and must be read back whole.

use serde_json::{Value, json};

use super::rules;
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::import::{self, Fault};
use crate::language::{Text, joined};
use crate::random;

fn made(choice: &str) -> Setup {
    let (mut rng, choice) = (random::seeded(3), Choice::from_slug(choice).unwrap());
    let puzzle = std::iter::repeat_with(|| generate::draft(&mut rng, choice)).flatten().next().unwrap();
    Setup::parse(&puzzle.to_string()).unwrap()
}

fn read(text: &str) -> Result<Setup, Fault> {
    let [puzzle] = &import::read(text)[..] else { panic!("not one puzzle: {text}") };
    puzzle.as_ref().map(|found| found.setup()).map_err(|error| error.fault)
}

fn each_cell(puzzle: &Setup, write: impl Fn(Cell) -> String) -> String {
    puzzle.givens.size().cells().iter().map(write).collect()
}

fn given(puzzle: &Setup, cell: Cell) -> usize {
    puzzle.givens[cell].map_or(0, Digit::value)
}

fn region(puzzle: &Setup, cell: Cell) -> usize {
    puzzle.layout.boxes().position(|unit| unit.cells.contains(cell)).unwrap()
}

/// The cell's cage, and the first cell of that.
fn cage(puzzle: &Setup, cell: Cell) -> (Cage, Cell) {
    let cage = puzzle.layout.cage_of(cell).unwrap();
    (cage, cage.cells.first().unwrap())
}

fn sum_at(puzzle: &Setup, cell: Cell) -> usize {
    Some(cage(puzzle, cell)).filter(|&(_, first)| first == cell).map_or(0, |(cage, _)| cage.sum)
}

fn short_form(killer: &Setup) -> String {
    each_cell(killer, |cell| {
        let (Cage { cells, sum }, first) = cage(killer, cell);
        let mut reached = Cells::of(first);
        while cell != first && !reached.neighbours().contains(cell) {
            reached |= reached.neighbours() & cells;
        }
        let arrows = [("<", 0, -1), (">", 0, 1), ("^", -1, 0), ("v", 1, 0)];
        let leads_in = |&(_, rows, columns): &(&str, isize, isize)| {
            cell.moved(rows, columns).is_some_and(|next| reached.contains(next))
        };
        let sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
        arrows.into_iter().find(leads_in).map_or(&sums[sum..=sum], |arrow| arrow.0).to_owned()
    })
}

fn solo_numbers(puzzle: &Setup, number: impl Fn(Cell) -> usize) -> String {
    each_cell(puzzle, |cell| if number(cell) == 0 { "a".into() } else { format!("{}_", number(cell)) })
}

fn solo_walls(side: usize, group: impl Fn(Cell) -> usize) -> String {
    let steps = || (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let in_rows =
        steps().map(|(row, column)| group(Cell::at(row, column - 1)) == group(Cell::at(row, column)));
    let in_columns =
        steps().map(|(column, row)| group(Cell::at(row - 1, column)) == group(Cell::at(row, column)));
    let are_open = Vec::from_iter(in_rows.chain(in_columns));
    are_open
        .split(|is_open| !is_open)
        .map(|run| char::from(b"_abcdefghijklmnopqrstuvwxy"[run.len()]))
        .collect()
}

fn f_puzzle(puzzle: &Setup) -> Value {
    let (side, has_diagonals) = (puzzle.givens.size().side(), puzzle.layout.shape().has_diagonals);
    let square =
        |cell| json!({ "value": given(puzzle, cell), "given": true, "region": region(puzzle, cell) });
    let grid = Vec::from_iter(
        (0..side).map(|row| Vec::from_iter((0..side).map(|column| square(Cell::at(row, column))))),
    );
    let names = |cells: Cells| Vec::from_iter(cells.iter().map(|cell| cell.to_string().to_uppercase()));
    let cages = puzzle
        .layout
        .cages()
        .iter()
        .map(|cage| json!({ "cells": names(cage.cells), "value": cage.sum.to_string() }));
    json!({ "size": side, "grid": grid, "killercage": Vec::from_iter(cages), "diagonal+": has_diagonals, "diagonal-": has_diagonals })
}

fn packed(text: impl ToString) -> String {
    lz_str::compress_to_base64(&text.to_string())
}

/// In SudokuPad's shortened form.
fn drawn(puzzle: &Setup, more: &str) -> String {
    let side = puzzle.givens.size().side();
    let square = |cell| puzzle.givens[cell].map(|digit| format!("{{v:{digit}}}")).unwrap_or_default();
    let row = |row| format!("[{}]", joined((0..side).map(|column| square(Cell::at(row, column))), ","));
    let list = |cells: Cells| {
        format!("[{}]", joined(cells.iter().map(|cell| format!("[{},{}]", cell.row(), cell.column())), ","))
    };
    let regions = joined(puzzle.layout.boxes().map(|unit| list(unit.cells)), ",");
    let cages = puzzle
        .layout
        .cages()
        .iter()
        .map(|cage| format!("{{ce:{},v:{},unique:t}}", list(cage.cells), cage.sum));
    let cages = joined(cages.chain(["{v:'title: It\\'s, [a] test'}".into()]), ",");
    let diagonals = "l:[{c:34BBE6,wp:[[0,0],[9,9]]},{c:#0,wp:[[9,0],[0,9]]}],"
        .repeat(puzzle.layout.shape().has_diagonals.into());
    let short =
        format!("{{{more}{diagonals}ce:[{}],re:[{regions}],ca:[{cages}]}}", joined((0..side).map(row), ","));
    format!("https://sudokupad.app/scl{}?setting-nogrid=0", packed(short))
}

#[track_caller]
fn assert_all_hold(puzzle: &Setup, forms: impl IntoIterator<Item = String>) {
    let json = packed(f_puzzle(puzzle));
    let links = [
        format!("https://www.f-puzzles.com/?load={json}"),
        format!("[Try it](https://sudokupad.app/fpuzzles{})", json.replace('+', "%2B").replace('/', "%2F")),
        drawn(puzzle, ""),
    ];
    for form in forms.into_iter().chain(links) {
        assert_eq!(read(&form).as_ref(), Ok(puzzle), "{form}");
        assert_eq!(read(&format!("\u{FEFF}From the forum:\r\n{form}\r\n")).as_ref(), Ok(puzzle), "{form}");
        for end in (0..form.len()).step_by(7) {
            import::read(&form[..end]);
        }
    }
}

#[test]
fn a_killer_is_read_in_every_form() {
    let killer = &made("killer-9-hard");
    let first = |cell| cage(killer, cell).1.index();
    let jsudoku = format!(
        "3x3::k:{}",
        each_cell(killer, |cell| format!("{}:", 256 * cage(killer, cell).0.sum + first(cell)))
    );
    let sumo_cue = each_cell(killer, |cell| match sum_at(killer, cell) {
        0 => format!("+{}", first(cell)),
        sum => format!("={sum}"),
    });
    let mut colours = [0; 81];
    for cage in killer.layout.cages() {
        let free = (1..10)
            .find(|&colour| cage.cells.neighbours().iter().all(|cell| colours[cell.index()] != colour));
        cage.cells.iter().for_each(|cell| colours[cell.index()] = free.unwrap());
    }
    let sums = each_cell(killer, |cell| format!("{:02}", sum_at(killer, cell)));
    let wrapped =
        |text: &str, width| joined(text.as_bytes().chunks(width).map(String::from_utf8_lossy), "\n");
    assert_eq!(read(&wrapped(&short_form(killer), 9)).as_ref(), Ok(killer));
    assert_all_hold(
        killer,
        [
            wrapped(&jsudoku, 70),
            jsudoku,
            format!("SumoCueV1{sumo_cue}"),
            short_form(killer),
            format!("https://www.sudokuwiki.org/killersudoku.htm?bd={},{sums}", joined(colours, "")),
            format!(
                "3x3k:zzzc,{},{}",
                solo_walls(9, first),
                solo_numbers(killer, |cell| sum_at(killer, cell))
            ),
        ],
    );
}

#[test]
fn a_jigsaw_is_read_in_every_form() {
    let jigsaw = &made("jigsaw-9-easy");
    let map = |first: u8| each_cell(jigsaw, |cell| char::from(first + region(jigsaw, cell) as u8).into());
    let (cells, walls) = (jigsaw.givens.to_string(), solo_walls(9, |cell| region(jigsaw, cell)));
    let in_rows = |text: &str| joined(text.as_bytes().chunks(9).map(String::from_utf8_lossy), "\n");
    assert_all_hold(
        jigsaw,
        [
            format!("{cells} {}", map(b'1')),
            format!("{cells}\n{}", map(b'1')),
            format!("{cells}{}", map(b'0')),
            format!("{cells},{}", map(b'A')),
            format!("{}\n\n{}", in_rows(&cells), in_rows(&map(b'1'))),
            format!(
                "SumoCueV1{}",
                each_cell(jigsaw, |cell| format!("={}J{}", given(jigsaw, cell), region(jigsaw, cell)))
            ),
            format!(
                "https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd={}&jigmap={}",
                cells.replace('.', "0"),
                map(b'1')
            ),
            format!("9j:{},{walls}", solo_numbers(jigsaw, |cell| given(jigsaw, cell))),
        ],
    );
}

#[test]
fn a_jigsaw_with_a_damaged_map_is_not_taken_for_a_plain_puzzle() {
    let jigsaw = &made("jigsaw-9-easy");
    let (cells, map) = (jigsaw.givens, each_cell(jigsaw, |cell| (region(jigsaw, cell) + 1).to_string()));
    assert_eq!(read(&format!("{map} {cells}")).as_ref(), Ok(jigsaw));
    for damaged in [&map[..80], &map[..69], &format!("{}1", &map[..80]), &format!("{map}1")] {
        for between in [" ", "\n", ""] {
            assert_eq!(
                read(&format!("{cells}{between}{damaged}")),
                Err(super::region_maps::DAMAGED),
                "{damaged}"
            );
        }
    }
}

#[test]
fn what_stands_beside_a_plain_puzzle_does_not_spoil_it() {
    let plain = made("easy");
    let cells = plain.givens.to_string().replace('.', "0");
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={cells}");
    for text in [
        format!("{link},easy,2020"),
        format!("{link}..."),
        format!("{cells} from https://sudokupad.app/abc123"),
        format!("https://sudokupad.app/abc123\n{cells}"),
        format!("9x9:level3 {cells}"),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&plain), "{text}");
    }
    assert_eq!(import::read(&format!("{link} {link}")).len(), 2);
}

#[test]
fn diagonals_and_small_grids_are_read() {
    let diagonal = &made("diagonal-9-easy");
    assert_all_hold(
        diagonal,
        [
            format!(
                "https://www.sudokuwiki.org/SudokuX.aspx?bd={}",
                diagonal.givens.to_string().replace('.', "0")
            ),
            format!("X9B{}", each_cell(diagonal, |cell| format!("0{}", given(diagonal, cell)))),
            format!("3x3x:{}", solo_numbers(diagonal, |cell| given(diagonal, cell))),
            format!(
                "https://sudokupad.app/scf{}*xtA fine title",
                diagonal.givens.to_string().replace('.', "0")
            ),
        ],
    );
    let small = &made("plain-6-easy");
    assert_all_hold(small, [format!("2x3:{}", solo_numbers(small, |cell| given(small, cell)))]);
}

#[test]
fn a_rule_that_the_app_lacks_is_named_and_never_dropped() {
    let killer = made("killer-9-hard");
    let with = |name: &str, value: Value| {
        let mut json = f_puzzle(&killer);
        json[name] = value;
        format!("https://f-puzzles.com/?load={}", packed(json))
    };
    for (text, words) in [
        (with("thermometer", json!([{ "lines": [["R1C1", "R1C2"]] }])), "thermometers"),
        (with("antiknight", json!(true)), "knight"),
        (with("ruleset", json!("Cells a king's move apart differ.")), "king"),
        (with("diagonal+", json!(true)), "a single diagonal"),
        (with("unheardof", json!([{}])), "a rule of its own"),
        (with("killercage", json!([{ "cells": ["R3C3", "R3C4", "R4C4"] }])), "a cage without a sum"),
        (drawn(&killer, "o:[{ct:[1,1.5]}],"), "signs"),
        (drawn(&killer, "metadata:{rules:'Sums.\\nThermos rise.'},"), "thermometers"),
        (format!("https://www.sudokuwiki.org/Windoku.aspx?bd=1{}", "0".repeat(80)), "extra regions"),
        (
            format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=1{}", "0".repeat(80)),
            "only by a number",
        ),
        ("https://sudokupad.app/abc123".into(), "server"),
        ("https://f-puzzles.com/?id=y2abcdef".into(), "server"),
        ("https://tinyurl.com/y2abcdef".into(), "server"),
    ] {
        let said = Text::from(read(&text).unwrap_err()).en;
        assert!(said.contains(words), "{said}: {text}");
    }
    let mut in_words = f_puzzle(&killer);
    (in_words["killercage"], in_words["ruleset"]) = (json!([]), json!("The grey cells are odd."));
    assert_eq!(read(&format!("f-puzzles.com/?load={}", packed(in_words))), Err(rules::OTHER.into()));
    assert_eq!(read(&with("thermometer", json!([]))), Ok(killer));
    assert_eq!(rules::none_in("Looking at it, even sums differ."), Ok(()));
}

#[test]
fn a_packed_jigsaw_brings_its_own_regions() {
    let jigsaw = &made("jigsaw-9-easy");
    let cells = each_cell(jigsaw, |cell| {
        let number = (1024 * region(jigsaw, cell) + given(jigsaw, cell)) as u32;
        [36 * 36, 36, 1].iter().map(|place| char::from_digit(number / place % 36, 36).unwrap()).collect()
    });
    let link = format!("https://www.sudokuwiki.org/Jigsaw_Sudoku_Player?bd=J9B{cells}");
    assert_eq!(read(&link[..link.len() - 3]).err(), Some(Fault::Damaged("SudokuWiki")));
    assert_all_hold(jigsaw, [link, format!("J9B{cells}")]);
}
