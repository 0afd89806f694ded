//! What the page asks the worker about Sudoku.

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Marks};
use super::grid::Grid;
use super::kind::{Choice, Kind};
use super::lesson::Lesson;
use super::level::Rating;
use super::practice::{self, Exercise};
use super::setup::Setup;
use super::solver::Solutions;
use super::techniques::{self, Technique};
use super::{coach, generate, mends};
use crate::random;
use crate::work::{Question, Slices, at_once, then_answer, until_answers};

/// So many new puzzles, each with its solution, one answer each.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewPuzzles {
    pub choice: Choice,
    pub count: usize,
}

impl Question for NewPuzzles {
    type Answer = (Setup, Grid);

    fn answer(self) -> Slices<Self::Answer> {
        let with_solution = |puzzle: Option<Setup>| {
            let solution = puzzle.as_ref()?.solution()?;
            Some((puzzle?, solution))
        };
        until_answers(self.count, generate::attempts(self.choice, random::fresh()).map(with_solution))
    }
}

/// One new puzzle, written on a line.
#[derive(Clone, Serialize, Deserialize)]
pub struct NextPuzzle(pub Choice);

impl Question for NextPuzzle {
    type Answer = Option<String>;

    fn answer(self) -> Slices<Self::Answer> {
        let written = |puzzle: Option<Setup>| puzzle.map(|puzzle| Some(puzzle.to_string()));
        until_answers(1, generate::attempts(self.0, random::fresh()).map(written))
    }
}

/// The next step, if the techniques reach one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// With the player's digits among its givens.
    pub position: Setup,
    pub removed: Marks,
}

impl Question for Hint {
    type Answer = Option<Lesson>;

    fn answer(self) -> Slices<Self::Answer> {
        let Setup { layout, givens } = self.position;
        at_once(move || coach::hint(&Candidates::new(&layout, &givens, self.removed)))
    }
}

/// First how many solutions there are. Then, if there is just one, the path to it, and if there is none, the mends.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analyse(pub Setup);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// `None` if the search has given up.
    pub solutions: Option<Solutions>,
    pub walkthrough: Option<Walkthrough>,
    /// Digits that, in the place of one given, leave exactly one solution.
    pub mends: Marks,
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
        let Self(puzzle) = self;
        let first = Analysis { solutions: puzzle.solve(), walkthrough: None, mends: Marks::default() };
        let later = match first.solutions {
            Some(Solutions::One(_)) => with_walkthrough(puzzle, first.clone()),
            Some(Solutions::None) => {
                let first = first.clone();
                then_answer(mends::search(puzzle), move |each| Analysis {
                    mends: each.into_iter().flat_map(Marks::iter).collect(),
                    ..first
                })
            }
            _ => Box::new(std::iter::empty()),
        };
        Box::new(std::iter::once(Some(first)).chain(later))
    }
}

fn with_walkthrough(puzzle: Setup, analysis: Analysis) -> Slices<Analysis> {
    let lessons = techniques::walk(puzzle.board(), Rating::HIGHEST).map(|(board, step)| step.lesson(&board));
    then_answer(lessons, move |lessons| {
        let steps = lessons.iter().map(|lesson| (lesson.rating, lesson.place.is_some()));
        let rating = coach::rating(&puzzle.givens, steps);
        Analysis { walkthrough: Some(Walkthrough { lessons, rating }), ..analysis }
    })
}

/// Those that the coach takes for a puzzle, the hardest first.
#[derive(Clone, Serialize, Deserialize)]
pub struct TechniquesTaken(pub Setup);

impl Question for TechniquesTaken {
    type Answer = Vec<Technique>;

    fn answer(self) -> Slices<Self::Answer> {
        let steps = techniques::walk(self.0.board(), Rating::HIGHEST).map(|(_, step)| step);
        then_answer(steps, |steps| coach::techniques_of(&steps))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Practise(pub Technique, pub Kind);

impl Question for Practise {
    type Answer = Exercise;

    fn answer(self) -> Slices<Exercise> {
        until_answers(1, practice::attempts(self.0, self.1, random::fresh()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleNeeding(pub Technique, pub Kind);

impl Question for PuzzleNeeding {
    type Answer = Setup;

    fn answer(self) -> Slices<Setup> {
        until_answers(1, practice::puzzles_needing(self.0, self.1, random::fresh()))
    }
}
