//! The solver at work, and its best solution played back.

use super::board_input::{self, BoardEntry, BoardInput, OtherGoalButton, SetUpButton};
use super::replay::{MoveCount, Replay};
use super::thumbnail::GoalChip;
use super::tiles::SlidingBoard;
use super::{carried, play};
use crate::browser::location;
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::questions::Solve;
use crate::games::sliding::rules::Position;
use crate::games::sliding::solver::{Activity, Progress};
use crate::games::sliding::study::{self, Followed};
use crate::games::sliding::text;
use crate::language::joined;
use crate::ui::answers::{Failure, Work, answer_to};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::solution_guard::{SolutionGuard, SolutionWarning};
use crate::ui::transfer::Copyable;

pub const PATH: &str = "sliding/solve";

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let link = carried::with_board(link, None, study::solver_example);
    let input = BoardInput::new(&link, None);
    let start = input.position.get_untracked().ok();
    let followed = start.map(|start| Followed::from_link(&link, &start)).transpose()?;
    Ok(view! { <SolverPage input followed /> }.into_any())
}

#[component]
fn SolverPage(input: BoardInput, followed: Option<Followed>) -> impl IntoView {
    let options = saves::kept(Options::KEY);
    // It holds only for the link's own board.
    let followed = StoredValue::new(followed);
    let solution = move || match input.position.get() {
        Ok(start) => {
            let followed = followed.write_value().take().unwrap_or_default();
            view! { <SolutionStage input start followed options /> }.into_any()
        }
        Err(_) => view! {
            <div class="column">
                <OtherGoalButton input />
                <SetUpButton input />
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="with-entry">
            <BoardEntry input submit_label=Text::new("Solve", "求解") />
            {remounted(solution)}
        </div>
    }
}

/// The search for one board, and the replay of what it finds.
#[derive(Clone, Copy)]
struct Search {
    work: Work,
    progress: Memo<Progress>,
    is_running: Memo<bool>,
    /// A solution that is being watched stays, although a better one arrives.
    watched: RwSignal<Vec<Direction>>,
    replay: Replay,
}

impl Search {
    fn begin(start: StoredValue<Position>, followed: Followed, guard: SolutionGuard) -> Self {
        let answer = answer_to(move || Some(Solve(start.get_value())));
        let progress = memo(move || answer.get().unwrap_or_default());
        guard.count_when(move || progress.read().moves.is_some());
        let is_running =
            memo(move || !answer.work.is_stopped() && progress.read().activity != Activity::Finished);

        let watched = RwSignal::new(followed.moves);
        let shown = Signal::derive(move || if guard.is_hiding() { Vec::new() } else { watched.get() });
        let replay = Replay::new(start.get_value(), shown);
        replay.playback.go_to(followed.step);
        let best = memo(move || progress.read().moves.clone().unwrap_or_default());
        effect(move || {
            if !guard.is_hiding() && replay.playback.step() == 0 && *watched.read() != *best.read() {
                watched.set(best.get());
            }
        });
        let is_ready = memo(move || !is_running.get() && !guard.is_hiding());
        on_change(is_ready, move || {
            if is_ready.get() && replay.playback.step() == 0 {
                replay.playback.play_from_start();
            }
        });
        Self { work: answer.work, progress, is_running, watched, replay }
    }

    fn heading(self) -> Text {
        let progress = self.progress.read();
        if progress.moves.is_none() && !self.is_running.get() {
            Text::new("Stopped", "已停止")
        } else {
            text::solution(&progress)
        }
    }

    fn message(self) -> Option<Message> {
        if let Some(failure) = self.work.failure() {
            return Some(failure);
        }
        let progress = self.progress.read();
        if self.is_running.get() {
            return Some(
                Message::info(text::search_so_far(&progress)).offering(words::STOP, move || self.work.stop()),
            );
        }
        if progress.moves.as_ref().is_some_and(|best| best.len() < self.watched.read().len()) {
            let shorter =
                Message::info(Text::new("A shorter solution has been found.", "找到了更短的解法。"));
            return Some(
                shorter
                    .offering(Text::new("Show it", "查看"), move || self.replay.playback.play_from_start()),
            );
        }
        let (tile, direction) = self.replay.next()?;
        Some(Message::info(text!("Next: {slide}", "下一步：{slide}", slide = text::slide(tile, direction))))
    }
}

#[component]
fn SolutionStage(
    input: BoardInput,
    start: Position,
    followed: Followed,
    options: RwSignal<Options>,
) -> impl IntoView {
    let sheets = use_sheets();
    let is_under_way = study::is_under_way(&saves::device(), &start);
    let guard = board_input::guard_for(start.clone());
    let start = StoredValue::new(start);
    let search = Search::begin(start, followed, guard);
    let Search { progress, replay, .. } = search;
    effect(move || {
        let followed = Followed { moves: search.watched.get(), step: replay.playback.step() };
        input.keep(followed.added_to(start.read_value().link(PATH)));
    });

    // The length would tell the player whether each of their moves was a good one.
    let hides_length = move || is_under_way && guard.is_hiding();
    let heading =
        move || if hides_length() { Text::new("Your game", "你的这一局") } else { search.heading() };
    let has_bound = move || {
        !hides_length() && progress.with(|progress| progress.moves.is_some() && !progress.is_proven())
    };
    let open_copies = move || {
        let moves = progress.read_untracked().moves.clone().unwrap_or_default();
        let title = Text::new("Copy the solution", "复制解法");
        sheets.open(title, move || view! { <SolutionCopies start=start.get_value() moves=moves.clone() /> });
    };
    let warning = move || {
        view! {
            <Failure work=search.work />
            <SolutionWarning guard />
            <SetUpButton input />
        }
    };
    view! {
        <Stage>
            <Figures slot>
                <h2 aria-live="polite">{t(heading)}</h2>
                <Show when=has_bound>
                    <Figure
                        label=Text::new("At least", "已证明至少")
                        value=move || progress.read().lower_bound.to_string()
                    />
                </Show>
                <GoalChip position=start.get_value() />
            </Figures>
            <BoardRoom slot>
                <SlidingBoard position=replay.shown options />
            </BoardRoom>
            <Controls slot>
                <Show when=move || !guard.is_hiding() fallback=warning>
                    <Status message=move || search.message() />
                    <div class="figures">
                        <MoveCount replay />
                        <SetUpButton input kind=ButtonKind::Chip />
                        <Button
                            kind=ButtonKind::Chip
                            icon=Icon::Copy
                            label=words::COPY
                            on_press=open_copies
                        />
                    </div>
                    <PlaybackControls playback=replay.playback />
                </Show>
            </Controls>
        </Stage>
    }
}

#[component]
fn SolutionCopies(start: Position, moves: Vec<Direction>) -> impl IntoView {
    let of_blank = joined(moves.iter().map(|direction| direction.opposite()), "").to_ascii_lowercase();
    view! {
        <Copyable
            label=Text::new("Tiles to move", "依次移动的数字")
            text=joined(start.board().tiles_moved_by(&moves), " ")
        />
        <Copyable
            label=Text::new("The tile’s way (speed solvers)", "方块的方向（竞速记法）")
            text=joined(&moves, "")
        />
        <Copyable
            label=Text::new("The blank’s way (contest judges)", "空格的方向（OJ 记法）")
            text=of_blank
        />
        <Copyable
            label=Text::new("Link to play this board", "试玩这个局面的链接")
            text=location::address_of(&start.link(play::PATH))
        />
    }
}
