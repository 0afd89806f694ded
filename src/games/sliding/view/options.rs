//! The player's choices for the sliding puzzle.

use super::super::board::{Board, Shape};
use super::super::notation;
use crate::save::{Reader, SaveError, Saved, Writer};
use crate::ui::prelude::*;
use crate::ui::saves;

#[derive(Clone, PartialEq)]
pub struct Options {
    /// Of the next new game; it also gives the size.
    pub goal: Board,
    /// 0 for any.
    pub distance: u8,
    pub keys_move_blank: bool,
    pub colours_rows: bool,
    pub shows_lists: bool,
    pub has_large_type: bool,
}

impl Options {
    pub fn kept() -> RwSignal<Self> {
        saves::kept("sliding:options", || Self {
            goal: Board::ordered(Shape::THREE_BY_THREE),
            distance: 0,
            keys_move_blank: false,
            colours_rows: false,
            shows_lists: false,
            has_large_type: false,
        })
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("goal", &self.goal.written(","));
        save.field("distance", &self.distance);
        save.field("move-blank", &self.keys_move_blank);
        save.field("row-colours", &self.colours_rows);
        save.field("lists", &self.shows_lists);
        save.field("large", &self.has_large_type);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            goal: save.with("goal", |goal| notation::parse(goal).ok())?,
            distance: save.parse("distance")?,
            keys_move_blank: save.parse("move-blank")?,
            colours_rows: save.parse("row-colours")?,
            shows_lists: save.parse("lists")?,
            has_large_type: save.parse("large")?,
        })
    }
}
