//! IDA*: depth-first searches under a rising bound. Each that fails proves the bound too low.
//!
//! It goes down a batch of boards at a time rather than one. Their table look-ups are independent
//! and decide no branch, so the processor overlaps the waits for memory, which are most of the cost.

use std::rc::Rc;

use super::duplicates::{self, Automaton, State};
use super::estimate::{BATCH, Patterns, Reading};
use super::pattern_database::Cursor;
use super::problem::{NO_PLACE, Problem};
use super::space::MOST_PLACES;
use crate::games::sliding::board::Direction;

/// For the moves of a batch. Taking an index modulo this changes nothing, but spares a check of bounds.
const ROOM: usize = 4 * BATCH;
/// About a millisecond.
const BOARDS_A_SLICE: usize = 20_000;

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    tiles: [u8; MOST_PLACES],
    readings: [Reading<N>; 2],
    state: State,
    blank: u8,
    /// The move that led here, from this node of the level above.
    direction: u8,
    parent: u8,
}

#[derive(Clone, Copy, Default)]
struct Move {
    /// The parent, the direction, and the moving tile's place.
    what: [u8; 3],
    /// The tile's pattern and its new cursor: in the view where it goes up or down, then in the other.
    changes: [(u8, Cursor); 2],
}

#[derive(Default)]
struct Level<const N: usize> {
    /// The children of one batch of the level above.
    nodes: Vec<Node<N>>,
    expanded: usize,
}

pub struct Deepening<const N: usize> {
    views: Rc<[Patterns<N>; 2]>,
    automaton: Rc<Automaton>,
    sources: [[u8; 4]; MOST_PLACES],
    /// One for each number of moves, up to the bound. No solution is shorter than that.
    levels: Vec<Level<N>>,
    depth: usize,
    moves: Box<[Move; ROOM]>,
}

impl<const N: usize> Deepening<N> {
    pub fn new(problem: &Problem, views: Rc<[Patterns<N>; 2]>, automaton: Rc<Automaton>) -> Self {
        let tiles = std::array::from_fn(|place| problem.tiles.get(place).copied().unwrap_or_default());
        let root = Node {
            tiles,
            readings: views.each_ref().map(|view| view.read(problem)),
            state: duplicates::START,
            blank: problem.blank as u8,
            direction: 0,
            parent: 0,
        };
        let mut levels = vec![Level { nodes: vec![root], expanded: 0 }];
        levels
            .resize_with(usize::from(root.readings[0].total.max(root.readings[1].total)) + 1, Level::default);
        let sources = std::array::from_fn(|place| problem.sources.get(place).copied().unwrap_or_default());
        Self { views, automaton, sources, levels, depth: 0, moves: Box::new([Move::default(); ROOM]) }
    }

    pub fn bound(&self) -> usize {
        self.levels.len() - 1
    }

    /// Searches on for a slice, and returns a shortest solution if it finds one.
    pub fn advance(&mut self) -> Option<Vec<Direction>> {
        let mut boards = 0;
        while boards < BOARDS_A_SLICE {
            let level = &self.levels[self.depth];
            if level.expanded < level.nodes.len() {
                // Only the goal is within the bound with no moves left.
                if self.depth == self.bound() {
                    return Some(self.path());
                }
                boards += self.expand_batch();
            } else if self.depth > 0 {
                self.depth -= 1;
            } else {
                // Every solution has the parity of the estimate.
                self.levels.resize_with(self.levels.len() + 2, Level::default);
                self.levels[0].expanded = 0;
            }
        }
        None
    }

    fn expand_batch(&mut self) -> usize {
        let moves_left = (self.bound() - self.depth) as u16;
        let [level, below, ..] = &mut self.levels[self.depth..] else { return 0 };
        let batch = level.expanded..level.nodes.len().min(level.expanded + BATCH);
        (level.expanded, below.expanded, self.depth) = (batch.end, 0, self.depth + 1);

        // Each pass writes every move, and counts only those to keep.
        let (moves, mut count) = (&mut *self.moves, 0);
        for (parent, node) in batch.clone().zip(&level.nodes[batch.clone()]) {
            let (sources, states) =
                (self.sources[usize::from(node.blank) % MOST_PLACES], self.automaton.after(node.state));
            for direction in 0..4 {
                moves[count % ROOM].what = [parent as u8, direction as u8, sources[direction]];
                count += usize::from(
                    (sources[direction] != NO_PLACE) & (states[direction] != duplicates::REJECTED),
                );
            }
        }
        let moves = keep_within::<N, true>(&mut moves[..count], &level.nodes, &self.views, moves_left);
        let moves = keep_within::<N, false>(moves, &level.nodes, &self.views, moves_left);

        below.nodes.clear();
        below.nodes.extend(moves.iter().map(|step| level.nodes[usize::from(step.what[0])]));
        for (child, &Move { what: [parent, direction, source], changes }) in
            below.nodes.iter_mut().zip(&*moves)
        {
            child.tiles[usize::from(child.blank) % MOST_PLACES] =
                child.tiles[usize::from(source) % MOST_PLACES];
            child.state = self.automaton.after(child.state)[usize::from(direction) % 4];
            (child.blank, child.direction, child.parent) = (source, direction, parent);
            for is_sideways in [false, true] {
                let (pattern, cursor) = changes[usize::from(is_sideways)];
                child.readings[view_of(direction, is_sideways)].set(pattern, cursor);
            }
        }
        batch.len()
    }

    fn path(&self) -> Vec<Direction> {
        let mut index = 0;
        let step_back = |level: &Level<N>| {
            let node = &level.nodes[index];
            index = node.parent.into();
            Direction::ALL[usize::from(node.direction)]
        };
        let mut path: Vec<_> = self.levels[1..].iter().rev().map(step_back).collect();
        path.reverse();
        path
    }
}

/// The view in which a move that way is sideways, or is not.
fn view_of(direction: u8, is_sideways: bool) -> usize {
    usize::from((direction >= Direction::Left as u8) != is_sideways)
}

/// Looks the moves up in one view each, and keeps those that leave fewer than `moves_left` to go.
fn keep_within<'a, const N: usize, const SIDEWAYS: bool>(
    moves: &'a mut [Move],
    parents: &[Node<N>],
    views: &[Patterns<N>; 2],
    moves_left: u16,
) -> &'a mut [Move] {
    let (mut places, mut totals) = ([&0; ROOM], [0; ROOM]);
    for ((step, place), total) in moves.iter_mut().zip(&mut places).zip(&mut totals) {
        let [parent, direction, source] = step.what;
        let (node, view) = (&parents[usize::from(parent)], view_of(direction, SIDEWAYS));
        let tile = node.tiles[usize::from(source) % MOST_PLACES];
        let (pattern, cursor, word) =
            views[view].locate(&node.readings[view], tile, source, node.blank, SIDEWAYS);
        (step.changes[usize::from(SIDEWAYS)], *place, *total) =
            ((pattern, cursor), word, node.readings[view].total - cursor.distance);
    }
    for ((step, place), total) in moves.iter_mut().zip(places).zip(&mut totals) {
        let cursor = &mut step.changes[usize::from(SIDEWAYS)].1;
        *cursor = cursor.settled(*place);
        *total += cursor.distance;
    }
    let mut kept = 0;
    for index in 0..moves.len() {
        moves[kept] = moves[index];
        kept += usize::from(totals[index % ROOM] < moves_left);
    }
    &mut moves[..kept]
}
