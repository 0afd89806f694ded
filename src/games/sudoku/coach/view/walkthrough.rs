//! A puzzle's path, to step through while the rest of it is still being found.

use super::detour::Detour;
use super::hint::{BEYOND_THE_COACH, DetourPanel, Reason};
use crate::browser::clock;
use crate::browser::events::{self, Key};
use crate::games::sudoku::coach::lesson::Frame;
use crate::games::sudoku::coach::walkthrough::{Place, Walkthrough};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::Selector;
use crate::games::sudoku::play::view::coach::CoachedControls;
use crate::games::sudoku::questions::Explain;
use crate::ui::answers::Work;
use crate::ui::prelude::*;

const FRAME_MS: u64 = 3000;
/// Most searches end sooner, before anybody could read of their progress.
const SLOW_MS: u64 = 400;

/// The worker's search for a puzzle's path.
#[derive(Clone, Copy)]
pub struct PathSearch {
    pub found: ReadSignal<Walkthrough>,
    is_slow: ReadSignal<bool>,
    work: Work,
}

impl PathSearch {
    pub fn new(puzzle: Memo<Option<Setup>>) -> Self {
        let (found, set_found) = signal(Walkthrough::default());
        let (is_slow, set_slow) = signal(false);
        // A search of the same puzzle keeps the steps that the reader already has.
        effect(move || {
            puzzle.track();
            set_found.set(Walkthrough::default());
            set_slow.set(false);
            clock::after(SLOW_MS, move || set_slow.set(true));
        });
        let work = Work::new(move |work| {
            if let Some(puzzle) = puzzle.get() {
                work.ask(Explain(puzzle), move |news| set_found.write().hear(news));
            }
        });
        Self { found, is_slow, work }
    }

    pub fn has_steps_to_show(self) -> bool {
        let found = self.found.read();
        found.has_ended || (self.is_slow.get() && !found.lessons.is_empty())
    }

    /// `None` once it has ended, and while it may end before anybody could read this.
    pub fn progress(self) -> Option<Message> {
        let found = self.found.read();
        if found.has_ended || !self.is_slow.get() {
            return self.work.failure();
        }
        let count = found.lessons.len();
        Some(self.work.failure().unwrap_or_else(|| {
            if self.work.is_stopped() {
                Message::info(text!(
                    "One solution. Stopped at step {count}.",
                    "有唯一解。已停在第 {count} 步。"
                ))
                .offering(Text::new("Search again", "重新搜索"), move || self.work.retry())
            } else {
                Message::info(text!(
                    "One solution. Steps found so far: {count}…",
                    "有唯一解。已找到 {count} 步…"
                ))
                .offering(Text::new("Stop", "停止"), move || self.work.stop())
            }
        }))
    }
}

#[component]
pub fn Steps(puzzle: Setup, search: PathSearch, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (found, givens) = (search.found, puzzle.givens);
    let playback = Playback::new(memo(move || found.read().frame_count()).into(), FRAME_MS);
    playback.go_to(use_router().layers().first().copied().unwrap_or(0));
    let place = memo(move || found.read().place_of_frame(playback.step()));
    let frame = memo(move || found.read().frame_at(place.get()).cloned());
    let proof =
        memo(move || frame.get()?.inner.map(|proof| *proof).filter(|_| playback.step() == playback.wanted()));
    let detour = Detour::over(memo(move || playback.wanted()), proof, on_close);
    on_change(detour.is_open, move || playback.hold(detour.is_open.get()));
    let scene = memo(move || {
        let found = found.read();
        let lesson = detour.lesson.read();
        let lesson = lesson.as_ref().or(found.lessons.get(place.get().lesson));
        Scene {
            marks: lesson.and_then(|lesson| lesson.candidates).unwrap_or_default(),
            frame: detour.frame().or_else(|| frame.get()),
            grid: found.grid_at(place.get(), &givens),
            ..Scene::new(&puzzle)
        }
    });
    let words = memo(move || {
        let found = found.read();
        match (frame.get(), found.rating(&givens)) {
            (Some(Frame { text, .. }), _) => (heading_at(place.get(), &found), text),
            (None, Some(rating)) => (
                Text::new("Solved", "完成"),
                text!("The hardest step rates {rating}.", "最难的一步难度为 {rating}。"),
            ),
            (None, None) if found.has_ended => (BEYOND_THE_COACH, NO_STEP),
            (None, None) => {
                (Text::new("The next step is not found yet", "下一步还没有找到"), Text::default())
            }
        }
    });
    let reason = move || {
        let (heading, text) = words.get();
        let proof = proof.get().map(|proof| (detour, proof));
        view! {
            <Reason heading text proof>
                <Show when=move || frame.read().is_none() && !found.read().has_ended>
                    <Status message=move || search.progress() />
                </Show>
            </Reason>
        }
    };
    let counter = move || {
        let found = found.read();
        let (count, more) = (found.lessons.len(), if found.has_ended { "" } else { "…" });
        format!("{}/{count}{more}", (place.get().lesson + 1).min(count))
    };
    view! {
        <Stage>
            <Figures slot>
                <Figure label=Text::new("Step", "步骤") value=counter />
                <Button
                    kind=ButtonKind::Chip
                    label=move || if found.read().has_ended { HARDEST } else { HARDEST_SO_FAR }
                    on_press=move || {
                        detour.close_all();
                        playback.go_to(found.read_untracked().first_frame_of_hardest());
                    }
                />
                <Button kind=ButtonKind::Chip label=words::CLOSE on_press=on_close />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene selector=Selector::of_one_cell() />
            </BoardRoom>
            <Controls slot>
                <CoachedControls is_open=detour.is_open panel=move || view! { <DetourWithKeys detour /> }>
                    <div class="reason-room" aria-live="polite">
                        {remounted(reason)}
                    </div>
                    <PlaybackControls playback />
                </CoachedControls>
            </Controls>
        </Stage>
    }
}

const HARDEST: Text = Text::new("Hardest step", "最难一步");
const HARDEST_SO_FAR: Text = Text::new("Hardest so far", "目前最难");
const NO_STEP: Text = Text::new(
    "No technique that it knows finds a step here. In play, a hint can reveal a cell.",
    "用现有技巧找不到下一步。游戏中可以用提示揭晓一格的答案。",
);

#[component]
fn DetourWithKeys(detour: Detour) -> impl IntoView {
    events::on_key(move |key| {
        match key {
            Key::Arrow(0, by) | Key::Page(by) => detour.step_by(by),
            Key::Escape => detour.set_stage(None),
            _ => return false,
        }
        true
    });
    view! { <DetourPanel detour /> }
}

fn heading_at(place: Place, found: &Walkthrough) -> Text {
    let Some(lesson) = found.lessons.get(place.lesson) else { return Text::default() };
    let heading = lesson.technique.name().dotted(&Text::plain(lesson.rating));
    match lesson.frames.len() {
        1 => heading,
        count => heading.dotted(&Text::plain(format!("{}/{count}", place.frame + 1))),
    }
}
