//! Prunes move sequences that have the same effect as a shorter or earlier one (Taylor and Korf, 1993).
//! An automaton follows the moves, and rejects the one that would complete such a sequence.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::games::sliding::board::Direction;

const LONGEST: usize = 12;
/// Sequences are tried on a patch of board around the blank, and kept within 4×4.
const SPAN: u8 = 4;
const SIDE: u8 = 2 * SPAN - 1;

pub type State = u32;
pub const START: State = 0;
pub const REJECTED: State = State::MAX;

pub struct Automaton(Vec<[State; 4]>);

/// The rows and columns that the blank has visited, as bits.
type Extent = [u8; 2];

#[derive(Clone)]
struct Sequence {
    /// Two bits a move, after a leading 1.
    code: u32,
    patch: [u8; (SIDE * SIDE) as usize],
    blank: [u8; 2],
    extent: Extent,
}

impl Sequence {
    fn then(&self, direction: Direction) -> Option<Self> {
        let (axis, by) = [(0, 1), (0, -1), (1, 1), (1, -1)][direction as usize];
        let mut next = Self { code: self.code << 2 | direction as u32, ..self.clone() };
        next.blank[axis] = self.blank[axis].checked_add_signed(by)?;
        next.extent[axis] |= 1 << next.blank[axis];
        let place = |[row, column]: [u8; 2]| usize::from(row * SIDE + column);
        (next.extent[axis].count_ones() <= SPAN.into()).then(|| {
            next.patch.swap(place(self.blank), place(next.blank));
            next
        })
    }
}

/// The duplicates that hold no shorter one, by their length and code.
fn duplicates() -> Vec<(usize, u32)> {
    let start = Sequence {
        code: 1,
        patch: std::array::from_fn(|place| place as u8),
        blank: [SPAN - 1; 2],
        extent: [1 << (SPAN - 1); 2],
    };
    let mut effects: HashMap<_, Vec<Extent>> = HashMap::from([(start.patch, vec![start.extent])]);
    let (mut layer, mut duplicates) = (vec![start], Vec::new());
    for length in 1..=LONGEST {
        let kept: HashSet<_> = layer.iter().map(|sequence| sequence.code).collect();
        let lead = 1 << (2 * (length - 1));
        let longer = layer
            .iter()
            .flat_map(|sequence| Direction::ALL.into_iter().filter_map(|direction| sequence.then(direction)));
        let is_new = |next: &Sequence| {
            // The earlier sequence can stand in only if it fits on the board wherever this one does.
            let earlier = effects.entry(next.patch).or_default();
            let is_duplicate =
                earlier.iter().any(|extent| (0..2).all(|axis| extent[axis] & !next.extent[axis] == 0));
            if is_duplicate {
                duplicates.push((length, next.code))
            } else {
                earlier.push(next.extent)
            }
            !is_duplicate
        };
        layer = longer.filter(|next| kept.contains(&((next.code % lead) | lead))).filter(is_new).collect();
    }
    duplicates
}

impl Automaton {
    /// A trie of the duplicates, completed as by Aho and Corasick.
    pub fn new() -> Self {
        let mut next = vec![[START; 4]];
        for (length, code) in duplicates() {
            let mut state = 0;
            for direction in (1..length).rev().map(|index| (code >> (2 * index) & 3) as usize) {
                if next[state][direction] == START {
                    next[state][direction] = next.len() as State;
                    next.push([START; 4]);
                }
                state = next[state][direction] as usize;
            }
            next[state][code as usize & 3] = REJECTED;
        }
        // Each state, with that of its longest proper suffix.
        let mut queue: VecDeque<_> = next[0].into_iter().map(|state| (state as usize, 0)).collect();
        while let Some((state, suffix)) = queue.pop_front() {
            for (direction, fallback) in next[suffix].into_iter().enumerate() {
                match next[state][direction] {
                    START => next[state][direction] = fallback,
                    REJECTED => {}
                    child => queue.push_back((child as usize, fallback as usize)),
                }
            }
        }
        Self(next)
    }

    /// For each [`Direction`], the next state or [`REJECTED`].
    pub fn after(&self, state: State) -> &[State; 4] {
        &self.0[state as usize]
    }
}
