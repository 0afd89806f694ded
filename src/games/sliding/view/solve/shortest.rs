//! The search for a shortest solution, and the way that the player is following meanwhile.

use super::{KindOfSolution, SolutionControls, Study};
use crate::browser::clock;
use crate::games::sliding::board::Direction;
use crate::games::sliding::plan::Plan;
use crate::games::sliding::questions::Solve;
use crate::games::sliding::solver::{Activity, Progress};
use crate::games::sliding::study::Followed;
use crate::games::sliding::text;
use crate::games::sliding::view::replay::Replay;
use crate::games::sliding::view::thumbnail::GoalChip;
use crate::games::sliding::view::tiles::SlidingBoard;
use crate::ui::answers::{Work, answer_to, answer_within};
use crate::ui::prelude::*;

/// Once the player has rested so long on a step, a better way from there is looked for, and for so long.
const REST_MS: u64 = 400;
const SEARCH_FROM_HERE_MS: u64 = 3000;

#[derive(Clone, Copy)]
struct Search {
    work: Work,
    progress: Memo<Progress>,
    is_running: Memo<bool>,
    /// Somebody may be following it on a real puzzle, so it stays although a better one arrives.
    watched: RwSignal<Vec<Direction>>,
    replay: Replay,
    /// From the step on show, and shorter than the rest of the watched way.
    shortcut: Memo<Option<Vec<Direction>>>,
}

impl Search {
    fn begin(Study { start, guard, .. }: Study, followed: Followed) -> Self {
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
        let is_beaten = memo(move || !best.read().is_empty() && best.read().len() < watched.read().len());
        Self {
            work: answer.work,
            progress,
            is_running,
            watched,
            replay,
            shortcut: shortcut(replay, is_beaten),
        }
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
        let step = self.replay.playback.step();
        let next = self.replay.next().map(text::next_slide);
        if step == 0 && self.work.has_failed() {
            return self.work.failure();
        }
        if let Some(shortcut) = self.shortcut.get() {
            let saved = text::moves(self.watched.read().len().saturating_sub(step + shortcut.len()));
            let take =
                move || self.watched.update(|watched| *watched = [&watched[..step], &shortcut].concat());
            return Some(
                Message::info(next?).offering(
                    text!("Save {saved} from here", "从这里改走，可省 {saved}", saved = saved),
                    take,
                ),
            );
        }
        if self.is_running.get() {
            let said =
                next.filter(|_| step > 0).unwrap_or_else(|| text::search_so_far(&self.progress.read()));
            return Some(Message::info(said).offering(words::STOP, move || self.work.stop()));
        }
        next.map(Message::info)
    }
}

/// A shortcut is sought only while the watched way is known not to be the best.
fn shortcut(replay: Replay, is_beaten: Memo<bool>) -> Memo<Option<Vec<Direction>>> {
    let resting_at = RwSignal::new(None);
    effect(move || {
        resting_at.set(None);
        let position = replay.shown.get();
        if is_beaten.get() && replay.playback.step() > 0 && !replay.playback.is_playing() {
            clock::after(REST_MS, move || resting_at.set(Some(position)));
        }
    });
    let from_here = answer_within(Some(SEARCH_FROM_HERE_MS), move || resting_at.get().map(Solve));
    // The last one found holds for as long as the player stays on it.
    let known = RwSignal::new(None::<Plan>);
    on_change(*from_here, move || {
        let found = resting_at
            .get()
            .zip(from_here.get())
            .and_then(|(start, progress)| Plan::found(&start, &progress));
        if let Some(found) = found {
            let better = found.or_keep(known.read().as_ref());
            known.set(Some(better));
        }
    });
    memo(move || {
        let rest = known.read().as_ref()?.rest_from(&replay.shown.read())?.moves;
        (replay.playback.step() + rest.len() < replay.moves.read().len()).then_some(rest)
    })
}

#[component]
pub(super) fn Shortest(study: Study, followed: Followed) -> impl IntoView {
    let search = Search::begin(study, followed);
    let Search { progress, replay, .. } = search;
    study.follow(search.watched, replay);
    let (hides_length, heading) = study.heading(move || search.heading());
    let has_bound = move || {
        !hides_length.get() && progress.with(|progress| progress.moves.is_some() && !progress.is_proven())
    };
    view! {
        <Stage>
            <Figures slot>
                <KindOfSolution study />
                <h2 aria-live="polite">{heading}</h2>
                <Show when=has_bound>
                    <Figure
                        label=Text::new("At least", "已证明至少")
                        value=move || progress.read().lower_bound.to_string()
                    />
                </Show>
                <GoalChip position=study.start.get_value() is_named=true />
            </Figures>
            <BoardRoom slot>
                <SlidingBoard position=replay.shown options=study.options />
            </BoardRoom>
            <Controls slot>
                <SolutionControls study work=search.work replay>
                    <Status message=move || search.message() />
                </SolutionControls>
            </Controls>
        </Stage>
    }
}
