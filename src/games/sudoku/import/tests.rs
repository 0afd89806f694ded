use super::*;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::play::rules::{Mistake, Position};
use crate::games::sudoku::solve::solver::solve;
use crate::language::joined;
use crate::puzzle::Puzzle;

const PUZZLE: &str = "1.3.5...9.........7.9..3..6.3.5.7.9..6.....3...1.3.5.73..6..9.2.78...34.9.2.4...8";

const OTHER: &str = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn givens(text: &str) -> Vec<Result<Grid, ImportError>> {
    read(text).into_iter().map(|found| found.map(|found| found.givens)).collect()
}

fn grid(cells: &str) -> Grid {
    Grid::parse(cells).unwrap()
}

fn solution(cells: &str) -> String {
    solve(&grid(cells)).any().unwrap().to_string()
}

#[track_caller]
fn assert_all_hold(puzzles: &[&str], forms: impl IntoIterator<Item = String>) {
    let expected = Vec::from_iter(puzzles.iter().map(|cells| Ok(grid(cells))));
    let misread = Vec::from_iter(forms.into_iter().filter(|form| givens(form) != expected));
    assert!(misread.is_empty(), "{}", joined(&misread, "\n=====\n"));
}

/// Each of the rows, with its number from 1, as `write` has it.
fn each(rows: Vec<String>, write: impl Fn(usize, &str) -> String) -> String {
    joined((1..).zip(&rows).map(|(number, row)| write(number, row)), "\n")
}

fn nested(cells: &str, open: &str, close: &str) -> String {
    let row = |row: &[u8]| format!("{open}{}{close}", joined(row.iter().map(|&cell| cell as char), ", "));
    format!("{open}{}{close}", joined(cells.replace('.', "0").as_bytes().chunks(9).map(row), ",\n"))
}

/// The puzzle's rows, with `blank` for a blank and `separator` between cells.
fn rows(blank: &str, separator: &str) -> Vec<String> {
    let cells: Vec<_> = PUZZLE.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(separator)).collect()
}

fn bordered(blank: &str) -> String {
    let row = |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
    rows(blank, " ")
        .chunks(3)
        .map(|band| format!("+-------+-------+-------+\n{}", band.iter().map(row).collect::<String>()))
        .collect()
}

#[test]
fn one_puzzle_in_many_forms() {
    let forms = [
        PUZZLE.to_owned(),
        format!("{} 4.2 # a comment", PUZZLE.replace('.', "0")),
        format!("id,quiz\n7,{}\n", PUZZLE.replace('.', "*")),
        format!("{}\n{}", &PUZZLE[..50], &PUZZLE[50..]),
        format!(
            "#Aan author\n[Puzzle]\n{}\n[State]\n{}",
            rows(".", "").join("\r\n"),
            rows("1", "").join("\n")
        ),
        format!("2026-12-25\n{}", rows("X", "").join("\n")),
        format!("2026-1-25\n*********\n{}\n2026-12-25", rows(".", "").join("\n")),
        format!("Week [1, 2]\n{}", rows(".", "").join("\n\n")),
        rows("", ",").iter().map(|row| format!(",{row}\n")).collect(),
        format!("<opensudoku><game\n data=\"{PUZZLE}\"/>"),
        rows("-", "").join("\n"),
        bordered("."),
        bordered("-"),
        rows("259", "   ").join("\n"),
        rows("", "\t").join("\r\n"),
        format!("周末数独,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n", rows("", ",").join("\n")),
        rows(" ", " | ").iter().map(|row| format!("| {row} |\n")).collect(),
        format!("[[{}]]", rows("0", ", ").join("],\n [")),
        format!("[[\"{}\"]]", rows(".", "\",\n\"").join("\"],[\"")),
        format!("{{\"board\": [{}]}}", rows("null", ",").join(",")),
        format!("[\"{}\"]", rows(".", "").join("\", \"")),
        format!("<opensudoku>\n<created>2026-1-25</created>\n<game data=\"{}\" />", PUZZLE.replace('.', "0")),
        rows("０", "\u{3000}").join("\n").replace('1', "１"),
    ];
    assert_all_hold(&[PUZZLE], forms);
}

