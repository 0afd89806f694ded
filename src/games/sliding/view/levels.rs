//! The path of levels, with the player's stars and the lessons on the way.

use crate::games::sliding::course;
use crate::games::sliding::path::{self, LEVELS, Level, MOST_STARS};
use crate::puzzle::course::CourseProgress;
use crate::ui::course::Stars;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const TITLE: Text = Text::new("Levels", "闯关");
const RULE: Text = Text::new(
    "Every win earns a star. Fewer moves earn a second, and nearly the shortest way, without hints, a third.",
    "过关就得一颗星；步数少得两颗；不用提示、步数接近最短，得三颗。",
);

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <LevelsPage /> }.into_any())
}

#[component]
fn LevelsPage() -> impl IntoView {
    let stars = saves::kept::<CourseProgress>(path::KEY);
    remounted(move || {
        let (stars, next) = (stars.get(), path::next_level(&saves::device()));
        let steps = LEVELS
            .iter()
            .map(|level| {
                view! {
                    <LessonBefore level />
                    <LevelLink level stars=level.best_stars(&stars) is_next=next == Some(level) />
                }
            })
            .collect_view();
        view! {
            <div class="column levels-page">
                <Panel title=TITLE.dotted(&path::course().summary(&stars))>
                    <div class="level-path">{steps}</div>
                    <Caption text=RULE />
                </Panel>
            </div>
        }
    })
}

#[component]
fn LevelLink(level: &'static Level, stars: usize, is_next: bool) -> impl IntoView {
    view! {
        <a class="level" href=level.link().to_string() aria-current=is_next.then_some("step")>
            <b aria-hidden="true">{level.number().to_string()}</b>
            <span class="visually-hidden">{t(level.name())}</span>
            <small>{level.start().goal().shape().to_string()}</small>
            <Stars count=stars most=MOST_STARS />
        </a>
    }
}

#[component]
fn LessonBefore(level: &'static Level) -> impl IntoView {
    level.lesson().map(|(lesson, link)| {
        let is_done = CourseProgress::at(&saves::device(), course::KEY).done(lesson.slug) >= lesson.boards();
        let (icon, state) = if is_done {
            (Icon::Check, Text::new("Learnt", "已学完"))
        } else {
            (Icon::Hint, Text::new("Lesson", "学一招"))
        };
        view! {
            <a class="level lesson" href=link.to_string()>
                <IconImage icon />
                <small>{t(state)}</small>
                " "
                <span>{t(lesson.title.clone())}</span>
            </a>
        }
    })
}
