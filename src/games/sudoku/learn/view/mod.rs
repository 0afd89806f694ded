//! The practice tab: the course, and behind it endless exercises for any technique.

pub mod drill;
pub mod lesson;

pub use super::course::PATH;
use super::course::{LESSON, Topic, course};
use super::practice::usual_kind;
use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::coach::techniques::Technique;
use crate::typed;
use crate::ui::course::CoursePage;
use crate::ui::prelude::*;
use drill::{ANOTHER, Drill, DrillStage, Purpose};
use lesson::LessonPage;

pub fn link(technique: Technique) -> Link {
    Link::to(PATH).with("technique", technique.slug())
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    if let Some(slug) = link.get(LESSON) {
        let Some(topic) = Topic::from_slug(slug) else {
            let slug = typed::excerpt(slug);
            return Err(text!("There is no lesson “{slug}”.", "没有“{slug}”这一课。"));
        };
        return Ok(view! { <LessonPage topic /> }.into_any());
    }
    let Some(slug) = link.get("technique") else { return Ok(view! { <PracticePage /> }.into_any()) };
    let Some(technique) = Technique::from_slug(slug).filter(|technique| technique.has_exercise()) else {
        let slug = typed::excerpt(slug);
        return Err(text!("There is no technique “{slug}” to practise.", "没有“{slug}”这个练习。"));
    };
    Ok(view! { <DrillPage technique /> }.into_any())
}

#[component]
fn PracticePage() -> impl IntoView {
    view! {
        <CoursePage course=course()>
            <details>
                <summary>{t(Text::new("Practise any technique", "自选技巧练习"))}</summary>
                <TechniqueList />
            </details>
        </CoursePage>
    }
}

#[component]
fn TechniqueList() -> impl IntoView {
    const LEAD: Text = Text::new(
        "Choose a technique, and find it in a position where it is the next step. The numbers are ratings on Sudoku Explainer’s scale.",
        "选一个技巧，在正好需要它的盘面里把它找出来。右边的数是 Sudoku Explainer 难度值。",
    );
    let line = |technique: Technique| {
        view! {
            <a class="list-item" href=link(technique).to_string()>
                <b>{t(technique.name())}</b>
                <small>{technique.rating().to_string()}</small>
            </a>
        }
    };
    let panel = move |level: Level| {
        let is_listed =
            |technique: &Technique| technique.has_exercise() && technique.rating().level() == level;
        let lines = Vec::from_iter(Technique::ALL.into_iter().filter(is_listed).map(line));
        (!lines.is_empty()).then(|| {
            view! {
                <Panel title=level.name()>
                    <div class="list">{lines}</div>
                </Panel>
            }
        })
    };
    view! {
        <Caption text=LEAD />
        <div class="chapters">{Level::ALL.into_iter().filter_map(panel).collect_view()}</div>
    }
}

#[component]
pub fn BackToCourse() -> impl IntoView {
    let router = use_router();
    view! {
        <Button
            kind=ButtonKind::Chip
            icon=Icon::Back
            label=Text::new("Course", "课程")
            on_press=move || router.open(&Link::to(PATH))
        />
    }
}

#[component]
fn DrillPage(technique: Technique) -> impl IntoView {
    let drill = Drill::new(technique, usual_kind(technique), Purpose::Practice);
    view! {
        <DrillStage drill>
            <BackToCourse />
            <Button kind=ButtonKind::Chip icon=Icon::New label=ANOTHER on_press=move || drill.another() />
        </DrillStage>
    }
}
