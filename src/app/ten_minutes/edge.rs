//! The grade at the edge of what a child can do.

use super::subject::{Subject, Went};
use crate::profiles::Age;
use crate::puzzle::results::Log;

/// Two puzzles that go well lead a grade up, or one that goes easily.
const CREDIT_TO_RISE: usize = 2;
/// After a fall it takes more, so that most puzzles are won and the one that was too hard does not come straight back.
const CREDIT_AFTER_A_FALL: usize = 5;

/// A staircase over all results so far: one down for a puzzle that goes badly, and one up after some that go well.
pub fn of(subject: Subject, age: Age, log: &Log) -> usize {
    let (mut edge, mut credit, mut needed) = (subject.first_grade(age), 0, CREDIT_TO_RISE);
    for (grade, went) in log.entries().iter().filter_map(|entry| subject.judge(entry)) {
        match went {
            Went::Badly if grade <= edge => {
                (edge, credit, needed) = ((edge - 1).max(1), 0, CREDIT_AFTER_A_FALL)
            }
            Went::WithEffort if grade == edge => credit = 0,
            Went::Well | Went::Easily if grade >= edge => {
                (edge, credit) = (grade, credit + if went == Went::Easily { 2 } else { 1 });
                if credit >= needed {
                    (edge, credit, needed) = ((edge + 1).min(subject.top_grade()), 0, CREDIT_TO_RISE);
                }
            }
            // An easier win, or a harder loss, says nothing new.
            _ => {}
        }
    }
    edge
}
