//! The lab's sheets: the method, the comparison, and More.

use super::Lab;
use crate::games::sliding::lab::{Algorithm, Heuristic, Row};
use crate::games::sliding::questions::Compare;
use crate::games::sliding::view::board_input::SetUpButton;
use crate::language::grouped;
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;
use crate::ui::transfer::ShareButton;

const ALGORITHM: Text = Text::new("Algorithm", "算法");
const CONVENTIONS: Text = Text::new(
    "The blank tries up, down, left, right, in that order. A step takes one board off the open list. “Expanded” counts boards whose neighbours were generated, in all rounds: not the goal, nor boards that are cut off.",
    "空格按上、下、左、右的顺序尝试。每一步从 OPEN 表取出一个局面。“已扩展”指生成了后继的局面（各轮累计），不含目标和被剪枝的局面。",
);
const HEADINGS: [Text; 5] = [
    ALGORITHM,
    Text::new("Expanded", "扩展数"),
    Text::new("Peak open", "OPEN 峰值"),
    Text::new("Moves", "步数"),
    Text::new("Shortest", "最短"),
];

#[component]
fn HeuristicChoices(heuristic: RwSignal<Heuristic>) -> impl IntoView {
    view! {
        <Choices
            label=Text::new("Heuristic", "启发函数")
            options=Heuristic::ALL.map(Heuristic::name)
            chosen=move || Some(heuristic.get() as usize)
            on_choose=move |place: usize| heuristic.set(Heuristic::ALL[place])
        />
    }
}

#[component]
pub(super) fn MethodForm(lab: Lab) -> impl IntoView {
    let sheets = use_sheets();
    let Lab { algorithm, heuristic, .. } = lab;
    view! {
        <Choices
            label=ALGORITHM
            options=Algorithm::ALL.map(Algorithm::name)
            chosen=move || Some(algorithm.get() as usize)
            on_choose=move |place: usize| algorithm.set(Algorithm::ALL[place])
        />
        <Note text=move || algorithm.get().rule() />
        <Show when=move || algorithm.get().is_informed()>
            <HeuristicChoices heuristic />
            <Note text=move || heuristic.get().rule() />
        </Show>
        <Note text=CONVENTIONS />
        <Button kind=ButtonKind::Primary label=Text::new("Done", "完成") on_press=move || sheets.close() />
    }
}

#[component]
pub(super) fn Comparison(lab: Lab) -> impl IntoView {
    let compared = answer_to(move || {
        let mut experiment = lab.experiment.get()?;
        experiment.heuristic = lab.heuristic.get();
        Some(Compare(experiment))
    });
    view! {
        <HeuristicChoices heuristic=lab.heuristic />
        {move || {
            view! {
                <FigureTable
                    headings=HEADINGS
                    rows=compared.get().unwrap_or_default().iter().map(row).collect()
                />
            }
        }}
        <FailureMessage work=compared.work />
    }
}

fn row(&Row { algorithm, tally, is_shortest }: &Row) -> (Text, Vec<Text>) {
    let verdict = match is_shortest {
        None => Text::plain("…"),
        Some(true) => Text::new("Yes", "是"),
        Some(false) => Text::new("No", "否"),
    };
    let cells = vec![
        Text::plain(grouped(tally.expanded)),
        Text::plain(grouped(tally.peak_frontier)),
        Text::plain(tally.moves().map_or("…".into(), grouped)),
        verdict,
    ];
    (algorithm.name(), cells)
}

#[component]
pub(super) fn MoreMenu(lab: Lab) -> impl IntoView {
    view! {
        <SetUpButton input=lab.input />
        {lab
            .link()
            .map(|link| {
                view! { <ShareButton label=Text::new("Share this step", "分享这一步") link /> }
            })}
    }
}
