//! What follows by singles from every candidate at once, without the causes.
//!
//! A nested search asks this thousands of times. So each supposition has a lane of its own, one bit of
//! a wide number, and a few sweeps over the cells and units draw the inferences of all lanes together.

use std::ops::Range;

use wide::u64x4 as Lanes;

use super::implications::Reach;
use crate::games::sudoku::coach::techniques::prelude::*;

const LANE_COUNT: usize = 256;

fn lane(number: usize) -> Lanes {
    let mut words = [0; 4];
    words[number / 64] = 1 << (number % 64);
    Lanes::from(words)
}

fn for_each_lane(lanes: Lanes, mut visit: impl FnMut(usize)) {
    for (index, mut word) in lanes.to_array().into_iter().enumerate() {
        while word != 0 {
            visit(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

/// Two or more candidates, of which at most one is true.
struct Group {
    /// A stretch of [`Probe::members`].
    members: Range<usize>,
    /// Whether one of them is true. A cage need not hold every digit.
    is_needed: bool,
}

/// In which lanes a candidate has turned out true, and in which it may still be.
#[derive(Clone, Copy)]
struct Standing {
    is_true: Lanes,
    is_left: Lanes,
}

pub struct Probe {
    candidates: Vec<Candidate>,
    groups: Vec<Group>,
    /// Places in `candidates`.
    members: Vec<u16>,
}

/// An outcome has a contradiction just where [`Implications`](super::implications::Implications) of that reach do.
pub struct Outcome<'a> {
    candidates: &'a [Candidate],
    /// For each [`LANE_COUNT`] suppositions: the lanes with a contradiction, and every candidate's standing.
    batches: Vec<(Lanes, Vec<Standing>)>,
}

impl Probe {
    pub fn new(layout: &Layout, open: Marks) -> Self {
        let candidates = Vec::from_iter(open.iter());
        let (mut place_of, mut digits_of) = ([0; Candidate::COUNT], [Digits::NONE; 81]);
        for (place, candidate) in candidates.iter().enumerate() {
            place_of[candidate.index()] = place as u16;
            digits_of[candidate.cell.index()] |= Digits::of(candidate.digit);
        }
        let members = Vec::with_capacity(4 * candidates.len());
        let mut probe = Self { groups: Vec::with_capacity(4 * 81), members, candidates };
        let place = |cell, digit| place_of[Candidate { cell, digit }.index()];
        for cell in Cell::all() {
            probe.add_group(digits_of[cell.index()].iter().map(|digit| place(cell, digit)), true);
        }
        let units = layout.units().map(|unit| (unit.cells, true));
        for (cells, is_needed) in units.chain(layout.cages().iter().map(|cage| (cage.cells, false))) {
            for digit in Digit::all() {
                probe.add_group((open[digit] & cells).iter().map(|cell| place(cell, digit)), is_needed);
            }
        }
        probe
    }

    fn add_group(&mut self, members: impl Iterator<Item = u16>, is_needed: bool) {
        let start = self.members.len();
        self.members.extend(members);
        if self.members.len() - start > 1 {
            self.groups.push(Group { members: start..self.members.len(), is_needed });
        }
    }

    pub fn suppose_each(&self, reach: Reach) -> Outcome<'_> {
        let batch = |first: usize| {
            let mut standings =
                vec![Standing { is_true: Lanes::ZERO, is_left: !Lanes::ZERO }; self.candidates.len()];
            for (number, standing) in standings[first..].iter_mut().take(LANE_COUNT).enumerate() {
                standing.is_true = lane(number);
            }
            let mut clashes = Lanes::ZERO;
            while self.sweep(&mut standings, &mut clashes, reach) {}
            (clashes, standings)
        };
        let batches = (0..self.candidates.len()).step_by(LANE_COUNT).map(batch).collect();
        Outcome { candidates: &self.candidates, batches }
    }

    /// Returns whether a lane without a contradiction has learned anything.
    fn sweep(&self, standings: &mut [Standing], clashes: &mut Lanes, reach: Reach) -> bool {
        let mut news = Lanes::ZERO;
        for Group { members, is_needed } in &self.groups {
            let members = &self.members[members.clone()];
            // The lanes in which at least one, and at least two, of the members are true, or are left.
            let [mut one_true, mut two_true, mut one_left, mut two_left] = [Lanes::ZERO; 4];
            for &member in members {
                let Standing { is_true, is_left } = standings[usize::from(member)];
                two_true |= one_true & is_true;
                one_true |= is_true;
                two_left |= one_left & is_left;
                one_left |= is_left;
            }
            // A static chain follows only links that the position already has: groups of two.
            let makes_singles = *is_needed && (reach != Reach::Static || members.len() == 2);
            // A lane with no member left counts as a single too. It is a clash, so that does no harm.
            let (has_single, is_empty) =
                if makes_singles { (!two_left, !one_left) } else { (Lanes::ZERO, Lanes::ZERO) };
            *clashes |= two_true | is_empty;
            let changes = ((one_true & two_left) | (has_single & !one_true)) & !*clashes;
            news |= changes;
            // The last member left becomes true, and a true one removes the others.
            for &member in members {
                let standing = &mut standings[usize::from(member)];
                standing.is_true |= standing.is_left & has_single;
                standing.is_left &= standing.is_true | !one_true;
            }
        }
        news != Lanes::ZERO
    }
}

impl Outcome<'_> {
    pub fn contradicted(&self) -> Vec<Candidate> {
        let mut contradicted = Vec::new();
        for (supposed, (clashes, _)) in self.candidates.chunks(LANE_COUNT).zip(&self.batches) {
            for_each_lane(*clashes, |number| contradicted.extend(supposed.get(number)));
        }
        contradicted
    }

    /// Tells what a candidate rules out. One that is not open rules out nothing.
    pub fn removals(&self) -> impl Fn(Candidate) -> Marks + use<> {
        let mut removals = vec![Marks::default(); self.candidates.len()];
        for (removals, (_, standings)) in removals.chunks_mut(LANE_COUNT).zip(&self.batches) {
            for (&candidate, standing) in self.candidates.iter().zip(standings) {
                let (digit, cell) = (candidate.digit, Cells::of(candidate.cell));
                for_each_lane(!standing.is_left, |number| removals[number][digit] |= cell);
            }
        }
        let mut place_of = [u16::MAX; Candidate::COUNT];
        for (place, candidate) in (0..).zip(self.candidates) {
            place_of[candidate.index()] = place;
        }
        move |candidate| removals.get(usize::from(place_of[candidate.index()])).copied().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::coach::level::Level;
    use crate::games::sudoku::coach::techniques::forcing::implications::Implications;
    use crate::games::sudoku::coach::techniques::walk;
    use crate::games::sudoku::generate;
    use crate::games::sudoku::grid::kind::{Choice, GridKind};
    use crate::random;

    #[test]
    fn all_lanes_together_find_what_each_supposition_finds_alone() {
        for kind in GridKind::ALL {
            let puzzles = generate::attempts(Choice::nearest(kind, Level::Hard), random::seeded(5));
            let path = puzzles.flatten().take(1).flat_map(|puzzle| walk(puzzle.board(), Rating::HIGHEST));
            for (board, _) in path.step_by(9) {
                let probe = Probe::new(&board.layout, board.marks());
                for reach in [Reach::Static, Reach::Dynamic] {
                    let outcome = probe.suppose_each(reach);
                    let (contradicted, removals) = (outcome.contradicted(), outcome.removals());
                    for candidate in board.marks().iter() {
                        let alone = Implications::of(candidate, &board, reach);
                        assert_eq!(contradicted.contains(&candidate), alone.clash.is_some(), "{kind:?}");
                        assert!(alone.clash.is_some() || removals(candidate) == alone.off, "{kind:?}");
                    }
                }
            }
        }
    }
}
