use super::*;

const PUZZLE: &str = "1.3.5...9.........7.9..3..6.3.5.7.9..6.....3...1.3.5.73..6..9.2.78...34.9.2.4...8";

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
    for form in forms {
        assert_eq!(read(form.as_bytes()), [Ok(Grid::parse(PUZZLE).unwrap())], "{form}");
    }
}

#[test]
fn a_title_in_any_encoding_is_passed_over() {
    let file = [b"\xCA\xFD\xB6\xC0 12\r\n", rows(".", "").join("\r\n").as_bytes()].concat();
    assert_eq!(read(&file), [Ok(Grid::parse(PUZZLE).unwrap())]);
}

#[test]
fn a_file_may_hold_many_puzzles_and_a_bad_one_spoils_no_other() {
    let grid = rows("0", "").join("\n");
    let puzzles = read(format!("Grid 01\n{grid}\n\n{grid}\nGrid 03\n{}\n{PUZZLE}", &grid[10..]).as_bytes());
    assert_eq!(puzzles.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true]);
    let outcomes = |text: String| read(text.as_bytes()).iter().map(Result::is_ok).collect::<Vec<_>>();
    assert_eq!(
        outcomes(format!("{}\n\n{}\n{grid}\n\n{grid}", &grid[10..], &grid[..9])),
        [false, false, true]
    );
    assert_eq!(outcomes(format!("1\n{grid}\n2.\n{grid}\n{}z\n", &PUZZLE[..60])), [true, true, false]);
    assert_eq!(outcomes(format!("[Puzzle]\n{grid}\n[State]\n{grid}\n[Puzzle]\n{grid}")), [true, true]);
}

#[test]
fn a_missing_or_extra_cell_is_never_guessed() {
    let at = |line, fault| vec![Err(ImportError::At { line, fault })];
    let grid = rows(".", "").join("\n");
    assert_eq!(read(&PUZZLE.as_bytes()[1..]), at(1, Fault::Grid(GridError::WrongCount(80))));
    assert_eq!(read(format!("\n{PUZZLE}.").as_bytes()), at(2, Fault::Grid(GridError::WrongCount(82))));
    assert_eq!(read(&grid.as_bytes()[1..]), at(1, Fault::Row { length: 8, total: 80 }));
    assert_eq!(read(format!("{}.", &grid[1..]).as_bytes()), at(1, Fault::Row { length: 8, total: 81 }));
    assert_eq!(
        read(PUZZLE.replacen('3', "z", 1).as_bytes()),
        at(1, Fault::Grid(GridError::NotACell { character: 'z', place: 3 }))
    );
    assert_eq!(read(rows("", ",").join("\n").replacen('3', "#N/A", 1).as_bytes()), at(1, Fault::Column(3)));
    assert_eq!(read(rows("", ",").join("\n").replacen('3', "34", 1).as_bytes()), at(1, Fault::Column(3)));
    assert_eq!(
        read(rows(".", " ").join("\n").replacen('3', "34", 1).as_bytes()),
        at(1, Fault::Row { length: 10, total: 82 })
    );
    assert_eq!(read(b"hello"), [Err(ImportError::NoPuzzle)]);
    assert_eq!(read(&vec![b'.'; typed::MAX_BYTES + 1]), [Err(ImportError::TooLarge)]);
}
