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
    pub moves: Signal<Vec<Direction>>,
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

/// The player's own moves, or the solver's best so far, which may get better meanwhile.
#[component]
pub fn ReplayOfWin(
    start: Position,
    own: Vec<Direction>,
    best: ReadSignal<Option<Progress>>,
    options: RwSignal<Options>,
) -> impl IntoView {
    let own_count = own.len();
    let solvers = memo(move || {
        // Another tab may begin a new game while the sheet is open.
        let best = best.try_get()??;
        text::solvers_way(&best, own_count).zip(best.moves)
    });
    let chosen = RwSignal::new(0);
    let moves =
        memo(move || solvers.get().filter(|_| chosen.get() == 1).map_or(own.clone(), |(_, moves)| moves));
    let replay = Replay::new(start, moves.into());
    replay.playback.play_from_start();
    on_change(moves, move || replay.playback.play_from_start());
    let choices = move || {
        let own = text!("Yours: {moves}", "你的解法：{moves}", moves = text::moves(own_count));
        let options = Vec::from_iter([own].into_iter().chain(solvers.get().map(|(name, _)| name)));
        view! {
            <Choices
                label=Text::new("Moves", "解法")
                options
                chosen=move || Some(chosen.get())
                on_choose=move |place| chosen.set(place)
            />
        }
    };
    view! {
        {remounted(choices)}
        <div class="board-room replay">
            <SlidingBoard position=replay.shown options picture=super::picture::chosen(options) />
        </div>
        <div>
            <MoveCount replay />
            <PlaybackControls playback=replay.playback />
        </div>
    }
}
