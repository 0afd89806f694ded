//! A player's first puzzle. The page has no solver, and cannot wait for the worker, so it disguises one that is known.

use rand::Rng;

use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::setup::Setup;
use crate::random;

const EASY_PUZZLES: [&str; 4] = [
    "...61...4....87295....3.76..78...1...5.7.1.4...1...57..15.7....72916....3...28...",
    "975.2..3.2.8.9.6....63........8.3..48..1.4..25..9.2........84....4.1.5.3.9..4.218",
    "1...67...87..54...69..3.7......7864....6.5....8614......4.8..69...42..57...71...8",
    ".7.4...8.6.4......53..18467...39.2..3.......9..7.51...41627..35......6.2.2...6.1.",
];

/// An easy plain 9×9. Renaming its digits, mirroring it and swapping rows for columns keep its level and its one solution.
pub fn starter(rng: &mut impl Rng) -> Setup {
    let known = Grid::parse(EASY_PUZZLES[random::below(rng, EASY_PUZZLES.len())]).unwrap_or(Grid::EMPTY);
    let mut digits = Vec::from_iter(Digit::all());
    random::shuffle(rng, &mut digits);
    let [is_mirrored, is_transposed] = [(); 2].map(|()| random::below(rng, 2) == 1);
    let mut givens = Grid::EMPTY;
    for (cell, digit) in known.filled() {
        let (row, column) = (cell.row(), if is_mirrored { 8 - cell.column() } else { cell.column() });
        let place = if is_transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        givens[place] = Some(digits[digit.index()]);
    }
    Setup { layout: Layout::classic(), givens }
}