#[test]
fn a_title_in_any_encoding_is_passed_over() {
    let file = [b"\xCA\xFD\xB6\xC0 12\r\n", rows(".", "").join("\r\n").as_bytes()].concat();
    assert_eq!(givens(&typed::decode(&file)), [Ok(grid(PUZZLE))]);
}

#[test]
fn a_file_may_hold_many_puzzles_and_a_bad_one_spoils_no_other() {
    let grid = rows("0", "").join("\n");
    let puzzles = read(&format!("Grid 01\n{grid}\n\n{grid}\nGrid 03\n{}\n{PUZZLE}", &grid[10..]));
    assert_eq!(puzzles.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true]);
    let outcomes = |text: String| read(&text).iter().map(Result::is_ok).collect::<Vec<_>>();
    assert_eq!(
        outcomes(format!("{}\n\n{}\n{grid}\n\n{grid}", &grid[10..], &grid[..9])),
        [false, false, true]
    );
    assert_eq!(outcomes(format!("1\n{grid}\n2.\n{grid}\n{}z\n", &PUZZLE[..60])), [true, true, false]);
    assert_eq!(outcomes(format!("[Puzzle]\n{grid}\n[State]\n{grid}\n[Puzzle]\n{grid}")), [true, true]);
}

#[test]
fn a_missing_or_extra_cell_is_never_guessed() {
    let at = |line, fault: Fault| vec![Err(fault.at(line))];
    let grid = rows(".", "").join("\n");
    assert_eq!(read(&PUZZLE[1..]), at(1, Fault::Grid(GridError::WrongCount(80))));
    assert_eq!(read(&format!("\n{PUZZLE}.")), at(2, Fault::Grid(GridError::WrongCount(82))));
    assert_eq!(read(&grid[1..]), at(1, Fault::Row { length: 8, total: 80 }));
    assert_eq!(read(&format!("{}.", &grid[1..])), at(1, Fault::Row { length: 8, total: 81 }));
    assert_eq!(
        read(&PUZZLE.replacen('3', "z", 1)),
        at(1, Fault::Grid(GridError::NotACell { character: 'z', place: 3 }))
    );
    assert_eq!(read(&rows("", ",").join("\n").replacen('3', "#N/A", 1)), at(1, Fault::Column(3)));
    assert_eq!(read(&rows("", ",").join("\n").replacen('3', "34", 1)), at(1, Fault::Column(3)));
    assert_eq!(
        read(&rows(".", " ").join("\n").replacen('3', "34", 1)),
        at(1, Fault::Row { length: 10, total: 82 })
    );
    assert_eq!(read("hello"), [Err(Fault::NoPuzzle.into())]);
}

#[test]
fn eighty_one_cells_are_found_wherever_they_stand() {
    let zeros = PUZZLE.replace('.', "0");
    let forms = [
        format!("https://example.org/play/{zeros}"),
        format!("https://example.org/sudoku?{zeros}#top"),
        format!("https://example.org/daily/2026-12-25_{zeros}.html"),
        format!("https://example.org/?size=9&s={}", joined(zeros.chars(), ",")),
        format!("Look at https://example.org/?bd={zeros}."),
        format!("看这个：{zeros}。"),
        format!("Is it {PUZZLE}?"),
        format!("#/sudoku?p={zeros}"),
        format!("[my grid](https://example.org/?p={PUZZLE})"),
        format!("**{PUZZLE}**"),
        format!("_{zeros}_"),
        format!("`{PUZZLE}`"),
        format!("[quote][code]{PUZZLE}[/code][/quote]"),
        format!("<puzzle>{PUZZLE}</puzzle>"),
        format!("| 7 |{PUZZLE}| hard |"),
        format!("Grid:{PUZZLE};ED=7.2/1.2/1.2"),
        format!("7.{zeros}"),
        format!("Puzzle 7: {}", rows(".", "").join(" ")),
        format!("{zeros} is the one"),
        PUZZLE.replace("...", "…"),
        rows(".", "").join("/"),
        bordered(".").replace('\n', " "),
        "3x3:1a3a5c9i7a9b3b6a3a5a7a9b6e3c1a3a5a7_3b6b9a2a7_8c3_4a9a2a4c8".to_owned(),
    ];
    assert_all_hold(&[OTHER], [format!("Stuck on {}.", grid(OTHER))]);
    assert_all_hold(&[PUZZLE], forms);
}

