//! The solver page: a shortest solution or a person's, played back.

mod by_method;
mod shortest;

use by_method::ByMethod;
use shortest::Shortest;

use super::board_input::{self, BoardEntry, BoardInput, OtherGoalButton, SetUpButton};
use super::replay::{MoveCount, Replay};
use super::{carried, play};
use crate::games::sliding::board::Direction;
use crate::games::sliding::options::Options;
use crate::games::sliding::rules::Position;
use crate::games::sliding::study::{self, Followed};
use crate::language::joined;
use crate::ui::answers::{FailureMessage, Work};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::solution_guard::{SolutionGuard, SolutionWarning};
use crate::ui::transfer::{Copyable, ShareButton};

pub const PATH: &str = "sliding/solve";
const WAY: (&str, &str) = ("way", "person");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let link = carried::with_board(link);
    let input = BoardInput::new(&link, None);
    let start = input.position.get_untracked().ok();
    let followed = start.map(|start| Followed::from_link(&link, &start)).transpose()?;
    let by_method = link.get(WAY.0) == Some(WAY.1);
    Ok(view! { <SolverPage input followed by_method /> }.into_any())
}

/// What both kinds of solution have for one board.
#[derive(Clone, Copy)]
struct Study {
    input: BoardInput,
    start: StoredValue<Position>,
    guard: SolutionGuard,
    by_method: RwSignal<bool>,
    /// Where the player stands on the shortest way, and on the person's.
    followed: StoredValue<[Followed; 2]>,
    options: RwSignal<Options>,
}

impl Study {
    /// The length would tell the player whether each of their moves was a good one.
    fn heading(self, of_solution: impl Fn() -> Text + Send + Sync + 'static) -> (Memo<bool>, Signal<String>) {
        let is_under_way = study::is_under_way(&saves::device(), &self.start.read_value());
        let hides_length = memo(move || is_under_way && self.guard.is_hiding());
        (
            hides_length,
            t(move || if hides_length.get() { Text::new("Your game", "你的这一局") } else { of_solution() }),
        )
    }

    /// Keeps the address at the step on show.
    fn follow(self, moves: RwSignal<Vec<Direction>>, replay: Replay) {
        let by_method = self.by_method.get_untracked();
        effect(move || {
            let link = self.start.read_value().link(PATH);
            let link = if by_method { link.with(WAY.0, WAY.1) } else { link };
            let followed = Followed { moves: moves.get(), step: replay.playback.step() };
            self.input.keep(followed.clone().added_to(link));
            self.followed.write_value()[usize::from(by_method)] = followed;
        });
    }
}

#[component]
fn SolverPage(input: BoardInput, followed: Option<Followed>, by_method: bool) -> impl IntoView {
    let (options, by_method) = (saves::kept(Options::KEY), RwSignal::new(by_method));
    // It holds only for the link's own board and kind of solution.
    let followed = StoredValue::new(followed);
    let solution = move || match input.position.get() {
        Ok(start) => {
            let guard = board_input::guard_for(start.clone());
            let mut of_each_kind = <[Followed; 2]>::default();
            of_each_kind[usize::from(by_method.get_untracked())] =
                followed.write_value().take().unwrap_or_default();
            let (start, followed) = (StoredValue::new(start), StoredValue::new(of_each_kind));
            let study = Study { input, start, guard, by_method, followed, options };
            remounted(move || {
                let followed = followed.read_value()[usize::from(by_method.get())].clone();
                if by_method.get() {
                    view! { <ByMethod study followed /> }.into_any()
                } else {
                    view! { <Shortest study followed /> }.into_any()
                }
            })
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
        <div class="with-entry sliding-solver">
            <BoardEntry input submit_label=Text::new("Solve", "求解") />
            {remounted(solution)}
        </div>
    }
}

#[component]
fn KindOfSolution(study: Study) -> impl IntoView {
    view! {
        <Choices
            label=Text::new("Kind of solution", "解法")
            options=[Text::new("Shortest", "最短解法"), Text::new("As a person would", "常规解法")]
            chosen=move || Some(usize::from(study.by_method.get()))
            on_choose=move |place: usize| {
                if study.by_method.get_untracked() != (place == 1) {
                    study.by_method.set(place == 1);
                }
            }
        />
    }
}

/// What the solution says, as its children, and then the means to step through it.
#[component]
fn SolutionControls(study: Study, work: Work, replay: Replay, children: ChildrenFn) -> impl IntoView {
    let Study { input, start, guard, .. } = study;
    let sheets = use_sheets();
    let open_copies = move || {
        let (title, moves) = (Text::new("Copy the solution", "复制解法"), replay.moves.get_untracked());
        let start = start.get_value();
        sheets.open(title, move || view! { <SolutionCopies start=start.clone() moves=moves.clone() /> });
    };
    let warning = move || {
        view! {
            <FailureMessage work />
            <SolutionWarning guard />
            <SetUpButton input />
        }
    };
    view! {
        <Show when=move || !guard.is_hiding() fallback=warning>
            {children()}
            <div class="figures">
                <MoveCount replay />
                <SetUpButton input kind=ButtonKind::Chip />
                <Button kind=ButtonKind::Chip icon=Icon::Copy label=words::COPY on_press=open_copies />
            </div>
            <PlaybackControls playback=replay.playback />
        </Show>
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
        <ShareButton label=Text::new("Share this board", "分享这个局面") link=start.link(play::PATH) />
    }
}
