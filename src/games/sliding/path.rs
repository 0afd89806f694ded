//! The path of levels, from three moves on the smallest board to 4×4.

use super::course::{self, Lesson};
use super::rules::Position;
use crate::language::Text;
use crate::link::{BadPart, Link};
use crate::puzzle::course::{Course, CourseProgress, Lesson as Listed, Measure};
use crate::puzzle::results::Log;
use crate::puzzle::{GameRequest, Help, Origin, Puzzle, library};
use crate::saves::Device;

pub const KEY: &str = "course:sliding-path";
pub const PATH: &str = "sliding/levels";
/// The parameter that holds a level's number.
pub const LEVEL: &str = "level";
pub const MOST_STARS: usize = 3;

#[derive(Debug, PartialEq)]
pub struct Level {
    /// Its number, as saves and links hold it.
    slug: &'static str,
    board: &'static str,
    pub shortest: usize,
}

const fn level(slug: &'static str, board: &'static str, shortest: usize) -> Level {
    Level { slug, board, shortest }
}

pub static LEVELS: [Level; 20] = [
    level("1", "2,0/1,3", 3),
    level("2", "3,0/2,1", 5),
    level("3", "1,3,5/4,0,2", 5),
    level("4", "0,1,5/4,3,2", 7),
    level("5", "1,3,6/4,0,2/7,5,8", 6),
    level("6", "4,1,3/7,0,5/8,2,6", 8),
    level("7", "1,3,8/4,2,5/7,6,0", 10),
    level("8", "5,2,0/1,4,6/7,3,8", 12),
    level("9", "5,2,3/1,0,6/4,8,7", 14),
    level("10", "5,1,6/4,2,8/7,3,0", 16),
    level("11", "3,8,5/4,6,1/7,0,2", 19),
    level("12", "8,3,0/5,4,1/7,2,6", 22),
    level("13", "6,5,1,4/3,10,2,7/9,0,11,8", 14),
    level("14", "1,10,2,6/5,8,3,4/9,11,7,0", 20),
    level("15", "2,7,3,4/0,5,11,8/10,9,1,6", 26),
    level("16", "0,1,7,3/5,2,6,4/13,9,10,8/14,11,15,12", 16),
    level("17", "1,3,4,8/14,2,6,0/5,13,7,11/10,15,9,12", 24),
    level("18", "5,7,2,3/1,11,12,4/13,6,14,8/9,10,0,15", 31),
    level("19", "2,6,7,4/5,3,8,12/14,9,15,11/13,0,10,1", 38),
    level("20", "0,3,4,5/6,10,9,1/14,13,7,8/2,12,11,15", 44),
];

/// Each lesson of the course, and the number of the first level that is too long to find without it.
const LESSONS: [(&str, usize); 5] =
    [("one-tile", 7), ("last-two", 9), ("two-rows", 10), ("3x3", 11), ("4x4", 17)];

impl Level {
    /// Counted from 1.
    pub fn numbered(number: usize) -> Option<&'static Self> {
        LEVELS.get(number.checked_sub(1)?)
    }

    pub fn from_slug(slug: &str) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.slug == slug)
    }

    /// The one that starts from this position, however the player came by it.
    pub fn starting_from(start: &Position) -> Option<&'static Self> {
        let board = start.board().written(",");
        LEVELS.iter().find(|level| level.board == board && start.has_usual_goal())
    }

    pub fn number(&self) -> usize {
        LEVELS.iter().position(|level| level == self).map_or(0, |place| place + 1)
    }

    pub fn name(&self) -> Text {
        library::grade_name(self.number())
    }

    pub fn start(&self) -> Position {
        Position::parse(self.board, None).expect("every level can be solved")
    }

    /// Begins it again if it has been won.
    pub fn link(&self) -> Link {
        Link::to(Position::SLUG).with(LEVEL, self.slug)
    }

    /// The most moves that earn two stars, and three.
    pub fn marks(&self) -> [usize; 2] {
        [4 * self.shortest, self.shortest + self.shortest / 4]
    }

    /// A hint can give the shortest way, so the third star is for a win without help.
    pub fn stars_for(&self, moves: usize, help: Help) -> usize {
        let [for_two, for_three] = self.marks();
        1 + usize::from(moves <= for_two) + usize::from(moves <= for_three && !help.is_any())
    }

    pub fn best_stars(&self, progress: &CourseProgress) -> usize {
        progress.done(self.slug).min(MOST_STARS)
    }

    pub fn note_win(&self, device: &Device, moves: usize, help: Help) {
        CourseProgress::change(device, KEY, |progress| {
            progress.reach(self.slug, self.stars_for(moves, help))
        });
    }

    /// The one that comes just before it, with a link that leads on to this level.
    pub fn lesson(&self) -> Option<(&'static Lesson, Link)> {
        let (slug, _) = LESSONS.into_iter().find(|&(_, number)| number == self.number())?;
        Some((
            Lesson::from_slug(slug)?,
            Link::to(course::PATH).with(course::LESSON, slug).with(LEVEL, self.slug),
        ))
    }

    /// The way to it from the level before: by its lesson, until that is finished.
    pub fn way_in(&self, device: &Device) -> (Text, Link) {
        let lessons = CourseProgress::at(device, course::KEY);
        match self.lesson().filter(|(lesson, _)| lessons.done(lesson.slug) < lesson.boards()) {
            Some((lesson, link)) => (text!("Learn: {title}", "学一招：{title}", title = lesson.title), link),
            None => (self.name(), self.link()),
        }
    }
}

