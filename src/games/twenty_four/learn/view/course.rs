//! The rounds of the course, with their stars.

use super::lesson::Lesson;
pub use crate::games::twenty_four::learn::course::PATH;
use crate::games::twenty_four::learn::course::{HANDS_A_ROUND, KEY, ROUND, Stage, course};
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::series::round::under_way;
use crate::games::twenty_four::text::MISSED_HANDS;
use crate::puzzle::course::CourseProgress;
use crate::ui::course::{CoursePage, PageCard, UnderWay};
use crate::ui::prelude::*;
use crate::ui::saves;

pub fn link(stage: &Stage) -> Link {
    Link::to(PATH).with(ROUND, stage.slug)
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if link.get(ROUND).is_none() {
        return Ok(view! { <Course /> }.into_any());
    }
    let stage = link.read(ROUND, Stage::from_slug)?;
    Ok(view! { <Lesson stage /> }.into_any())
}

#[component]
pub fn Course() -> impl IntoView {
    let under_way = Vec::from_iter(under_way(&saves::device()).into_iter().map(|round| UnderWay {
        slug: round.stage.slug,
        so_far: Text::plain(format!("{}/{HANDS_A_ROUND}", round.hands_done)),
        link: round.link,
    }));
    view! {
        <CoursePage course=course() under_way beside=MissedHandsCard>
            <Caption text=Text::new(
                "Of ten hands, win five for a star, seven unaided for two, and nine for three.",
                "每关十题：做对五题得一颗星，独立做对七题得两颗，九题得三颗。",
            ) />
        </CoursePage>
    }
}

#[component]
fn MissedHandsCard() -> impl IntoView {
    let (missed, today) = (Notebook::of(&saves::device()).missed(), saves::device().clock().today());
    let (kept, due) = (missed.len(), missed.iter().filter(|(_, miss)| miss.due <= today).count());
    let note = match (kept, due) {
        (0, _) => Text::new("See which ideas you have mastered", "看看哪些思路已经掌握"),
        (_, 0) => text!("{kept} to win back, and what needs practice", "{kept} 题待重做，看看哪里要多练"),
        _ => text!("{kept} to win back, {due} due now", "{kept} 题待重做，{due} 题该复习了"),
    };
    view! { <PageCard icon=Icon::Pencil title=MISSED_HANDS note path=super::missed::PATH /> }
}

/// After a round. Each takes the result's place, so that Back leads to the list.
#[component]
pub fn WaysOn(stage: &'static Stage, stars: usize) -> impl IntoView {
    let router = use_router();
    let (course, progress) = (course(), CourseProgress::at(&saves::device(), KEY));
    let next = course.after(stage.slug, &progress).filter(|_| stars > 0).map(|next| {
        let next = course.link(next);
        let label = Text::new("Next round", "下一关");
        view! { <Button kind=ButtonKind::Primary label on_press=move || router.redirect(&next) /> }
    });
    let again = if stars == 0 { ButtonKind::Primary } else { ButtonKind::Plain };
    view! {
        {next}
        <div class="button-row">
            <Button
                kind=again
                label=Text::new("Again", "再来一次")
                on_press=move || router.redirect(&link(stage))
            />
            <LinkButton label=Text::new("All rounds", "全部关卡") to=Link::to(PATH) />
        </div>
    }
}
