//! The search as a bar for each depth, once its tree is too large to draw.

use super::lists::BoardList;
use super::{CURRENT, SOLUTION_PATH};
use crate::games::sliding::lab::{Depth, Snapshot};
use crate::language::grouped;
use crate::ui::prelude::*;

#[component]
pub fn DepthChart(snapshot: Snapshot, is_informed: bool) -> impl IntoView {
    let Snapshot { depths, current, path, limit, tally, .. } = snapshot;
    let largest = depths.iter().map(|depth| depth.closed + depth.open).max().unwrap_or(1);
    let reaches_current = |depth: &&Depth| depth.is_backward == current.is_backward && depth.g <= current.g;
    let current_bar = depths.iter().filter(reaches_current).max_by_key(|depth| depth.g);
    // Long numbers leave room for fewer labels.
    let labels = depths.last().map_or(1, |depth| if depth.g < 100 { 11 } else { 4 });
    let bar = |(index, depth): (usize, &Depth)| {
        let share = |count: usize| (count as u64 * 100).div_ceil(largest as u64);
        let style = format!("--closed:{}%;--open:{}%", share(depth.closed), share(depth.open));
        let label = index.is_multiple_of(depths.len().div_ceil(labels)).then(|| grouped(depth.g));
        let is_current = current_bar == Some(depth);
        view! { <i class:current=is_current class:backward=depth.is_backward prop:style=style data-depth=label></i> }
    };
    let bars = depths.iter().enumerate().map(bar).collect_view();
    let largest = grouped(largest);
    let caption = match limit {
        Some(_) => text!(
            "This round’s boards by depth g; the tallest bar has {largest}",
            "本轮各深度 g 的局面数，最高一列有 {largest} 个"
        ),
        None => text!(
            "Boards by depth g; the tallest bar has {largest}",
            "各深度 g 的局面数，最高一列有 {largest} 个"
        ),
    };
    let count = path.len();
    let cut_short = (tally.moves() >= Some(count))
        .then(|| view! { <Caption text=text!("The first {count} boards of the path", "解路径的前 {count} 个局面") /> });
    let boards = if path.is_empty() {
        view! { <BoardList class="current" label=CURRENT cards=vec![current] is_informed /> }
    } else {
        view! { <BoardList class="path" label=SOLUTION_PATH cards=path is_informed=false /> }
    };
    view! {
        <div class="by-depth">
            <Caption text=caption />
            <div class="chart" aria-hidden="true">
                {bars}
            </div>
            {boards}
            {cut_short}
        </div>
    }
}
