//! Cards on screen: whole, or small enough for 27 to stay readable on a phone.

use crate::cards::face::Face;
use crate::ui::prelude::*;

/// Above this, a run of cards is drawn small.
pub const MOST_WHOLE: usize = 5;

#[component]
pub fn WholeFace(face: Face) -> impl IntoView {
    match face.card() {
        Some(card) => view! { <PlayingCard card /> }.into_any(),
        None => view! { <Joker face /> }.into_any(),
    }
}

/// A joker takes the colour of a suit.
fn joker_colour(face: Face) -> char {
    if face == Face::RED_JOKER { 'H' } else { 'S' }
}

#[component]
fn Joker(face: Face) -> impl IntoView {
    let corner = |transform: Option<&'static str>| {
        let letter = |(line, letter): (u8, char)| {
            view! {
                <text x="12" y=(17 + 13 * line).to_string()>
                    {letter.to_string()}
                </text>
            }
        };
        view! { <g transform=transform>{(0..).zip("JOKER".chars()).map(letter).collect_view()}</g> }
    };
    view! {
        <svg
            class="playing-card joker"
            data-suit=joker_colour(face).to_string()
            viewBox="0 0 100 140"
            role="img"
            aria-label=t(face.name())
        >
            <rect width="100" height="140" rx="9" />
            <use href="#joker" x="21" y="40" width="58" height="58" />
            {corner(None)}
            {corner(Some("rotate(180 50 70)"))}
        </svg>
    }
}

#[component]
pub fn SmallFace(face: Face) -> impl IntoView {
    let (index, symbol, suit) = match face.card() {
        Some(card) => {
            (Text::plain(card.index()), format!("#suit-{}", card.suit.letter()), card.suit.letter())
        }
        None if face == Face::RED_JOKER => (Text::new("Red", "大王"), "#joker".into(), joker_colour(face)),
        None => (Text::new("Black", "小王"), "#joker".into(), joker_colour(face)),
    };
    view! {
        <span
            class="face"
            class:joker=face.card().is_none()
            class:ten=face.card().is_some_and(|card| card.rank() == 10)
            data-suit=suit.to_string()
            role="img"
            aria-label=t(face.name())
        >
            <b>{t(index)}</b>
            <svg>
                <use href=symbol />
            </svg>
        </span>
    }
}

#[component]
pub fn FaceRow(faces: Vec<Face>) -> impl IntoView {
    view! { <div class="faces">{faces.into_iter().map(|face| view! { <SmallFace face /> }).collect_view()}</div> }
}

#[component]
pub fn Pile(label: Text, faces: Vec<Face>) -> impl IntoView {
    (!faces.is_empty()).then(|| {
        view! {
            <div class="pile">
                <p>{t(label)}</p>
                <FaceRow faces />
            </div>
        }
    })
}
