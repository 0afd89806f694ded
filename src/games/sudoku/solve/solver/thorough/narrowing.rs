//! Removes the candidates that the rules forbid, until they forbid no more. `None` stands for a contradiction.

use super::fitting::{Fit, Sets};
use super::rules::{Kind, Rule, RuleSet, Rules};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::{Cells, Digits};

/// The digits that each cell can still take.
pub type Board = [Digits; 81];

pub struct Narrowing<'a> {
    rules: &'a Rules,
    board: &'a mut Board,
    digits: Digits,
    /// Those that have a cell that has changed.
    due: RuleSet,
    /// Down to one digit, which their peers may still have.
    settled: Cells,
}

impl<'a> Narrowing<'a> {
    pub fn after(changed: Cells, rules: &'a Rules, board: &'a mut Board) -> Self {
        let due = changed.iter().fold(0, |due, cell| due | rules.watching[cell.index()]);
        let settled = changed.iter().filter(|cell| !board[cell.index()].has_several()).collect();
        Self { rules, board, digits: rules.layout.digits(), due, settled }
    }

    /// A contradiction comes with the rule that has met it, unless two peers simply have one digit.
    pub fn finish(mut self) -> Result<(), Option<&'a Rule>> {
        let mut next = 0;
        loop {
            self.clear_peers().ok_or(None)?;
            if self.due == 0 {
                return Ok(());
            }
            // In rounds, so that a rule has gathered several changes when its turn comes again.
            let later = self.due & RuleSet::MAX.unbounded_shl(next);
            let index = if later == 0 { self.due } else { later }.trailing_zeros();
            next = index + 1;
            self.due &= !(1 << index);
            let rule = &self.rules.all[index as usize];
            match rule.kind {
                Kind::Unit => self.by_unit(rule),
                Kind::Sets(ref sets) => self.by_sets(rule, sets, 1 << index),
                Kind::Equation { added, sum } => self.by_equation(rule, added, sum),
            }
            .ok_or(Some(rule))?;
        }
    }

    #[inline(always)]
    fn keep(&mut self, cell: Cell, allowed: Digits) -> Option<()> {
        let digits = self.board[cell.index()] & allowed;
        if digits != self.board[cell.index()] {
            digits.first()?;
            self.board[cell.index()] = digits;
            self.due |= self.rules.watching[cell.index()];
            if !digits.has_several() {
                self.settled |= Cells::of(cell);
            }
        }
        Some(())
    }

    fn clear_peers(&mut self) -> Option<()> {
        while let Some(cell) = self.settled.first() {
            self.settled = self.settled.without(cell);
            let (digit, peers) = (self.board[cell.index()], &self.rules.peers[cell.index()]);
            // Gathered first, since no processor could predict which peers have it. A cell has fewer than 64.
            let mut holders = 0;
            for (place, peer) in peers.iter().enumerate() {
                holders |= u64::from(self.board[peer.index()].meets(digit)) << place;
            }
            while holders != 0 {
                self.keep(peers[holders.trailing_zeros() as usize], Digits::ALL - digit)?;
                holders &= holders - 1;
            }
        }
        Some(())
    }

    fn by_unit(&mut self, rule: &Rule) -> Option<()> {
        let [mut once, mut twice, mut placed] = [Digits::NONE; 3];
        for digits in rule.members.iter().map(|cell| self.board[cell.index()]) {
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_several() { Digits::NONE } else { digits };
        }
        if once != self.digits {
            return None;
        }
        let hidden_singles = once - twice - placed;
        if !hidden_singles.is_empty() {
            for &cell in &rule.members {
                let own = self.board[cell.index()] & hidden_singles;
                if !own.is_empty() {
                    self.keep(cell, Digits::of(own.only()?))?;
                }
            }
        }
        Some(())
    }

    /// Each cell keeps what it can hold in some set that fits. A digit of all such sets must be in the cage.
    fn by_sets(&mut self, rule: &Rule, sets: &Sets, itself: RuleSet) -> Option<()> {
        let Fit { kept, mut needed } = sets.fit(rule.members.iter().map(|cell| self.board[cell.index()]));
        // Without a set that fits, the first cell keeps nothing.
        for (&cell, digits) in rule.members.iter().zip(kept) {
            self.keep(cell, digits)?;
            needed -= if digits.has_several() { Digits::NONE } else { digits };
        }
        self.due &= !itself;
        for digit in needed.iter() {
            let places = rule.members.iter().zip(kept).filter(|(_, digits)| digits.contains(digit));
            let seeing_all = places
                .fold(Cells::ALL - rule.cells, |cells, (&place, _)| cells & self.rules.layout.peers(place));
            for cell in seeing_all.iter() {
                self.keep(cell, Digits::ALL.without(digit))?;
            }
        }
        Some(())
    }

    /// By the least and the most that the cells can make.
    fn by_equation(&mut self, rule: &Rule, added: usize, sum: isize) -> Option<()> {
        let (added, taken) = rule.members.split_at(added);
        let total = |cells: &[Cell]| {
            let bounds = cells.iter().map(|cell| self.board[cell.index()].bounds());
            bounds.fold((0, 0), |(least, most), (lowest, highest)| (least + lowest, most + highest))
        };
        let ((least_added, most_added), (least_taken, most_taken)) = (total(added), total(taken));
        let room_above = sum - (least_added - most_taken);
        let room_below = (most_added - least_taken) - sum;
        // No cell spans more than from 1 to 9.
        if room_above.min(room_below) >= 8 {
            return Some(());
        }
        for (cells, up, down) in [(added, room_above, room_below), (taken, room_below, room_above)] {
            for &cell in cells {
                let (lowest, highest) = self.board[cell.index()].bounds();
                self.keep(cell, Digits::between(highest - down, lowest + up))?;
            }
        }
        Some(())
    }
}
