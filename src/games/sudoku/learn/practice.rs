//! Positions in which a given technique is the next step, and whole puzzles that need it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::sudoku::coach::lesson::Lesson;
use crate::games::sudoku::coach::level::{Level, Rating};
use crate::games::sudoku::coach::techniques::{self, Step, Technique};
use crate::games::sudoku::generate::{self, Symmetry};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::{Candidate, Candidates, Marks};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::{Cell, Size};
use crate::games::sudoku::grid::kind::{Choice, GridKind, Variant};
use crate::games::sudoku::grid::layout::Layout;
use crate::games::sudoku::grid::setup::Setup;
use crate::random;

/// Puzzles, found with this generator, for techniques that are too rare to wait for.
/// A line is a technique and a puzzle that needs it.
const RARE: &str = include_str!("rare.txt");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// All of its digits count as givens.
    pub position: Setup,
    solution: Grid,
    /// The candidates, if the technique needs any.
    pub marks: Marks,
    /// The steps of the technique here, the best first; between them they reach all its conclusions.
    pub lessons: Vec<Lesson>,
}

impl Exercise {
    /// Whether the digit belongs in the cell, by whatever reasoning.
    pub fn is_in_solution(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell] == Some(digit)
    }

    /// The step that places or removes the candidate, if the technique has one here.
    pub fn lesson_for(&self, answer: Candidate) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.concludes(answer))
    }
}

/// A killer's techniques are the same on the small grid, whose marks are easier to read.
pub fn usual_kind(technique: Technique) -> GridKind {
    let variant = technique.variant();
    GridKind::new(variant, if variant == Variant::Killer { Size::Six } else { Size::Nine })
}

/// A plain 9×9 with no given to spare.
pub fn minimal_puzzle(rng: &mut impl Rng) -> Option<Setup> {
    let solution = generate::full_grid(rng, &Layout::classic())?;
    Some(Setup::classic(generate::dig(rng, &Layout::classic(), solution, Symmetry::None, 81)))
}

/// Chains and rectangles rate up to a little above their lowest.
fn limit(technique: Technique) -> Rating {
    Rating(technique.rating().0 + 7)
}

fn draft(technique: Technique, kind: GridKind, rng: &mut impl Rng) -> Option<Setup> {
    // A beginner's 4×4 is so full that it has little but last cells.
    let needs_room = kind.size == Size::Four && technique != Technique::LastCell;
    generate::draft(
        rng,
        Choice::nearest(kind, if needs_room { Level::Easy } else { technique.rating().level() }),
    )
}

/// Exercises, without end. Each item is one short piece of work, and most yield nothing.
pub fn attempts(
    technique: Technique,
    kind: GridKind,
    mut rng: impl Rng,
) -> impl Iterator<Item = Option<Exercise>> {
    let known = |line: &str| Grid::parse(line.strip_prefix(technique.slug())?.strip_prefix(' ')?).ok();
    let known: Vec<_> = RARE.lines().filter_map(known).collect();
    let puzzles = std::iter::repeat_with(move || match known.len() {
        _ if kind != GridKind::CLASSIC => draft(technique, kind, &mut rng),
        0 => minimal_puzzle(&mut rng),
        count => Some(Setup::classic(disguised(&known[random::below(&mut rng, count)], &mut rng))),
    });
    let steps = puzzles.flatten().flat_map(move |puzzle| techniques::walk(puzzle.board(), limit(technique)));
    steps.map(move |(board, step)| {
        (step.technique == technique).then(|| exercise(technique, &board)).flatten()
    })
}

/// Puzzles that take the technique, and none that comes after it. Items are as in [`attempts`].
pub fn puzzles_needing(
    technique: Technique,
    kind: GridKind,
    mut rng: impl Rng,
) -> impl Iterator<Item = Option<Setup>> {
    let is_hardest = move |steps: &[Step]| steps.iter().map(|step| step.technique).max() == Some(technique);
    generate::sifted(
        std::iter::repeat_with(move || draft(technique, kind, &mut rng)),
        limit(technique),
        is_hardest,
    )
}

/// `None` if a technique that needs no marks would rest on earlier removals, which do not show.
fn exercise(technique: Technique, board: &Candidates) -> Option<Exercise> {
    let position = Setup { layout: board.layout.clone(), givens: *board.grid() };
    if !technique.needs_marks() && *board != position.board() {
        return None;
    }
    let (mut reached, mut lessons) = (Marks::default(), Vec::new());
    for step in techniques::find(technique, board) {
        let conclusions = step.remove | step.place.into_iter().collect();
        if !(conclusions - reached).is_empty() {
            reached = reached | conclusions;
            lessons.push(step.lesson(board));
        }
    }
    let marks = if technique.needs_marks() { board.marks() } else { Marks::default() };
    Some(Exercise { solution: position.solution()?, position, marks, lessons })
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
    use crate::games::sudoku::grid::sets::{Cells, Digits};

    #[test]
    fn every_technique_gets_a_position_in_which_it_is_next() {
        for technique in Technique::ALL.into_iter().filter(|technique| technique.has_exercise()) {
            let exercise =
                attempts(technique, usual_kind(technique), random::seeded(5)).take(300_000).flatten().next();
            let exercise = exercise.unwrap_or_else(|| panic!("no exercise for {technique:?}"));
            let removed = if technique.needs_marks() {
                Marks::of(Cells::ALL, Digits::ALL) - exercise.marks
            } else {
                Marks::default()
            };
            let Setup { layout, givens } = &exercise.position;
            let next =
                techniques::walk(Candidates::new(layout, givens, removed), Rating::HIGHEST).next().unwrap().1;
            let answer = next.place.or(next.remove.iter().next()).unwrap();
            assert_eq!(
                (next.technique, exercise.lesson_for(answer).map(|lesson| lesson.technique)),
                (technique, Some(technique))
            );
        }
    }
}
