//! A pattern database: how many moves of its own tiles a pattern needs, given where the blank is.
//!
//! Each move of those tiles changes that distance by exactly one. So one bit for each state is
//! enough, bit 1 of the distance: it tells one more from one less. That lets 4×4 have a
//! pattern of seven tiles in under 20 MB.

use std::rc::Rc;

use super::space::{Node, Places, Space, rank};

/// Raise it whenever the layout of a table changes.
const FORMAT: u8 = 1;

pub struct PatternDatabase {
    space: Rc<Space>,
    goal: Places,
    goal_blank: usize,
    /// For each node, a run of words with a bit for each order.
    bits: Vec<u64>,
    words: usize,
}

/// A pattern's state, and its distance from the goal.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    tiles: Places,
    order: u16,
    pub distance: u16,
}

impl Cursor {
    /// The second half of a step.
    #[inline(always)]
    pub fn settled(self, word: u64) -> Self {
        // The bit is bit 1 of `further` if the move leads away; otherwise the two differ, and 2 is taken off.
        let (further, bit) = (self.distance + 1, (word >> (self.order % 64)) as u16);
        Self { distance: further - ((further ^ bit << 1) & 2), ..self }
    }
}

impl PatternDatabase {
    fn empty(space: Rc<Space>, goal: Places, goal_blank: usize) -> Self {
        let words = space.orders.div_ceil(64);
        Self { bits: vec![0; space.nodes.len() * words], space, goal, goal_blank, words }
    }

    /// The state after one of the pattern's tiles moves.
    #[inline(always)]
    pub fn step(&self, cursor: Cursor, from: usize, to: usize) -> Cursor {
        let (moved, word) = self.locate(cursor, from, to, from.abs_diff(to) == 1);
        moved.settled(*word)
    }

    /// The first half of a step: the new state with the old distance, and the word that will settle it.
    #[inline(always)]
    pub fn locate(
        &self,
        Cursor { tiles, order, distance }: Cursor,
        from: usize,
        to: usize,
        is_sideways: bool,
    ) -> (Cursor, &u64) {
        let order =
            if is_sideways { order } else { self.space.reorder(order, Space::shift(tiles, from, to)) };
        let tiles = tiles ^ (1 << from | 1 << to);
        (Cursor { tiles, order, distance }, self.word(tiles, from, order))
    }

    #[inline(always)]
    fn word(&self, tiles: Places, blank: usize, order: u16) -> &u64 {
        &self.bits[self.space.node(tiles, blank) * self.words + usize::from(order / 64)]
    }

    /// The state of a board, given as each place's tile. Its distance is found by walking down to the goal.
    pub fn cursor(&self, board: &[u8], mut blank: usize) -> Cursor {
        let places = || (0..board.len()).filter(|&place| self.goal >> board[place] & 1 == 1);
        let (tiles, order) = (
            places().map(|place| 1 << place).sum(),
            rank(&places().map(|place| board[place]).collect::<Vec<_>>()) as u16,
        );
        let parity =
            places().map(|place| self.space.shape.distance(place, board[place].into())).sum::<usize>() as u16
                % 2;
        // Only the last two bits of this distance are right, which is all that a step needs.
        let start = Cursor {
            tiles,
            order,
            distance: 1024 + 2 * (self.word(tiles, blank, order) >> (order % 64) & 1) as u16 + parity,
        };
        let (mut cursor, goal_node) = (start, self.space.node(self.goal, self.goal_blank));
        while (self.space.node(cursor.tiles, blank), cursor.order) != (goal_node, 0) && cursor.distance > 4 {
            let mut steps = self.space.moves(self.space.nodes[self.space.node(cursor.tiles, blank)]);
            let nearer = |(from, to)| {
                Some((self.step(cursor, from, to), from)).filter(|(next, _)| next.distance < cursor.distance)
            };
            let Some(next) = steps.find_map(nearer) else { break };
            (cursor, blank) = next;
        }
        Cursor { distance: start.distance - cursor.distance, ..start }
    }

