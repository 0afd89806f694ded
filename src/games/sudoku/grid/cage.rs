//! A killer's cage: cells whose digits differ and add up to its sum.

use serde::{Deserialize, Serialize};

use super::Grid;
use super::candidates::Candidates;
use super::digits::Digit;
use super::sets::{Cells, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cage {
    pub cells: Cells,
    /// 0 while it has been drawn, but its sum has not been typed.
    pub sum: usize,
}

impl Cage {
    pub fn has_sum(self) -> bool {
        self.sum > 0
    }

    /// What its empty cells must add up to. `None` if its digits exceed its sum.
    pub fn rest(self, grid: &Grid) -> Option<usize> {
        self.sum.checked_sub(grid.sum_of(self.cells))
    }

    pub fn is_spoiled_in(self, grid: &Grid) -> bool {
        let is_full = self.cells.iter().all(|cell| grid[cell].is_some());
        self.rest(grid).is_none_or(|rest| (rest == 0) != is_full)
    }

    /// The sets of digits that make up its rest from the candidates of its empty cells, with one of
    /// each cell's among them.
    pub fn combinations(self, board: &Candidates) -> Vec<Digits> {
        let Some(rest) = self.rest(board.grid()) else { return Vec::new() };
        let open = self.cells & board.blanks();
        let mut sets = combinations(board.among(open), open.len(), rest);
        sets.retain(|&digits| open.iter().all(|cell| board.at(cell).meets(digits)));
        sets
    }
}

/// Every set of `count` of the digits that adds up to `sum`, those with the lowest digits first.
pub fn combinations(digits: Digits, count: usize, sum: usize) -> Vec<Digits> {
    fn extend(chosen: Digits, mut higher: Digits, count: usize, sum: usize, sets: &mut Vec<Digits>) {
        if count == 0 {
            sets.extend((sum == 0).then_some(chosen));
            return;
        }
        while let Some(digit) = higher.first().filter(|digit: &Digit| digit.value() * count <= sum) {
            higher = higher.without(digit);
            extend(chosen.with(digit), higher, count - 1, sum - digit.value(), sets);
        }
    }
    let mut sets = Vec::new();
    extend(Digits::NONE, digits, count, sum, &mut sets);
    sets
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_of_digits_is_a_combination_of_just_one_count_and_sum() {
        let all =
            (1..=9).flat_map(|count| (1..=45).flat_map(move |sum| combinations(Digits::ALL, count, sum)));
        assert_eq!(all.count(), 511);
        let written = |set: Digits| String::from_iter(set.iter().map(Digit::to_char));
        assert_eq!(
            Vec::from_iter(combinations(Digits::up_to(6), 3, 10).into_iter().map(written)),
            ["136", "145", "235"]
        );
    }
}
