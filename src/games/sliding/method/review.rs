//! A win, line by line: what each cost the player, and what it would have cost the method.

use super::order::{self, Region};
use super::stages;
use crate::games::sliding::board::Direction;
use crate::games::sliding::rules::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub part: Region,
    pub moves: usize,
    /// From where the player stood when the line before was finished.
    pub methods_moves: usize,
    /// `None` for a game whose times were not kept.
    pub ms: Option<u64>,
}

/// A line is finished by the move after which it, and all before it, stay in place.
/// `finished_ms` has the time on the clock for each.
pub fn splits(start: &Position, moves: &[Direction], finished_ms: &[u64]) -> Vec<Split> {
    let lines = order::lines(start.goal());
    let (mut board, mut finished_after) = (start.board().clone(), vec![0; lines.len()]);
    for (played, &direction) in moves.iter().enumerate() {
        let finished = lines.iter().take_while(|line| line.is_finished(&board, start.goal())).count();
        finished_after[finished..].fill(played + 1);
        board.slide(direction);
    }
    let (mut begun, mut begun_after, mut begun_ms) = (start.clone(), 0, 0);
    let split = |(index, line): (usize, &order::Line)| {
        let own = &moves[begun_after..finished_after[index]];
        let of_line = stages(&begun)
            .skip_while(|stage| stage.part != line.part)
            .take_while(|stage| stage.part == line.part);
        let methods_moves = of_line.map(|stage| stage.moves().count()).sum();
        let end_ms = finished_ms.get(index).copied();
        let ms = end_ms.map(|end_ms| end_ms.saturating_sub(begun_ms));
        (begun, begun_after, begun_ms) = (begun.after(own), finished_after[index], end_ms.unwrap_or(0));
        Split { part: line.part, moves: own.len(), methods_moves, ms }
    };
    lines.iter().enumerate().map(split).collect()
}

/// The line that took the most moves beyond the method's, and how many. A win that is no longer than the
/// method's lost none: a short way finishes its first line late, and has the rest nearly done by then.
pub fn costliest(start: &Position, splits: &[Split]) -> Option<(Region, usize)> {
    let played: usize = splits.iter().map(|split| split.moves).sum();
    if played <= stages(start).map(|stage| stage.moves().count()).sum() {
        return None;
    }
    let lost = splits.iter().map(|split| (split.part, split.moves.saturating_sub(split.methods_moves)));
    lost.rev().max_by_key(|&(_, lost)| lost).filter(|&(_, lost)| lost > 0)
}
