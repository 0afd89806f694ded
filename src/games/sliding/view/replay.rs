//! A run of moves, played back on a board.

use super::tiles::SlidingBoard;
use crate::games::sliding::board::{Direction, Tile};
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::games::sliding::solver::Progress;
use crate::games::sliding::text;
use crate::ui::prelude::*;

const STEP_MS: u64 = 550;

#[derive(Clone, Copy)]
pub struct Replay {
    pub playback: Playback,
    pub shown: Memo<Position>,
    moves: Signal<Vec<Direction>>,
}

impl Replay {
    pub fn new(start: Position, moves: Signal<Vec<Direction>>) -> Self {
        let playback = Playback::new(Signal::derive(move || moves.read().len()), STEP_MS);
        Self { playback, moves, shown: memo(move || start.after(&moves.read()[..playback.step()])) }
    }

    pub fn next(self) -> Option<(Tile, Direction)> {
        let direction = *self.moves.read().get(self.playback.step())?;
        Some((self.shown.read().board().clone().slide(direction)?, direction))
    }
}

#[component]
pub fn MoveCount(replay: Replay) -> impl IntoView {
    view! {
        <Figure
            label=Text::new("Move", "进度")
            value=move || format!("{} / {}", replay.playback.step(), replay.moves.read().len())
        />
    }
}

/// The player's own moves, or the solver's best so far.
#[component]
pub fn ReplayOfWin(
    start: Position,
    own: Vec<Direction>,
    best: Option<Progress>,
    options: RwSignal<Options>,
) -> impl IntoView {
    let mut names = vec![text!("Yours: {moves}", "你的解法：{moves}", moves = text::moves(own.len()))];
    let mut ways = vec![own];
    if let Some(best) = best {
        names.push(text::solution(&best));
        ways.push(best.moves.unwrap_or_default());
    }
    let chosen = RwSignal::new(0);
    let replay = Replay::new(start, Signal::derive(move || ways[chosen.get()].clone()));
    replay.playback.play_from_start();
    let choose = move |place: usize| {
        chosen.set(place);
        replay.playback.play_from_start();
    };
    view! {
        <Choices
            label=Text::new("Moves", "解法")
            options=names
            chosen=move || Some(chosen.get())
            on_choose=choose
        />
        <div class="board-room replay">
            <SlidingBoard position=replay.shown options />
        </div>
        <div>
            <MoveCount replay />
            <PlaybackControls playback=replay.playback />
        </div>
    }
}
