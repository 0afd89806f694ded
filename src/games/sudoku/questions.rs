//! What the page asks the worker about Sudoku.

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Marks};
use super::grid::Grid;
use super::lesson::Lesson;
use super::level::{Level, Rating};
use super::practice::{self, Exercise};
use super::solver::{self, Solutions};
use super::techniques::{self, Technique};
use super::{coach, generate};
use crate::random;
use crate::work::{Question, Slices, at_once, until_answers};

/// So many new puzzles, each with its solution, one answer each.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewPuzzles {
    pub level: Level,
    pub count: usize,
}

impl Question for NewPuzzles {
    type Answer = (Grid, Grid);

    fn answer(self) -> Slices<Self::Answer> {
        let with_solution = |puzzle: Option<Grid>| Some((puzzle?, solver::solve(&puzzle?).unique()?));
        until_answers(self.count, generate::attempts(self.level, random::fresh()).map(with_solution))
    }
}

/// The givens of one new puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub struct NextPuzzle(pub Level);

impl Question for NextPuzzle {
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        let written = |puzzle: Option<Grid>| puzzle.map(|puzzle| Some(puzzle.to_string()));
        until_answers(1, generate::attempts(self.0, random::fresh()).map(written))
    }
}

/// The next step, if the techniques reach one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub grid: Grid,
    pub removed: Marks,
}

impl Question for Hint {
    type Answer = Option<Lesson>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || coach::hint(&self.grid, self.removed))
    }
}

/// First how many solutions there are; then, if there is just one, the path to it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analyse(pub Grid);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub solutions: Solutions,
    pub walkthrough: Option<Walkthrough>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Walkthrough {
    pub lessons: Vec<Lesson>,
    /// `None` where the lessons stop short of the solution.
    pub rating: Option<Rating>,
}

impl Walkthrough {
    /// The place of the first lesson with the highest rating.
    pub fn hardest(&self) -> Option<usize> {
        (0..self.lessons.len()).rev().max_by_key(|&index| self.lessons[index].rating)
    }
}

impl Question for Analyse {
    type Answer = Analysis;

    fn answer(self) -> Slices<Analysis> {
        let (Self(puzzle), mut lessons) = (self, Some(Vec::new()));
        let solutions = solver::solve(&puzzle);
        let mut steps = techniques::walk(Candidates::new(&puzzle, Marks::default()), Rating::HIGHEST);
        let path = std::iter::from_fn(move || {
            let so_far = lessons.as_mut().filter(|_| solutions.unique().is_some())?;
            if let Some((board, step)) = steps.next() {
                so_far.push(step.lesson(&board));
                return Some(None);
            }
            let rating =
                coach::rating(&puzzle, so_far.iter().map(|lesson| (lesson.rating, lesson.place.is_some())));
            Some(Some(Analysis {
                solutions,
                walkthrough: Some(Walkthrough { lessons: lessons.take()?, rating }),
            }))
        });
        Box::new(std::iter::once(Some(Analysis { solutions, walkthrough: None })).chain(path))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Practise(pub Technique);

impl Question for Practise {
    type Answer = Exercise;

    fn answer(self) -> Slices<Exercise> {
        until_answers(1, practice::attempts(self.0, random::fresh()))
    }
}
