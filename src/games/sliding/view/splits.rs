//! After a win: the time and moves of each line, and where most moves were lost.

use super::course;
use crate::games::sliding::method::review::{self, Split};
use crate::games::sliding::records::{self, Time};
use crate::games::sliding::rules::Position;
use crate::games::sliding::text;
use crate::puzzle::{Attempt, Playthrough};
use crate::ui::prelude::*;

#[component]
pub fn Splits(attempt: Attempt<Playthrough<Position>>) -> impl IntoView {
    const RULE: Text = Text::new(
        "A line counts as finished once it stays in place. “Method” is what the hints’ method would have needed from where you stood.",
        "一行或一列排好后不再被打乱，才算完成。“常规解法”是从你当时的局面出发，按提示的方法所需的步数。",
    );
    let splits = review::splits(attempt.game.start(), attempt.game.moves(), &attempt.splits_ms);
    let verdict = match review::costliest(attempt.game.start(), &splits) {
        Some((part, lost)) => Message::info(text!(
            "Most moves were lost here: {part}, with {lost} more than the method.",
            "绕路最多的是{part}，比常规解法多走了 {lost}。",
            part = part.name(),
            lost = text::moves(lost),
        )),
        None => Message::good(Text::new(
            "You took no more moves than the method would.",
            "你的步数不比常规解法多。",
        )),
    };
    let row = |split: &Split| {
        let time = split.ms.map(|ms| Time::Milliseconds(ms).to_string());
        let pace = split.ms.and_then(|ms| records::moves_a_second(split.moves, ms));
        let cells = [Some(split.moves.to_string()), Some(split.methods_moves.to_string()), time, pace];
        (split.part.name(), cells.map(|cell| Text::plain(cell.as_deref().unwrap_or("–"))).into())
    };
    let headings = [
        Text::new("Stage", "阶段"),
        Text::new("Moves", "步数"),
        Text::new("Method", "常规解法"),
        Text::new("Time", "用时"),
        Text::new("Moves/s", "步/秒"),
    ];
    view! {
        <MessageLine message=verdict />
        <FigureTable headings rows=splits.iter().map(row).collect() />
        <Caption text=RULE />
        <LinkButton label=Text::new("Learn to solve it", "学习解法") to=Link::to(course::PATH) />
    }
}
