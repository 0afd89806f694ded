//! A shortest solution, played back.

use super::super::board::Direction;
use super::super::questions::Solve;
use super::super::rules::Position;
use super::super::text;
use super::subject::{self, Subject};
use super::tiles;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

pub const PATH: &str = "sliding/solve";
const STEP_MS: u64 = 550;

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let Subject { position, entry } = Subject::new(link, PATH, Text::new("Solve", "求解"));
    let solution = renewed(move || position.get().ok().map(|start| untrack(|| solution(start))).into_any());
    Ok(view! { <div class="with-entry">{entry}{solution}</div> }.into_any())
}

fn solution(start: Position) -> AnyView {
    let goal = subject::unusual_goal(&start);
    let start = StoredValue::new(start);
    let answer = answer_to(move || Some(Solve(start.get_value())));
    let path = Memo::new(move |_| answer.get().flatten());
    let length = Signal::derive(move || path.read().as_ref().map_or(0, Vec::len));
    let playback = Playback::new(length, STEP_MS);
    playback.play_from_start();
    let moves = move || -> Vec<Direction> { path.get().unwrap_or_default() };
    let shown = Memo::new(move |_| start.read_value().after(&moves()[..playback.step()]));

    let heading = words(move || match path.read().as_ref() {
        None => Text::new("Searching…", "正在搜索…"),
        Some(path) if path.is_empty() => Text::new("Already solved: 0 moves", "已经排好了：0 步"),
        Some(path) => {
            text!("Shortest solution: {moves}", "最短解法：{moves}", moves = text::moves(path.len()))
        }
    });
    let next_move = words(move || {
        let Some(&direction) = moves().get(playback.step()) else { return Text::default() };
        let tile = shown.read().board().clone().slide(direction).unwrap_or_default();
        text!("Next: {slide}", "下一步：{slide}", slide = text::slide(tile, direction))
    });
    let progress = Signal::derive(move || format!("{} / {}", playback.step(), length.get()));
    let stage = Stage {
        figures: vec![view! { <h2 aria-live="polite">{heading}</h2> }.into_any(), goal],
        board: tiles::view(shown, None),
        controls: vec![
            view! { <div class="figures">{figure(Text::new("Move", "进度"), progress)}<p class="figure">{next_move}</p></div> }.into_any(),
            playback.view(),
        ],
    };
    stage.view()
}
