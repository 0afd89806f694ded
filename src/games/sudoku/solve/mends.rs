//! Which given of a puzzle without a solution was typed wrongly.

use super::solver::{Solutions, solve_within};
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::setup::Setup;

/// A mend that is hard to prove is no likelier for it.
const MOST_GUESSES: usize = 1000;

/// Each item is one given's share of the work: the digits that, in its place, leave exactly one solution.
pub fn search(setup: Setup) -> impl Iterator<Item = Marks> {
    let cells = setup.givens.size().cells() - setup.givens.blanks();
    cells.iter().map(move |cell| {
        let solutions_with = |digit| {
            let mut changed = setup.givens;
            changed[cell] = digit;
            solve_within(&setup.layout, &changed, MOST_GUESSES).map(Solutions::count)
        };
        if solutions_with(None).is_none_or(|count| count == 0) {
            return Marks::default();
        }
        let digits = setup.layout.digits().iter().filter(|&digit| solutions_with(Some(digit)) == Some(1));
        digits.map(|digit| Candidate { cell, digit }).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::generate;
    use crate::random;

    #[test]
    fn the_given_that_was_mistyped_is_among_a_few_mends() {
        let (mut rng, mut counts) = (random::seeded(6), Vec::new());
        while counts.len() < 40 {
            let mut puzzle = generate::easy_puzzle(&mut rng);
            let (cell, digit) = puzzle.givens.filled().nth(random::below(&mut rng, 25)).unwrap();
            puzzle.givens[cell] = None;
            puzzle.givens[cell] = puzzle.board().at(cell).without(digit).first();
            if puzzle.solve() == Some(Solutions::None) {
                let mends = search(puzzle).reduce(|a, b| a | b).unwrap();
                assert!(mends.contains(Candidate { cell, digit }));
                counts.push(mends.cells().len());
            }
        }
        counts.sort_unstable();
        assert!(counts[20] <= 4, "{counts:?}");
    }
}