#[test]
fn what_stands_around_a_grid_is_passed_over() {
    let (tight, spaced) = (|| rows(".", ""), || rows(".", " "));
    let letter = |number: usize| "ABCDEFGHJ".as_bytes()[number - 1] as char;
    let forms = [
        each(spaced(), |_, row| format!("> > {row}")),
        joined(bordered(".").lines().map(|line| format!("> {line}")), "\n>\n"),
        format!("[code]{}[/code]", bordered(".").trim_end()),
        format!("[code]{}[/code]", tight().join("\n")),
        format!("```text\n{}\n```", tight().join("<br>\n")),
        format!("Puzzle: {}", tight().join("\n        ")),
        format!("ID: 918273645\n{}", tight().join("\n")),
        each(tight(), |_, row| format!("- {row}")),
        each(spaced(), |number, row| format!("{number} {row}")),
        each(spaced(), |number, row| format!("{number} | {row} | {number}")),
        each(tight(), |number, row| format!("{number}. {row}")),
        each(tight(), |number, row| format!("Row {number}: {row}")),
        each(tight(), |number, row| format!("{row} // row {number}")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", each(spaced(), |number, row| format!("{} {row}", letter(number)))),
        format!(
            "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
            each(spaced(), |number, row| format!("r{number} {row}"))
        ),
        format!("A B C D E F G H I\n{}", each(spaced(), |number, row| format!("{row}  {}", letter(number)))),
        format!("123456789\n---------\n{}\n---------\n123456789", tight().join("\n")),
        bordered(".").replacen("9 |\n", "9 |  <- 2 here?\n", 1).replacen("6 |\n", "6 | 3 is wrong\n", 1),
        format!("{} SE 7.2", spaced().join("\n")),
        format!("{}\n\n{}", tight()[..4].join("\n"), tight()[4..].join("\n")),
        format!("{}\n\n{}", tight()[..8].join("\n"), tight()[8]),
        format!(
            "|{}|\n|{}|\n{}",
            ["  "; 9].join("|"),
            [":-:"; 9].join("|"),
            each(rows(" ", "|"), |_, row| format!("|{row}|"))
        ),
    ];
    assert_all_hold(&[PUZZLE], forms);
}

#[test]
fn so_are_a_spreadsheets_titles_labels_and_margins() {
    for delimiter in [",", ";", "\t"] {
        let sheet = |write: &dyn Fn(usize, &str) -> String| each(rows("", ","), write);
        let forms = [
            format!(
                "\u{FEFF}sep=,\r\n\"Monday,hard\",,,,,,,,\r\n,,,,,,,,\r\n{}\r\n",
                rows("", ",").join("\r\n")
            ),
            format!(",0,1,2,3,4,5,6,7,8\n{}", sheet(&|number, row| format!("{},{row}", number - 1))),
            format!(",A,B,C,D,E,F,G,H,I\n{}", sheet(&|number, row| format!("{number},{row}"))),
            format!(",1,2,3,4,5,6,7,8,9\n{}", sheet(&|number, row| format!("r{number},{row}"))),
            sheet(&|number, row| format!(",,{row},,{}", if number == 3 { "\"stuck, again\"" } else { "" })),
            sheet(&|number, row| if number % 3 == 0 { format!("{row}\n,,,,,,,,") } else { row.to_owned() })
                .replacen("\n,,,,,,,,\n", "\n0,,,,,,,,\n", 1),
            sheet(&|_, row| format!("{row}{}", ",".repeat(200))),
            each(rows("0", ".0,"), |_, row| format!("{row}.0")),
            each(rows("", "\",\""), |_, row| format!("\"{row}\"")),
            rows("", ",").join(","),
            format!("hard,{}", rows("0", ",").join(",")),
            format!("id,puzzle\n7,=\"{}\"", PUZZLE.replace('.', "0")),
        ];
        assert_all_hold(&[PUZZLE], forms.map(|form| form.replace(',', delimiter)));
    }
}

#[test]
fn arrays_are_read_in_any_language() {
    let forms = [
        format!("int board[9][9] = {};", nested(PUZZLE, "{", "}")),
        format!("board = {}", nested(PUZZLE, "(", ")").replace('0', "None")),
        format!("np.array({})", nested(PUZZLE, "[", "]").replace(", ", ". ")),
        format!("char[][] board = {{{{'{}'}}}};", rows(".", "','").join("'}, // a row\n{'")),
        format!("```json\n[{}]\n```", rows("0", ",\n").join(",\n")),
        nested(PUZZLE, "【", "】").replace(',', "，"),
        format!("{{\"title\": \"“周末”［1］\", \"grid\": \"{}\"}}", rows(".", " ").join("\\n")),
    ];
    assert_all_hold(&[PUZZLE], forms);
}

#[test]
fn a_solution_is_never_taken_for_a_puzzle() {
    let (first, second) = (solution(PUZZLE), solution(OTHER));
    let in_rows = |cells: &str| joined(cells.as_bytes().chunks(9).map(String::from_utf8_lossy), "\n");
    let beside = |number: usize, row: &str| format!("{row}    {}", &first[number * 9 - 9..][..9]);
    let one = [
        format!("{first},{PUZZLE}"),
        format!("Solution: {first}.\nPuzzle: {PUZZLE}"),
        format!("{}\n\nAnswer\n{}", bordered("."), in_rows(&first)),
        format!("{{\"solution\": {}, \"board\": {}}}", nested(&first, "[", "]"), nested(PUZZLE, "[", "]")),
        format!("{{solution: {}, puzzle: '{PUZZLE}'}}", nested(&first, "[", "]")),
        format!("{}\nsolution = {}", bordered("."), nested(&first, "[", "]")),
        format!(
            "{{\"p\": \"{PUZZLE}\", \"fixed\": {}}}",
            nested(&PUZZLE.replace(char::is_numeric, "1"), "[", "]")
        ),
        each(rows(".", ""), beside),
    ];
    assert_all_hold(&[PUZZLE], one);
    let object = |solution, puzzle| {
        format!("{{\"s\": \"{solution}\", \"tags\": [\"a\", \"b\"], \"p\": \"{puzzle}\"}}")
    };
    let two = [
        format!("solution;quiz\r\n\"{first}\";\"{PUZZLE}\"\r\n{second};{OTHER}"),
        format!("[{}, {}]", object(&first, PUZZLE), object(&second, OTHER)),
        format!("{}\n{}", object(&first, PUZZLE), object(&second, OTHER)),
        format!("[[\"{first}\", \"{PUZZLE}\"], [\"{OTHER}\", \"{second}\"]]"),
        format!("{{\"easy\": [{}], \"hard\": [\"{OTHER}\"]}}", nested(PUZZLE, "[", "]")),
        format!("{PUZZLE} {OTHER}"),
    ];
    assert_all_hold(&[PUZZLE, OTHER], two);
    for damaged in [format!("{first},{}", &PUZZLE[1..]), object(&first, &PUZZLE[1..])] {
        assert_eq!(faults(&damaged), [Fault::Grid(GridError::WrongCount(80))]);
    }
    // A script that lists both expects two answers.
    assert_all_hold(&[PUZZLE, &first], [format!("{PUZZLE}\n{first}")]);
    assert_all_hold(&[&first], [format!("**{first}**")]);
}

/// The candidates of each cell of `OTHER`, none of which is down to one, as `write` has them.
fn candidates(write: impl Fn(Cell, String) -> String) -> Vec<String> {
    let board = Setup::classic(grid(OTHER)).board();
    let digits = |cell| {
        board.grid()[cell].map_or_else(|| joined(board.at(cell).iter(), ""), |given| given.to_string())
    };
    Cell::all().map(|cell| write(cell, digits(cell))).collect()
}

fn in_rows(cells: &[String], separator: &str) -> String {
    joined(cells.chunks(9).map(|row| row.join(separator)), "\n")
}

#[test]
fn a_grid_of_candidates_is_one_puzzle() {
    let annotated = candidates(|cell, digits| match cell.index() % 10 {
        0 => format!("#{digits}"),
        1 => format!("{digits}*"),
        3 => format!("Ab{digits}"),
        5 if digits.len() > 1 => format!("{}-{}", &digits[..1], &digits[1..]),
        7 => format!("({digits})"),
        _ => digits,
    });
    let in_places = candidates(|_, digits| {
        ('1'..='9').map(|digit| if digits.contains(digit) { digit } else { '.' }).collect()
    });
    let forms = [
        in_rows(&annotated, "   "),
        format!("{}  ED=11.9", in_rows(&annotated, " ")),
        in_rows(&candidates(|_, digits| digits), ","),
        candidates(|_, digits| digits).join(" "),
        in_rows(&in_places, " "),
        in_rows(&in_places, ""),
        in_places.concat(),
    ];
    for form in forms.clone() {
        assert_eq!(position(&form).marks(), Setup::classic(grid(OTHER)).board().marks(), "{form}");
    }
    assert_all_hold(&[OTHER], forms);
}

/// The game that the text's one puzzle opens.
fn position(text: &str) -> Position {
    let [Ok(found)] = &read(text)[..] else { panic!("not one puzzle: {text}") };
    let mut position = Position::new(found.setup(), None).unwrap();
    for step in found.moves() {
        position.play(&step).unwrap();
    }
    position
}

#[test]
fn a_players_digits_and_marks_are_kept() {
    // The player has put 1 in r1c2, and noted 2 and 9 in r1c3.
    let open_sudoku = |version: u8, none: &str, noted: &str| {
        let cell = |(index, value)| match (index, value) {
            (1, _) => format!("1|{none}|1|"),
            (2, _) => format!("0|{noted}|1|"),
            _ => format!("{value}|{none}|{}|", u8::from(value == '0')),
        };
        let cells = String::from_iter(OTHER.chars().enumerate().map(cell));
        format!("<opensudoku><name>A & “B”</name><game data='version: {version}&#10;{cells}'/></opensudoku>")
    };
    let later = OTHER.replacen('0', "1", 1);
    let rows_of = |cells: &str| in_rows(&Vec::from_iter(cells.chars().map(String::from)), "");
    let packed =
        String::from_iter(OTHER.chars().map(|cell| format!("0{cell}"))).replacen("080000", "080a7o", 1);
    let with_marks = [
        open_sudoku(1, "-", "2,9,"),
        open_sudoku(2, "0", "258|"),
        open_sudoku(3, "0", "258"),
        open_sudoku(4, "0|0", "2|256"),
        format!(
            "[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n,,29,,,,,,{}",
            rows_of(OTHER),
            rows_of(&later),
            "\n,,,,,,,,".repeat(8)
        ),
        format!("https://example.org/?bd=S9B{packed}"),
    ];
    for form in with_marks {
        let position = position(&form);
        assert_eq!((position.givens(), position.grid()), (&grid(OTHER), &grid(&later)), "{form}");
        assert_eq!(joined(position.marks().iter(), " "), "r1c3-2 r1c3-9", "{form}");
    }
    let placed = OTHER.replacen('0', "+1", 1);
    let sdx = candidates(|cell, digits| if cell.index() == 1 { "u1".into() } else { digits });
    for form in
        [placed.clone(), format!(":0000:x:{placed}:::"), in_rows(&sdx, " "), format!("{later},{OTHER}")]
    {
        let position = position(&form);
        assert_eq!((position.givens(), position.grid()), (&grid(OTHER), &grid(&later)), "{form}");
    }
}

#[test]
fn the_coach_starts_from_the_candidates_that_are_left() {
    assert_eq!(
        joined(position(&format!(":0100:4:{OTHER}:412 613::")).notes().removed().iter(), " "),
        "r1c2-4 r1c3-6"
    );
    let without_answer =
        candidates(|cell, digits| if cell.index() == 1 { digits.replace('1', "") } else { digits });
    let mistake = position(&in_rows(&without_answer, " ")).mistake(&grid(&solution(OTHER)));
    assert!(matches!(mistake, Some(Mistake::StruckAnswer(_))));
}

#[test]
fn a_wrong_digit_is_entered_last() {
    let [Ok(found)] = &read(&OTHER.replacen('0', "+4", 1).replacen('0', "+2", 1))[..] else { panic!() };
    assert_eq!(joined(found.moves(), " "), "r1c3=2 r1c2=4");
}

fn faults(text: &str) -> Vec<Fault> {
    read(text).into_iter().map(|puzzle| puzzle.unwrap_err().fault).collect()
}

#[test]
fn a_refusal_names_its_cause() {
    let large = |separator: &str, cells: [&str; 4]| vec![cells.repeat(4).join(separator); 16].join("\n");
    let cases = [
        (large(" ", [".", "12", "3", "16"]), Fault::OtherSize(16)),
        (large("", [".", "A", "3", "F"]), Fault::OtherSize(16)),
        (large(",", ["", "12", "3", ""]), Fault::OtherSize(16)),
        (large("", [".", "A", "3", "F"]).replace('\n', ""), Fault::OtherSize(16)),
        ("id,puzzle,solution\n1,1.8204E+79,3.18255E+80".into(), Fault::Rounded),
        ("1;1,8204E+79".into(), Fault::Rounded),
        (rows(" ", "").join("\n"), Fault::SpacesForBlanks),
        ("https://puzz.link/p?sudoku/9/9/abc".into(), Fault::Packed("puzz.link")),
        ("<game data=\"version: 3&#10;5|0|\"/>".into(), Fault::Damaged("OpenSudoku")),
        (rows(".", "").join("\n").replacen('5', "S", 1), Fault::Column(5)),
        (nested(PUZZLE, "[", "]").replacen("1, ", "", 1), Fault::Row { length: 8, total: 80 }),
        (format!("Try {}.", &PUZZLE.replace('.', "0")[1..]), Fault::Grid(GridError::WrongCount(80))),
        (
            format!("Try {}.", PUZZLE.replacen('.', "..", 1).strip_suffix('8').unwrap()),
            Fault::Grid(GridError::WrongCount(82)),
        ),
    ];
    for (text, fault) in cases {
        assert_eq!(faults(&text), [fault], "{text}");
    }
}

#[test]
fn grids_with_an_empty_row_between_them_are_not_shifted() {
    let sheet = vec![rows("0", ",").join("\n"); 10].join("\n,,,,,,,,\n");
    assert_all_hold(&[PUZZLE; 10], [sheet]);
}

#[test]
fn a_solution_never_stands_in_for_the_puzzle_beside_it() {
    let (zeros, solved) = (PUZZLE.replace('.', "0"), solution(PUZZLE));
    for spoiled in ["1.0305E+80", &zeros[6..]] {
        assert!(matches!(read(&format!("1,{spoiled},{solved}"))[..], [Err(_)]), "{spoiled}");
    }
    let forms = [
        format!("{{\"puzzle\":{},\"solution\":\"{solved}\"}}", nested(PUZZLE, "[", "]").replace('0', "-1")),
        format!("{{\"puzzle\":[\"{}\"],\"solution\":\"{solved}\"}}", rows("0", ",").join("\",\"")),
        format!("{{\"{PUZZLE}\":\"{solved}\"}}"),
        each(rows(".", ""), |number, row| format!("{}  ->  {row}", &solved[9 * number - 9..9 * number])),
    ];
    assert_all_hold(&[PUZZLE], forms);
}

#[test]
fn a_variant_never_loses_its_rules() {
    let zeros = PUZZLE.replace('.', "0");
    let link = format!("#/sudoku?p={zeros}&diagonal=1");
    for (text, count) in [
        (link.replace('&', "&amp;"), 1),
        (format!("{link} or {link}"), 2),
        (format!("#/sudoku/print?level=diagonal-9-easy&puzzles={zeros}/1,{zeros}/1&per-page=2&pages=1"), 2),
        (format!("{{\"link\":\"{link}\",\"puzzle\":\"{PUZZLE}\"}}"), 1),
    ] {
        let setups = Vec::from_iter(read(&text).into_iter().map(|found| found.unwrap().setup().to_string()));
        assert_eq!(setups, vec![format!("{PUZZLE}/1"); count], "{text}");
    }
}

#[test]
fn a_spoiled_line_keeps_its_place() {
    let outcomes = |text: String| Vec::from_iter(read(&text).iter().map(Result::is_ok));
    for spoiled in [OTHER.replacen('0', "O", 3), format!("2,{},easy", &PUZZLE[..70])] {
        assert_eq!(outcomes(format!("{OTHER}\n{spoiled}\n{PUZZLE}")), [true, false, true], "{spoiled}");
    }
    assert_eq!(outcomes(format!("{}\n{}\n{PUZZLE}", &OTHER[..60], &OTHER[..70])), [false, false, true]);
}

#[test]
fn labels_notes_and_other_fields_neither_hide_a_puzzle_nor_make_one() {
    let drawn = rows(".", " ").join("\n");
    let boxes = String::from_iter((0..81).map(|cell| (cell / 27 * 3 + cell % 9 / 3).to_string()));
    let forms = [
        format!("Sudoku #12: {PUZZLE}"),
        format!("# old: {OTHER}\n{drawn}\nr1c3 (1,2,4,6,9)"),
        format!("{{\"seed\":\"340282366920938463463374607431768211455\",\"puzzle\":\"{PUZZLE}\"}}"),
        format!("{{\"puzzle\":\"{PUZZLE}\",\"regions\":{}}}", nested(&boxes, "[", "]")),
        format!("{{\"puzzle\":\"{PUZZLE}\",\"user\":\"02{}\"}}", "0".repeat(79)),
    ];
    assert_all_hold(&[PUZZLE], forms);
    assert_all_hold(&[OTHER], [format!("Stuck on {}. Any ideas?", grid(OTHER))]);
    let forms = [
        format!("{drawn}\n{OTHER}\nr1c3 (1,2,4,6,9)"),
        format!("[Puzzle 1]\n{drawn}\n[State]\n{drawn}\n[Puzzle 2]\n{OTHER}"),
    ];
    assert_all_hold(&[PUZZLE, OTHER], forms);
}

#[test]
fn column_labels_do_not_stand_in_for_a_missing_row() {
    let labelled = each(rows(".", " ")[1..].to_vec(), |number, row| format!("r{number} {row}"));
    let missing = Fault::Grid(GridError::WrongCount(72)).at(2);
    assert_eq!(read(&format!("1 2 3 4 5 6 7 8 9\n{labelled}")), [Err(missing)]);
}
