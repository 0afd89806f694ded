//! The three puzzles of a day.

use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{Choice, GridKind, Variant};
use crate::games::sudoku::play::rules::Position;
use crate::language::Text;
use crate::puzzle::Puzzle;
use crate::puzzle::daily::{self, Daily, DailyPart};

pub const PARTS: &[DailyPart] = &[
    DailyPart { number: 0, name: Text::new("Easy", "简单") },
    DailyPart { number: 1, name: Text::new("Hard", "困难") },
    DailyPart { number: 2, name: Text::new("Killer", "杀手") },
];

/// The search for the puzzle, which is its first `Some`. `None` for part 0, and for a part that a day does not have.
pub fn further_puzzle(daily: Daily) -> Option<impl Iterator<Item = Option<Position>>> {
    let choice = match daily.part {
        1 => Choice::classic(Level::Hard),
        2 => Choice { kind: GridKind::new(Variant::Killer, Size::Nine), level: Level::Medium },
        _ => return None,
    };
    let attempts = generate::attempts(choice, daily::rng(Position::SLUG, daily));
    Some(attempts.map(move |setup| Position::new(setup?, Some(choice.level))))
}
