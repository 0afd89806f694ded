//! Cards on screen: whole, or small enough for 27 to stay readable on a phone.

use crate::games::dealer::face::Face;
use crate::ui::prelude::*;

/// Above this, a run of cards is drawn small.
pub const MOST_WHOLE: usize = 5;

pub fn whole(face: Face) -> AnyView {
    face.card().map_or_else(|| small(face), playing_card)
}

pub fn small(face: Face) -> AnyView {
    let (index, sign, colour) = match face.card() {
        Some(card) => {
            (Text::plain(card.index()), format!("#suit-{}", card.suit.letter()), card.suit.letter())
        }
        None if face == Face::RED_JOKER => (Text::new("RJ", "大"), "#joker".into(), 'H'),
        None => (Text::new("BJ", "小"), "#joker".into(), 'S'),
    };
    view! { <span class="face" data-suit=colour.to_string() role="img" aria-label=t(face.name())><b>{t(index)}</b><svg><use href=sign /></svg></span> }.into_any()
}

pub fn row(faces: &[Face]) -> AnyView {
    group("faces", faces.iter().copied().map(small).collect())
}
