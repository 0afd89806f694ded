//! Boards as people type them: in rows or on one line, bracketed, drawn or pasted from a spreadsheet.

use super::board::{BLANK, Board, LONGEST_SIDE, Shape, Tile};
use crate::typed;

/// Far above the largest board, however it is drawn.
pub const MAX_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    TooLong,
    NotATile(String),
    /// One line of numbers that do not make a square.
    NeedsRows {
        count: usize,
    },
    /// `row` counts from 1.
    UnevenRow {
        row: usize,
        length: usize,
        expected: usize,
    },
    BadSize {
        width: usize,
        height: usize,
    },
    Doubled {
        tile: Tile,
        missing: Tile,
    },
    OutOfRange {
        number: usize,
        missing: Tile,
    },
    /// The text has every tile of a board of this shape, but nothing shows where the blank is.
    NoBlank(Shape),
    SeveralBoards(usize),
    MovesNeedSize,
    NotAMove(String),
    /// A scramble's move, counted from 1, that has no tile to slide.
    MoveOffBoard(usize),
}

pub fn parse(text: &str) -> Result<Board, BoardError> {
    if text.len() > MAX_BYTES {
        return Err(BoardError::TooLong);
    }
    let rows = into_rectangle(read_rows(&typed::normalize(text))?)?;
    let (width, height) = (rows[0].len(), rows.len());
    let shape = Shape::new(width, height).ok_or(BoardError::BadSize { width, height })?;
    into_board(shape, &rows.concat())
}

/// The words of each row. Comments, borders and empty lines leave no row.
fn read_rows(text: &str) -> Result<Vec<Vec<&str>>, BoardError> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let lines: Vec<_> = lines.filter(|line| !is_border(line)).collect();
    // Between lines, a semicolon is a spreadsheet's separator; on one line, it ends a row.
    let row_ends: &[char] = if lines.len() == 1 { &['/', ']', '}', ')', ';'] } else { &['/', ']', '}', ')'] };
    let rows = lines.iter().flat_map(|line| line.split(row_ends));
    let has_blank = rows.clone().flat_map(words).any(|word| is_blank(word) || word.parse() == Ok(0_usize));
    let rows: Vec<_> = rows.map(|row| if has_blank { words(row).collect() } else { cells(row) }).collect();
    let rows: Vec<_> = rows.into_iter().filter(|row| row.iter().any(|word| !word.is_empty())).collect();
    if rows.is_empty() { Err(BoardError::Empty) } else { Ok(rows) }
}

pub fn is_border(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "+-=|,;".contains(c) || is_box_drawing(c))
}

fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

pub fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(|c: char| c.is_whitespace() || ",;|/[]{}()\"'".contains(c) || is_box_drawing(c))
        .filter(|word| !word.is_empty())
}

/// Splits a row in which the blank may be an empty cell, as in a spreadsheet or a drawn grid.
fn cells(row: &str) -> Vec<&str> {
    let is_wall = |c| c == '|' || is_box_drawing(c);
    let row = row.trim_matches(' ');
    let row = row.strip_prefix(is_wall).and_then(|row| row.strip_suffix(is_wall)).unwrap_or(row);
    // In `[[1,2],[3,]]`, the comma before a bracket separates rows, not cells.
    let row = row.rsplit(['[', '{', '(']).next().unwrap_or(row);
    let cell =
        |cell| Some(words(cell).collect::<Vec<_>>()).filter(|words| !words.is_empty()).unwrap_or(vec![""]);
    row.split(|c| "\t,;".contains(c) || is_wall(c)).flat_map(cell).collect()
}

fn is_blank(word: &str) -> bool {
    matches!(word, "" | "x" | "X" | "_" | "." | "*" | "-" | "□" | "空" | "null" | "None")
}

pub fn read_number(word: &str) -> Result<usize, BoardError> {
    if is_blank(word) {
        Ok(BLANK.into())
    } else {
        word.parse().map_err(|_| BoardError::NotATile(typed::excerpt(word)))
    }
}

