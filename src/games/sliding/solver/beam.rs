//! Beam search: breadth-first, but keeping only the most promising boards of each layer.

use std::rc::Rc;
use std::task::Poll;

use super::by_lines;
use super::estimate::{BATCH, Guide, Shift};
use super::problem::{NO_PLACE, Problem};
use crate::games::sliding::board::Direction;

/// About a millisecond.
const BOARDS_A_SLICE: usize = 10_000;
/// A beam that has not come nearer to the goal for so many layers is led out of its dead end.
const PATIENCE: usize = 25;

#[derive(Clone, Copy)]
struct Node<State> {
    state: State,
    hash: u64,
    blank: u8,
}

/// A move out of the previous layer: the parent's index, then two bits for the direction.
type Origin = u32;

pub struct Beam<G: Guide> {
    guide: Rc<G>,
    /// The moves before the last dead end, and the board that they lead to.
    lead_in: Vec<Direction>,
    problem: Problem,
    width: usize,
    /// Only solutions shorter than this are of interest.
    to_beat: usize,
    nodes: Vec<Node<G::State>>,
    /// The tiles of each node, one board after another.
    boards: Vec<u8>,
    /// The layer before last, whose memory the next one reuses.
    spare: (Vec<Node<G::State>>, Vec<u8>),
    origins: Vec<Vec<Origin>>,
    /// Part of the hash of boards that have been met. A lost or false entry only changes which boards are tried.
    seen: Vec<u32>,
    /// The best score so far, with its layer and its index there.
    nearest: (u32, usize, usize),
}

