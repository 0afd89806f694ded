//! A board with what people paste around it: a title, a judge's count or size, its goal, or a link.

use super::board::{Board, Shape};
use super::goal::Goal;
use super::notation::{self, BoardError, MAX_BYTES, read_number, words};
use super::rules::{Position, PositionError};
use super::written_moves;
use crate::language::joined;
use crate::link::Link;
use crate::typed;

#[derive(Debug, PartialEq, Eq)]
pub struct Pasted {
    pub board: Board,
    pub goal: Option<Board>,
}

const GOAL_WORDS: [&str; 7] = ["goal", "target", "final", "finish", "目标", "终", "末"];
const SMALLEST_AREA: usize = 4;
const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// A goal that is written with the board comes before `goal`.
pub fn position(text: &str, goal: Option<&str>) -> Result<Position, PositionError> {
    let pasted = read(text).map_err(PositionError::Board)?;
    let goal = match pasted.goal {
        Some(goal) => goal,
        None => goal.map_or(Ok(Board::ordered(pasted.board.shape())), board).map_err(PositionError::Goal)?,
    };
    Position::new(pasted.board, goal)
}

pub fn board(text: &str) -> Result<Board, BoardError> {
    read(text).map(|pasted| pasted.board)
}

pub fn read(text: &str) -> Result<Pasted, BoardError> {
    let as_it_stands = match notation::parse(text) {
        Ok(board) => return Ok(Pasted { board, goal: None }),
        Err(error) if text.len() > MAX_BYTES => return Err(error),
        Err(error) => error,
    };
    if let Some(link) = Link::within(text)
        && let Some(board) = link.get("board")
    {
        return Ok(Pasted {
            board: notation::parse(board)?,
            goal: link.get("goal").map(notation::parse).transpose()?,
        });
    }
    if let Some(scrambled) = written_moves::read(text) {
        return Ok(Pasted { board: scrambled?, goal: None });
    }
    let Parts { start, goal } = Parts::of(&typed::normalize(text));
    if start.is_empty() && !goal.is_empty() {
        // All follows the word for the goal. So the first board is that, unless it is the only one.
        return match &boards(&goal)?[..] {
            [board] => Ok(Pasted { board: board.clone(), goal: None }),
            [goal, board] => Ok(Pasted { board: board.clone(), goal: Some(goal.clone()) }),
            boards => Err(BoardError::SeveralBoards(boards.len())),
        };
    }
    let boards = match boards(&start) {
        // Nothing but words.
        Err(BoardError::Empty) => return Err(as_it_stands),
        boards => boards?,
    };
    let goal = if goal.is_empty() { None } else { Some(one_board(&goal)?) };
    match (&boards[..], goal) {
        ([board], goal) => Ok(Pasted { board: board.clone(), goal }),
        // Without a word for it, only a usual goal is known from a second puzzle.
        ([board, goal], None) if Goal::of(goal).is_some() && !counts_two_cases(&start, board) => {
            Ok(Pasted { board: board.clone(), goal: Some(goal.clone()) })
        }
        _ => Err(BoardError::SeveralBoards(boards.len())),
    }
}

/// The lines that hold tiles, without titles and labels.
#[derive(Default)]
struct Parts {
    start: Vec<String>,
    goal: Vec<String>,
}

impl Parts {
    fn of(text: &str) -> Self {
        let (mut parts, mut is_goal) = (Self::default(), false);
        let text = ARROWS.into_iter().fold(text.to_owned(), |text, arrow| text.replace(arrow, "\ngoal:"));
        for line in text.lines().filter(|line| !notation::is_border(line)) {
            let line = with_colon_after_label(without_comment(&with_plain_blank(line)));
            for (index, piece) in line.split_inclusive([':', '=']).enumerate() {
                let (tiles, label) = tiles_and_label(piece);
                // As in "Moves: 12".
                let is_figure = index > 0 && tiles.trim().len() < SMALLEST_AREA && words(tiles).count() == 1;
                if words(tiles).next().is_some() && !is_figure {
                    let part = if is_goal { &mut parts.goal } else { &mut parts.start };
                    part.push(tiles.to_owned());
                }
                if !label.is_empty() {
                    let label = label.to_lowercase();
                    is_goal = GOAL_WORDS.iter().any(|word| label.contains(word));
                }
            }
        }
        parts
    }
}

