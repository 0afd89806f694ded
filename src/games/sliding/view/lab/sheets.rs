//! The lab's sheets: the method, the comparison, and the aids for a lecture.

use super::Lab;
use crate::games::sliding::lab::{Algorithm, Heuristic, Row};
use crate::games::sliding::questions::Compare;
use crate::language::grouped;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::sheet;

const ALGORITHM: Text = Text::new("Algorithm", "算法");

fn heuristics(lab: Lab) -> AnyView {
    let chosen = derived(move || Some(lab.heuristic.get() as usize));
    choices(
        Text::new("Heuristic", "启发函数"),
        Heuristic::ALL.map(Heuristic::name).into(),
        chosen,
        move |index| lab.heuristic.set(Heuristic::ALL[index]),
    )
}

pub fn open_method(lab: Lab) {
    sheet::open(Text::new("Search method", "搜索方法"), move || {
        let chosen = derived(move || Some(lab.algorithm.get() as usize));
        let is_informed = memo(move || lab.algorithm.get().is_informed());
        let rule = |rule: Signal<Text>| live(move || paragraph("note", rule.get()));
        let conventions = Text::new(
            "The blank tries up, down, left, right, in that order. A step takes one board off the open list. “Expanded” counts boards whose neighbours were generated, in all rounds: not the goal, nor boards that are cut off.",
            "空格按上、下、左、右的顺序尝试。每一步从 OPEN 表取出一个局面。“已扩展”指生成了后继的局面（各轮累计），不含目标和被剪枝的局面。",
        );
        vec![
            choices(ALGORITHM, Algorithm::ALL.map(Algorithm::name).into(), chosen, move |index| {
                lab.algorithm.set(Algorithm::ALL[index])
            }),
            rule(derived(move || lab.algorithm.get().rule())),
            live(move || {
                is_informed
                    .get()
                    .then(|| (heuristics(lab), rule(derived(move || lab.heuristic.get().rule()))))
                    .into_any()
            }),
            paragraph("note", conventions),
            primary_button(Text::new("Done", "完成"), sheet::close),
        ]
        .into_any()
    });
}

pub fn open_comparison(lab: Lab) {
    sheet::open(
        Text::new("The algorithms on this board", "各算法在这个局面上的表现"),
        move || {
            let rows = answer_to(move || lab.experiment.get().map(Compare));
            let row = |&Row { algorithm, tally, is_shortest }: &Row| {
                let verdict = is_shortest.map_or(Text::plain("…"), |is_shortest| {
                    if is_shortest { Text::new("Yes", "是") } else { Text::new("No", "否") }
                });
                let cells = [
                    Text::plain(grouped(tally.expanded)),
                    Text::plain(grouped(tally.peak_frontier)),
                    Text::plain(tally.moves().map_or("…".into(), grouped)),
                    verdict,
                ];
                (algorithm.name(), cells.into())
            };
            let headings = [
                ALGORITHM,
                Text::new("Expanded", "扩展数"),
                Text::new("Peak open", "OPEN 峰值"),
                Text::new("Moves", "步数"),
                Text::new("Shortest", "最短"),
            ];
            let table = live(move || table(&headings, rows.read().iter().flatten().map(row).collect()));
            (heuristics(lab), table, rows.work.failure_view()).into_any()
        },
    );
}

pub fn open_more(lab: Lab) {
    sheet::open(Text::new("More", "更多"), move || {
        let settings = vec![
            setting(
                lab.options,
                Text::new("Show the open and closed lists", "显示 OPEN 表和 CLOSED 表"),
                |options| &mut options.shows_lists,
            ),
            setting(
                lab.options,
                Text::new("Large type, for a lecture", "大字模式（课堂演示）"),
                |options| &mut options.has_large_type,
            ),
        ];
        let link = lab.link().map(|link| shareable(Text::new("Link to this step", "这一步的链接"), &link));
        (lab.subject.set_up_action().view("button"), group("", settings), link).into_any()
    });
}
