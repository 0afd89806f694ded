//! The face of a playing card, drawn on a 100×140 canvas.

use leptos::prelude::*;

use crate::cards::{Card, Suit};
use crate::ui::words::t;

const LEFT: u8 = 36;
const MIDDLE: u8 = 50;
const RIGHT: u8 = 64;
const HALF_HEIGHT: u8 = 70;

#[component]
pub fn PlayingCard(card: Card) -> impl IntoView {
    let suit = card.suit;
    let centre = match card.rank() {
        1 => view! { <Pip suit x=MIDDLE y=HALF_HEIGHT size=48 /> }.into_any(),
        rank @ 2..=10 => {
            pips(rank).into_iter().map(|(x, y)| view! { <Pip suit x y size=20 /> }).collect_view().into_any()
        }
        _ => view! { <use href=format!("#court-{}", card.index()) width="100" height="140" /> }.into_any(),
    };
    let corner = |transform: Option<&'static str>| {
        view! {
            <g transform=transform>
                <g class="corner">
                    <text x="15" y="25">
                        {card.index().to_string()}
                    </text>
                    <Pip suit x=15 y=35 size=10 />
                </g>
            </g>
        }
    };
    view! {
        <svg
            class=if suit.is_red() { "playing-card red" } else { "playing-card" }
            data-suit=suit.letter().to_string()
            viewBox="0 0 100 140"
            role="img"
            aria-label=t(card.name())
        >
            <rect width="100" height="140" rx="9" />
            <g class="centre">{centre}</g>
            {corner(None)}
            {corner(Some("rotate(180 50 70)"))}
        </svg>
    }
}

/// `x` and `y` are its centre.
#[component]
fn Pip(suit: Suit, x: u8, y: u8, size: u8) -> impl IntoView {
    // As on printed cards, the lower half stands on its head.
    let turn = (y > HALF_HEIGHT).then(|| format!("rotate(180 {x} {y})"));
    view! {
        <use
            href=format!("#suit-{}", suit.letter())
            x=(x - size / 2).to_string()
            y=(y - size / 2).to_string()
            width=size.to_string()
            height=size.to_string()
            transform=turn
        />
    }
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
        9 => (&[25, 55, 85, 115], &[70]),
        _ => (&[25, 55, 85, 115], &[40, 100]),
    };
    sides.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]).chain(middle.iter().map(|&y| (MIDDLE, y))).collect()
}
