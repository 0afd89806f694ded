//! The face of a playing card, drawn on a 100×140 canvas.

use leptos::prelude::*;

use crate::cards::Card;
use crate::ui::words::t;

const LEFT: u8 = 38;
const MIDDLE: u8 = 50;
const RIGHT: u8 = 62;

pub fn playing_card(card: Card) -> AnyView {
    let class = if card.suit.is_red() { "playing-card red" } else { "playing-card" };
    view! { <svg class=class data-suit=card.suit.letter().to_string() viewBox="0 0 100 140" role="img" aria-label=t(card.name()) inner_html=drawing(card)></svg> }.into_any()
}

/// Markup made of constants only; no text of the user's gets in.
fn drawing(card: Card) -> String {
    let suit = card.suit.letter();
    let pip = |x: u8, y: u8, size: u8| {
        // As on printed cards, the lower half stands on its head.
        let turn = if y > 70 { format!("rotate(180 {x} {y})") } else { String::new() };
        let (x, y) = (x - size / 2, y - size / 2);
        format!(
            r##"<use href="#suit-{suit}" x="{x}" y="{y}" width="{size}" height="{size}" transform="{turn}"/>"##
        )
    };
    let corner = format!(r#"<text x="15" y="25">{}</text>{}"#, card.index(), pip(15, 38, 14));
    let centre = match card.rank() {
        1 => pip(MIDDLE, 70, 48),
        rank @ 2..=10 => pips(rank).into_iter().map(|(x, y)| pip(x, y, 16)).collect(),
        _ => format!(r##"<use href="#court-{}" width="100" height="140"/>"##, card.index()),
    };
    format!(
        r#"<rect width="100" height="140" rx="9"/>{centre}{corner}<g transform="rotate(180 50 70)">{corner}</g>"#
    )
}

/// The traditional places of the pips for ranks 2 to 10.
fn pips(rank: u8) -> Vec<(u8, u8)> {
    let (sides, middle): (&[u8], &[u8]) = match rank {
        2 => (&[], &[36, 104]),
        3 => (&[], &[36, 70, 104]),
        4 => (&[36, 104], &[]),
        5 => (&[36, 104], &[70]),
        6 => (&[36, 70, 104], &[]),
        7 => (&[36, 70, 104], &[53]),
        8 => (&[36, 70, 104], &[53, 87]),
        9 => (&[34, 58, 82, 106], &[70]),
        _ => (&[34, 58, 82, 106], &[46, 94]),
    };
    sides.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]).chain(middle.iter().map(|&y| (MIDDLE, y))).collect()
}
