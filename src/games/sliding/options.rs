//! The player's choices for the sliding puzzle.

use super::board::{Board, Shape};
use super::notation;
use super::scramble::Scramble;
use crate::saves::{Reader, SaveError, Saved, Writer};

#[derive(Clone, PartialEq)]
pub struct Options {
    /// Of the last new game.
    pub scramble: Scramble,
    pub keys_move_blank: bool,
    pub colours_rows: bool,
    pub shows_lists: bool,
    pub has_large_type: bool,
}

impl Options {
    pub const KEY: &str = "sliding:options";
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scramble: Scramble { goal: Board::ordered(Shape::THREE_BY_THREE), distance: 0 },
            keys_move_blank: false,
            colours_rows: false,
            shows_lists: false,
            has_large_type: false,
        }
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("goal", &self.scramble.goal.written(","));
        save.field("distance", &self.scramble.distance);
        save.field("move-blank", &self.keys_move_blank);
        save.field("row-colours", &self.colours_rows);
        save.field("lists", &self.shows_lists);
        save.field("large", &self.has_large_type);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        let goal = save.with("goal", |goal| notation::parse(goal).ok())?;
        Ok(Self {
            scramble: Scramble::new(goal, save.parse("distance")?),
            keys_move_blank: save.parse("move-blank")?,
            colours_rows: save.parse("row-colours")?,
            shows_lists: save.parse("lists")?,
            has_large_type: save.parse("large")?,
        })
    }
}
