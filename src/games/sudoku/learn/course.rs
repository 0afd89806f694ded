//! The course, in order. A topic is one technique on one kind of grid: a worked example, three
//! exercises, and a puzzle that needs it. Players call it a lesson.

use crate::games::sudoku::coach::techniques::Technique::{self, *};
use crate::games::sudoku::grid::geometry::Size::{Four, Nine, Six};
use crate::games::sudoku::grid::kind::{GridKind, Variant};
use crate::games::sudoku::grid::setup::Setup;
use crate::language::Text;
use crate::puzzle::course::{Course, CourseProgress, Lesson, Measure};

pub const KEY: &str = "course:sudoku";
pub const PATH: &str = "sudoku/practice";
/// The parameter of a lesson's link.
pub const LESSON: &str = "lesson";
pub const EXERCISES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topic {
    pub technique: Technique,
    pub kind: GridKind,
}

struct Chapter {
    title: Text,
    topics: &'static [Topic],
}

const fn on(kind: GridKind, technique: Technique) -> Topic {
    Topic { technique, kind }
}

const TINY: GridKind = GridKind::new(Variant::Plain, Four);
const SMALL: GridKind = GridKind::new(Variant::Plain, Six);
const CLASSIC: GridKind = GridKind::CLASSIC;
const SMALL_KILLER: GridKind = GridKind::new(Variant::Killer, Six);

static CHAPTERS: [Chapter; 7] = [
    Chapter {
        title: Text::new("First steps", "起步"),
        topics: &[on(TINY, LastCell), on(TINY, HiddenSingleInBox), on(SMALL, HiddenSingleInLine)],
    },
    Chapter {
        title: Text::new("The big grid", "九宫入门"),
        topics: &[on(CLASSIC, DirectPointing), on(CLASSIC, DirectHiddenPair), on(CLASSIC, NakedSingle)],
    },
    Chapter {
        title: Text::new("With pencil marks", "用上笔记"),
        topics: &[
            on(CLASSIC, Pointing),
            on(CLASSIC, Claiming),
            on(CLASSIC, NakedPair),
            on(CLASSIC, HiddenPair),
            on(CLASSIC, NakedTriple),
        ],
    },
    Chapter {
        title: Text::new("Killer", "杀手数独"),
        topics: &[
            on(SMALL_KILLER, LastCellOfCage),
            on(SMALL_KILLER, RuleOf45),
            on(SMALL_KILLER, CageCombinations),
            on(SMALL_KILLER, CageFit),
            on(SMALL_KILLER, CageMustHold),
            on(SMALL_KILLER, InniesAndOuties),
        ],
    },
    Chapter {
        title: Text::new("Diagonals and jigsaws", "对角线与锯齿"),
        topics: &[
            on(GridKind::new(Variant::Diagonal, Nine), DiagonalPointing),
            on(GridKind::new(Variant::Jigsaw, Nine), Leftovers),
        ],
    },
    Chapter {
        title: Text::new("Patterns", "结构"),
        topics: &[
            on(CLASSIC, XWing),
            on(CLASSIC, Skyscraper),
            on(CLASSIC, TwoStringKite),
            on(CLASSIC, XyWing),
            on(CLASSIC, WWing),
            on(CLASSIC, UniqueRectangle),
        ],
    },
    Chapter {
        title: Text::new("Chains", "链"),
        topics: &[on(CLASSIC, XChain), on(CLASSIC, XyChain), on(CLASSIC, AlternatingChain)],
    },
];

pub fn course() -> Course {
    let mut lessons = Vec::new();
    for chapter in &CHAPTERS {
        for &Topic { technique, kind } in chapter.topics {
            let (title, subtitle) = match technique.idea() {
                Some(idea) => (idea, technique.name().dotted(&kind.name())),
                None => (technique.name(), kind.name()),
            };
            let (slug, chapter) = (technique.slug(), Some(chapter.title.clone()));
            lessons.push(Lesson { slug, chapter, title, subtitle: Some(subtitle), most: PARTS });
        }
    }
    Course { key: KEY, path: PATH, parameter: LESSON, measure: Measure::Parts, lessons }
}

/// What comes next in a topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonPart {
    Example,
    /// Counted from 1.
    Exercise(usize),
    Puzzle,
}

/// The example, the exercises and the puzzle.
pub const PARTS: usize = EXERCISES + 2;

impl LessonPart {
    pub fn name(self) -> Text {
        match self {
            Self::Example => Text::new("Example", "例题"),
            Self::Exercise(number) => text!("Exercise {number}/{EXERCISES}", "练习 {number}/{EXERCISES}"),
            Self::Puzzle => Text::new("Puzzle", "实战"),
        }
    }

    /// After so many are done. A finished topic starts again.
    pub fn after(done: usize) -> Self {
        match done {
            0 | PARTS.. => Self::Example,
            1..=EXERCISES => Self::Exercise(done),
            _ => Self::Puzzle,
        }
    }
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.topics).copied()
    }

    pub fn slug(self) -> &'static str {
        self.technique.slug()
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|topic| topic.slug() == slug)
    }

    /// The one that ends with this puzzle.
    pub fn ending_with(puzzle: &Setup, progress: &CourseProgress) -> Option<Self> {
        let written = puzzle.to_string();
        Self::all().find(|topic| progress.puzzle(topic.slug()) == Some(&written))
    }

    /// The puzzle that has been begun for it. One who goes through it again gets another.
    pub fn open_puzzle(self, progress: &CourseProgress) -> Option<Setup> {
        Setup::parse(progress.puzzle(self.slug()).filter(|_| !self.is_finished(progress))?).ok()
    }

    pub fn is_finished(self, progress: &CourseProgress) -> bool {
        progress.done(self.slug()) >= PARTS
    }

    /// How many parts to pass over on opening it. A finished topic starts again.
    pub fn resume_after(self, progress: &CourseProgress) -> usize {
        if self.is_finished(progress) { 0 } else { progress.done(self.slug()) }
    }

    /// Notes that the part after the first `before` is done, and returns how many to pass over now.
    /// One who has only looked at the example again goes on where they were.
    pub fn finish_part(self, before: usize, progress: &mut CourseProgress) -> usize {
        progress.reach(self.slug(), before + 1);
        self.resume_after(progress).max(before + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::coach;
    use crate::games::sudoku::learn::practice;
    use crate::random;

    #[test]
    fn every_topic_has_exercises_and_a_puzzle_that_needs_it() {
        for Topic { technique, kind } in Topic::all() {
            let exercise =
                practice::attempts(technique, kind, random::seeded(1)).take(300_000).flatten().next();
            assert_eq!(
                exercise.map(|exercise| GridKind::of(&exercise.position.layout)),
                Some(kind),
                "{technique:?}"
            );
            let puzzle =
                practice::puzzles_needing(technique, kind, random::seeded(1)).take(300_000).flatten().next();
            let steps = coach::explain(&puzzle.unwrap()).steps;
            assert_eq!(steps.iter().map(|step| step.technique).max(), Some(technique));
        }
    }

    #[test]
    fn a_second_look_at_the_example_loses_no_place_and_a_finished_topic_starts_again() {
        let (topic, mut progress) = (on(TINY, LastCell), CourseProgress::default());
        assert_eq!([0, 1, 0].map(|before| topic.finish_part(before, &mut progress)), [1, 2, 2]);
        progress.reach(topic.slug(), PARTS);
        assert_eq!((topic.resume_after(&progress), topic.finish_part(0, &mut progress)), (0, 1));
    }
}