    /// The format, the bits, and a CRC-32 of both and of the table's name.
    pub fn to_bytes(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bits.len() * 8 + 5);
        bytes.push(FORMAT);
        self.bits.iter().for_each(|word| bytes.extend(word.to_le_bytes()));
        bytes.extend(checksum(name, &bytes));
        bytes
    }

    /// `None` if the bytes are damaged, or of another format or table.
    pub fn from_bytes(
        space: Rc<Space>,
        goal: Places,
        goal_blank: usize,
        name: &str,
        bytes: &[u8],
    ) -> Option<Self> {
        let mut table = Self::empty(space, goal, goal_blank);
        let (content, sum) = bytes.split_last_chunk()?;
        let words = content
            .strip_prefix(&[FORMAT])
            .filter(|words| words.len() == table.bits.len() * 8 && *sum == checksum(name, content))?;
        table
            .bits
            .iter_mut()
            .zip(words.as_chunks().0)
            .for_each(|(bits, &word)| *bits = u64::from_le_bytes(word));
        Some(table)
    }
}

fn checksum(name: &str, content: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(content);
    hasher.finalize().to_le_bytes()
}

/// A breadth-first search from the goal, which can be paused.
pub struct Builder {
    table: PatternDatabase,
    /// Each is laid out like the table's bits. A move changes a node's colour, as on a chessboard,
    /// so the layer that is being expanded and the next one can share `reached`.
    seen: Vec<u64>,
    reached: Vec<u64>,
    dark_places: Places,
    depth: u32,
    next_node: usize,
    has_layer_any: bool,
}

impl Builder {
    pub fn new(space: Rc<Space>, goal: Places, goal_blank: usize) -> Self {
        let dark_places = (0..space.shape.area())
            .map(|place| (space.shape.distance(0, place) as Places % 2) << place)
            .sum();
        let table = PatternDatabase::empty(space, goal, goal_blank);
        let mut reached = vec![0; table.bits.len()];
        reached[table.space.node(goal, goal_blank) * table.words] = 1;
        Self {
            seen: vec![0; reached.len()],
            reached,
            table,
            dark_places,
            depth: 0,
            next_node: 0,
            has_layer_any: false,
        }
    }

    /// Works for a few milliseconds, and returns whether the table is complete.
    pub fn advance(&mut self) -> bool {
        let space = self.table.space.clone();
        let end = (self.next_node + 4_000_000 / space.orders.max(100)).min(space.nodes.len());
        let (mut layer, mut orders) = (vec![0; self.table.words], Vec::new());
        for number in self.next_node..end {
            let colour = ((space.nodes[number].tiles ^ self.table.goal) & self.dark_places).count_ones();
            if (colour + self.depth).is_multiple_of(2)
                && self.take_new_states(number, &mut layer, &mut orders)
            {
                self.has_layer_any = true;
                self.expand(&space, space.nodes[number], &layer, &orders);
            }
        }
        self.next_node = end % space.nodes.len();
        self.depth += u32::from(self.next_node == 0);
        self.next_node == 0 && !std::mem::take(&mut self.has_layer_any)
    }

    /// Records the node's states of this depth, and gives them as bits and as a list. Returns whether there are any.
    fn take_new_states(&mut self, node: usize, layer: &mut [u64], orders: &mut Vec<u16>) -> bool {
        let first = node * layer.len();
        orders.clear();
        for (index, (new, reached)) in layer.iter_mut().zip(&mut self.reached[first..]).enumerate() {
            *new = if *reached == 0 { 0 } else { std::mem::take(reached) & !self.seen[first + index] };
            let mut left = *new;
            if left != 0 {
                self.seen[first + index] |= left;
                self.table.bits[first + index] |= if self.depth & 2 == 0 { 0 } else { left };
            }
            while left != 0 {
                orders.push((index * 64) as u16 + left.trailing_zeros() as u16);
                left &= left - 1;
            }
        }
        !orders.is_empty()
    }

    fn expand(&mut self, space: &Space, node: Node, layer: &[u64], orders: &[u16]) {
        for (from, to) in space.moves(node) {
            let next = &mut self.reached
                [space.node(node.tiles ^ (1 << from | 1 << to), from) * layer.len()..][..layer.len()];
            match Space::shift(node.tiles, from, to) {
                (old, new) if old == new => next.iter_mut().zip(layer).for_each(|(next, word)| *next |= word),
                shift => {
                    let reordering = space.reordering(shift);
                    let reordered = orders.iter().map(|&order| usize::from(reordering[usize::from(order)]));
                    reordered.for_each(|order| next[order / 64] |= 1 << (order % 64));
                }
            }
        }
    }

    pub fn finish(self) -> PatternDatabase {
        self.table
    }
}
