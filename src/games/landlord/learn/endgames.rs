//! The endgames of the course. They come from the generator, and are played on the page of endgames.

use super::course::{KEY, course};
use crate::games::landlord::endgame::position::{self, HANDS, Position};
use crate::games::landlord::endgame::puzzles::Difficulty;
use crate::link::Link;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::{Puzzle, library};
use crate::saves::Device;

/// By difficulty, whose slug is the lesson's.
pub const PUZZLES: [[&str; 3]; 4] = [
    ["66JA,7T22", "446K,459AR", "7889J,389TB"],
    ["799JK2,57JQQAB", "557TKB,668TAA", "33578TQ,35889TJ"],
    ["34479JJK,3579TJQQB", "4467TJKB,366799J22", "455TTJA2,577TJKA2BR"],
    ["34445679QQK,4557889KA22", "3455678JQAA,678TTJK222B", "4567789TTTJAA,3334456622B"],
];

/// The next of the lesson's puzzles. After the last, the lesson begins again.
pub fn link(difficulty: Difficulty, progress: &CourseProgress) -> Link {
    let puzzles = PUZZLES[difficulty as usize];
    link_to(puzzles[progress.done(difficulty.slug()) % puzzles.len()])
}

fn link_to(hands: &str) -> Link {
    Link::to(position::PATH).with(HANDS, hands).with(library::FROM, library::LESSON_LEVEL)
}

/// Its lesson, and its place in that.
fn find(start: &Position) -> Option<(Difficulty, usize)> {
    let hands = start.write_setup();
    Difficulty::ALL.into_iter().find_map(|difficulty| {
        Some((difficulty, PUZZLES[difficulty as usize].iter().position(|&puzzle| puzzle == hands)?))
    })
}

pub fn note_win(device: &Device, start: &Position) {
    let Some((difficulty, place)) = find(start) else { return };
    CourseProgress::change(device, KEY, |progress| {
        // A friend's link to the last one does not finish the lesson.
        if progress.done(difficulty.slug()) >= place {
            progress.reach(difficulty.slug(), place + 1);
        }
    });
}

/// What follows this endgame, if it is one of the course.
pub fn after(start: &Position, progress: &CourseProgress) -> Option<Link> {
    let (difficulty, place) = find(start)?;
    if let Some(next) = PUZZLES[difficulty as usize].get(place + 1) {
        return Some(link_to(next));
    }
    let course = course();
    course.after(difficulty.slug(), progress).map(|lesson| course.link(lesson))
}
