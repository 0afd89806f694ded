//! Every game's course, for home and the records.

use crate::games::{landlord, sliding, sudoku, twenty_four};
use crate::puzzle::course::{Course, CourseProgress};
use crate::saves::{Device, stamp_of};

/// A course's path starts with its game's slug.
fn all() -> [Course; 4] {
    [
        twenty_four::learn::course::course(),
        sudoku::learn::course::course(),
        sliding::course::course(),
        landlord::learn::course::course(),
    ]
}

/// Those in which something has been finished. The sliding puzzle's path counts as one.
pub fn begun(device: &Device) -> Vec<(Course, CourseProgress)> {
    let with_progress = |course: Course| {
        let progress = device.peek(course.key)?;
        (course.tally(&progress).0 > 0).then_some((course, progress))
    };
    all().into_iter().chain([sliding::path::course()]).filter_map(with_progress).collect()
}

/// The unfinished course that was last worked on, or else the first, with the place of its next lesson.
pub fn next_lesson(device: &Device) -> Option<(Course, usize)> {
    let with_next = |course: Course| {
        let next = course.next(&device.peek(course.key).unwrap_or_default())?.slug;
        let place = course.lessons.iter().position(|lesson| lesson.slug == next)?;
        Some((course, place))
    };
    let last_worked_on = |(course, _): &(Course, usize)| device.get(course.key).map(|save| stamp_of(&save));
    all().into_iter().rev().filter_map(with_next).max_by_key(last_worked_on)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::testing::Phone;

    #[test]
    fn the_next_lesson_is_of_the_unfinished_course_that_was_last_worked_on() {
        let (phone, [of_24, of_sudoku, of_sliding, _]) = (Phone::new(1), all());
        let next_after = |course: &Course, lessons: usize| {
            phone.wait(1000);
            for lesson in &course.lessons[..lessons] {
                CourseProgress::change(&phone.tab(), course.key, |progress| {
                    progress.reach(lesson.slug, lesson.most)
                });
            }
            next_lesson(&phone.tab()).map(|(course, place)| (course.key, place))
        };
        assert_eq!(next_after(&of_sliding, 0), Some((of_24.key, 0)));
        assert_eq!(next_after(&of_sudoku, 2), Some((of_sudoku.key, 2)));
        assert_eq!(next_after(&of_sliding, 1), Some((of_sliding.key, 1)));
        assert_eq!(next_after(&of_sliding, 5), Some((of_sudoku.key, 2)));
    }
}
