//! A child's ten minutes: its card on home, and the page between its steps.

use crate::app::ten_minutes::making::MakeGraded;
use crate::app::ten_minutes::{Sitting, Task, choosing};
use crate::app::view::games;
use crate::browser::host;
use crate::games::twenty_four::text::MISSED_HANDS;
use crate::language::counted;
use crate::puzzle::results;
use crate::ui::answers::answer_to;
use crate::ui::feedback::{self, Cue};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Confetti;
use crate::ui::ten_minutes::{PATH, TITLE};

const GO_ON: Text = Text::new("Go on", "继续");
const ALL_DONE: Text = Text::new("All done for today!", "今天的任务完成啦！");

fn streak() -> Option<Text> {
    let days = results::days(&saves::device()).streak(saves::device().clock().today());
    (days > 0).then(|| words::streak(days))
}

#[component]
fn ProgressBar(percent: u64) -> impl IntoView {
    view! {
        <progress
            class="session-progress"
            max="100"
            value=percent.to_string()
            aria-label=t(Text::new("Done so far", "完成进度"))
        ></progress>
    }
}

#[component]
pub fn SessionCard() -> impl IntoView {
    let sitting = choosing::settled(&saves::device());
    let (icon, label) = match () {
        _ if sitting.is_over() => (Icon::Check, Text::new("Done", "已完成")),
        _ if sitting.steps.is_empty() => (Icon::Play, words::START),
        _ => (Icon::Play, GO_ON),
    };
    let note = streak().unwrap_or(Text::new("A few puzzles, picked for you", "专门为你挑的几道题"));
    view! {
        <a class="session-card" href=Link::to(PATH).to_string()>
            <h2>{t(TITLE)}</h2>
            <small>{t(note)}</small>
            <ProgressBar percent=sitting.percent() />
            <span class="button primary">
                <IconImage icon />
                {t(label)}
            </span>
        </a>
    }
}

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <TodayPage /> }.into_any())
}

#[component]
fn TodayPage() -> impl IntoView {
    let changed = Trigger::new();
    let content = move || {
        changed.track();
        let was_over = Sitting::of_today(&saves::device()).is_over();
        let sitting = choosing::settled(&saves::device());
        let open = sitting.open_step().map(|(step, link)| (step.task, Some(link.clone())));
        match open.or_else(|| Some((choosing::next_task(&saves::device(), &sitting)?, None))) {
            Some((task, begun)) => view! { <NextStep sitting task begun changed /> }.into_any(),
            None => view! { <Celebration sitting is_fresh=!was_over /> }.into_any(),
        }
    };
    view! { <div class="column today-page">{remounted(content)}</div> }
}

/// What it is, and what to do.
fn describe(task: Task) -> (Text, Text) {
    match task {
        Task::Missed => (
            MISSED_HANDS,
            Text::new("You missed this hand before. Try it again!", "这是以前没做出来的题，再试一次！"),
        ),
        Task::Lesson(subject, place) => {
            let title = subject.course().lessons.get(place).map(|lesson| lesson.title.clone());
            (title.unwrap_or_default(), Text::new("Learn something new.", "来学一招新本领。"))
        }
        Task::Puzzle(subject, grade) => (subject.describe(grade), subject.aim()),
    }
}

/// `begun` is the link of a step that the child has opened, and not finished.
#[component]
fn NextStep(sitting: Sitting, task: Task, begun: Option<Link>, changed: Trigger) -> impl IntoView {
    let (router, game) = (use_router(), games::of_link(&Link::to(task.subject().slug()))?);
    let is_begun = begun.is_some();
    let at_hand = begun.or_else(|| choosing::link_at_hand(&saves::device(), task));
    let question = match task {
        Task::Puzzle(subject, grade) if at_hand.is_none() => Some(MakeGraded { subject, grade }),
        _ => None,
    };
    let made = answer_to(move || question.clone());
    let link = memo(move || at_hand.clone().or_else(|| Some(Link::parse(&made.get()??))));
    let start = move || {
        if let Some(link) = link.get_untracked() {
            router.open(&choosing::begin(&saves::device(), task, link));
        }
    };
    let skip = move || {
        choosing::skip(&saves::device());
        changed.notify();
    };
    let skip = is_begun.then(
        || view! { <Button label=Text::new("Too hard: give me another", "太难了，换一个") on_press=skip /> },
    );
    let (what, aim) = describe(task);
    Some(view! {
        <section class="panel lobby" data-game=game.slug>
            <ProgressBar percent=sitting.percent() />
            <div class="step-picture" aria-hidden="true">
                {(game.miniature)()}
            </div>
            <h2>{t(game.title.clone())}<small>{t(what)}</small></h2>
            <div class="read-aloud">
                <p>{t(aim)}</p>
                <ReadAloud selector=".today-page :is(h2, .read-aloud p)" />
            </div>
            <Status message=move || {
                link.read().is_none().then(|| made.work.waiting(words::MAKING_A_PUZZLE))
            } />
            <Button
                kind=ButtonKind::Primary
                icon=Icon::Play
                label=if is_begun { GO_ON } else { words::START }
                enabled=move || link.read().is_some()
                takes_focus=true
                on_press=start
            />
            {skip}
        </section>
    })
}

#[component]
fn Celebration(sitting: Sitting, is_fresh: bool) -> impl IntoView {
    if is_fresh {
        host::keep_storage();
        feedback::give(Cue::Win);
        use_notices().announce(ALL_DONE);
    }
    let lessons = sitting.done().filter(|task| matches!(task, Task::Lesson(..))).count();
    let solved = sitting.done().count() - lessons;
    let puzzles = counted(solved, "puzzle", "道题");
    let summary = match (solved, lessons) {
        (0, _) => Text::new("You worked hard today.", "今天你很努力。"),
        (_, 0) => text!("You solved {puzzles}.", "你做出了 {puzzles}。", puzzles = puzzles),
        _ => text!(
            "You solved {puzzles}, and had a lesson.",
            "你做出了 {puzzles}，还学了一课。",
            puzzles = puzzles
        ),
    };
    view! {
        <section class="panel lobby celebration">
            {is_fresh.then(Confetti)} <IconImage icon=Icon::Star />
            <h2>{t(ALL_DONE)}{streak().map(|streak| view! { <small>{t(streak)}</small> })}</h2>
            <div class="read-aloud">
                <p>{t(summary.and(&Text::new("See you tomorrow!", "明天见！")))}</p>
                <ReadAloud selector=".today-page :is(h2, .read-aloud p)" />
            </div> <LinkButton kind=ButtonKind::Primary label=words::ALL_GAMES to=Link::default() />
        </section>
    }
}
