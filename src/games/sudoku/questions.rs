//! What the page asks the worker about Sudoku.

use serde::{Deserialize, Serialize};

use super::coach::lesson::Lesson;
use super::coach::level::Rating;
use super::coach::techniques::{InnerProof, Path, Technique};
use super::coach::walkthrough::{self, News};
use super::grid::Grid;
use super::grid::candidates::{Candidates, Marks};
use super::grid::kind::{Choice, GridKind};
use super::grid::setup::Setup;
use super::learn::practice::{self, Exercise};
use super::photo::reading::{Reading, Verdict};
use super::solve::mends;
use super::solve::solver::{self, Progress, Solutions};
use super::{coach, generate};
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
        let lessons = coach::lessons(Candidates::new(&layout, &givens, self.removed));
        until_answers(1, lessons.map(|slice| slice.map(Some)).chain([Some(None)]))
    }
}

/// The chain that proves one inference of a nested chain.
impl Question for InnerProof {
    type Answer = Option<Lesson>;

    fn answer(self) -> Slices<Self::Answer> {
        at_once(move || self.lesson())
    }
}

/// How a long search is getting on, then how many solutions there are, and then, if there is none, the mends.
#[derive(Clone, Serialize, Deserialize)]
pub struct Analyse(pub Setup);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub progress: Progress,
    /// Digits that, in the place of one given, leave exactly one solution.
    pub mends: Marks,
}

impl Question for Analyse {
    type Answer = Analysis;

    fn answer(self) -> Slices<Analysis> {
        let Self(puzzle) = self;
        /// About a fifth of a second.
        const SLICES_PER_REPORT: usize = 50;
        let searching = (1..).zip(solver::decide(&puzzle));
        Box::new(searching.flat_map(move |(slice, progress)| {
            let is_reported = progress.solutions.is_some() || usize::is_multiple_of(slice, SLICES_PER_REPORT);
            let report = is_reported.then(|| Analysis { progress, mends: Marks::default() });
            let mended = (progress.solutions == Some(Solutions::None)).then(|| {
                then_answer(mends::search(puzzle.clone()), move |each| Analysis {
                    progress,
                    mends: each.into_iter().flat_map(Marks::iter).collect(),
                })
            });
            std::iter::once(report).chain(mended.into_iter().flatten())
        }))
    }
}

/// Whether the digits that were read from a picture can be played.
#[derive(Clone, Serialize, Deserialize)]
pub struct JudgeReading(pub Reading);

impl Question for JudgeReading {
    type Answer = Verdict;

    fn answer(self) -> Slices<Verdict> {
        at_once(move || self.0.verdict())
    }
}

/// The path through a puzzle with one solution, a lesson at a time.
#[derive(Clone, Serialize, Deserialize)]
pub struct Explain(pub Setup);

impl Question for Explain {
    type Answer = News;

    fn answer(self) -> Slices<News> {
        Box::new(walkthrough::search(&self.0))
    }
}

/// Those that the coach takes for a puzzle, the hardest first.
#[derive(Clone, Serialize, Deserialize)]
pub struct TechniquesTaken(pub Setup);

impl Question for TechniquesTaken {
    type Answer = Vec<Technique>;

    fn answer(self) -> Slices<Self::Answer> {
        let path = Path::new(self.0.board(), Rating::HIGHEST).fuse();
        let taken = path.map(|slice| slice.map(|(_, step)| step.technique));
        then_answer(taken, |taken| coach::hardest_first(taken.into_iter().flatten()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Practise(pub Technique, pub GridKind);

impl Question for Practise {
    type Answer = Exercise;

    fn answer(self) -> Slices<Exercise> {
        until_answers(1, practice::attempts(self.0, self.1, random::fresh()))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleNeeding(pub Technique, pub GridKind);

impl Question for PuzzleNeeding {
    type Answer = Setup;

    fn answer(self) -> Slices<Setup> {
        until_answers(1, practice::puzzles_needing(self.0, self.1, random::fresh()))
    }
}
