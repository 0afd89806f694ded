//! Breadth-first search, watched a layer at a time.

use super::super::questions::{Layer, SearchLayers};
use super::super::rules::Position;
use super::super::text;
use super::subject::{self, Subject};
use super::tiles;
use crate::language::{counted, grouped};
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

pub const PATH: &str = "sliding/lab";
const STEP_MS: u64 = 900;

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let Subject { position, entry } = Subject::new(link, PATH, Text::new("Search", "搜索"));
    // The link's step belongs to the link's board, not to one that is typed later.
    let linked_step = StoredValue::new(link.get("step").and_then(|step| step.parse().ok()));
    let search = renewed(move || {
        let step = linked_step.write_value().take();
        position.get().ok().map(|start| untrack(|| search(start, step))).into_any()
    });
    Ok(view! { <div class="with-entry">{entry}{search}</div> }.into_any())
}

fn search(start: Position, step: Option<usize>) -> AnyView {
    let goal = subject::unusual_goal(&start);
    let answer = answer_to(move || Some(SearchLayers(start.clone())));
    let layers = Memo::new(move |_| answer.get().flatten().unwrap_or_default());
    let last = Signal::derive(move || layers.read().len().saturating_sub(1));
    let playback = Playback::new(last, STEP_MS);
    step.map_or_else(|| playback.play_from_start(), |step| playback.go_to(step));

    let boards_in = move |depths: std::ops::Range<usize>| {
        layers.read().get(depths).map_or(0, |layers| layers.iter().map(|layer| layer.size).sum())
    };
    let expanded = move || boards_in(0..playback.step());
    let frontier = move || boards_in(playback.step()..playback.step() + 1);
    let count = |label, count: Box<dyn Fn() -> usize + Send + Sync>| {
        figure(label, Signal::derive(move || grouped(count())))
    };
    let story = Signal::derive(move || {
        let (boards, moves) = (counted(frontier(), "board", "个局面"), text::moves(playback.step()));
        Some(match playback.step() {
            _ if layers.read().is_empty() => Message::info(Text::new("Searching…", "正在搜索…")),
            depth if depth == last.get() => Message::good(text!(
                "The goal is in this layer and in no earlier one, so the shortest way is {moves}.",
                "目标在这一层第一次出现，所以最短解法是 {moves}。",
                moves = moves,
            )),
            _ => Message::info(text!(
                "Expanding {boards} at {moves} from the start. Their unseen neighbours make the next layer.",
                "正在扩展距起点 {moves}的 {boards}：再走一步得到的新局面组成下一层。",
                boards = boards,
                moves = moves,
            )),
        })
    });
    let picture = view! {
        <div class="layers">
            {live(move || chart(&layers.read(), playback.step()))}
            {live(move || layers.read().get(playback.step()).map(|layer| sample(layer, playback.step() == last.get())).into_any())}
        </div>
    };
    let stage = Stage {
        figures: vec![
            count(Text::new("Depth", "深度"), Box::new(move || playback.step())),
            count(Text::new("Expanded", "已扩展"), Box::new(expanded)),
            count(Text::new("Waiting", "待扩展"), Box::new(frontier)),
            goal,
        ],
        board: picture.into_any(),
        controls: vec![status(story), playback.view()],
    };
    stage.view()
}

/// A bar for each layer that the search has reached, scaled to the largest of them.
fn chart(layers: &[Layer], depth: usize) -> AnyView {
    let largest = layers.iter().take(depth + 1).map(|layer| layer.size).max().unwrap_or(1);
    let bar = |(index, layer): (usize, &Layer)| {
        let percent = if index <= depth { (layer.size * 100).div_ceil(largest) } else { 0 };
        view! { <i class:current={index == depth} style=format!("--percent:{percent}")></i> }
    };
    view! {
        {paragraph("caption", Text::new("Breadth-first search: boards in each layer", "广度优先搜索：每一层的局面数"))}
        <div class="chart" aria-hidden="true">{layers.iter().enumerate().map(bar).collect_view()}</div>
    }
    .into_any()
}

fn sample(layer: &Layer, has_goal: bool) -> AnyView {
    let (shown, size) = (layer.sample.len(), grouped(layer.size));
    let caption = if shown < layer.size {
        text!("{shown} of the {size} boards in this layer", "这一层共 {size} 个局面，以下是其中 {shown} 个")
    } else {
        Text::new("Every board in this layer", "这一层的全部局面")
    };
    view! {
        {paragraph("caption", caption)}
        <div class="sample" class:has-goal=has_goal tabindex="0" role="group" aria-label=t(Text::new("This layer", "这一层"))>
            {layer.sample.iter().map(tiles::thumbnail).collect_view()}
        </div>
    }
    .into_any()
}
