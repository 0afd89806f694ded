//! Every game's course, for the records.

use crate::games::{sliding, sudoku, twenty_four};
use crate::puzzle::course::{Course, CourseProgress};
use crate::saves::Device;

/// Those in which something has been finished. A course's path starts with its game's slug.
pub fn begun(device: &Device) -> Vec<(Course, CourseProgress)> {
    let all =
        [twenty_four::learn::course::course(), sudoku::learn::course::course(), sliding::course::course()];
    let with_progress = |course: Course| {
        let progress = device.peek(course.key)?;
        (course.tally(&progress).0 > 0).then_some((course, progress))
    };
    all.into_iter().filter_map(with_progress).collect()
}
