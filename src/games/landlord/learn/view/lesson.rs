//! One lesson: its exercises, one after another.

use crate::games::landlord::learn::course::{KEY, PATH, course};
use crate::games::landlord::learn::exercise::Exercise;
use crate::games::landlord::learn::exercises;
use crate::games::landlord::play::SLUG;
use crate::games::landlord::rules::Bid;
use crate::games::landlord::table::place::Turn;
use crate::games::landlord::table::view::felt::Felt;
use crate::games::landlord::table::view::hand::{BidButtons, Cards, Hand, PlayButtons};
use crate::puzzle::course::{CourseProgress, Lesson};
use crate::ui::course::{ALL_LESSONS, NEXT_LESSON};
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::saves;

fn progress() -> CourseProgress {
    CourseProgress::at(&saves::device(), KEY)
}

#[component]
pub fn LessonPage(lesson: Lesson) -> impl IntoView {
    let number = RwSignal::new(progress().done(lesson.slug) % lesson.most);
    remounted(move || {
        let exercise = exercises::of_lesson(lesson.slug).get(number.get())?;
        Some(view! { <ExercisePage lesson=lesson.clone() number exercise /> })
    })
}

#[component]
fn ExercisePage(lesson: Lesson, number: RwSignal<usize>, exercise: &'static Exercise) -> impl IntoView {
    let (slug, most, done) = (lesson.slug, lesson.most, number.get_untracked() + 1);
    let (right_turn, remark) = (RwSignal::new(None), RwSignal::new(None));
    let take = move |turn: Turn| {
        if right_turn.read_untracked().is_some() {
            return;
        }
        if exercise.is_right(&turn) {
            CourseProgress::change(&saves::device(), KEY, |progress| progress.reach(slug, done));
            feedback::give(Cue::Progress);
            right_turn.set(Some(turn));
        } else {
            feedback::give(Cue::Refused);
            remark.set(Some(Message::problem(Text::new("Not that. Have another look.", "不对，再想想。"))));
        }
    };
    let hand = Hand::new(memo(move || exercise.setting.holding()), move |laid| take(Turn::Play(laid)));
    on_change(memo(move || hand.chosen()), move || {
        if !hand.chosen().is_empty() {
            remark.set(None);
        }
    });
    let hint = move || {
        if let Some(laid) = exercise.right_turns().first().and_then(Turn::laid) {
            hand.choose(laid.play());
            remark.set(laid.play().is_pass().then(|| Message::info(Text::new("Try a pass.", "试试不出。"))));
        }
    };
    let places = memo(move || {
        let mut places = exercise.setting.places();
        places[0].turn = right_turn.get().map(|turn| (1, turn));
        places
    });
    let buttons = match exercise.setting.role {
        Some(_) => view! { <PlayButtons hand on_hint=hint /> }.into_any(),
        None => view! { <BidButtons allowed=Vec::from(Bid::ALL) on_bid=move |bid| take(Turn::Bid(bid)) /> }
            .into_any(),
    };
    view! {
        <div class="exercise">
            <Stage>
                <Figures slot>
                    <h2>{t(lesson.title)}</h2>
                    <Figure label=Text::new("Exercise", "练习") value=format!("{done} / {most}") />
                </Figures>
                <BoardRoom slot>
                    <Felt places unseen=exercise.setting.unseen()>
                        <Show when=move || right_turn.read().is_none()>
                            <p class="task">{t(exercise.task.clone())}</p>
                        </Show>
                    </Felt>
                </BoardRoom>
                <Controls slot>
                    <Status message=move || remark.get().or_else(|| hand.refusal()) />
                    <Cards hand />
                    <div class="actions">{buttons}</div>
                </Controls>
                <AfterWin slot when=memo(move || right_turn.read().is_some())>
                    <Right slug number is_last=done == most why=exercise.why.clone() />
                </AfterWin>
            </Stage>
        </div>
    }
}

#[component]
fn Right(slug: &'static str, number: RwSignal<usize>, is_last: bool, why: Text) -> impl IntoView {
    let (router, course) = (use_router(), course());
    let next_lesson = course.after(slug, &progress()).map(|lesson| course.link(lesson));
    let (heading, label) = match (is_last, &next_lesson) {
        (false, _) => (Text::new("Right!", "对了！"), Text::new("Next", "下一题")),
        (true, Some(_)) => (Text::new("Lesson done!", "这一课学完了！"), NEXT_LESSON),
        (true, None) => (Text::new("Course done!", "全部学完了！"), Text::new("Play a deal", "去打一局")),
    };
    use_notices().announce(heading.and(&why));
    let go_on = move || match is_last {
        true => router.redirect(&next_lesson.clone().unwrap_or_else(|| Link::to(SLUG))),
        false => *number.write() += 1,
    };
    view! {
        <section class="win">
            <h2>{t(heading)}</h2>
            <p class="summary">{t(why)}</p>
            <div class="button-row">
                <Button kind=ButtonKind::Primary label takes_focus=true on_press=go_on />
                <LinkButton label=ALL_LESSONS to=Link::to(PATH) />
            </div>
        </section>
    }
}