/// `#3` is a puzzle's number.
fn without_comment(line: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    line.match_indices('#').find(is_comment).map_or(line, |(at, _)| &line[..at])
}

/// For a word that is followed by a whole board, as in `Goal 123804765`.
fn with_colon_after_label(line: &str) -> String {
    match line.trim_start().split_once(' ') {
        Some((label, tiles))
            if label.chars().all(char::is_alphabetic)
                && places(label) == 0
                && one_board(&[tiles.to_owned()]).is_ok() =>
        {
            format!("{label}:{tiles}")
        }
        _ => line.to_owned(),
    }
}

/// How many places of a board the word stands for: several if they run together, and none if it is no tile.
fn places(word: &str) -> usize {
    let is_size = word.len() == 3 && word.as_bytes()[1] == b'x';
    let is_packed = !is_size && word.split_inclusive(|_| true).all(|sign| read_number(sign).is_ok());
    match read_number(word) {
        Ok(number) if number < 100 => 1,
        _ if is_packed => word.chars().count(),
        _ => 0,
    }
}

/// Parts a line, or a piece of one up to `:` or `=`, into its tiles and the label for what follows.
fn tiles_and_label(piece: &str) -> (&str, &str) {
    let content = piece.trim_end_matches([':', '=']);
    let first_other = words(content).find(|word| places(word) == 0);
    let tiles = words(content).filter(|word| places(word) > 0).count();
    let is_mostly_words = 2 * tiles <= words(content).count();
    let (before, after) = content.split_at(first_other.and_then(|word| content.find(word)).unwrap_or(0));
    match content.len() < piece.len() {
        // As in `[[1,2],[3,0]], goal =`.
        true if words(before).map(places).sum::<usize>() >= SMALLEST_AREA => (before, after),
        true => ("", content),
        // A row with a note after it.
        false if is_mostly_words && words(before).count() > 1 => (before, ""),
        false if first_other.is_some() && is_mostly_words => ("", content),
        false => (content, ""),
    }
}

/// Some write the blank as `#`, or put each tile in brackets and leave the blank's empty.
fn with_plain_blank(line: &str) -> String {
    let has_tiles_in_brackets = line.contains("][") && line.split(']').all(|tile| words(tile).count() <= 1);
    if has_tiles_in_brackets {
        let tiles = line.trim_end().trim_end_matches(']').split(']');
        return joined(tiles.map(|tile| words(tile).next().unwrap_or("0")), " ");
    }
    let has_hash_as_tile = words(line).all(|word| word == "#" || places(word) == 1);
    if has_hash_as_tile { line.replace('#', "0") } else { line.to_owned() }
}

/// Judges put the number of cases, the size, or both, before the boards.
fn boards(lines: &[String]) -> Result<Vec<Board>, BoardError> {
    let headers =
        lines.iter().take(2).take_while(|line| is_header(line)).count().min(lines.len().saturating_sub(1));
    for skipped in 0..=headers {
        let (header, rest) = lines.split_at(skipped);
        if let Some(board) = header.last().and_then(|size| in_rows_of(size, rest)) {
            return Ok(vec![board]);
        }
        if let Some(boards) = equal_parts(rest).filter(|boards| describes(header, &boards[0])) {
            return Ok(boards);
        }
    }
    // What looks like a header may be a row, if the board is that narrow.
    let is_narrow = lines.iter().all(|line| words(line).count() <= 2);
    let (header, rest) = lines.split_at(if is_narrow { 0 } else { headers });
    let board = one_board(rest)?;
    Ok(vec![if describes(header, &board) { board } else { one_board(lines)? }])
}

