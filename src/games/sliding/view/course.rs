//! The lessons of the method, with the player's progress.

use super::lesson::LessonPage;
use super::thumbnail::Thumbnail;
pub use crate::games::sliding::course::PATH;
use crate::games::sliding::course::{LESSON, Lesson, course};
use crate::ui::course::CoursePage;
use crate::ui::prelude::*;

pub const LEARN: Text = Text::new("Learn to solve it", "学习解法");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if link.get(LESSON).is_none() {
        return Ok(view! { <Course /> }.into_any());
    }
    let lesson = link.read(LESSON, Lesson::from_slug)?;
    Ok(view! { <LessonPage lesson /> }.into_any())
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
    view! {
        <CoursePage course=course() picture>
            <Caption text=PROMISE />
        </CoursePage>
    }
}
