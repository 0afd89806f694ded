//! The games of a child's session, each as a ladder of grades that are counted from 1.

use serde::{Deserialize, Serialize};

use crate::games::sliding::path;
use crate::games::sudoku::coach::level::Level as SudokuLevel;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{Choice, GridKind, Variant as Rules};
use crate::games::sudoku::print::Printout;
use crate::games::twenty_four::options::{Hands, Level, Variant};
use crate::games::twenty_four::print::Worksheet;
use crate::games::{sliding, sudoku, twenty_four};
use crate::language::Text;
use crate::link::Link;
use crate::profiles::Age;
use crate::puzzle::course::Course;
use crate::puzzle::library;
use crate::puzzle::results::{Entry, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    TwentyFour,
    Sudoku,
    Sliding,
}

/// How one puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Went {
    /// Given up, or mostly done by the hints.
    Badly,
    WithEffort,
    Well,
    Easily,
}

pub struct Grade<Kind> {
    pub kind: Kind,
    /// What a child who is at home in it may take. These are estimates, and not measured on children.
    seconds: u64,
    /// How many of the course's lessons suit it.
    lessons: usize,
}

const fn hands(level: Level, cards: usize, highest: u16, seconds: u64, lessons: usize) -> Grade<Hands> {
    Grade {
        kind: Hands { level, variant: Variant { cards, highest, ..Variant::CHILDREN } },
        seconds,
        lessons,
    }
}

const fn grids(size: Size, level: SudokuLevel, seconds: u64, lessons: usize) -> Grade<Choice> {
    Grade { kind: Choice { kind: GridKind::new(Rules::Plain, size), level }, seconds, lessons }
}

/// None needs a fraction or a negative number.
pub const HANDS: [Grade<Hands>; 8] = [
    Grade { kind: Hands::FIRST_STEPS, seconds: 60, lessons: 1 },
    hands(Level::Easy, 3, 10, 60, 1),
    hands(Level::Any, 3, 13, 60, 1),
    hands(Level::Easy, 4, 10, 80, 3),
    hands(Level::Easy, 4, 13, 80, 4),
    hands(Level::Medium, 4, 10, 100, 6),
    hands(Level::Medium, 4, 13, 100, 8),
    hands(Level::Hard, 4, 13, 150, 9),
];

pub const GRIDS: [Grade<Choice>; 7] = [
    grids(Size::Four, SudokuLevel::Beginner, 100, 1),
    grids(Size::Four, SudokuLevel::Easy, 140, 2),
    grids(Size::Six, SudokuLevel::Beginner, 240, 3),
    grids(Size::Six, SudokuLevel::Easy, 300, 3),
    grids(Size::Six, SudokuLevel::Medium, 360, 3),
    grids(Size::Nine, SudokuLevel::Beginner, 600, 6),
    grids(Size::Nine, SudokuLevel::Easy, 720, 8),
];

impl Subject {
    pub const ALL: [Self; 3] = [Self::TwentyFour, Self::Sudoku, Self::Sliding];

