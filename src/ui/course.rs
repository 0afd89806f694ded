//! The page that lists a course, with the player's progress and the way on.

use super::prelude::*;
use super::saves;
use crate::puzzle::course::{Course, CourseProgress, Lesson, Measure};

pub const NEXT_LESSON: Text = Text::new("Next lesson", "下一课");
pub const ALL_LESSONS: Text = Text::new("All lessons", "全部课程");

/// A lesson that was left half-way, in a game that keeps such as saved games.
pub struct UnderWay {
    pub slug: &'static str,
    pub so_far: Text,
    pub link: Link,
}

#[component]
pub fn CoursePage(
    course: Course,
    /// The latest first.
    #[prop(optional)]
    under_way: Vec<UnderWay>,
    /// Draws a lesson, given its slug.
    #[prop(optional)]
    picture: Option<fn(&str) -> AnyView>,
    /// A [`PageCard`] for what else the game has to learn from.
    #[prop(optional, into)]
    beside: ViewFn,
    /// Below the list.
    children: Children,
) -> impl IntoView {
    let progress = saves::kept::<CourseProgress>(course.key);
    let lessons = remounted(move || {
        let progress = progress.get();
        let line = |lesson: &Lesson| {
            let begun = under_way.iter().find(|begun| begun.slug == lesson.slug);
            let link = begun.map_or_else(|| course.link(lesson), |begun| begun.link.clone());
            let subtitle = begun.map(|begun| begun.so_far.clone()).or(lesson.subtitle.clone());
            view! {
                <a class="list-item" href=link.to_string()>
                    {picture.map(|draw| view! { <div aria-hidden="true">{draw(lesson.slug)}</div> })}
                    <b>{t(lesson.title.clone())} {subtitle.map(|text| view! { <small>{t(text)}</small> })}</b>
                    {standing(&course, lesson, &progress)}
                </a>
            }
        };
        let chapter = |lessons: &[Lesson]| {
            view! {
                <section class="panel">
                    {lessons[0].chapter.clone().map(|title| view! { <h2>{t(title)}</h2> })}
                    <div class="list">{lessons.iter().map(line).collect_view()}</div>
                </section>
            }
        };
        let chapters = course.lessons.chunk_by(|one, next| one.chapter == next.chapter);
        view! {
            {way_on(&course, &progress, under_way.first())}
            {beside.run()}
            <div class="chapters">{chapters.map(chapter).collect_view()}</div>
        }
    });
    view! { <div class="column course">{lessons} {children()}</div> }
}

#[component]
pub fn PageCard(icon: Icon, title: Text, note: Text, path: &'static str) -> impl IntoView {
    view! {
        <a class="page-card" href=Link::to(path).to_string()>
            <IconImage icon />
            <b>{t(title)}</b>
            " "
            <small>{t(note)}</small>
        </a>
    }
}

fn way_on(course: &Course, progress: &CourseProgress, begun: Option<&UnderWay>) -> AnyView {
    let next = match begun {
        Some(begun) => course.lessons.iter().find(|lesson| lesson.slug == begun.slug),
        None => course.next(progress),
    };
    let title = next.map_or(Text::new("You have finished the course", "全部课程都学完了"), |next| {
        next.title.clone()
    });
    let button = next.map(|next| {
        let is_begun = begun.is_some() || progress.done(next.slug) > 0;
        let label = if is_begun { Text::new("Go on", "继续") } else { words::START };
        let to = begun.map_or_else(|| course.link(next), |begun| begun.link.clone());
        view! { <LinkButton kind=ButtonKind::Primary label to /> }
    });
    let (done, total) = course.tally(progress);
    view! {
        <section class="panel next-lesson">
            <h2>{t(title)}</h2>
            <progress max=total.to_string() value=done.to_string() aria-hidden="true"></progress>
            <Note text=course.summary(progress) />
            {button}
        </section>
    }
    .into_any()
}

fn standing(course: &Course, lesson: &Lesson, progress: &CourseProgress) -> AnyView {
    let (done, most) = (progress.done(lesson.slug), lesson.most);
    match course.measure {
        Measure::Stars => view! { <Stars count=done most /> }.into_any(),
        Measure::Parts if course.is_finished(lesson, progress) => {
            view! { <small>{t(Text::new("Done", "已学完"))} <IconImage icon=Icon::Check /></small> }
                .into_any()
        }
        Measure::Parts => {
            (done > 0).then(|| view! { <small>{format!("{done} / {most}")}</small> }).into_any()
        }
    }
}

#[component]
pub fn Stars(count: usize, most: usize) -> impl IntoView {
    let star = |place: usize| {
        let class = if place < count { "won" } else { "" };
        view! {
            <i class=class>
                <IconImage icon=Icon::Star />
            </i>
        }
    };
    view! {
        <span class="stars" role="img" aria-label=t(text!("{count} of {most} stars", "{count} 颗星"))>
            {(0..most).map(star).collect_view()}
        </span>
    }
}
