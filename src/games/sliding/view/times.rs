//! The averages of 5 and of 12, as speed solvers count them.

use crate::games::sliding::records::{self, Time};
use crate::puzzle::results::Standing;
use crate::ui::prelude::*;

const AVERAGES: [(usize, Text); 2] =
    [(5, Text::new("Average of 5", "5 次平均")), (12, Text::new("Average of 12", "12 次平均"))];
const RULES: Text = Text::new(
    "These averages drop their best and worst time. A scramble that is won with a hint, the solver or the lab has no time, and nor has one that you leave, until you finish it. Two without a time leave no average. Dailies, links, chosen distances and boards played outside speed mode are counted apart.",
    "这两项平均成绩去掉最快和最慢各一次。用了提示、求解或实验室的一局不计时间；中途换掉的一局在补完之前也不计。有两局不计时间，就没有平均成绩。每日一题、链接打开的、指定步数的和竞速模式之外的局面另行统计。",
);

fn average(standing: &Standing, count: usize) -> Text {
    match records::average_of(standing, count) {
        None => Text::plain("–"),
        Some(Time::DidNotFinish) => Text::new("None", "无"),
        Some(time) => Text::plain(time),
    }
}

#[component]
pub fn Averages(standing: Standing) -> impl IntoView {
    Vec::from(AVERAGES.map(|(count, label)| view! { <Figure label value=t(average(&standing, count)) /> }))
}

/// For the records, once a level has five results. Each standing comes with its level's name.
#[component]
pub fn AveragesTable(standings: Vec<(Text, Standing)>) -> impl IntoView {
    let with_averages =
        standings.into_iter().filter(|(_, standing)| records::average_of(standing, 5).is_some());
    let rows = Vec::from_iter(
        with_averages
            .map(|(name, standing)| (name, Vec::from(AVERAGES.map(|(count, _)| average(&standing, count))))),
    );
    let [(_, of_5), (_, of_12)] = AVERAGES;
    (!rows.is_empty()).then(|| {
        view! {
            <FigureTable headings=[Text::new("Size", "大小"), of_5, of_12] rows />
            <Caption text=RULES />
        }
    })
}
