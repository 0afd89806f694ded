//! The open and closed lists, as rows of small boards.

use crate::games::sliding::board::Shape;
use crate::games::sliding::lab::{Algorithm, Card, Snapshot};
use crate::games::sliding::view::thumbnail::TilesThumbnail;
use crate::language::grouped;
use crate::ui::prelude::*;

/// The lines under a board.
pub fn costs(&Card { g, h, is_backward, .. }: &Card, is_informed: bool) -> Vec<String> {
    if is_informed {
        vec![format!("g {g} h {h}"), format!("f {}", g + h)]
    } else {
        vec![format!("g{} {g}", if is_backward { "'" } else { "" })]
    }
}

#[component]
pub fn BoardList(class: &'static str, label: Text, cards: Vec<Card>, is_informed: bool) -> impl IntoView {
    let item = move |card: Card| {
        let (tiles, costs) = (card.tiles.to_array().to_vec(), costs(&card, is_informed).join("\n"));
        view! {
            <li>
                <TilesThumbnail shape=Shape::THREE_BY_THREE tiles />
                {costs}
            </li>
        }
    };
    view! {
        <ol class=format!("boards {class}") tabindex="0" aria-label=t(label)>
            {cards.into_iter().map(item).collect_view()}
        </ol>
    }
}

#[component]
pub fn OpenAndClosed(snapshot: Snapshot, algorithm: Algorithm, has_closed: bool) -> impl IntoView {
    let (open, closed) = (grouped(snapshot.tally.frontier), grouped(snapshot.tally.expanded));
    let open = text!("Open list: {open}, the next first", "待扩展（OPEN 表）：{open} 个，下一个在最前");
    let closed = if algorithm.is_iterative() {
        Text::new("No closed list: only the way back to the start", "没有 CLOSED 表，只记回到起点的路径")
    } else {
        text!("Closed list: {closed}, the latest first", "已扩展（CLOSED 表）：{closed} 个，最新的在最前")
    };
    let list = |class, label: Text, cards| {
        let text = label.clone();
        view! {
            <div>
                <Caption text />
                <BoardList class label cards is_informed=algorithm.is_informed() />
            </div>
        }
    };
    view! {
        <div class="lab-lists">
            {list("open", open, snapshot.open)}{has_closed.then(|| list("closed", closed, snapshot.closed))}
        </div>
    }
}
