//! The next puzzle of each level, made in advance so that New is instant.

use super::super::grid::Grid;
use super::super::level::Level;
use super::super::questions::NewPuzzles;
use crate::browser::{clock, worker};
use crate::save::{Reader, SaveError, Saved, Writer};
use crate::ui::prelude::*;
use crate::ui::saves;

/// Leaves the first moments to the page and the player.
const HEAD_START_MS: u64 = 600;

/// By the level's place in [`Level::ALL`].
#[derive(Clone, Default, PartialEq)]
pub struct Stock([Option<Grid>; Level::ALL.len()]);

impl Stock {
    /// A stock that the worker fills whenever it has a gap, the `favourite` level first.
    pub fn kept(favourite: Level) -> RwSignal<Self> {
        let (stock, is_time) = (saves::kept("sudoku:next", Self::default), RwSignal::new(false));
        clock::after(HEAD_START_MS, move || is_time.set(true));
        effect(move || {
            let gap = [favourite]
                .into_iter()
                .chain(Level::ALL)
                .find(|&level| stock.read().0[level as usize].is_none());
            let Some(level) = gap.filter(|_| is_time.get()) else { return };
            // Nobody is waiting for this, so a failure is not worth a message.
            let job = worker::ask(NewPuzzles { level, count: 1 }, move |made| {
                if let Ok((puzzle, _)) = made {
                    stock.write().0[level as usize] = Some(puzzle);
                }
            });
            on_cleanup(move || drop(job));
        });
        stock
    }

    pub fn take(&mut self, level: Level) -> Option<Grid> {
        self.0[level as usize].take()
    }
}

impl Saved for Stock {
    fn write(&self, save: &mut Writer) {
        for (level, puzzle) in Level::ALL.into_iter().zip(&self.0) {
            puzzle.inspect(|puzzle| save.field(level.slug(), puzzle));
        }
    }

    fn read(save: &Reader) -> Result<Self, SaveError> {
        Ok(Self(Level::ALL.map(|level| Grid::parse(save.raw(level.slug())?).ok())))
    }
}
