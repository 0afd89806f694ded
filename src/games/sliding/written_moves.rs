//! A scramble as speed solvers write it: a size, and the moves that lead there from the solved board, as `4x4 R D2 L`.

use super::board::{Board, Direction, LONGEST_SIDE, Shape};
use super::notation::BoardError;
use crate::typed;

/// `None` for a text that is not made of moves. A label may stand before it.
pub fn read(text: &str) -> Option<Result<Board, BoardError>> {
    let text = typed::normalize(text).to_uppercase().replace(['×', '*'], "X");
    let words = Vec::from_iter(
        text.split(|c: char| c.is_whitespace() || ",:.()[]".contains(c)).filter(|word| !word.is_empty()),
    );
    let size = words.iter().position(|word| size_of(word).is_some());
    let is_label = |word: &&&str| moves_of(word).is_none() && word.chars().all(char::is_alphabetic);
    let written = Vec::from_iter(words[size.map_or(0, |place| place + 1)..].iter().skip_while(is_label));
    // After a board's tiles, moves are its solution.
    moves_of(written.first()?)?;
    let (size, mut moves) = (size.and_then(|place| size_of(words[place])), Vec::new());
    for word in written {
        match moves_of(word) {
            Some(more) => moves.extend(more),
            None => return size.map(|_| Err(BoardError::NotAMove(typed::excerpt(word)))),
        }
    }
    Some(size.ok_or(BoardError::MovesNeedSize).and_then(|(width, height)| {
        scrambled(Shape::new(width, height).ok_or(BoardError::BadSize { width, height })?, &moves)
    }))
}

fn size_of(word: &str) -> Option<(usize, usize)> {
    let (width, height) = word.split_once('X')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// Letters, each with any number of times, as `R` or `D2LU3`.
fn moves_of(word: &str) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    for sign in word.chars() {
        match sign.to_digit(LONGEST_SIDE as u32) {
            Some(times @ 1..) => moves.extend(std::iter::repeat_n(*moves.last()?, times as usize - 1)),
            _ => moves.push(Direction::ALL.into_iter().find(|direction| direction.letter() == sign)?),
        }
    }
    Some(moves)
}

fn scrambled(shape: Shape, moves: &[Direction]) -> Result<Board, BoardError> {
    let mut board = Board::ordered(shape);
    // Most name the tile's way, and some the blank's. From the corner, only one of the two can begin.
    let are_the_blanks = matches!(moves.first(), Some(Direction::Up | Direction::Left));
    for (number, &direction) in (1..).zip(moves) {
        board
            .slide(if are_the_blanks { direction.opposite() } else { direction })
            .ok_or(BoardError::MoveOffBoard(number))?;
    }
    Ok(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::pasted;

    #[test]
    fn a_scramble_is_played_from_the_solved_board() {
        for text in ["3x3 R2 D L", "Scramble (3×3): r2dl", "3x3\nR R D L.", "3x3 L2 U R"] {
            assert_eq!(pasted::board(text).unwrap().to_string(), "1 2 3/5 0 6/4 7 8", "{text}");
        }
    }

    #[test]
    fn a_scramble_that_cannot_be_played_says_why() {
        assert_eq!(pasted::board("R2 D L"), Err(BoardError::MovesNeedSize));
        assert_eq!(pasted::board("3x3 D R3"), Err(BoardError::MoveOffBoard(4)));
        assert_eq!(pasted::board("3x3 R 2 D"), Err(BoardError::NotAMove("2".into())));
        assert_eq!(["1 2 3/4 0 6/7 5 8 U L", "3x3 123/456/708 L"].map(read), [None, None]);
    }
}
