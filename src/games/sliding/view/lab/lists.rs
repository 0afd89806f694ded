//! The open and closed lists, as rows of small boards.

use crate::games::sliding::board::Shape;
use crate::games::sliding::lab::{Card, Snapshot};
use crate::games::sliding::view::tiles;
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

pub fn cards(class: &'static str, label: Text, cards: &[Card], is_informed: bool) -> AnyView {
    let card = |card: &Card| {
        let board = tiles::thumbnail_of(Shape::THREE_BY_THREE, &card.tiles.to_array());
        view! { <li>{board}{costs(card, is_informed).join("\n")}</li> }
    };
    view! { <ol class=format!("boards {class}") tabindex="0" aria-label=t(label)>{cards.iter().map(card).collect_view()}</ol> }.into_any()
}

pub fn view(snapshot: &Snapshot, is_informed: bool, is_iterative: bool) -> AnyView {
    let (open, closed) = (grouped(snapshot.tally.frontier), grouped(snapshot.tally.expanded));
    let open = text!("Open list: {open}, the next first", "待扩展（OPEN 表）：{open} 个，下一个在最前");
    let closed = if is_iterative {
        Text::new("No closed list: only the way back to the start", "没有 CLOSED 表，只记回到起点的路径")
    } else {
        text!("Closed list: {closed}, the latest first", "已扩展（CLOSED 表）：{closed} 个，最新的在最前")
    };
    let list = |class, label: Text, list| {
        group("", vec![paragraph("caption", label.clone()), cards(class, label, list, is_informed)])
    };
    group("lab-lists", vec![list("open", open, &snapshot.open), list("closed", closed, &snapshot.closed)])
}