/// Two numbers above a board that are not its size, or a count and its side, are a row that lacks tiles.
fn describes(header: &[String], board: &Board) -> bool {
    let (width, height) = (board.shape().width(), board.shape().height());
    header.iter().all(|line| match Vec::from_iter(words(line).flat_map(read_number))[..] {
        [first, second] => [[height, width], [width, height], [1, width]].contains(&[first, second]),
        _ => true,
    })
}

fn is_header(line: &str) -> bool {
    words(line).count() <= 2
        && words(line).all(|word| word.len() <= 2 && word.parse::<u8>().is_ok_and(|n| n > 0))
}

fn counts_two_cases(lines: &[String], board: &Board) -> bool {
    lines.first().is_some_and(|line| line.trim() == "2") && board.shape().area() > 4
}

/// Tiles on one line, after a line with the numbers of rows and columns.
fn in_rows_of(size: &str, lines: &[String]) -> Option<Board> {
    let numbers = |line: &str| words(line).map(|word| read_number(word).ok()).collect::<Option<Vec<_>>>();
    let (&[height, width], [line]) = (&numbers(size)?[..], lines) else { return None };
    let (shape, tiles) = (Shape::new(width, height)?, numbers(line)?);
    let has_rows = notation::parse(line).is_ok();
    (tiles.len() == shape.area() && !has_rows).then(|| notation::into_board(shape, &tiles).ok())?
}

/// One board, or several with the same number of lines each.
fn equal_parts(lines: &[String]) -> Option<Vec<Board>> {
    /// The longest board, with a tile on each line, and its size before it.
    const MOST_LINES: usize = 101;
    let lengths =
        (1..=lines.len().min(MOST_LINES)).rev().filter(|&length| lines.len().is_multiple_of(length));
    lengths.into_iter().find_map(|length| lines.chunks(length).map(|lines| one_board(lines).ok()).collect())
}

fn one_board(lines: &[String]) -> Result<Board, BoardError> {
    let text = lines.join("\n");
    // As in `123 406 758`.
    let has_word_for_each_row =
        lines.len() == 1 && words(&text).count() <= 5 && words(&text).all(|row| row.len() > 1);
    let rows = if has_word_for_each_row { joined(words(&text), "\n") } else { text };
    let without_full_stop = |error| notation::parse(rows.trim_end().strip_suffix('.').ok_or(error)?);
    let board = notation::parse(&rows).or_else(without_full_stop);
    board.map_err(|error| shape_without_blank(lines).map_or(error, BoardError::NoBlank))
}

