//! Positions in which a given technique is the next step.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::candidates::{Candidate, Candidates, Marks};
use super::digits::Digit;
use super::generate::{self, Symmetry};
use super::geometry::Cell;
use super::grid::Grid;
use super::lesson::Lesson;
use super::level::Rating;
use super::techniques::{self, Technique};
use crate::random;

/// Puzzles, found with this generator, for techniques that are too rare to wait for.
/// A line is a technique and a puzzle that needs it.
const RARE: &str = include_str!("rare.txt");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub grid: Grid,
    /// The candidates, if the technique needs any.
    pub marks: Marks,
    /// The steps of the technique here, the best first; between them they reach all its conclusions.
    pub lessons: Vec<Lesson>,
}

impl Exercise {
    /// The step that places or removes the candidate, if the technique has one here.
    pub fn lesson_for(&self, answer: Candidate) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.place == Some(answer) || lesson.remove.contains(answer))
    }
}

/// Exercises, without end. Each item is one short piece of work, and most yield nothing.
pub fn attempts(technique: Technique, mut rng: impl Rng) -> impl Iterator<Item = Option<Exercise>> {
    let known = |line: &str| Grid::parse(line.strip_prefix(technique.slug())?.strip_prefix(' ')?).ok();
    let known: Vec<_> = RARE.lines().filter_map(known).collect();
    let puzzles = std::iter::repeat_with(move || match known.len() {
        0 => {
            let solution = generate::full_grid(&mut rng);
            generate::dig(&mut rng, solution, Symmetry::None, 81)
        }
        count => disguised(&known[random::below(&mut rng, count)], &mut rng),
    });
    // Chains and rectangles rate up to a little above their lowest.
    let limit = Rating(technique.rating().0 + 7);
    puzzles.flat_map(move |puzzle| {
        let steps = techniques::walk(Candidates::new(&puzzle, Marks::default()), limit);
        steps.map(move |(board, step)| {
            (step.technique == technique).then(|| exercise(technique, &board)).flatten()
        })
    })
}

/// `None` if a technique that needs no marks would rest on earlier removals, which do not show.
fn exercise(technique: Technique, board: &Candidates) -> Option<Exercise> {
    let (grid, mut reached, mut lessons) = (*board.grid(), Marks::default(), Vec::new());
    if !technique.needs_marks() && *board != Candidates::new(&grid, Marks::default()) {
        return None;
    }
    for step in techniques::find(technique, board) {
        let conclusions = step.remove | step.place.into_iter().collect();
        if !(conclusions - reached).is_empty() {
            reached = reached | conclusions;
            lessons.push(step.lesson(board));
        }
    }
    Some(Exercise {
        grid,
        marks: if technique.needs_marks() { board.marks() } else { Marks::default() },
        lessons,
    })
}

/// The same logic in another of its 10¹² guises: digits, bands, stacks and their lines reordered,
/// and perhaps rows turned into columns.
fn disguised(puzzle: &Grid, rng: &mut impl Rng) -> Grid {
    let mut line_order = || {
        let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random::shuffle(rng, &mut groups);
        groups.iter_mut().for_each(|group| random::shuffle(rng, group));
        groups.concat()
    };
    let (rows, columns) = (line_order(), line_order());
    let mut digits: Vec<_> = Digit::all().collect();
    random::shuffle(rng, &mut digits);
    let (is_turned, mut disguised) = (random::below(rng, 2) == 1, Grid::EMPTY);
    for (cell, digit) in puzzle.filled() {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        disguised[if is_turned { Cell::at(column, row) } else { Cell::at(row, column) }] =
            Some(digits[digit.index()]);
    }
    disguised
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::sets::{Cells, Digits};

    #[test]
    fn every_technique_gets_a_position_in_which_it_is_next() {
        for technique in Technique::ALL.into_iter().filter(|technique| technique.has_exercise()) {
            let exercise = attempts(technique, random::seeded(5)).take(300_000).flatten().next();
            let exercise = exercise.unwrap_or_else(|| panic!("no exercise for {technique:?}"));
            let removed = if technique.needs_marks() {
                Marks::of(Cells::ALL, Digits::ALL) - exercise.marks
            } else {
                Marks::default()
            };
            let next =
                techniques::next_step(&Candidates::new(&exercise.grid, removed), Rating::HIGHEST).unwrap();
            let answer = next.place.or(next.remove.iter().next()).unwrap();
            assert_eq!(
                (next.technique, exercise.lesson_for(answer).map(|lesson| lesson.technique)),
                (technique, Some(technique))
            );
        }
    }
}