/// How many of the course's lessons come before this level.
pub fn lessons_up_to(number: usize) -> usize {
    LESSONS.iter().filter(|&&(_, level)| level <= number).count()
}

pub fn course() -> Course {
    let listed = |level: &Level| Listed {
        slug: level.slug,
        title: level.name(),
        most: MOST_STARS,
        ..Listed::default()
    };
    let lessons = LEVELS.iter().map(listed).collect();
    Course { key: KEY, path: PATH, parameter: LEVEL, measure: Measure::Stars, lessons }
}

/// `None` once every level has a star.
pub fn next_level(device: &Device) -> Option<&'static Level> {
    Level::from_slug(course().next(&CourseProgress::at(device, KEY))?.slug)
}

/// What a link asks for, with the path in mind: the level that it names, or the next for a first visit.
pub fn fitted(
    device: &Device,
    link: &Link,
    mut request: GameRequest<Position>,
) -> Result<GameRequest<Position>, BadPart> {
    if link.get(LEVEL).is_some() {
        request.puzzle = Some(link.read(LEVEL, Level::from_slug)?.start());
        library::drop_linked_wins(device, Position::SLUG);
    } else if request.puzzle.is_none() && request.day.is_none() && request.saved.is_none() {
        request.puzzle = opening_level(device).map(Level::start);
    }
    if let Some(level) = request.puzzle.as_ref().and_then(Level::starting_from) {
        request.level = library::graded_level(level.number());
    } else if library::grade_of(&request.level).is_some() {
        request.level = library::LINKED_LEVEL.to_owned();
    }
    Ok(request)
}

/// What the game opens with, until the player has played a board that is not on the path.
fn opening_level(device: &Device) -> Option<&'static Level> {
    if !device.keys(&Origin::Own.key(Position::SLUG, "")).is_empty() {
        return None;
    }
    let standings = Log::of(device).standings();
    let mut of_game = standings.iter().filter(|standing| standing.game == Position::SLUG);
    next_level(device).filter(|_| of_game.all(|standing| library::grade_of(&standing.level).is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sliding::board::Direction;
    use crate::games::sliding::options::Options;
    use crate::games::sliding::questions::Solve;
    use crate::puzzle::Controller;
    use crate::saves::testing::Phone;
    use crate::work::Question;

    fn shortest_way(level: &Level) -> Vec<Direction> {
        let progress = Solve(level.start()).answer().flatten().last().unwrap();
        assert!(progress.is_proven());
        progress.moves.unwrap()
    }

    #[test]
    fn the_levels_rise_and_know_their_shortest_ways() {
        let heights =
            Vec::from_iter(LEVELS.iter().map(|level| (level.start().goal().shape().area(), level.shortest)));
        assert!(heights.is_sorted() && heights[0] == (4, 3) && heights[19].0 == 16);
        for level in &LEVELS {
            assert_eq!(
                (shortest_way(level).len(), level.slug),
                (level.shortest, &*level.number().to_string())
            );
            assert_eq!(Level::starting_from(&level.start()), Some(level));
        }
        let lessons = LEVELS.iter().filter_map(|level| Some(level.lesson()?.0));
        assert!(lessons.eq(&course::LESSONS));
    }

    #[test]
    fn stars_go_by_moves_and_the_third_is_for_no_help() {
        let (level, hinted) = (Level::numbered(6).unwrap(), Help { hints: 1, ..Help::default() });
        assert_eq!([8, 10, 12, 32, 34].map(|moves| level.stars_for(moves, Help::default())), [3, 3, 2, 2, 1]);
        assert_eq!([8, 34].map(|moves| level.stars_for(moves, hinted)), [2, 1]);
    }

    #[test]
    fn a_first_visit_follows_the_path_until_the_player_has_a_game_of_their_own() {
        let tab = Phone::new(1).tab();
        let first = opening_level(&tab).unwrap();
        let request = fitted(&tab, &Link::to("sliding"), GameRequest::default()).unwrap();
        let mut game = Controller::open(&tab, request, Options::default().scramble);
        shortest_way(first).into_iter().for_each(|step| assert!(game.play(step).is_ok()));
        assert_eq!((first.number(), first.best_stars(&CourseProgress::at(&tab, KEY))), (1, 3));
        assert_eq!(opening_level(&tab), Level::numbered(2));
        game.new_game(game.recipe());
        assert_eq!(opening_level(&tab), None);
    }
}
