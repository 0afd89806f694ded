//! The order in which the lines of a goal are finished.

use serde::{Deserialize, Serialize};

use crate::games::sliding::board::{BLANK, Board, Direction};

/// Rows and columns are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    Row(usize),
    Column(usize),
    LastSquare,
}

pub struct Line {
    pub part: Region,
    /// In the order in which they are filled.
    pub homes: Vec<usize>,
    /// From the line into what is left of the board.
    inward: Direction,
}

/// With the homes that it fills.
#[derive(Clone, Copy)]
pub enum Task {
    One([usize; 1]),
    LastTwo([usize; 2], Direction),
    FinalTurn([usize; 3]),
}

impl Task {
    pub fn homes(&self) -> &[usize] {
        match self {
            Self::One(homes) => homes,
            Self::LastTwo(homes, _) => homes,
            Self::FinalTurn(homes) => homes,
        }
    }
}

impl Line {
    pub fn tasks(&self) -> Vec<Task> {
        match (self.part, &self.homes[..]) {
            (Region::LastSquare, &[first, second, third]) => vec![Task::FinalTurn([first, second, third])],
            (_, &[ref others @ .., last_but_one, last]) => {
                let singly = others.iter().map(|&home| Task::One([home]));
                singly.chain([Task::LastTwo([last_but_one, last], self.inward)]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn is_finished(&self, board: &Board, goal: &Board) -> bool {
        self.homes.iter().all(|&home| board.tiles()[home] == goal.tiles()[home])
    }
}

/// Outer lines are taken off until the 2×2 square with the blank's home is left. Of those that can go, it is
/// the one whose numbers end soonest. So the usual goal is solved row by row, and a spiral round and round.
pub fn lines(goal: &Board) -> Vec<Line> {
    let (shape, tile_at) = (goal.shape(), |home: usize| goal.tiles()[home]);
    let (mut rows, mut columns, mut lines) = (0..shape.height(), 0..shape.width(), Vec::new());
    let place = |row: usize, column: usize| row * shape.width() + column;
    loop {
        let mut outer = Vec::new();
        if rows.len() > 2 {
            for (row, inward) in [(rows.start, Direction::Down), (rows.end - 1, Direction::Up)] {
                let homes = columns.clone().map(|column| place(row, column)).collect();
                outer.push(Line { part: Region::Row(row + 1), homes, inward });
            }
        }
        if columns.len() > 2 {
            for (column, inward) in [(columns.start, Direction::Right), (columns.end - 1, Direction::Left)] {
                let homes = rows.clone().map(|row| place(row, column)).collect();
                outer.push(Line { part: Region::Column(column + 1), homes, inward });
            }
        }
        outer.retain(|line| line.homes.iter().all(|&home| tile_at(home) != BLANK));
        let highest = |line: &Line| line.homes.iter().map(|&home| tile_at(home)).max();
        let Some(mut line) = outer.into_iter().min_by_key(highest) else { break };
        if tile_at(line.homes[0]) > tile_at(line.homes[line.homes.len() - 1]) {
            line.homes.reverse();
        }
        match line.inward {
            Direction::Down => rows.start += 1,
            Direction::Up => rows.end -= 1,
            Direction::Right => columns.start += 1,
            Direction::Left => columns.end -= 1,
        }
        lines.push(line);
    }
    let square = rows.flat_map(|row| columns.clone().map(move |column| place(row, column)));
    let homes = square.filter(|&home| tile_at(home) != BLANK).collect();
    lines.push(Line { part: Region::LastSquare, homes, inward: Direction::Down });
    lines
}
