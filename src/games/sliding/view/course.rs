//! The lessons of the method, with the player's progress.

use super::lesson::LessonPage;
use super::thumbnail::Thumbnail;
pub use crate::games::sliding::course::PATH;
use crate::games::sliding::course::{LESSON, Lesson, course};
use crate::games::sliding::path::{self, Level};
use crate::ui::course::{CoursePage, PageCard};
use crate::ui::prelude::*;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if link.get(LESSON).is_none() {
        return Ok(view! { <Course /> }.into_any());
    }
    let lesson = link.read(LESSON, Lesson::from_slug)?;
    let then = link.get(path::LEVEL).and_then(Level::from_slug);
    Ok(view! { <LessonPage lesson then /> }.into_any())
}

#[component]
fn Course() -> impl IntoView {
    const PROMISE: Text = Text::new(
        "Five short lessons, after which you can solve a board of any size.",
        "五节小课，学完就能排好任何大小的棋盘。",
    );
    let picture = |slug: &str| {
        Lesson::from_slug(slug).map(|lesson| view! { <Thumbnail board=lesson.goal() /> }).into_any()
    };
    let other_pages = || {
        let note = Text::new("Watch a computer search for the way", "看电脑怎样一步步找到解法");
        let rising = Text::new("Twenty boards, from three moves to 4×4", "二十关，从三步到 4×4");
        view! {
            <PageCard icon=Icon::Star title=super::levels::TITLE note=rising path=path::PATH />
            <PageCard icon=Icon::Tree title=super::lab::TITLE note path=super::lab::PATH />
        }
    };
    view! {
        <CoursePage course=course() picture beside=other_pages>
            <Caption text=PROMISE />
        </CoursePage>
    }
}
