//! A lesson of the course: its worked example, its exercises, and the way to its puzzle.

use super::drill::{Drill, DrillStage, Purpose};
use crate::games::sudoku::coach::view::hint::Reason;
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::Selector;
use crate::games::sudoku::learn::course::{KEY, LESSON, LessonPart, Topic};
use crate::games::sudoku::questions::PuzzleNeeding;
use crate::games::sudoku::{learn, play};
use crate::puzzle::course::CourseProgress;
use crate::puzzle::library;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn link(topic: Topic) -> Link {
    Link::to(learn::view::PATH).with(LESSON, topic.slug())
}

#[component]
pub fn LessonPage(topic: Topic) -> impl IntoView {
    let done = RwSignal::new(topic.resume_after(&CourseProgress::at(&saves::device(), KEY)));
    remounted(move || {
        let before = done.get();
        let part = LessonPart::after(before);
        let purpose = match part {
            LessonPart::Example => Purpose::Example,
            LessonPart::Exercise(_) => Purpose::Exercise,
            LessonPart::Puzzle => {
                return view! { <ClosingPuzzle topic on_example=move || done.set(0) /> }.into_any();
            }
        };
        let drill = Drill::new(topic.technique, topic.kind, purpose);
        let finish = move || {
            CourseProgress::change(&saves::device(), KEY, |progress| topic.finish_part(before, progress))
        };
        // It counts at once, for a player who leaves without reading on.
        effect(move || {
            if drill.is_solved() {
                finish();
            }
        });
        view! {
            <DrillStage drill on_done=move || done.set(finish())>
                <PartFigures part on_example=move || done.set(0) />
            </DrillStage>
        }
        .into_any()
    })
}

#[component]
fn PartFigures(part: LessonPart, #[prop(into)] on_example: Callback<()>) -> impl IntoView {
    let example = (part != LessonPart::Example).then(
        || view! { <Button kind=ButtonKind::Chip label=LessonPart::Example.name() on_press=on_example /> },
    );
    view! {
        <learn::view::BackToCourse />
        {example}
        <Figure value=t(part.name()) />
    }
}

#[component]
fn ClosingPuzzle(topic: Topic, #[prop(into)] on_example: Callback<()>) -> impl IntoView {
    let router = use_router();
    let begun = topic.open_puzzle(&CourseProgress::at(&saves::device(), KEY));
    let question = begun.is_none().then_some(PuzzleNeeding(topic.technique, topic.kind));
    let made = answer_to(move || question.clone());
    let puzzle = memo(move || begun.clone().or_else(|| made.get()));
    let scene = memo(move || {
        Scene::new(&puzzle.get().unwrap_or_else(|| Setup::empty(Shape::plain(topic.kind.size).into())))
    });
    let start = move || {
        if let Some(puzzle) = puzzle.get_untracked() {
            CourseProgress::change(&saves::device(), KEY, |progress| {
                progress.set_puzzle(topic.slug(), puzzle.to_string())
            });
            router.redirect(&puzzle.link(play::view::PATH).with(library::FROM, library::LESSON_LEVEL));
        }
    };
    let waiting = move || {
        puzzle.read().is_none().then(|| made.work.waiting(Text::new("Making a new puzzle…", "正在出题…")))
    };
    let text = Text::new(
        "Now a whole puzzle that needs it. Solve it to finish the lesson; hints are allowed.",
        "最后用这个技巧做一道完整的题，可以用提示。做完后，这一课就学完了。",
    );
    view! {
        <Stage>
            <Figures slot>
                <PartFigures part=LessonPart::Puzzle on_example />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene selector=Selector::of_one_cell() on_release=start />
            </BoardRoom>
            <Controls slot>
                <div class="reason-room short">
                    <Reason heading=topic.technique.title() text>
                        <PassingMessage message=waiting />
                    </Reason>
                </div>
                <Button
                    kind=ButtonKind::Primary
                    icon=Icon::Play
                    label=Text::new("Play this puzzle", "开始做题")
                    enabled=move || puzzle.read().is_some()
                    takes_focus=true
                    on_press=start
                />
            </Controls>
        </Stage>
    }
}
