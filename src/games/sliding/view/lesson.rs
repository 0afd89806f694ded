//! One lesson: a board with the guide on show, and then some to do alone.

use super::guide::{self, AdviceText};
use super::thumbnail::GoalInSight;
use super::tiles::{Gesture, SlidingBoard, direction_of};
use crate::browser::events::{self, Key};
use crate::browser::taps;
use crate::games::sliding::board::Direction;
use crate::games::sliding::course::{KEY, Lesson, PATH, WayOn};
use crate::games::sliding::options::Options;
use crate::games::sliding::path::{self, Level};
use crate::games::sliding::rules::Position;
use crate::games::sliding::text;
use crate::puzzle::Playthrough;
use crate::puzzle::course::CourseProgress;
use crate::random;
use crate::ui::course::{ALL_LESSONS, NEXT_LESSON};
use crate::ui::prelude::*;
use crate::ui::{saves, ten_minutes};

fn progress() -> CourseProgress {
    CourseProgress::at(&saves::device(), KEY)
}

#[component]
pub fn LessonPage(
    lesson: &'static Lesson,
    /// The level that follows, for a lesson that was opened from the path.
    then: Option<&'static Level>,
) -> impl IntoView {
    let board = RwSignal::new(lesson.resume(&progress(), &mut random::fresh()));
    let begin = Callback::new(move |number| board.set((number, lesson.board(number, &mut random::fresh()))));
    remounted(move || {
        let (number, start) = board.get();
        view! { <Exercise lesson then number start begin /> }
    })
}

#[component]
fn Exercise(
    lesson: &'static Lesson,
    then: Option<&'static Level>,
    number: usize,
    start: Position,
    begin: Callback<usize>,
) -> impl IntoView {
    let (options, notices) = (saves::kept::<Options>(Options::KEY), use_notices());
    let game = RwSignal::new(Playthrough::new(start));
    let position = memo(move || game.read().position().clone());
    let is_done = memo(move || lesson.is_done(&position.read()));
    effect(move || {
        CourseProgress::change(&saves::device(), KEY, |progress| {
            lesson.note(progress, number, &position.read())
        });
    });
    on_change(is_done, taps::ignore_for_a_moment);

    let wants_guide = RwSignal::new(number == 0);
    let guide = guide::following(position, Signal::derive(move || wants_guide.get() && !is_done.get()));
    let advice = memo(move || guide.read().as_ref()?.advice());
    let slide = move |direction: Direction| {
        let tile = position.read_untracked().board().clone().slide(direction);
        if let Some(tile) = tile.filter(|_| !is_done.get_untracked()) {
            _ = game.write().play(direction);
            notices.announce(text::slide(tile, direction));
        }
    };
    let follow = move |gesture: Gesture| {
        let moves = gesture.moves(position.read_untracked().board());
        moves.into_iter().for_each(slide);
    };
    let undo = move || {
        if !is_done.get_untracked() {
            game.write().undo();
        }
    };
    let toggle_guide = move || wants_guide.update(|wants| *wants = !*wants);
    events::on_key(move |key| {
        match (key, direction_of(key, options)) {
            (_, Some(direction)) => slide(direction),
            (Key::Undo, _) => undo(),
            (Key::Character('h'), _) => toggle_guide(),
            _ => return false,
        }
        true
    });
    view! {
        <Stage>
            <Figures slot>
                <h2>{t(lesson.title.clone())}</h2>
                <GoalInSight goal=lesson.goal() />
                <Figure
                    label=Text::new("Board", "练习")
                    value=format!("{} / {}", number + 1, lesson.boards())
                />
            </Figures>
            <BoardRoom slot>
                <SlidingBoard
                    position
                    options
                    marked=memo(move || advice.get().map(|advice| advice.next.0))
                    advice
                    last_that_counts=lesson.last_tile
                    on_gesture=follow
                />
            </BoardRoom>
            <Controls slot>
                <div class="advice">
                    <div role="status">
                        <Show
                            when=move || advice.read().is_some()
                            fallback=move || view! { <p>{t(lesson.idea.clone())}</p> }
                        >
                            <AdviceText advice />
                            <Caption text=guide::LEGEND />
                        </Show>
                    </div>
                </div>
                <div class="actions">
                    <ActionButton
                        icon=Icon::Undo
                        label=words::UNDO
                        enabled=move || game.read().can_undo()
                        repeats=true
                        on_press=undo
                    />
                    <ActionButton
                        icon=Icon::Hint
                        label=Text::new("Guide", "带我做")
                        pressed=wants_guide
                        on_press=toggle_guide
                    />
                    <ActionButton
                        icon=Icon::Shuffle
                        label=Text::new("Another", "换一题")
                        on_press=move || begin.run(number)
                    />
                </div>
            </Controls>
            <AfterWin slot when=is_done>
                <BoardDone lesson then number begin />
            </AfterWin>
        </Stage>
    }
}

#[component]
fn BoardDone(
    lesson: &'static Lesson,
    then: Option<&'static Level>,
    number: usize,
    begin: Callback<usize>,
) -> impl IntoView {
    let (router, way_on) = (use_router(), lesson.way_on(number, progress()));
    let (heading, label) = match way_on {
        WayOn::Board(_) => (Text::new("Well done!", "真棒！"), Text::new("One on your own", "自己试一题")),
        WayOn::Lesson(_) => (Text::new("Lesson done!", "这一课学完了！"), NEXT_LESSON),
        WayOn::CourseDone => (
            Text::new("Course done! It works at any size.", "全部学完了！再大的棋盘也是这个方法。"),
            Text::new("To the levels", "去闯关"),
        ),
    };
    use_notices().announce(heading.clone());
    let is_last = !matches!(way_on, WayOn::Board(_));
    let then = then.filter(|_| is_last);
    let label = then.map_or(label, Level::name);
    let go_on = move || match &way_on {
        _ if let Some(level) = then => router.redirect(&level.link()),
        WayOn::Board(next) => begin.run(*next),
        WayOn::Lesson(link) => router.redirect(link),
        WayOn::CourseDone => router.redirect(&Link::to(path::PATH)),
    };
    let ways_on = move || {
        view! {
            <Button kind=ButtonKind::Primary label takes_focus=true on_press=go_on />
            <LinkButton label=ALL_LESSONS to=Link::to(PATH) />
        }
        .into_any()
    };
    view! {
        <section class="win">
            <h2>{t(heading)}</h2>
            <div class="button-row">{if is_last { ten_minutes::way_on_or(ways_on) } else { ways_on() }}</div>
        </section>
    }
}
