//! Estimates of the moves left, updated move by move.

use std::rc::Rc;

use super::library::Library;
use super::partition::View;
use super::pattern_database::{Cursor, PatternDatabase};
use super::problem::Problem;

/// A move: a tile, its place, and the blank's place.
#[derive(Clone, Copy)]
pub struct Shift {
    pub tile: u8,
    pub from: u8,
    pub to: u8,
}

/// The most moves that are looked up at once.
pub const BATCH: usize = 64;

/// What steers a beam search.
pub trait Guide {
    type State: Copy;
    /// What a move does to a state.
    type Change: Copy + Default;

    fn start(&self, problem: &Problem) -> Self::State;
    fn look_up<'a>(&self, batch: impl Iterator<Item = (&'a Self::State, Shift, &'a mut Self::Change)>)
    where
        Self: 'a;
    fn apply(state: &mut Self::State, change: &Self::Change);
    /// A score, which is lower for better boards and 0 only at the goal, and a number of moves that no solution undercuts.
    fn outlook(change: &Self::Change) -> (u32, usize);
}

/// The additive pattern databases of one view of the board: at most `N` of them.
pub struct Patterns<const N: usize> {
    tables: Vec<Rc<PatternDatabase>>,
    /// By real place: the place as seen, and the pattern of the tile that belongs there.
    places: [u8; 32],
    pattern_of: [u8; 32],
}

#[derive(Clone, Copy)]
pub struct Reading<const N: usize> {
    cursors: [Cursor; N],
    pub total: u16,
}

impl<const N: usize> Patterns<N> {
    /// `None` until the library has all the tables.
    pub fn new(view: &View, library: &mut Library) -> Option<Self> {
        let tables = view
            .patterns
            .iter()
            .map(|&pattern| library.table(view.shape, view.goal_blank, pattern))
            .collect::<Option<_>>()?;
        let places = std::array::from_fn(|place| view.places.get(place).copied().unwrap_or(0));
        let pattern_of = places
            .map(|seen| view.patterns.iter().position(|pattern| pattern >> seen & 1 == 1).unwrap_or(0) as u8);
        Some(Self { tables, places, pattern_of })
    }

    pub fn read(&self, problem: &Problem) -> Reading<N> {
        let (mut board, mut reading) =
            (problem.tiles.clone(), Reading { cursors: [Cursor::default(); N], total: 0 });
        for (place, &tile) in problem.tiles.iter().enumerate() {
            board[usize::from(self.places[place])] = self.places[usize::from(tile)];
        }
        for (table, cursor) in self.tables.iter().zip(&mut reading.cursors) {
            *cursor = table.cursor(&board, self.places[problem.blank].into());
            reading.total += cursor.distance;
        }
        reading
    }

    /// The tile's pattern, and the first half of its step.
    #[inline(always)]
    pub fn locate(
        &self,
        reading: &Reading<N>,
        tile: u8,
        from: u8,
        to: u8,
        is_sideways: bool,
    ) -> (u8, Cursor, &u64) {
        // The remainders change nothing but spare the checks of bounds.
        let pattern = self.pattern_of[usize::from(tile) % 32];
        let [from, to] = [from, to].map(|place| usize::from(self.places[usize::from(place) % 32]) % 32);
        let (cursor, word) = self.tables[usize::from(pattern)].locate(
            reading.cursors[usize::from(pattern)],
            from,
            to,
            is_sideways,
        );
        (pattern, cursor, word)
    }
}

impl<const N: usize> Reading<N> {
    #[inline(always)]
    pub fn set(&mut self, pattern: u8, cursor: Cursor) {
        let old = std::mem::replace(&mut self.cursors[usize::from(pattern)], cursor);
        self.total = self.total + cursor.distance - old.distance;
    }
}

/// Both views' tables, as a guide. Their sum steers better than the greater of the two.
impl<const N: usize> Guide for [Patterns<N>; 2] {
    type State = [Reading<N>; 2];
    /// In each view: the tile's pattern, its cursor, and the total of the other patterns.
    type Change = [(u8, Cursor, u16); 2];

    fn start(&self, problem: &Problem) -> Self::State {
        self.each_ref().map(|view| view.read(problem))
    }

    fn look_up<'a>(&self, batch: impl Iterator<Item = (&'a Self::State, Shift, &'a mut Self::Change)>) {
        let mut pending = [const { None }; BATCH];
        for ((state, Shift { tile, from, to }, change), pending) in batch.zip(&mut pending) {
            let (upright, mut words) = (usize::from(from.abs_diff(to) == 1), [&0; 2]);
            for (view, is_sideways) in [(upright, false), (1 - upright, true)] {
                let (pattern, cursor, word) = self[view].locate(&state[view], tile, from, to, is_sideways);
                (change[view], words[view]) = ((pattern, cursor, state[view].total - cursor.distance), word);
            }
            *pending = Some((change, words));
        }
        for (change, words) in pending.into_iter().flatten() {
            change.iter_mut().zip(words).for_each(|((_, cursor, _), &word)| *cursor = cursor.settled(word));
        }
    }

    fn apply(state: &mut Self::State, change: &Self::Change) {
        state
            .iter_mut()
            .zip(change)
            .for_each(|(reading, &(pattern, cursor, _))| reading.set(pattern, cursor));
    }

    fn outlook(change: &Self::Change) -> (u32, usize) {
        let [a, b] = change.map(|(_, cursor, others)| cursor.distance + others);
        ((a + b).into(), a.max(b).into())
    }
}
