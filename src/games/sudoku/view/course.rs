//! The list of lessons, with the player's progress.

use super::lesson;
use crate::games::sudoku::course::{CHAPTERS, Chapter, KEY, PARTS, Topic};
use crate::puzzle::course::CourseProgress;
use crate::ui::prelude::*;
use crate::ui::saves;

pub type Progress = RwSignal<CourseProgress>;

pub fn progress() -> Progress {
    saves::kept(KEY)
}

/// It is saved at once, since the page often goes with the same tap.
pub fn change(progress: Progress, edit: impl FnOnce(&mut CourseProgress)) {
    edit(&mut progress.write());
    saves::device().store(KEY, &*progress.read_untracked());
}

pub fn reach(progress: Progress, topic: Topic, done: usize) {
    change(progress, |progress| progress.reach(topic.slug(), done));
}

#[component]
pub fn Course() -> impl IntoView {
    let progress = progress();
    remounted(move || {
        let progress = progress.get();
        let chapter = |chapter: &Chapter| {
            let line = |&topic: &Topic| view! { <TopicLine topic done=progress.done(topic.slug()) /> };
            let lines = chapter.topics.iter().map(line).collect_view();
            view! {
                <Panel title=chapter.title.clone()>
                    <div class="list">{lines}</div>
                </Panel>
            }
        };
        let finished = Topic::all().filter(|topic| topic.is_finished(&progress)).count();
        view! {
            <NextLesson next=Topic::next(&progress) finished />
            <div class="techniques">{CHAPTERS.iter().map(chapter).collect_view()}</div>
        }
    })
}

#[component]
fn NextLesson(next: Option<Topic>, finished: usize) -> impl IntoView {
    let total = Topic::all().count();
    let count = text!("{finished} of {total} lessons done", "共 {total} 课，已学完 {finished} 课");
    let title = next.map_or(Text::new("You have finished the course", "全部课程都学完了"), |next| {
        next.technique.title()
    });
    let label = if finished == 0 {
        Text::new("Start the lesson", "开始学习")
    } else {
        Text::new("Next lesson", "下一课")
    };
    view! {
        <section class="panel next-lesson">
            <h2>{t(title)}</h2>
            <progress max=total.to_string() value=finished.to_string() aria-label=t(count.clone())></progress>
            <Note text=count />
            {next.map(|next| view! { <LinkButton kind=ButtonKind::Primary label to=lesson::link(next) /> })}
        </section>
    }
}

#[component]
fn TopicLine(topic: Topic, done: usize) -> impl IntoView {
    let note = match done {
        0 => topic.kind.name(),
        PARTS.. => Text::new("Done", "已学完"),
        _ => text!("{done} of {PARTS} parts", "已完成 {done}/{PARTS}"),
    };
    let tick = (done >= PARTS).then(|| view! { <IconImage icon=Icon::Check /> });
    let (idea, name) = (topic.technique.idea(), topic.technique.name());
    let term = idea.is_some().then(|| view! { <small>{t(name.clone())}</small> });
    view! {
        <a class="list-item" href=lesson::link(topic).to_string()>
            <b>{t(idea.unwrap_or(name))} {term}</b>
            <small>{t(note)} {tick}</small>
        </a>
    }
}