/// Reads the words as numbers, and finds the rows where the text gave none.
fn into_rectangle(rows: Vec<Vec<&str>>) -> Result<Vec<Vec<usize>>, BoardError> {
    // With at most ten tiles, each is one character, so `283104765` and `283/104/765` are clear.
    let characters: usize = rows.iter().flatten().map(|word| word.chars().count()).sum();
    let is_packed = characters <= 10 && rows.iter().all(|row| row.len() == 1);
    let read_row = |row: &Vec<&str>| -> Result<Vec<usize>, BoardError> {
        if !is_packed {
            return row.iter().map(|word| read_number(word)).collect();
        }
        let numbers: Result<_, _> = row[0].split_inclusive(|_| true).map(read_number).collect();
        numbers.map_err(|_| BoardError::NotATile(typed::excerpt(row[0])))
    };
    let mut rows: Vec<_> = rows.iter().map(read_row).collect::<Result<_, _>>()?;
    let numbers = rows.concat();
    let has_size_first = numbers[0].checked_pow(2) == Some(numbers.len() - 1) && numbers[0] > 1;
    if has_size_first && (rows.len() == 1 || rows[0].len() == 1) {
        rows = numbers[1..].chunks(numbers[0]).map(Vec::from).collect();
    } else if rows.len() == 1 || rows.iter().all(|row| row.len() == 1) {
        let side = numbers.len().isqrt();
        if side * side != numbers.len() {
            return Err(BoardError::NeedsRows { count: numbers.len() });
        }
        rows = numbers.chunks(side).map(Vec::from).collect();
    }
    if rows.len() > LONGEST_SIDE {
        return Err(BoardError::BadSize { width: rows[0].len(), height: rows.len() });
    }
    // The length that most rows have is the intended one; in a tie, a tile was more likely left out.
    let lengths = || rows.iter().map(Vec::len);
    let expected = lengths()
        .max_by_key(|&length| (lengths().filter(|&other| other == length).count(), length))
        .unwrap_or(0);
    match lengths().position(|length| length != expected) {
        Some(index) => Err(BoardError::UnevenRow { row: index + 1, length: rows[index].len(), expected }),
        None => Ok(rows),
    }
}

pub fn into_board(shape: Shape, numbers: &[usize]) -> Result<Board, BoardError> {
    let missing = (0..shape.area()).find(|tile| !numbers.contains(tile)).unwrap_or_default() as Tile;
    if let Some(&number) = numbers.iter().find(|&&number| number >= shape.area()) {
        return Err(BoardError::OutOfRange { number, missing });
    }
    let tiles: Vec<_> = numbers.iter().map(|&number| number as Tile).collect();
    let doubled = (0..tiles.len())
        .find(|&place| tiles[..place].contains(&tiles[place]))
        .map_or(BLANK, |place| tiles[place]);
    Board::new(shape, tiles).ok_or(BoardError::Doubled { tile: doubled, missing })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_board_in_many_forms() {
        let forms = [
            "4 1 3/0 2 6/7 5 8",
            "413026758",
            "413/x26/758",
            "4 1 3 _ 2 6 7 5 8",
            "3 4 1 3 0 2 6 7 5 8",
            "# homework\n3\n04 01 03 # top\n00 02 06\n07 05 08\n",
            "[[4,1,3],[0,2,6],[7,5,8]]",
            "[[4,1,3],\n [0,2,6],\n [7,5,8]]",
            "(4, 1, 3, 0, 2, 6, 7, 5, 8)",
            "４，１，３；０，２，６；７，５，８",
            "4\t1\t3\r\n\t2\t6\r\n7\t5\t8\r\n",
            "4;1;3\n;2;6\n7;5;8\n;;\n",
            "+---+---+---+\n| 4 | 1 | 3 |\n|   | 2 | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
        ];
        for form in forms {
            assert_eq!(parse(form).map(|board| board.to_string()), Ok("4 1 3/0 2 6/7 5 8".into()), "{form}");
        }
    }

    #[test]
    fn errors_name_the_fault() {
        use BoardError::*;
        let cases = [
            (" \n", Empty),
            ("1 2 3/4 five 6/7 8 0", NotATile("five".into())),
            ("hello", NotATile("hello".into())),
            ("1 2 3 4 5 0", NeedsRows { count: 6 }),
            ("1 2/4 5 6/7 8 0", UnevenRow { row: 1, length: 2, expected: 3 }),
            ("1 2 3/4 5 6/7 7 0", Doubled { tile: 7, missing: 8 }),
            ("1 2 3/4 5 6/7 8 9", OutOfRange { number: 9, missing: 0 }),
            ("0", BadSize { width: 1, height: 1 }),
            (&"1 ".repeat(MAX_BYTES), TooLong),
        ];
        for (text, error) in cases {
            assert_eq!(parse(text), Err(error));
        }
    }
}
