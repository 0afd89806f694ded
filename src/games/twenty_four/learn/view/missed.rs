//! For the player and the parent: which ideas are firm, and the hands that were missed.

use super::course;
use crate::date::Date;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::{Hand, USUAL_TARGET};
use crate::games::twenty_four::learn::course::{HANDS_A_ROUND, STAGES, Stage};
use crate::games::twenty_four::learn::notebook::{Grasp, Miss, Notebook};
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::print::Worksheet;
use crate::games::twenty_four::questions::Ideas;
use crate::games::twenty_four::series::round::{Purpose, begin};
use crate::games::twenty_four::series::view::SmallCards;
use crate::games::twenty_four::series::view::round;
use crate::games::twenty_four::text;
use crate::language::counted;
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;

pub const PATH: &str = "24/missed";
const AT_A_TIME: usize = 5;

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <MissedPage /> }.into_any())
}

#[component]
fn MissedPage() -> impl IntoView {
    let notebook = saves::kept::<Notebook>(Notebook::KEY);
    remounted(move || {
        view! {
            <div class="column missed-page">
                <MissedHands notebook=notebook.get() />
                <GraspOfIdeas notebook=notebook.get() />
            </div>
        }
    })
}

fn replay(router: Router, hands: Vec<Hand>, limits: Limits) {
    begin(&saves::device(), Purpose::Missed, hands, limits);
    router.open(&Link::to(round::PATH));
}

#[component]
fn MissedHands(notebook: Notebook) -> impl IntoView {
    const RULE: Text = Text::new(
        "A hand that needed a hint, or was skipped, lost or left, is kept here. It comes back under Play after a day, then after 2, 4, 8 and more days, until it is won unaided, on a day when you have not seen its answer.",
        "用过提示、跳过、算错或中途放弃的题会收在这里，并在 1 天、2 天、4 天、8 天……后出现在“玩”里，直到独立做对为止；当天看过答案的不算。",
    );
    let router = use_router();
    let (missed, today) = (notebook.missed(), saves::device().clock().today());
    let (total, shown) = (missed.len(), RwSignal::new(AT_A_TIME));
    let buttons =
        notebook.to_practise(HANDS_A_ROUND).zip(Worksheet::of_missed(&notebook)).map(|(practice, sheet)| {
            let count = practice.0.len();
            let replay = move || replay(router, practice.0.clone(), practice.1);
            view! {
                <div class="button-row">
                    <Button
                        kind=ButtonKind::Primary
                        label=text!("Replay {hands}", "重做 {hands}", hands = counted(count, "hand", "题"))
                        on_press=replay
                    />
                    <LinkButton label=words::PRINT to=sheet.link() />
                </div>
            }
        });
    let line =
        move |(start, miss): &(Position, Miss)| view! { <MissedLine start=start.clone() miss=*miss today /> };
    let title = text!("{title}: {total}", "{title}：{total} 题", title = text::MISSED_HANDS);
    view! {
        <Panel title>
            {buttons}
            <div class="list">{move || missed.iter().take(shown.get()).map(line).collect_view()}</div>
            <ShowMore shown total /> <Note text=RULE />
        </Panel>
    }
}

#[component]
fn MissedLine(start: Position, miss: Miss, today: Date) -> impl IntoView {
    let mut note = if miss.due <= today {
        Text::new("Due now", "该复习了")
    } else {
        text!("Back on {date}", "{date}复习", date = miss.due.name())
    };
    let target = start.hand().target();
    if target != USUAL_TARGET {
        note = text!("Make {target}", "算 {target}").dotted(&note);
    }
    let (router, hand) = (use_router(), start.hand().clone());
    view! {
        <button
            type="button"
            class="list-item"
            on:click=move |_| replay(router, vec![start.hand().clone()], start.limits())
        >
            <SmallCards hand />
            <small>{t(note)}</small>
        </button>
    }
}

#[component]
fn GraspOfIdeas(notebook: Notebook) -> impl IntoView {
    const RULE: Text = Text::new(
        "By the latest ten hands of each idea. Mastered means four in five won unaided. Choose an idea to practise it.",
        "按每种思路最近的十道题统计，独立做对八成以上算已掌握。点一种思路即可去练习。",
    );
    let setups = notebook.to_judge();
    let ideas = answer_to(move || (!setups.is_empty()).then(|| Ideas(setups.clone())));
    let lines = move || {
        let ideas = ideas.get().unwrap_or_default();
        let line = |stage: &'static Stage| view! { <IdeaLine stage grasp=Grasp::of(stage.idea, &notebook, &ideas) /> };
        STAGES.iter().map(line).collect_view()
    };
    view! {
        <Panel title=Text::new("Ideas", "思路掌握情况")>
            <FailureMessage work=ideas.work />
            <div class="list">{remounted(lines)}</div>
            <Note text=RULE />
        </Panel>
    }
}

#[component]
fn IdeaLine(stage: &'static Stage, grasp: Grasp) -> impl IntoView {
    let Grasp { won, played } = grasp;
    let (tone, icon, word) = match grasp.is_firm() {
        Some(true) => (Some("firm"), Some(Icon::Check), Text::new("Mastered", "已掌握")),
        Some(false) => (Some("weak"), Some(Icon::Warning), Text::new("Needs practice", "还要多练")),
        None if played == 0 => (None, None, Text::new("Not played", "还没做过")),
        None => (None, None, Text::new("Too few to tell", "题量不足")),
    };
    let count = (played > 0)
        .then(|| view! { <small>{t(text!("{won} of {played} unaided", "独立做对 {won}/{played}"))}</small> });
    view! {
        <a class="list-item idea" data-grasp=tone href=course::link(stage).to_string()>
            <b>{t(stage.idea.name())} " " {count}</b>
            <small>{t(word)} {icon.map(|icon| view! { <IconImage icon /> })}</small>
        </a>
    }
}
