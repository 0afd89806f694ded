//! A game's course. The game supplies the lessons and their pages; what is finished and what comes next is decided here.

mod progress;

pub use progress::CourseProgress;

use crate::language::Text;
use crate::link::Link;

pub struct Course {
    /// Of the save of its progress.
    pub key: &'static str,
    /// Of its list. A lesson's link adds the `parameter`, which holds the lesson's slug.
    pub path: &'static str,
    pub parameter: &'static str,
    pub measure: Measure,
    pub lessons: Vec<Lesson>,
}

/// What the progress in a lesson counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The lesson is finished with the last.
    Parts,
    /// One finishes the lesson.
    Stars,
}

#[derive(Clone, Default)]
pub struct Lesson {
    /// Saves and links hold it.
    pub slug: &'static str,
    /// Lessons in a row that have the same one are listed together.
    pub chapter: Option<Text>,
    pub title: Text,
    pub subtitle: Option<Text>,
    /// How many parts or stars it has.
    pub most: usize,
}

impl Course {
    pub fn link(&self, lesson: &Lesson) -> Link {
        Link::to(self.path).with(self.parameter, lesson.slug)
    }

    pub fn is_finished(&self, lesson: &Lesson, progress: &CourseProgress) -> bool {
        let needed = if self.measure == Measure::Stars { 1 } else { lesson.most };
        progress.done(lesson.slug) >= needed
    }

    /// Counted from the furthest lesson that was begun, so that one who has skipped ahead is not sent back to the start.
    pub fn next(&self, progress: &CourseProgress) -> Option<&Lesson> {
        let furthest = self.lessons.iter().rposition(|lesson| progress.done(lesson.slug) > 0);
        self.first_unfinished(furthest.unwrap_or(0), progress)
    }

    /// For a player who has just finished this lesson. `None` once they have finished all.
    pub fn after(&self, slug: &str, progress: &CourseProgress) -> Option<&Lesson> {
        self.first_unfinished(self.lessons.iter().position(|lesson| lesson.slug == slug)? + 1, progress)
    }

    /// After the last lesson it goes round, to any that was skipped.
    fn first_unfinished(&self, from: usize, progress: &CourseProgress) -> Option<&Lesson> {
        self.lessons[from..].iter().chain(&self.lessons).find(|lesson| !self.is_finished(lesson, progress))
    }

    /// The stars that are won or the lessons that are finished, and how many there are.
    pub fn tally(&self, progress: &CourseProgress) -> (usize, usize) {
        let lessons = self.lessons.iter();
        match self.measure {
            Measure::Parts => {
                (lessons.filter(|lesson| self.is_finished(lesson, progress)).count(), self.lessons.len())
            }
            Measure::Stars => (
                lessons.clone().map(|lesson| progress.done(lesson.slug).min(lesson.most)).sum(),
                lessons.map(|lesson| lesson.most).sum(),
            ),
        }
    }

    pub fn summary(&self, progress: &CourseProgress) -> Text {
        let (done, total) = self.tally(progress);
        match self.measure {
            Measure::Parts => text!("{done} of {total} lessons", "已学完 {done}/{total} 课"),
            Measure::Stars => text!("{done} of {total} stars", "已得 {done}/{total} 颗星"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn course(measure: Measure) -> Course {
        let lessons = ["a", "b", "c"].map(|slug| Lesson { slug, most: 3, ..Lesson::default() }).into();
        Course { key: "course:test", path: "test", parameter: "lesson", measure, lessons }
    }

    #[test]
    fn the_next_lesson_follows_the_furthest_one_and_then_any_that_was_skipped() {
        let (course, mut progress) = (course(Measure::Parts), CourseProgress::default());
        for (slug, done, next) in
            [("a", 2, Some("a")), ("b", 3, Some("c")), ("c", 3, Some("a")), ("a", 3, None)]
        {
            progress.reach(slug, done);
            assert_eq!(course.next(&progress).map(|lesson| lesson.slug), next);
        }
    }

    #[test]
    fn one_star_finishes_a_lesson_but_one_part_does_not() {
        let mut progress = CourseProgress::default();
        progress.reach("a", 3);
        progress.reach("b", 1);
        for (measure, next, tally) in [(Measure::Parts, "b", (1, 3)), (Measure::Stars, "c", (4, 9))] {
            let course = course(measure);
            assert_eq!((course.after("a", &progress).unwrap().slug, course.tally(&progress)), (next, tally));
        }
    }
}
