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
    let places = memo(move || {
        let (tree, current) = tree.get().unwrap_or_default();
        let centres = centres(&tree);
        let place = |(index, node): (usize, &Drawn)| NodePlace {
            centre: centres[index],
            parent_x: node.parent.map(|parent| centres[parent].0),
            class: class_of(node.role, index == current),
        };
        Vec::from_iter(tree.iter().enumerate().map(place))
    });
    let nodes = move || {
        let (tree, _) = tree.get().unwrap_or_default();
        // The path comes last, so that no other edge covers it.
        let (path, others): (Vec<_>, Vec<_>) =
            tree.into_iter().enumerate().partition(|(_, node)| node.role == Role::OnPath);
        let listed = |(index, node): (usize, Drawn)| (index, node.card, is_informed.get());
        Vec::from_iter(others.into_iter().chain(path).map(listed))
    };
    // A step adds a few nodes and moves some. The rest are left as they are.
    let node = move |(index, card, is_informed): (usize, Card, bool)| {
        let place = memo(move || places.read().get(index).copied().unwrap_or_default());
        view! { <TreeNode card is_informed place /> }
    };
    view! {
        <PanAndZoom label=Text::new("Search tree", "搜索树") extent frame>
            <For
                each=nodes
                key=|&(index, card, is_informed)| (
                    index,
                    card.tiles.to_array(),
                    lists::costs(&card, is_informed),
                )
                children=node
            />
        </PanAndZoom>
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct NodePlace {
    centre: Point,
    parent_x: Option<usize>,
    class: &'static str,
}

/// A node is drawn from the top left corner of its board.
#[component]
fn TreeNode(card: Card, is_informed: bool, place: Memo<NodePlace>) -> impl IntoView {
    const SIDE: usize = 2 * HALF_BOARD;
    let corner = move || {
        let (x, y) = place.get().centre;
        format!("translate({} {})", x.saturating_sub(HALF_BOARD), y.saturating_sub(HALF_BOARD))
    };
    let edge = move || {
        let NodePlace { centre, parent_x, .. } = place.get();
        let across = parent_x? as isize - centre.0 as isize;
        Some(format!("M{HALF_BOARD} 0v-8h{across}v-7"))
    };
    let tile = |(place, tile): (usize, u8)| {
        let (x, y) = (HALF_BOARD - CELL + place % 3 * CELL, HALF_BOARD - CELL + 5 + place / 3 * CELL);
        view! {
            <text x=x.to_string() y=y.to_string()>
                {tile.to_string()}
            </text>
        }
    };
    let tiles = card.tiles.to_array().into_iter().enumerate().filter(|&(_, tile)| tile != BLANK).map(tile);
    let cost = |(line, cost): (usize, String)| {
        view! {
            <text class="cost" x=HALF_BOARD.to_string() y=(SIDE + 14 + 13 * line).to_string()>
                {cost}
            </text>
        }
    };
    let costs = lists::costs(&card, is_informed).into_iter().enumerate().map(cost);
    view! {
        <g class=move || place.get().class transform=corner>
            <path d=edge />
            <rect width=SIDE.to_string() height=SIDE.to_string() rx="7" />
            {tiles.collect_view()}
            {costs.collect_view()}
        </g>
    }
}
