//! The search, drawn: as a tree while that is small, then by depth.

use super::camera::{self, Scene};
use super::lists;
use crate::games::sliding::board::BLANK;
use crate::games::sliding::lab::{Card, Depth, Drawn, Role, Snapshot, layout};
use crate::language::grouped;
use crate::ui::prelude::*;

/// The room for one node, in the drawing's units. A board is three cells across.
const CELL: usize = 16;
const WIDTH: usize = 68;
const HEIGHT: usize = 100;

pub fn view(
    snapshot: RwSignal<Option<Snapshot>>,
    is_informed: Signal<bool>,
    is_large: Signal<bool>,
) -> AnyView {
    let tree = memo(move || snapshot.read().as_ref().and_then(|snapshot| snapshot.tree.clone()));
    let is_by_depth = memo(move || snapshot.read().is_some() && tree.read().is_none());
    let picture = renewed(move || {
        if is_by_depth.get() {
            return live(move || {
                snapshot.read().as_ref().map(|snapshot| by_depth(snapshot, is_informed.get())).into_any()
            });
        }
        let markup = derived(move || {
            tree.read()
                .as_ref()
                .map_or(String::new(), |(tree, current)| drawing(tree, *current, is_informed.get()))
        });
        let scene = derived(move || {
            let (tree, current) = tree.get().unwrap_or_default();
            let centres = centres(&tree);
            let size =
                centres.iter().fold((0, 0), |size, centre| (size.0.max(centre.0), size.1.max(centre.1)));
            let focus = centres.get(current).copied().unwrap_or_default();
            Scene {
                size: ((size.0 + WIDTH / 2) as f32, (size.1 + HEIGHT * 2 / 3) as f32),
                focus: (focus.0 as f32, (focus.1 + HEIGHT / 2) as f32),
                least_scale: if is_large.get() { 1.15 } else { 0.85 },
            }
        });
        camera::view(Text::new("Search tree", "搜索树"), markup, scene)
    });
    let keys = [
        ("open", Text::new("Open", "待扩展")),
        ("closed", Text::new("Expanded", "已扩展")),
        ("current", Text::new("Current", "当前")),
        ("path", Text::new("Path", "解路径")),
    ];
    let legend = group("legend", keys.map(|(class, name)| paragraph(class, name)).into());
    group("lab-panel", vec![group("lab-picture", vec![picture]), legend])
}

fn centres(tree: &[Drawn]) -> Vec<(usize, usize)> {
    layout::columns(tree)
        .into_iter()
        .zip(tree)
        .map(|(column, node)| (column * WIDTH / 2, node.card.g * HEIGHT + 2 * CELL + 4))
        .collect()
}

/// Markup made of numbers only.
fn drawing(tree: &[Drawn], current: usize, is_informed: bool) -> String {
    let centres = centres(tree);
    let node = |(index, &Drawn { card, parent, role }): (usize, &Drawn)| {
        let ((x, y), half) = (centres[index], 3 * CELL / 2 + 2);
        let class = match role {
            Role::OnPath => "path",
            Role::Dropped if index == current => "current dropped",
            _ if index == current => "current",
            Role::Open => "open",
            Role::Closed => "closed",
            Role::Dropped => "dropped",
        };
        let edge = parent.map(|parent| {
            format!(r#"<path d="M{x} {}V{}H{}v-7"/>"#, y - half, y - half - 8, centres[parent].0)
        });
        let tile = |(place, tile): (usize, u8)| {
            (tile != BLANK).then(|| {
                format!(
                    r#"<text x="{}" y="{}">{tile}</text>"#,
                    x + place % 3 * CELL - CELL,
                    y + place / 3 * CELL + 5 - CELL
                )
            })
        };
        let tiles: String = card.tiles.to_array().into_iter().enumerate().filter_map(tile).collect();
        let costs = lists::costs(&card, is_informed).into_iter().enumerate();
        let costs: String = costs
            .map(|(line, cost)| {
                format!(r#"<text class="cost" x="{x}" y="{}">{cost}</text>"#, y + half + 14 + 13 * line)
            })
            .collect();
        let (left, top, side) = (x - half, y - half, 2 * half);
        format!(
            r#"<g class="{class}">{}<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="7"/>{tiles}{costs}</g>"#,
            edge.unwrap_or_default()
        )
    };
    // The path comes last, so that no other edge covers it.
    let (path, others): (Vec<_>, Vec<_>) =
        tree.iter().enumerate().partition(|(_, node)| node.role == Role::OnPath);
    others.into_iter().chain(path).map(node).collect()
}

fn by_depth(snapshot: &Snapshot, is_informed: bool) -> AnyView {
    let Snapshot { depths, current, path, .. } = snapshot;
    let largest = depths.iter().map(|depth| depth.closed + depth.open).max().unwrap_or(1);
    let is_level_with =
        |depth: &Depth, card: &Card| depth.is_backward == card.is_backward && depth.g <= card.g;
    let current_bar = depths.iter().filter(|depth| is_level_with(depth, current)).max_by_key(|depth| depth.g);
    let labelled = depths.len().div_ceil(depths.last().map_or(1, |depth| if depth.g < 100 { 11 } else { 4 }));
    let bar = |(index, depth): (usize, &Depth)| {
        let share = |count: usize| (count as u64 * 100).div_ceil(largest as u64);
        let style = format!("--closed:{}%;--open:{}%", share(depth.closed), share(depth.open));
        let label = index.is_multiple_of(labelled).then(|| grouped(depth.g));
        view! { <i class:current=current_bar == Some(depth) class:backward=depth.is_backward prop:style=style data-depth=label></i> }
    };
    let largest = grouped(largest);
    let caption = match snapshot.limit {
        Some(_) => text!(
            "This round’s boards by depth g; the tallest bar has {largest}",
            "本轮各深度 g 的局面数，最高一列有 {largest} 个"
        ),
        None => text!(
            "Boards by depth g; the tallest bar has {largest}",
            "各深度 g 的局面数，最高一列有 {largest} 个"
        ),
    };
    let boards = match path.is_empty() {
        true => lists::cards("current", Text::new("Current", "当前"), &[*current], is_informed),
        false => lists::cards("path", Text::new("Path", "解路径"), path, false),
    };
    view! {
        <div class="by-depth">
            {paragraph("caption", caption)}
            <div class="chart" aria-hidden="true">{depths.iter().enumerate().map(bar).collect_view()}</div>
            {boards}
            {(snapshot.tally.moves() >= Some(path.len())).then(|| paragraph("caption", text!("The first {count} boards of the path", "解路径的前 {count} 个局面", count = Text::plain(path.len()))))}
        </div>
    }
    .into_any()
}
