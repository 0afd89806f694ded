//! A hand laid out in columns, from which cards are chosen by a tap or a swipe.

use leptos::ev::{MouseEvent, PointerEvent};

use super::faces::{MOST_WHOLE, SmallFace, WholeFace};
use crate::browser::events;
use crate::cards::face::Face;
use crate::games::dealer::cards::holding::Holding;
use crate::ui::prelude::*;

/// A quick finger skips cards between two events, so its way is tried at every so many pixels.
const SWIPE_STEP: i32 = 8;

/// Cards are known by their places in the hand, since two decks have every card twice.
#[derive(Clone, Copy)]
pub struct Chosen {
    columns: Memo<Vec<Vec<Face>>>,
    places: RwSignal<Vec<usize>>,
}

impl Chosen {
    pub fn new(holding: Memo<Holding>) -> Self {
        let (columns, places) = (memo(move || holding.read().columns()), RwSignal::new(Vec::new()));
        on_change(columns, move || places.set(Vec::new()));
        Self { columns, places }
    }

    pub fn cards(self) -> Vec<Face> {
        let hand = self.columns.read().concat().into_iter().enumerate();
        hand.filter(|&(place, _)| self.has(place)).map(|(_, face)| face).collect()
    }

    fn has(self, place: usize) -> bool {
        self.places.read().contains(&place)
    }

    fn set(self, place: usize, is_chosen: bool) {
        match (self.has(place), is_chosen) {
            (false, true) => self.places.write().push(place),
            (true, false) => self.places.write().retain(|&other| other != place),
            _ => {}
        }
    }
}

fn place_at(point: (i32, i32)) -> Option<usize> {
    events::attribute_at(point, "data-place")?.parse().ok()
}

#[component]
pub fn CardsToChoose(chosen: Chosen, has_suit_rows: bool) -> impl IntoView {
    // Where the finger is, and whether it chooses cards or lets them go, as it did the first.
    let swipe = StoredValue::new(None);
    let begin = move |down: PointerEvent| {
        let point = events::point(&down);
        let Some(place) = place_at(point).filter(|_| down.button() == 0) else { return };
        let chooses = !chosen.has(place);
        chosen.set(place, chooses);
        swipe.set_value(Some((point, chooses)));
        events::capture(&down);
    };
    let follow = move |moved: PointerEvent| {
        let Some(((x, y), chooses)) = swipe.get_value() else { return };
        let to = events::point(&moved);
        let (right, down) = (to.0 - x, to.1 - y);
        let steps = right.abs().max(down.abs()) / SWIPE_STEP;
        // Less than a step is the tremor of a tap.
        if steps > 0 {
            let way = (1..=steps).map(|step| (x + right * step / steps, y + down * step / steps));
            way.filter_map(place_at).for_each(|place| chosen.set(place, chooses));
            swipe.set_value(Some((to, chooses)));
        }
    };
    let is_whole = memo(move || chosen.columns.read().concat().len() <= MOST_WHOLE);
    let columns = move || {
        let mut places = 0..;
        let column = |faces: Vec<Face>| {
            let card = |(face, place)| view! { <CardToChoose chosen place face is_whole=is_whole.get() /> };
            let cards = faces.into_iter().zip(&mut places).map(card).collect_view();
            view! { <div>{cards}</div> }
        };
        chosen.columns.get().into_iter().map(column).collect_view()
    };
    view! {
        <div
            class="hand repeats"
            class:whole=is_whole
            class:suit-rows=has_suit_rows
            on:pointerdown=begin
            on:pointermove=follow
            on:pointerup=move |_| swipe.set_value(None)
            on:pointercancel=move |_| swipe.set_value(None)
            on:touchmove=events::claim_drag
        >
            {remounted(columns)}
        </div>
    }
}

#[component]
fn CardToChoose(chosen: Chosen, place: usize, face: Face, is_whole: bool) -> impl IntoView {
    let toggle = move |click: MouseEvent| {
        if events::is_without_pointer(&click) {
            chosen.set(place, !chosen.has(place));
        }
    };
    let drawn = if is_whole {
        view! { <WholeFace face /> }.into_any()
    } else {
        view! { <SmallFace face /> }.into_any()
    };
    view! {
        <button
            type="button"
            data-place=place.to_string()
            aria-pressed=move || aria(chosen.has(place))
            on:click=toggle
        >
            {drawn}
        </button>
    }
}
