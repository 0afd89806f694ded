//! Removes the candidates that the rules forbid, until they forbid no more. `None` stands for a contradiction.

use super::rules::{Kind, Rule, RuleSet, Rules};
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::{Cells, Digits};

/// The digits that each cell can still take.
pub type Board = [Digits; 81];

/// The candidates of a cage's cells, in order. One with more cells is a unit.
type Spread = [Digits; 8];

pub struct Narrowing<'a> {
    rules: &'a Rules,
    board: &'a mut Board,
    /// Those that have a cell that has changed.
    due: RuleSet,
    /// Down to one digit, which their peers may still have.
    settled: Cells,
}

impl<'a> Narrowing<'a> {
    pub fn after(changed: Cells, rules: &'a Rules, board: &'a mut Board) -> Self {
        let due = changed.iter().fold(0, |due, cell| due | rules.watching[cell.index()]);
        let settled = changed.iter().filter(|cell| !board[cell.index()].has_several()).collect();
        Self { rules, board, due, settled }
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
            let others = Digits::ALL - self.board[cell.index()];
            for &peer in &self.rules.peers[cell.index()] {
                self.keep(peer, others)?;
            }
        }
        Some(())
    }

    fn by_unit(&mut self, rule: &Rule) -> Option<()> {
        let tally = Tally::of(rule.members.iter().map(|cell| self.board[cell.index()]));
        if tally.once != self.rules.layout.digits() {
            return None;
        }
        let hidden_singles = tally.once - tally.twice - tally.placed;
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
    fn by_sets(&mut self, rule: &Rule, sets: &[Digits], itself: RuleSet) -> Option<()> {
        let mut spread = Spread::default();
        for (digits, cell) in spread.iter_mut().zip(&rule.members) {
            *digits = self.board[cell.index()];
        }
        let Tally { once: available, placed, .. } = Tally::of(spread);
        let (mut kept, mut needed) = (Spread::default(), Digits::ALL);
        for &set in sets.iter().filter(|&&set| set.is_within(available) && placed.is_within(set)) {
            if let Some(fitted) = fit(set, spread, rule.members.len()) {
                kept = std::array::from_fn(|place| kept[place] | fitted[place]);
                needed &= set;
            }
        }
        // Without a set that fits, the first cell keeps nothing.
        for (&cell, digits) in rule.members.iter().zip(kept) {
            self.keep(cell, digits)?;
        }
        self.due &= !itself;
        for digit in (needed - placed).iter() {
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

/// The digits that some cells have.
#[derive(Default)]
struct Tally {
    once: Digits,
    twice: Digits,
    /// As a cell's only one.
    placed: Digits,
}

impl Tally {
    #[inline(always)]
    fn of(cells: impl IntoIterator<Item = Digits>) -> Self {
        let mut tally = Self::default();
        for digits in cells {
            tally.twice |= tally.once & digits;
            tally.once |= digits;
            tally.placed |= if digits.has_several() { Digits::NONE } else { digits };
        }
        tally
    }
}

/// What `count` cells can hold if they hold just this set, as far as naked and hidden singles tell.
#[inline(always)]
fn fit(set: Digits, spread: Spread, count: usize) -> Option<Spread> {
    let mut spread = spread.map(|digits| digits & set);
    loop {
        let mut tally = Tally::default();
        for &digits in &spread[..count] {
            tally.twice |= tally.once & digits;
            tally.once |= digits;
            if !digits.has_several() {
                (digits - tally.placed).first()?;
                tally.placed |= digits;
            }
        }
        if tally.once != set {
            return None;
        }
        let hidden_singles = set - tally.twice - tally.placed;
        if hidden_singles.is_empty() && !tally.twice.meets(tally.placed) {
            return Some(spread);
        }
        for digits in spread[..count].iter_mut().filter(|digits| digits.has_several()) {
            let own = *digits & hidden_singles;
            if own.has_several() {
                return None;
            }
            *digits = if own.is_empty() { *digits - tally.placed } else { own };
        }
    }
}
