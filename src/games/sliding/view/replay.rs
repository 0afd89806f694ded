//! A run of moves, played back on a board.

use super::tiles::{self, Look};
use crate::games::sliding::board::{Direction, Tile};
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::ui::prelude::*;

const STEP_MS: u64 = 550;

#[derive(Clone, Copy)]
pub struct Replay {
    pub playback: Playback,
    moves: Signal<Vec<Direction>>,
    shown: Memo<Position>,
}

impl Replay {
    pub fn new(start: Position, moves: Signal<Vec<Direction>>) -> Self {
        let playback = Playback::new(derived(move || moves.read().len()), STEP_MS);
        Self { playback, moves, shown: memo(move || start.after(&moves.read()[..playback.step()])) }
    }

    pub fn next(self) -> Option<(Tile, Direction)> {
        let direction = *self.moves.read().get(self.playback.step())?;
        Some((self.shown.read().board().clone().slide(direction)?, direction))
    }

    pub fn board(self, options: RwSignal<Options>) -> AnyView {
        let colours_rows = derived(move || options.read().colours_rows);
        tiles::view(self.shown, Look { colours_rows, marked: None.into() }, None)
    }

    pub fn progress(self) -> AnyView {
        figure(
            Text::new("Move", "进度"),
            derived(move || format!("{} / {}", self.playback.step(), self.moves.read().len())),
        )
    }
}
