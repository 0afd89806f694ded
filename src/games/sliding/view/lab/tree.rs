//! The search as a tree of boards.

use leptos::html::Div;

use super::camera::{Extent, PanAndZoom};
use super::lists;
use crate::games::sliding::board::BLANK;
use crate::games::sliding::lab::{Card, Drawn, Role, layout};
use crate::ui::prelude::*;

/// The room for one node, in the drawing's units. A board is three cells across.
const CELL: usize = 16;
const WIDTH: usize = 68;
const HEIGHT: usize = 100;
const HALF_BOARD: usize = 3 * CELL / 2 + 2;

type Point = (usize, usize);

fn centres(tree: &[Drawn]) -> Vec<Point> {
    let centre = |(column, node): (usize, &Drawn)| (column * WIDTH / 2, node.card.g * HEIGHT + 2 * CELL + 4);
    layout::columns(tree).into_iter().zip(tree).map(centre).collect()
}

fn class_of(role: Role, is_current: bool) -> &'static str {
    match role {
        Role::OnPath => "path",
        Role::Dropped if is_current => "current dropped",
        _ if is_current => "current",
        Role::Open => "open",
        Role::Closed => "closed",
        Role::Dropped => "dropped",
    }
}

#[component]
pub fn SearchTree(
    /// The nodes, and the place of the current one.
    tree: Memo<Option<(Vec<Drawn>, usize)>>,
    is_informed: Signal<bool>,
    #[prop(into)] is_large: Signal<bool>,
    frame: NodeRef<Div>,
) -> impl IntoView {
    let extent = move || {
        let (tree, current) = tree.get().unwrap_or_default();
        let centres = centres(&tree);
        let (right, bottom) =
            centres.iter().fold((0, 0), |(right, bottom), &(x, y)| (x.max(right), y.max(bottom)));
        let (x, y) = centres.get(current).copied().unwrap_or_default();
        Extent {
            size: ((right + WIDTH / 2) as f32, (bottom + HEIGHT * 2 / 3) as f32),
            focus: (x as f32, (y + HEIGHT / 2) as f32),
            least_scale: if is_large.get() { 1.15 } else { 0.85 },
        }
    };
    let nodes = move || {
        let (tree, current) = tree.get().unwrap_or_default();
        let centres = centres(&tree);
        // The path comes last, so that no other edge covers it.
        let (path, others): (Vec<_>, Vec<_>) =
            (0..tree.len()).partition(|&index| tree[index].role == Role::OnPath);
        let node = |index: usize| {
            let Drawn { card, parent, role } = tree[index];
            let parent_x = parent.map(|parent| centres[parent].0);
            view! {
                <TreeNode
                    card
                    centre=centres[index]
                    parent_x
                    class=class_of(role, index == current)
                    is_informed=is_informed.get()
                />
            }
        };
        others.into_iter().chain(path).map(node).collect_view()
    };
    view! {
        <PanAndZoom label=Text::new("Search tree", "搜索树") extent frame>
            {nodes}
        </PanAndZoom>
    }
}

#[component]
fn TreeNode(
    card: Card,
    centre: Point,
    parent_x: Option<usize>,
    class: &'static str,
    is_informed: bool,
) -> impl IntoView {
    let (x, y) = centre;
    let (left, top, side) = (x - HALF_BOARD, y - HALF_BOARD, 2 * HALF_BOARD);
    let edge = parent_x.map(|parent_x| view! { <path d=format!("M{x} {top}V{}H{parent_x}v-7", top - 8) /> });
    let tile = |(place, tile): (usize, u8)| {
        let (x, y) = (x + place % 3 * CELL - CELL, y + place / 3 * CELL + 5 - CELL);
        view! {
            <text x=x.to_string() y=y.to_string()>
                {tile.to_string()}
            </text>
        }
    };
    let tiles = card.tiles.to_array().into_iter().enumerate().filter(|&(_, tile)| tile != BLANK).map(tile);
    let cost = |(line, cost): (usize, String)| {
        view! {
            <text class="cost" x=x.to_string() y=(top + side + 14 + 13 * line).to_string()>
                {cost}
            </text>
        }
    };
    let costs = lists::costs(&card, is_informed).into_iter().enumerate().map(cost);
    view! {
        <g class=class>
            {edge}
            <rect
                x=left.to_string()
                y=top.to_string()
                width=side.to_string()
                height=side.to_string()
                rx="7"
            /> {tiles.collect_view()} {costs.collect_view()}
        </g>
    }
}
