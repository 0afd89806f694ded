//! The fast solver: it counts solutions and explains nothing.

mod bands;

use bands::Bands;

use super::digits::Digit;
use super::geometry::Cell;
use super::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    /// Two of them.
    Several(Grid, Grid),
}

impl Solutions {
    pub fn unique(self) -> Option<Grid> {
        if let Self::One(solution) = self { Some(solution) } else { None }
    }

    pub fn any(self) -> Option<Grid> {
        if let Self::One(solution) | Self::Several(solution, _) = self { Some(solution) } else { None }
    }

    /// 2 stands for two or more.
    pub fn count(self) -> usize {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Several(..) => 2,
        }
    }
}

pub fn solve(puzzle: &Grid) -> Solutions {
    let mut found = Solutions::None;
    State::new(puzzle).search(&mut found);
    found
}

#[derive(Clone)]
struct State {
    /// Where each digit stands or can still go.
    places: [Bands; 9],
    /// Each digit's places when they were last narrowed: while they stay so, it has nothing new.
    narrowed: [Bands; 9],
    /// Where each digit stands.
    placed: [Bands; 9],
    open: Bands,
}

struct Contradiction;

impl State {
    fn new(puzzle: &Grid) -> Self {
        let mut givens = [Bands::NONE; 9];
        for (cell, digit) in puzzle.filled() {
            givens[digit.index()] = givens[digit.index()] | Bands::of(cell);
        }
        let blank = givens.iter().fold(Bands::ALL, |blank, &cells| blank & !cells);
        let places = givens.map(|cells| cells | blank);
        Self { places, narrowed: [Bands::NONE; 9], placed: [Bands::NONE; 9], open: Bands::ALL }
    }

    fn search(mut self, found: &mut Solutions) {
        while let Ok(two_candidates) = self.propagate() {
            let Some(cell) = self.cell_to_guess(two_candidates) else {
                *found = found
                    .any()
                    .map_or(Solutions::One(self.grid()), |first| Solutions::Several(first, self.grid()));
                return;
            };
            let cell = Bands::of(cell);
            let Some(digit) = self.places.iter().position(|&places| !(places & cell).is_empty()) else {
                return;
            };
            let mut guess = self.clone();
            guess.places[digit] = guess.places[digit] & !cell.whole_rows() | cell;
            guess.search(found);
            if let Solutions::Several(..) = found {
                return;
            }
            self.places[digit] = self.places[digit] & !cell;
        }
    }

    /// Applies singles and locked candidates until nothing changes, and returns the cells that
    /// have two candidates.
    fn propagate(&mut self) -> Result<Bands, Contradiction> {
        let mut singles = Bands::NONE;
        loop {
            let mut changed = false;
            let [mut once, mut twice, mut thrice] = [Bands::NONE; 3];
            for digit in 0..9 {
                let mut places = self.places[digit] & (self.open | self.placed[digit]);
                let forced = places & singles;
                if places != self.narrowed[digit] || !forced.is_empty() {
                    places = self.narrow(digit, places, forced)?;
                    changed = true;
                }
                thrice = thrice | twice & places;
                twice = twice | once & places;
                once = once | places;
            }
            if once != Bands::ALL {
                return Err(Contradiction);
            }
            singles = self.open & !twice;
            if !changed && singles.is_empty() {
                return Ok(twice & !thrice);
            }
        }
    }

    /// Puts the digit into the `forced` cells and draws every conclusion that concerns it alone.
    fn narrow(&mut self, digit: usize, places: Bands, forced: Bands) -> Result<Bands, Contradiction> {
        let places = (places & !forced.whole_rows() | forced).fitting_rows();
        let placed = places.alone_in_row();
        if places.has_empty_band() || !(forced & !placed).is_empty() {
            return Err(Contradiction);
        }
        self.placed[digit] = placed;
        self.open = self.open & !placed;
        self.narrowed[digit] = places;
        self.places[digit] = places.fitting_columns();
        Ok(self.places[digit])
    }

    fn cell_to_guess(&self, two_candidates: Bands) -> Option<Cell> {
        let candidates = |&cell: &Cell| {
            self.places.iter().filter(|&&places| !(places & Bands::of(cell)).is_empty()).count()
        };
        two_candidates.cells().next().or_else(|| self.open.cells().min_by_key(candidates))
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            self.placed[digit.index()].cells().for_each(|cell| grid[cell] = Some(digit));
        }
        grid
    }
}

#[cfg(test)]
pub mod tests {
    use super::super::generate;
    use super::*;
    use crate::random;

    /// Counts up to two solutions by plain backtracking, sharing nothing with the solver.
    pub fn count_slowly(grid: &Grid) -> usize {
        if grid.clashes().next().is_some() {
            return 0;
        }
        count_completions(&mut grid.clone())
    }

    fn count_completions(grid: &mut Grid) -> usize {
        let fitting = |cell: Cell| {
            let mut free = [true; 9];
            grid.filled()
                .filter(|(other, _)| cell.sees(*other))
                .for_each(|(_, digit)| free[digit.index()] = false);
            (cell, Digit::all().filter(|digit| free[digit.index()]).collect::<Vec<_>>())
        };
        let blanks = Cell::all().filter(|&cell| grid[cell].is_none());
        let Some((cell, digits)) = blanks.map(fitting).min_by_key(|(_, digits)| digits.len()) else {
            return 1;
        };
        let mut count = 0;
        for digit in digits {
            if count < 2 {
                grid[cell] = Some(digit);
                count += count_completions(grid);
            }
        }
        grid[cell] = None;
        count.min(2)
    }

    #[test]
    fn agrees_with_plain_backtracking_on_thinned_and_spoiled_grids() {
        let mut rng = random::seeded(1);
        let mut counts_seen = [0; 3];
        for round in 0..600 {
            let mut puzzle = generate::full_grid(&mut rng);
            let mut cells: Vec<_> = Cell::all().collect();
            random::shuffle(&mut rng, &mut cells);
            cells[..25 + round % 30].iter().for_each(|&cell| puzzle[cell] = None);
            if round % 3 == 0 {
                puzzle[cells[round % 50]] = Some(Digit::from_index(random::below(&mut rng, 9)));
            }
            let solutions = solve(&puzzle);
            assert_eq!(solutions.count(), count_slowly(&puzzle), "{puzzle}");
            if let Some(solution) = solutions.any() {
                assert!(
                    solution.is_solved()
                        && puzzle.filled().all(|(cell, digit)| solution[cell] == Some(digit))
                );
            }
            counts_seen[solutions.count()] += 1;
        }
        assert!(counts_seen.iter().all(|&seen| seen > 50), "{counts_seen:?}");
    }

    #[test]
    fn an_empty_grid_has_two_different_solutions() {
        assert!(
            matches!(solve(&Grid::EMPTY), Solutions::Several(a, b) if a != b && a.is_solved() && b.is_solved())
        );
    }
}
