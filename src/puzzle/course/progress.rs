//! How far a player has got in a game's course.

use std::collections::BTreeMap;

use crate::saves::joining::both;
use crate::saves::kept::{Category, Expiry, Join, Kept, Keys, Listing};
use crate::saves::{Device, Reader, SaveError, Saved, Writer};

/// By the lessons' names, which have no spaces. It only grows, so two devices join by taking the further of each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CourseProgress(BTreeMap<String, LessonProgress>);

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LessonProgress {
    done: usize,
    /// The set-up of the puzzle whose win finishes the lesson, once that has been begun.
    puzzle: String,
}

impl CourseProgress {
    /// The game's name follows it in a key.
    pub const PREFIX: &str = "course:";

    pub fn at(device: &Device, key: &str) -> Self {
        device.load(key).unwrap_or_default()
    }

    /// Edits what is saved now, which another tab may have added to.
    pub fn change<T>(device: &Device, key: &str, edit: impl FnOnce(&mut Self) -> T) -> T {
        let mut progress = Self::at(device, key);
        let outcome = edit(&mut progress);
        device.store(key, &progress);
        outcome
    }

    /// How many of the lesson's parts are done.
    pub fn done(&self, lesson: &str) -> usize {
        self.0.get(lesson).map_or(0, |progress| progress.done)
    }

    /// Going through a lesson again takes nothing away.
    pub fn reach(&mut self, lesson: &str, done: usize) {
        let progress = self.0.entry(lesson.to_owned()).or_default();
        progress.done = progress.done.max(done);
    }

    pub fn puzzle(&self, lesson: &str) -> Option<&str> {
        Some(self.0.get(lesson)?.puzzle.as_str()).filter(|puzzle| !puzzle.is_empty())
    }

    pub fn set_puzzle(&mut self, lesson: &str, setup: String) {
        self.0.entry(lesson.to_owned()).or_default().puzzle = setup;
    }

    pub fn joined(mut self, other: Self) -> Self {
        for (lesson, theirs) in other.0 {
            let own = self.0.entry(lesson).or_default();
            *own = theirs.max(own.clone());
        }
        self
    }
}

impl Saved for CourseProgress {
    const VERSION: u32 = 2;

    fn write(&self, save: &mut Writer) {
        for (lesson, LessonProgress { done, puzzle }) in &self.0 {
            save.field("lesson", &format!("{lesson} {done} {puzzle}").trim_end());
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let read = |line: &str| {
            let mut words = line.splitn(3, ' ');
            let (lesson, done) = (words.next()?.to_owned(), words.next()?.parse().ok()?);
            Some((
                lesson,
                LessonProgress { done, puzzle: words.next().unwrap_or_default().trim().to_owned() },
            ))
        };
        let mut lessons = BTreeMap::new();
        for (_, line) in save.fields().filter(|&(name, _)| name == "lesson") {
            let (lesson, progress) = read(line).ok_or(SaveError::BadField("lesson"))?;
            lessons.insert(lesson, progress);
        }
        Ok(Self(lessons))
    }
}

impl Kept for CourseProgress {
    const KEYS: Keys = Keys::Under(Self::PREFIX);
    const CATEGORY: Category = Category::Results;
    const JOIN: Join =
        Join::Both(|later, earlier| both(later, earlier, |own: Self, other| Some(own.joined(other))));
    const EXPIRY: Expiry = Expiry::Never;
    const LISTING: Listing = Listing::Never;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn progress(lines: &str) -> CourseProgress {
        CourseProgress::from_save(&format!("puzzlebox 2\n{lines}")).unwrap()
    }

    #[test]
    fn joining_keeps_the_further_of_each_lesson_in_either_order() {
        let (one, other) =
            (progress("lesson a 4 12..\nlesson b 1\n"), progress("lesson a 2\nlesson b 3\nlesson c 5\n"));
        let both = progress("lesson a 4 12..\nlesson b 3\nlesson c 5\n");
        assert_eq!([one.clone().joined(other.clone()), other.joined(one)], [both.clone(), both.clone()]);
        assert_eq!(CourseProgress::from_save(&both.to_save()), Ok(both));
    }

    #[test]
    fn a_lesson_that_is_begun_again_stays_done() {
        let mut progress = progress("lesson a 5\n");
        progress.reach("a", 1);
        assert_eq!((progress.done("a"), progress.done("b"), progress.puzzle("a")), (5, 0, None));
    }
}
