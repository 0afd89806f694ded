//! A short course in the method, on small boards.

use rand::Rng;

use super::board::{Board, Shape, Tile};
use super::method;
use super::rules::Position;
use crate::language::Text;
use crate::link::Link;
use crate::puzzle::Puzzle;
use crate::puzzle::course::{self, Course, CourseProgress, Measure};
use crate::random;

pub const KEY: &str = "course:sliding";
pub const PATH: &str = "sliding/learn";
/// The parameter of a lesson's link.
pub const LESSON: &str = "lesson";
/// A board that needs fewer teaches nothing.
const FEWEST_MOVES: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Saves and links hold it.
    pub slug: &'static str,
    pub title: Text,
    pub idea: Text,
    width: usize,
    height: usize,
    /// For each of its boards, how many tiles start at home. The first board is guided.
    at_home: &'static [usize],
    /// A board is done when the tiles up to this one are home.
    pub last_tile: Tile,
}

pub static LESSONS: [Lesson; 5] = [
    Lesson {
        slug: "one-tile",
        title: Text::new("Moving one tile", "移动一个方块"),
        idea: Text::new(
            "Bring 1 to the top left. A tile moves only into the blank, so walk the blank round to its front.",
            "把 1 送到左上角。方块只能移进空格，所以每次都要先让空格绕到它的前方。",
        ),
        width: 3,
        height: 3,
        at_home: &[0, 0, 0],
        last_tile: 1,
    },
    Lesson {
        slug: "last-two",
        title: Text::new("A row’s last two", "一行的最后两块"),
        idea: Text::new(
            "Finish the top row. Park 3 where 4 belongs and 4 below it, then slide both in. It works the other way round too.",
            "排好第一行：先把 3 放到 4 的位置，再把 4 移到它下方，然后一起转进去。左右反过来也可以。",
        ),
        width: 4,
        height: 3,
        at_home: &[3, 2, 2],
        last_tile: 4,
    },
    Lesson {
        slug: "two-rows",
        title: Text::new("The last two rows", "最后两行"),
        idea: Text::new(
            "Two rows go column by column. Each column is a pair that turns in together, like a row’s last two.",
            "只剩两行时要一列一列地排。每列的两块一起转进去，和一行的最后两块同理。",
        ),
        width: 4,
        height: 2,
        at_home: &[0, 0, 0],
        last_tile: 7,
    },
    Lesson {
        slug: "3x3",
        title: Text::new("A whole 3×3", "完整的 3×3"),
        idea: Text::new(
            "The top row, then the left column, then the final turn.",
            "先排第一行，再排左边一列，最后转一圈。",
        ),
        width: 3,
        height: 3,
        at_home: &[0, 0],
        last_tile: 8,
    },
    Lesson {
        slug: "4x4",
        title: Text::new("A whole 4×4", "完整的 4×4"),
        idea: Text::new(
            "Two rows, then two columns, then the final turn. Every larger board goes the same way.",
            "先排两行，再排两列，最后转一圈。更大的棋盘也是同样的排法。",
        ),
        width: 4,
        height: 4,
        at_home: &[0, 0],
        last_tile: 15,
    },
];

pub fn course() -> Course {
    let listed = |lesson: &Lesson| course::Lesson {
        slug: lesson.slug,
        title: lesson.title.clone(),
        most: lesson.boards(),
        ..course::Lesson::default()
    };
    let lessons = LESSONS.iter().map(listed).collect();
    Course { key: KEY, path: PATH, parameter: LESSON, measure: Measure::Parts, lessons }
}

/// What follows a finished board.
#[derive(Debug, PartialEq)]
pub enum WayOn {
    Board(usize),
    Lesson(Link),
    CourseDone,
}

