//! The way in which people solve: a line at a time, the last two tiles of a line together, and a final turn.
//! `docs/sliding.md` describes the manoeuvres.

mod carry;
pub mod guide;
mod manoeuvres;
pub mod order;
pub mod review;
#[cfg(test)]
mod tests;
mod words;

use carry::Table;
use order::{Region, Task};
use serde::{Deserialize, Serialize};

use super::board::{Direction, Tile};
use super::rules::Position;

/// What a few moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Home(Tile),
    /// One of a line's last two, which happens to need no manoeuvre.
    StraightIn(Tile),
    /// Out of the corner in which the `leader` would trap it.
    Away {
        leader: Tile,
        follower: Tile,
        to: usize,
    },
    /// Into the home of the `follower`.
    Park {
        leader: Tile,
        follower: Tile,
    },
    Behind {
        leader: Tile,
        follower: Tile,
        to: usize,
    },
    TurnIn {
        leader: Tile,
        follower: Tile,
    },
    FinalTurn {
        is_clockwise: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub aim: Aim,
    /// There is at least one.
    pub moves: Vec<Direction>,
}

/// A stage brings one to three tiles home for good. If they are there already, it has no steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub placed: Vec<Tile>,
    pub part: Region,
    pub steps: Vec<Step>,
}

impl Stage {
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }
}

/// Each is worked out when it is asked for, so a hint costs only its own.
pub fn stages(position: &Position) -> impl Iterator<Item = Stage> + use<> {
    let (mut table, goal) = (Table::new(position.board().clone()), position.goal().clone());
    let lines = order::lines(&goal).into_iter();
    let tasks = lines.flat_map(|line| line.tasks().into_iter().map(move |task| (line.part, task)));
    tasks.map(move |(part, task)| {
        let placed = Vec::from_iter(task.homes().iter().map(|&home| goal.tiles()[home]));
        let steps = match task {
            Task::One([home]) => manoeuvres::one(&table, placed[0], home),
            Task::LastTwo(homes, inward) => {
                manoeuvres::last_two(&table, [placed[0], placed[1]], homes, inward)
            }
            Task::FinalTurn(_) => manoeuvres::final_turn(&table, &goal),
        };
        let stage = Stage { placed, part, steps };
        table.slide(&Vec::from_iter(stage.moves()));
        task.homes().iter().for_each(|&home| table.lock(home));
        stage
    })
}
