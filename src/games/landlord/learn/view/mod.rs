//! The list of lessons, and the way into each.

mod lesson;

use lesson::LessonPage;

use super::course::{KEY, LESSON, course};
use super::endgames;
use crate::browser::clock;
use crate::games::landlord::endgame::position;
use crate::games::landlord::endgame::puzzles::Difficulty;
use crate::games::landlord::text;
use crate::puzzle::course::CourseProgress;
use crate::ui::course::{CoursePage, PageCard};
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if link.get(LESSON).is_none() {
        return Ok(view! { <Course /> }.into_any());
    }
    let lesson = link.read(LESSON, |slug| course().lessons.into_iter().find(|lesson| lesson.slug == slug))?;
    let Some(difficulty) = Difficulty::from_slug(lesson.slug) else {
        return Ok(view! { <LessonPage lesson /> }.into_any());
    };
    let (router, puzzle) =
        (use_router(), endgames::link(difficulty, &CourseProgress::at(&saves::device(), KEY)));
    clock::after(0, move || router.redirect(&puzzle));
    Ok(().into_any())
}

#[component]
fn Course() -> impl IntoView {
    const PROMISE: Text = Text::new(
        "Six short lessons, from the rules to bidding. Then endgames, with both hands open.",
        "六节小课，从牌型学到叫分；然后是双方明牌的残局。",
    );
    let endgames = || {
        let note = Text::new("Ever new puzzles, against a perfect defence", "题目做不完，对手不失误");
        view! { <PageCard icon=Icon::Hint title=text::ENDGAMES note path=position::PATH /> }
    };
    view! {
        <CoursePage course=course() beside=endgames>
            <Caption text=PROMISE />
        </CoursePage>
    }
}
