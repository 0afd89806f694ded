//! Cards on screen: whole, or small enough for 27 to stay readable on a phone.

use crate::games::dealer::face::Face;
use crate::ui::prelude::*;

/// Above this, a run of cards is drawn small.
pub const MOST_WHOLE: usize = 5;

#[component]
pub fn WholeFace(face: Face) -> impl IntoView {
    match face.card() {
        Some(card) => view! { <PlayingCard card /> }.into_any(),
        None => view! { <SmallFace face /> }.into_any(),
    }
}

#[component]
pub fn SmallFace(face: Face) -> impl IntoView {
    // A joker takes the colour of a suit.
    let (index, symbol, suit) = match face.card() {
        Some(card) => {
            (Text::plain(card.index()), format!("#suit-{}", card.suit.letter()), card.suit.letter())
        }
        None if face == Face::RED_JOKER => (Text::new("RJ", "大"), "#joker".into(), 'H'),
        None => (Text::new("BJ", "小"), "#joker".into(), 'S'),
    };
    view! {
        <span class="face" data-suit=suit.to_string() role="img" aria-label=t(face.name())>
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