/// The shape of a board, if the lines have each of its tiles once and nothing else.
fn shape_without_blank(lines: &[String]) -> Option<Shape> {
    let text = lines.join("\n");
    let mut tiles = words(&text).map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?;
    tiles.sort_unstable();
    let area = tiles.len() + 1;
    let height = if lines.len() > 1 { lines.len() } else { area.isqrt() };
    let is_whole = tiles.into_iter().eq(1..area) && area.is_multiple_of(height);
    let is_square_or_in_rows = lines.len() > 1 || height * height == area;
    (is_whole && is_square_or_in_rows).then(|| Shape::new(area / height, height))?
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROWS: &str = "4 1 3\n0 2 6\n7 5 8";

    fn written(text: &str) -> Result<String, BoardError> {
        read(text).map(|Pasted { board, goal }| match goal {
            Some(goal) => format!("{board} > {goal}"),
            None => board.to_string(),
        })
    }

    #[test]
    fn what_stands_around_a_board_is_passed_over() {
        for form in [
            format!("Level 12\n{ROWS}"),
            format!("第3关\r\n\r\n{ROWS}\r\nGood luck!"),
            format!("8-puzzle, 3x3:\n{ROWS}"),
            format!("```\n{ROWS}\n```"),
            format!("1\n{ROWS}"),
            format!("3 3\n{ROWS}"),
            format!("1\n3\n{ROWS}"),
            format!("1\n3 3\n{ROWS}"),
            "Homework,,\n,,\n4,1,3\n,2,6\n7,5,8".into(),
            "Homework\t\t\n4\t1\t3\n\t2\t6\n7\t5\t8".into(),
            "Input: board = [[4,1,3],[0,2,6],[7,5,8]]\nOutput: 6".into(),
            "int a[3][3] = {{4,1,3},{0,2,6},{7,5,8}};".into(),
            "初始状态：413026758".into(),
            "Board 413026758".into(),
            "Puzzle #3: 413026758".into(),
            format!("{ROWS} (how do I finish?)"),
            "Start: 413x26758".into(),
            "3x3:4,1,3,0,2,6,7,5,8".into(),
            "413 026 758".into(),
            "413 x26 758".into(),
            "4 1 3/0 2 6/7 5 8。".into(),
            "4 1 3\n# 2 6\n7 5 8".into(),
            "[4][1][3]\n[ ][2][6]\n[7][5][8]".into(),
            "Try [this](https://example.org/#/sliding?board=4,1,3/0,2,6/7,5,8).".into(),
        ] {
            assert_eq!(written(&form).as_deref(), Ok("4 1 3/0 2 6/7 5 8"), "{form}");
        }
        assert_eq!(written("2 3\n4 1 2 5 0 3").as_deref(), Ok("4 1 2/5 0 3"));
        assert_eq!(written("3 2\n4 1\n2 5\n0 3").as_deref(), Ok("4 1/2 5/0 3"));
    }

    #[test]
    fn a_goal_is_known_by_its_label_or_by_being_a_usual_one() {
        let both = |goal: &str| Ok(format!("4 1 3/0 2 6/7 5 8 > {goal}"));
        for form in [
            format!("Start\n{ROWS}\nGoal\n1 4 3\n0 6 2\n7 5 8"),
            format!("目标：143062758\n初始：\n{ROWS}"),
            format!("{ROWS}\nGoal 143062758"),
            format!("Goal:\n1 4 3\n0 6 2\n7 5 8\n\n{ROWS}"),
            "413026758 -> 143062758".into(),
            "start = [4,1,3,0,2,6,7,5,8], goal = [1,4,3,0,6,2,7,5,8]".into(),
            "#/sliding/solve?board=4,1,3/0,2,6/7,5,8&goal=1,4,3/0,6,2/7,5,8".into(),
        ] {
            assert_eq!(written(&form), both("1 4 3/0 6 2/7 5 8"), "{form}");
        }
        for form in [format!("{ROWS}\n\n1 2 3\n8 0 4\n7 6 5"), "413026758\n123804765".into()] {
            assert_eq!(written(&form), both("1 2 3/8 0 4/7 6 5"), "{form}");
        }
    }

    #[test]
    fn a_board_that_lacks_a_row_is_not_taken_for_a_smaller_one() {
        for text in ["3 3\n1 2 3\n4 0 5", "7 8\n1 2 3\n4 0 5", "4 4\n1 2\n3 0"] {
            assert!(written(text).is_err(), "{text}");
        }
    }

    #[test]
    fn errors_name_the_cause() {
        use BoardError::*;
        let no_blank = |side| NoBlank(Shape::new(side, side).unwrap());
        for (text, error) in [
            (format!("{ROWS}\n\n1 4 3\n0 6 2\n7 5 8"), SeveralBoards(2)),
            (format!("2\n{ROWS}\n1 2 3\n4 5 6\n7 8 0"), SeveralBoards(2)),
            (format!("Case 1:\n{ROWS}\nCase 2:\n{ROWS}\nCase 3:\n{ROWS}"), SeveralBoards(3)),
            ("2 1 3 4 5 6 7 8 9 10 11 12 13 14 15".into(), no_blank(4)),
            ("1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12".into(), no_blank(4)),
            ("4 1 3\n2   6\n7 5 8".into(), no_blank(3)),
            ("Level 1\n4 1 3\n0 two 6\n7 5 8".into(), NotATile("two".into())),
            ("1 2 3\n4 5 0\nsix 7 8".into(), NotATile("six".into())),
            ("hello".into(), NotATile("hello".into())),
        ] {
            assert_eq!(written(&text), Err(error), "{text}");
        }
    }
}
