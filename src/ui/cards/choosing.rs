//! A hand laid out in columns or rows, from which cards are chosen by a tap or a swipe.

use leptos::ev::{MouseEvent, PointerEvent};

use super::faces::{MOST_WHOLE, SmallFace, WholeFace};
use crate::browser::events;
use crate::cards::face::Face;
use crate::ui::prelude::*;

/// A quick finger skips cards between two events, so its way is tried at every so many pixels.
const SWIPE_STEP: i32 = 8;

/// Cards are known by their places in the hand, since two decks have every card twice.
#[derive(Clone, Copy)]
pub struct Chosen {
    groups: Memo<Vec<Vec<Face>>>,
    places: RwSignal<Vec<usize>>,
    /// Those of them that were chosen for the player. A tap on one keeps it, since it is the next that they meant to choose.
    suggested: RwSignal<Vec<usize>>,
}

impl Chosen {
    /// `groups` are the hand's columns or rows. Nothing stays chosen when they change.
    pub fn new(groups: Memo<Vec<Vec<Face>>>) -> Self {
        let chosen = Self { groups, places: RwSignal::default(), suggested: RwSignal::default() };
        on_change(groups, move || chosen.choose_only(&[]));
        chosen
    }

    pub fn cards(self) -> Vec<Face> {
        self.cards_where(&|place| self.has(place))
    }

    /// Without those that are only suggested.
    pub fn touched(self) -> Vec<Face> {
        self.cards_where(&|place| self.is_touched(place))
    }

    fn cards_where(self, is_wanted: &dyn Fn(usize) -> bool) -> Vec<Face> {
        let hand = self.groups.read().concat().into_iter().enumerate();
        hand.filter(|&(place, _)| is_wanted(place)).map(|(_, face)| face).collect()
    }

    /// For a hand from one deck.
    pub fn choose_only(self, faces: &[Face]) {
        self.suggest(faces, faces);
    }

    /// Chooses the cards that are `meant`, of which the player has `touched` some.
    pub fn suggest(self, meant: &[Face], touched: &[Face]) {
        let hand = self.groups.read_untracked().concat();
        let places = (0..hand.len()).filter(|&place| meant.contains(&hand[place]));
        self.suggested.set(places.clone().filter(|&place| !touched.contains(&hand[place])).collect());
        self.places.set(places.collect());
    }

    fn has(self, place: usize) -> bool {
        self.places.read().contains(&place)
    }

    fn is_touched(self, place: usize) -> bool {
        self.has(place) && !self.suggested.read().contains(&place)
    }

    /// Whoever lets a card go has seen the rest, and keeps them.
    fn set(self, place: usize, is_chosen: bool) {
        self.suggested.write().retain(|&other| is_chosen && other != place);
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
pub fn CardsToChoose(
    chosen: Chosen,
    /// By which the game's style sheet lays it out.
    class: &'static str,
    /// Whether a few cards are drawn whole.
    #[prop(optional)]
    may_be_whole: bool,
    /// When a finger that has chosen cards is lifted. It tells whether that was a swipe over several.
    #[prop(optional, into)]
    on_chosen: Option<Callback<bool>>,
) -> impl IntoView {
    let chosen_before = StoredValue::new(0);
    // Where the finger is, and whether it chooses cards or lets them go, as it did the first.
    let swipe = StoredValue::new(None);
    let begin = move |down: PointerEvent| {
        let point = events::point(&down);
        let Some(place) = place_at(point).filter(|_| down.button() == 0) else { return };
        let chooses = !chosen.is_touched(place);
        chosen_before.set_value(chosen.touched().len());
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
    let end = move |_| {
        let added = chosen.touched().len().saturating_sub(chosen_before.get_value());
        if let Some(on_chosen) = on_chosen.filter(|_| swipe.get_value().is_some_and(|(_, chooses)| chooses)) {
            on_chosen.run(added > 1);
        }
        swipe.set_value(None);
    };
    let is_whole = memo(move || may_be_whole && chosen.groups.read().concat().len() <= MOST_WHOLE);
    let groups = move || {
        let mut places = 0..;
        let group = |faces: Vec<Face>| {
            let card = |(face, place)| view! { <CardToChoose chosen place face is_whole=is_whole.get() /> };
            let cards = faces.into_iter().zip(&mut places).map(card).collect_view();
            view! { <div>{cards}</div> }
        };
        chosen.groups.get().into_iter().map(group).collect_view()
    };
    view! {
        <div
            class=format!("{class} repeats")
            class:whole=is_whole
            on:pointerdown=begin
            on:pointermove=follow
            on:pointerup=end
            on:pointercancel=move |_| swipe.set_value(None)
            on:touchmove=events::claim_drag
        >
            {remounted(groups)}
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