    pub fn slug(self) -> &'static str {
        ["24", "sudoku", "sliding"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|subject| subject.slug() == slug)
    }

    pub fn top_grade(self) -> usize {
        [HANDS.len(), GRIDS.len(), path::LEVELS.len()][self as usize]
    }

    /// The path is walked from its start at any age.
    pub fn first_grade(self, age: Age) -> usize {
        match self {
            _ if age == Age::YoungChild => 1,
            Self::TwentyFour => 4,
            Self::Sudoku => 3,
            Self::Sliding => 1,
        }
    }

    /// A grade that a save or a link names may be any number.
    pub fn place_of(self, grade: usize) -> usize {
        grade.clamp(1, self.top_grade()) - 1
    }

    pub fn describe(self, grade: usize) -> Text {
        let place = self.place_of(grade);
        let kind = match self {
            Self::TwentyFour => {
                let Hands { level, variant: Variant { cards, highest, limits, .. } } = HANDS[place].kind;
                let level =
                    if limits.is_sums_only { Text::new("+ and −", "只用加减") } else { level.name() };
                text!("{cards} cards up to {highest}", "{cards} 张牌，最大 {highest}").dotted(&level)
            }
            Self::Sudoku => GRIDS[place].kind.kind.name().dotted(&GRIDS[place].kind.level.name()),
            Self::Sliding => Text::plain(path::LEVELS[place].start().goal().shape()),
        };
        library::grade_name(place + 1).dotted(&kind)
    }

    pub fn aim(self) -> Text {
        match self {
            Self::TwentyFour => Text::new("Use every card once, and make 24.", "每张牌用一次，算出 24。"),
            Self::Sudoku => Text::new(
                "Fill the gaps. No row, column or box may have a number twice.",
                "把空格填满，每行、每列、每宫里的数字都不能重复。",
            ),
            Self::Sliding => {
                Text::new("Slide the tiles until they look like the goal.", "滑动方块，排得和目标一样。")
            }
        }
    }

    pub fn course(self) -> Course {
        match self {
            Self::TwentyFour => twenty_four::learn::course::course(),
            Self::Sudoku => sudoku::learn::course::course(),
            Self::Sliding => sliding::course::course(),
        }
    }

    pub fn lessons_for(self, grade: usize) -> usize {
        match self {
            Self::TwentyFour => HANDS[self.place_of(grade)].lessons,
            Self::Sudoku => GRIDS[self.place_of(grade)].lessons,
            Self::Sliding => path::lessons_up_to(grade),
        }
    }

    /// Opens a new sheet of such puzzles. Sliding puzzles cannot be done on paper.
    pub fn sheet(self, grade: usize) -> Option<Link> {
        match self {
            Self::TwentyFour => Some(Worksheet::of(HANDS[self.place_of(grade)].kind).link()),
            Self::Sudoku => {
                let mut printout = Printout::default();
                printout.choose(GRIDS[self.place_of(grade)].kind);
                Some(printout.link())
            }
            Self::Sliding => None,
        }
    }

    /// Wins in free play count too, where their level is one of the grades. A free game may be left for any reason.
    fn grade_of(self, entry: &Entry) -> Option<usize> {
        let in_free_play = match self {
            _ if entry.outcome != Outcome::Won => None,
            // Its records do not tell easy hands from hard ones, so it counts as the easiest with four cards.
            Self::TwentyFour => (entry.level == Hands::CHILDREN_LEVEL).then_some(3),
            Self::Sudoku => GRIDS.iter().position(|grade| grade.kind.slug() == entry.level),
            Self::Sliding => None,
        };
        let place = library::grade_of(&entry.level).map(|grade| self.place_of(grade)).or(in_free_play)?;
        Some(place + 1)
    }

    /// The grade of a result and how it went, if it is one of this subject's.
    pub fn judge(self, entry: &Entry) -> Option<(usize, Went)> {
        let grade = (entry.game == self.slug()).then(|| self.grade_of(entry))??;
        let by_time = |usual: u64| match entry.elapsed_ms / 1000 {
            seconds if 2 * seconds <= usual => Went::Easily,
            seconds if seconds <= 2 * usual => Went::Well,
            _ => Went::WithEffort,
        };
        let by_play = match self {
            Self::TwentyFour => by_time(HANDS[grade - 1].seconds),
            Self::Sudoku => by_time(GRIDS[grade - 1].seconds),
            Self::Sliding => match path::LEVELS[grade - 1].stars_for(entry.moves, entry.help) {
                1 => Went::WithEffort,
                2 => Went::Well,
                _ => Went::Easily,
            },
        };
        // A hand has only two or three steps to ask about.
        let most_hints = if self == Self::TwentyFour { 1 } else { 2 };
        let went = match entry.help {
            _ if entry.outcome != Outcome::Won => Went::Badly,
            help if help.has_looked || help.hints > most_hints => Went::Badly,
            help if help.hints > 0 => Went::WithEffort,
            _ => by_play,
        };
        Some((grade, went))
    }
}
