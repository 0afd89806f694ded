//! The player's choices for Sudoku.

use super::super::level::Level;
use crate::save::{Reader, SaveError, Saved, Writer};
use crate::ui::prelude::*;
use crate::ui::saves;

#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    /// The level of the last new game.
    pub level: Level,
    pub digit_first: bool,
    pub shows_conflicts: bool,
    pub shows_wrong: bool,
}

impl Options {
    pub fn kept() -> RwSignal<Self> {
        saves::kept("sudoku:options", || Self {
            level: Level::default(),
            digit_first: false,
            shows_conflicts: true,
            shows_wrong: false,
        })
    }
}

impl Saved for Options {
    fn write(&self, save: &mut Writer) {
        save.field("level", &self.level.slug());
        save.field("digit-first", &self.digit_first);
        save.field("conflicts", &self.shows_conflicts);
        save.field("wrong", &self.shows_wrong);
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self {
            level: save.with("level", Level::from_slug)?,
            digit_first: save.parse("digit-first")?,
            shows_conflicts: save.parse("conflicts")?,
            shows_wrong: save.parse("wrong")?,
        })
    }
}

pub fn view(options: RwSignal<Options>) -> AnyView {
    view! {
        <div>
            {setting(options, Text::new("Digit first, then cells", "先选数字，再点格子"), |options| &mut options.digit_first)}
            {setting(options, Text::new("Show rule conflicts", "标出违反规则的重复数字"), |options| &mut options.shows_conflicts)}
            {setting(options, Text::new("Show wrong digits at once", "立即标出与答案不符的数字"), |options| &mut options.shows_wrong)}
        </div>
    }
    .into_any()
}