impl Lesson {
    pub fn from_slug(slug: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.slug == slug)
    }

    pub fn boards(&self) -> usize {
        self.at_home.len()
    }

    pub fn goal(&self) -> Board {
        Board::ordered(Shape::new(self.width, self.height).unwrap_or(Shape::THREE_BY_THREE))
    }

    pub fn is_done(&self, position: &Position) -> bool {
        (1..=self.last_tile).all(|tile| position.board().place_of(tile) == position.goal().place_of(tile))
    }

    /// Counted from 0.
    pub fn board(&self, number: usize, rng: &mut impl Rng) -> Position {
        let (goal, at_home) = (self.goal(), self.at_home[number % self.boards()]);
        loop {
            let mut tiles = goal.tiles().to_vec();
            random::shuffle(rng, &mut tiles[at_home..]);
            let board = Board::new(goal.shape(), tiles);
            if let Some(position) = board.and_then(|board| Position::new(board, goal.clone()).ok()) {
                let needed = method::stages(&position).filter(|stage| stage.placed[0] <= self.last_tile);
                if needed.map(|stage| stage.moves().count()).sum::<usize>() >= FEWEST_MOVES {
                    return position;
                }
            }
        }
    }

    /// Which board the player is at, and how they left it. A finished lesson starts over.
    pub fn resume(&self, progress: &CourseProgress, rng: &mut impl Rng) -> (usize, Position) {
        let kept = progress.puzzle(self.slug).and_then(|kept| {
            let (number, setup) = kept.split_once(' ')?;
            Some((
                number.parse().ok().filter(|&number| number < self.boards())?,
                Position::read_setup(setup)?,
            ))
        });
        kept.filter(|(_, position)| *position.goal() == self.goal() && !self.is_done(position))
            .unwrap_or_else(|| {
                let number = progress.done(self.slug) % self.boards();
                (number, self.board(number, rng))
            })
    }

    /// `progress` need not have heard yet that this board is done.
    pub fn way_on(&self, number: usize, mut progress: CourseProgress) -> WayOn {
        if number + 1 < self.boards() {
            return WayOn::Board(number + 1);
        }
        progress.reach(self.slug, number + 1);
        let course = course();
        course.after(self.slug, &progress).map_or(WayOn::CourseDone, |next| WayOn::Lesson(course.link(next)))
    }

    /// Keeps the place in the lesson. Call it after each move.
    pub fn note(&self, progress: &mut CourseProgress, number: usize, position: &Position) {
        progress.set_puzzle(self.slug, format!("{number} {}", position.write_setup()));
        if self.is_done(position) {
            progress.reach(self.slug, number + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::method::guide::Guide;
    use crate::saves::Saved;

    #[test]
    fn the_guide_finishes_every_lesson_and_each_move_is_kept() {
        let (mut progress, mut rng) = (CourseProgress::default(), random::seeded(1));
        for lesson in &LESSONS {
            for expected in 0..lesson.boards() {
                assert!(progress.done(lesson.slug) < lesson.boards());
                let ((number, mut position), mut guide) = (lesson.resume(&progress, &mut rng), None);
                assert_eq!((number, lesson.is_done(&position)), (expected, false));
                let way_on = match LESSONS.iter().skip_while(|other| *other != lesson).nth(1) {
                    _ if number + 1 < lesson.boards() => WayOn::Board(number + 1),
                    Some(next) => WayOn::Lesson(Link::to(PATH).with(LESSON, next.slug)),
                    None => WayOn::CourseDone,
                };
                assert_eq!(lesson.way_on(number, progress.clone()), way_on);
                while !lesson.is_done(&position) {
                    guide = Guide::at(&position, guide.as_ref());
                    position = position.after(&[guide.as_ref().unwrap().advice().unwrap().next.1]);
                    lesson.note(&mut progress, number, &position);
                    progress = CourseProgress::from_save(&progress.to_save()).unwrap();
                    assert!(
                        lesson.is_done(&position)
                            || lesson.resume(&progress, &mut rng) == (number, position.clone())
                    );
                }
            }
            assert_eq!(progress.done(lesson.slug), lesson.boards());
        }
    }

    #[test]
    fn the_second_lesson_opens_where_everybody_gets_stuck() {
        let tiles = LESSONS[1].board(0, &mut random::seeded(2)).board().tiles().to_vec();
        assert!(tiles[..3] == [1, 2, 3] && tiles[3] != 4);
    }
}
