//! A solution as a person would find it, in stages.

use super::{KindOfSolution, SolutionControls, Study};
use crate::games::sliding::method::Stage as MethodStage;
use crate::games::sliding::method::guide::Guide;
use crate::games::sliding::questions::Teach;
use crate::games::sliding::study::Followed;
use crate::games::sliding::text;
use crate::games::sliding::view::guide::AdviceText;
use crate::games::sliding::view::replay::Replay;
use crate::games::sliding::view::thumbnail::GoalChip;
use crate::games::sliding::view::tiles::SlidingBoard;
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;

const STAGES: Text = Text::new("Stages", "分段");

#[component]
pub(super) fn ByMethod(study: Study, followed: Followed) -> impl IntoView {
    let Study { start, guard, options, .. } = study;
    let sheets = use_sheets();
    let answer = answer_to(move || Some(Teach(start.get_value())));
    guard.count_when(move || answer.read().is_some());
    let stages = memo(move || answer.get().filter(|_| !guard.is_hiding()).unwrap_or_default());
    // The link's moves stand in until the worker has answered, so that the address keeps its step.
    let moves = RwSignal::new(followed.moves);
    on_change(*answer, move || {
        if let Some(stages) = answer.get() {
            moves.set(stages.iter().flat_map(MethodStage::moves).collect());
        }
    });
    let shown = Signal::derive(move || if guard.is_hiding() { Vec::new() } else { moves.get() });
    let replay = Replay::new(start.get_value(), shown);
    replay.playback.go_to(followed.step);
    study.follow(moves, replay);

    let advice =
        memo(move || Guide::within(&start.read_value(), &stages.read(), replay.playback.step())?.advice());
    let (_, heading) = study.heading(move || match answer.read().is_some() {
        true => text::moves(moves.read().len()),
        false if answer.work.has_failed() => Text::new("Stopped", "已停止"),
        false => words::THINKING,
    });
    let open_stages = move || {
        let (stages, step) = (stages.get_untracked(), untrack(|| replay.playback.step()));
        sheets.open(
            STAGES,
            move || view! { <StageList stages=stages.clone() step playback=replay.playback /> },
        );
    };
    view! {
        <Stage>
            <Figures slot>
                <KindOfSolution study />
                <h2 aria-live="polite">{heading}</h2>
                <GoalChip position=start.get_value() is_named=true />
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Steps
                    label=STAGES
                    enabled=move || !shown.read().is_empty()
                    on_press=open_stages
                />
            </Figures>
            <BoardRoom slot>
                <SlidingBoard
                    position=replay.shown
                    options
                    marked=memo(move || advice.get().map(|advice| advice.next.0))
                    advice
                />
            </BoardRoom>
            <Controls slot>
                <SolutionControls study work=answer.work replay>
                    <div class="advice">
                        <div role="status">
                            <FailureMessage work=answer.work />
                            <AdviceText advice />
                        </div>
                    </div>
                </SolutionControls>
            </Controls>
        </Stage>
    }
}

/// Those that need any move.
#[component]
fn StageList(stages: Vec<MethodStage>, step: usize, playback: Playback) -> impl IntoView {
    let sheets = use_sheets();
    let mut end = 0;
    let line = |stage: &MethodStage| {
        let (begin, count) = (end, stage.moves().count());
        end += count;
        let jump = move || {
            sheets.close();
            playback.go_to(begin);
        };
        let title = stage.part.name().dotted(&Text::list(stage.placed.iter().map(Text::plain)));
        (count > 0).then(|| view! { <ListButton title note=text::moves(count) is_current=(begin..end).contains(&step) on_press=jump /> })
    };
    view! { <div class="list">{stages.iter().filter_map(line).collect_view()}</div> }
}
