//! A puzzle's path as lessons, as far as it has been found.

use serde::{Deserialize, Serialize};

use super::lesson::{Frame, Lesson};
use super::level::Rating;
use crate::games::sudoku::coach;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::setup::Setup;

#[derive(Serialize, Deserialize)]
pub enum News {
    /// With its place in the path, since a worker that is restarted tells all again.
    Lesson(usize, Box<Lesson>),
    End,
}

/// Each item is one short piece of work. The puzzle has exactly one solution.
pub fn search(puzzle: &Setup) -> impl Iterator<Item = Option<News>> + use<> {
    let mut count = 0;
    let news = coach::lessons(puzzle.board()).map(move |slice| {
        let lesson = slice?;
        count += 1;
        Some(News::Lesson(count - 1, Box::new(lesson)))
    });
    news.chain([Some(News::End)])
}

#[derive(Default)]
pub struct Walkthrough {
    pub lessons: Vec<Lesson>,
    pub has_ended: bool,
}

/// A lesson, and one of its frames. The lesson after the last is the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub lesson: usize,
    pub frame: usize,
}

impl Walkthrough {
    pub fn hear(&mut self, news: News) {
        match news {
            News::Lesson(place, lesson) if place == self.lessons.len() => self.lessons.push(*lesson),
            News::Lesson(..) => {}
            News::End => self.has_ended = true,
        }
    }

    /// The first lesson with the highest rating.
    pub fn hardest(&self) -> Option<&Lesson> {
        self.lessons.iter().rev().max_by_key(|lesson| lesson.rating)
    }

    /// `None` while the lessons stop short of the solution.
    pub fn rating(&self, puzzle: &Grid) -> Option<Rating> {
        coach::rating(puzzle, self.lessons.iter().map(|lesson| (lesson.rating, lesson.place.is_some())))
    }

    pub fn frame_count(&self) -> usize {
        self.lessons.iter().map(|lesson| lesson.frames.len()).sum()
    }

    pub fn first_frame_of_hardest(&self) -> usize {
        let highest = self.hardest().map(|lesson| lesson.rating);
        let before = self.lessons.iter().take_while(|lesson| Some(lesson.rating) != highest);
        before.map(|lesson| lesson.frames.len()).sum()
    }

    /// Frames are counted through all lessons, from 0.
    pub fn place_of_frame(&self, mut frame: usize) -> Place {
        for (lesson, Lesson { frames, .. }) in self.lessons.iter().enumerate() {
            if frame < frames.len() {
                return Place { lesson, frame };
            }
            frame -= frames.len();
        }
        Place { lesson: self.lessons.len(), frame: 0 }
    }

    pub fn frame_at(&self, place: Place) -> Option<&Frame> {
        self.lessons.get(place.lesson)?.frames.get(place.frame)
    }

    pub fn grid_at(&self, place: Place, puzzle: &Grid) -> Grid {
        let mut grid = *puzzle;
        for placed in self.lessons.iter().take(place.lesson).filter_map(|lesson| lesson.place) {
            grid[placed.cell] = Some(placed.digit);
        }
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sudoku::grid::setup::tests::linked;

    #[test]
    fn a_search_that_starts_again_adds_no_lesson_twice() {
        let (puzzle, mut found) = (linked("p=1002003141003004"), Walkthrough::default());
        search(&puzzle).flatten().take(3).for_each(|news| found.hear(news));
        assert_eq!((found.rating(&puzzle.givens), found.has_ended), (None, false));
        search(&puzzle).flatten().for_each(|news| found.hear(news));
        assert_eq!((found.lessons.len(), found.has_ended), (8, true));
        let end = found.place_of_frame(found.frame_count());
        assert_eq!(Some(found.grid_at(end, &puzzle.givens)), puzzle.solution());
    }
}