/// A tile's share of a board's hash.
fn scatter(tile: u8, place: usize) -> u64 {
    let mixed = (u64::from(tile) << 8 | place as u64).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

fn rehashed(hash: u64, Shift { tile, from, to }: Shift) -> u64 {
    hash ^ scatter(tile, from.into()) ^ scatter(tile, to.into())
}

impl<G: Guide> Beam<G> {
    pub fn new(problem: &Problem, guide: Rc<G>, width: usize, to_beat: usize) -> Self {
        // The width salts the hash, which breaks ties, so that no two beams try the same boards.
        let root = Node { state: guide.start(problem), hash: scatter(0, width), blank: problem.blank as u8 };
        Self {
            nearest: (u32::MAX, 0, 0),
            guide,
            lead_in: Vec::new(),
            problem: problem.clone(),
            width,
            to_beat,
            nodes: vec![root],
            boards: problem.tiles.clone(),
            spare: Default::default(),
            origins: Vec::new(),
            seen: vec![0; (width * problem.tiles.len() * 4).next_power_of_two().min(1 << 20)],
        }
    }

    /// Searches on for a slice. It ends with `None` if none of its boards can beat `to_beat`.
    pub fn advance(&mut self) -> Poll<Option<Vec<Direction>>> {
        let mut boards = 0;
        while boards < BOARDS_A_SLICE {
            let (score, depth, index) = self.nearest;
            if score == 0 {
                return Poll::Ready(Some([self.lead_in.clone(), self.path_to(depth, index)].concat()));
            }
            if self.nodes.is_empty() {
                return Poll::Ready(None);
            }
            if self.origins.len() > depth + PATIENCE {
                self.escape();
                break;
            }
            boards += self.nodes.len();
            let survivors = self.best_moves();
            self.descend(&survivors);
        }
        Poll::Pending
    }

    /// From the best board so far, solves line by line just until the score is better, and starts afresh there.
    fn escape(&mut self) {
        let (stuck_at, depth, index) = self.nearest;
        let mut path = self.path_to(depth, index);
        let mut problem = self.problem.after(&path);
        let (mut state, mut change) = (self.guide.start(&problem), G::Change::default());
        for direction in by_lines::solve(&problem) {
            let to = problem.blank;
            problem.slide(direction);
            path.push(direction);
            let shift = Shift { tile: problem.tiles[to], from: problem.blank as u8, to: to as u8 };
            self.guide.look_up(std::iter::once((&state, shift, &mut change)));
            G::apply(&mut state, &change);
            if G::outlook(&change).0 < stuck_at {
                break;
            }
        }
        let fresh =
            Self::new(&problem, self.guide.clone(), self.width, self.to_beat.saturating_sub(path.len()));
        *self = Self {
            lead_in: [&self.lead_in[..], &path].concat(),
            nearest: (G::outlook(&change).0, 0, 0),
            ..fresh
        };
    }

    /// The tile that a move shifts, its place and the blank's; `None` at the board's edge.
    fn shift(&self, origin: Origin) -> Option<Shift> {
        let (parent, to) = (origin as usize / 4, self.nodes[origin as usize / 4].blank);
        let from = Some(self.problem.sources[usize::from(to)][origin as usize % 4])
            .filter(|&source| source != NO_PLACE)?;
        Some(Shift { tile: self.boards[parent * self.problem.tiles.len() + usize::from(from)], from, to })
    }

    fn best_moves(&mut self) -> Vec<(Origin, Shift, G::Change)> {
        let mut moves = Vec::with_capacity(self.nodes.len() * 3);
        for parent in 0..self.nodes.len() {
            let way_back =
                self.origins.last().map(|origins| Direction::ALL[origins[parent] as usize % 4].opposite());
            let directions = Direction::ALL.into_iter().filter(|&direction| Some(direction) != way_back);
            let origins = directions.map(|direction| (parent * 4) as Origin + direction as Origin);
            moves.extend(
                origins.filter_map(|origin| Some((origin, self.shift(origin)?, G::Change::default()))),
            );
        }
        // A pass of its own, as is the guide's, so that the waits for memory overlap.
        let hash = |origin: Origin, shift| rehashed(self.nodes[origin as usize / 4].hash, shift);
        let mut kept = 0;
        for index in 0..moves.len() {
            let hash = hash(moves[index].0, moves[index].1);
            let (slot, mark) = ((hash >> 40) as usize & (self.seen.len() - 1), (hash >> 8) as u32);
            moves[kept] = moves[index];
            kept += usize::from(std::mem::replace(&mut self.seen[slot], mark) != mark);
        }
        moves.truncate(kept);
        for batch in moves.chunks_mut(BATCH) {
            self.guide.look_up(
                batch
                    .iter_mut()
                    .map(|(origin, shift, change)| (&self.nodes[*origin as usize / 4].state, *shift, change)),
            );
        }

        let moves_left = self.to_beat.saturating_sub(self.origins.len() + 1);
        let rank = |&(origin, shift, ref change): &(Origin, Shift, G::Change)| match G::outlook(change) {
            (score, lower_bound) if lower_bound < moves_left => {
                u64::from(score) << 32 | hash(origin, shift) >> 32
            }
            _ => u64::MAX,
        };
        let ranks: Vec<_> = moves.iter().map(rank).collect();
        let cut = if ranks.len() > self.width {
            *ranks.clone().select_nth_unstable(self.width).1
        } else {
            u64::MAX
        };
        let mut ranks = ranks.into_iter();
        moves.retain(|_| ranks.next() < Some(cut));
        moves
    }

    fn descend(&mut self, moves: &[(Origin, Shift, G::Change)]) {
        let area = self.problem.tiles.len();
        let (mut nodes, mut boards) = std::mem::take(&mut self.spare);
        nodes.clear();
        boards.clear();
        nodes.extend(moves.iter().map(|&(origin, ..)| self.nodes[origin as usize / 4]));
        for (index, (child, &(origin, shift, ref change))) in nodes.iter_mut().zip(moves).enumerate() {
            boards.extend_from_slice(&self.boards[origin as usize / 4 * area..][..area]);
            boards[index * area + usize::from(shift.to)] = shift.tile;
            (child.hash, child.blank) = (rehashed(child.hash, shift), shift.from);
            G::apply(&mut child.state, change);
            self.nearest = self.nearest.min((G::outlook(change).0, self.origins.len() + 1, index));
        }
        self.spare = (std::mem::replace(&mut self.nodes, nodes), std::mem::replace(&mut self.boards, boards));
        self.origins.push(moves.iter().map(|&(origin, ..)| origin).collect());
    }

    fn path_to(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let step_back = |origins: &Vec<Origin>| {
            let origin = origins[index] as usize;
            index = origin / 4;
            Direction::ALL[origin % 4]
        };
        let mut path: Vec<_> = self.origins[..depth].iter().rev().map(step_back).collect();
        path.reverse();
        path
    }
}
