//! Which columns of some rows hold a grid, among labels, margins and notes.

use super::Found;
use super::found::Square;
use super::one_line::Read;

/// The number that the square would be as a label.
fn label(square: Square) -> Option<usize> {
    match square {
        Square::Blank => Some(0),
        Square::Given(digit) => Some(digit.index() + 1),
        _ => None,
    }
}

/// Whether they go from 1 to 9, or from 0 to 8 as programs count, once for each grid.
fn count_up(squares: impl Iterator<Item = Square> + Clone) -> bool {
    let counts_from =
        |first| squares.clone().enumerate().all(|(index, square)| label(square) == Some(first + index % 9));
    counts_from(0) || counts_from(1)
}

/// Whether the row numbers the columns.
pub fn are_labels(row: &[Square]) -> bool {
    let cells = row.iter().copied().filter(|square| square.is_cell());
    cells.clone().count() == 9 && count_up(cells)
}

/// Nine columns, or eighteen for two grids side by side. `None` if there are none, or it is not clear which.
pub fn of_grids(rows: &[&[Square]]) -> Option<Vec<usize>> {
    let width = rows.iter().map(|row| row.len()).min()?;
    let column = |index: usize| rows.iter().map(move |row| row.get(index).copied().unwrap_or(Square::Empty));
    let mut is_used = vec![false; rows.iter().map(|row| row.len()).max()?];
    for row in rows {
        for (is_used, square) in is_used.iter_mut().zip(*row) {
            *is_used |= square.is_cell();
        }
    }
    let used = Vec::from_iter((0..is_used.len()).filter(|&index| is_used[index]));
    let (mut used, mut after_labels) = (&used[..], 0);
    if used.last().is_some_and(|&last| last >= width) {
        return None;
    }

    // Digits that count down the side label the rows, if the grid has nine columns without them.
    let (&first, &last) = (used.first()?, used.last()?);
    let starts_at_zero = rows[0][first] == Square::Blank && width > first + 9;
    if (last >= first + 9 || starts_at_zero) && count_up(column(first)) {
        (used, after_labels) = (&used[1..], first + 1);
    } else if first > 0 {
        let lettered = (0..first.min(9)).rfind(|&index| column(index).all(|square| square == Square::Stray));
        after_labels = lettered.map_or(0, |index| index + 1);
    }
    if used.len() == 10 && count_up(column(last)) {
        used = &used[..9];
    }

    // Any empty columns between these are spacing.
    if used.len() == 9 || used.len() == 18 {
        return Some(used.to_vec());
    }
    // Otherwise the grid has empty columns, which may be at its edge.
    let (&first, &last) = (used.first()?, used.last()?);
    let earliest = last.saturating_sub(8).max(after_labels);
    let latest = first.min(width.checked_sub(9)?);
    let is_clear = earliest == latest || earliest == after_labels && earliest < latest;
    is_clear.then(|| (earliest..earliest + 9).collect())
}

/// A row with a field for each of the 81 cells, perhaps with words around them, or with the solution too.
pub fn puzzles_of_long_row(mut squares: &[Square]) -> Vec<Read> {
    let is_whole = |squares: &[Square]| squares.len() <= 81 || squares.len() == 2 * 81;
    while let [Square::Stray, rest @ ..] | [rest @ .., Square::Empty | Square::Stray] = squares
        && !is_whole(squares)
    {
        squares = rest;
    }
    if squares.len() == 2 * 81 {
        squares.chunks(81).map(Found::from_squares).collect()
    } else {
        vec![Found::from_squares(squares)]
    }
}
