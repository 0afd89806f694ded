//! Fisher–Yates, one swap at a time.

use crate::cards::face::Face;
use crate::games::dealer::cards::view::faces::SmallFace;
use crate::games::dealer::sealing::seal::after_swaps;
use crate::ui::prelude::*;

const STEP_MS: u64 = 900;
const NEW_DECK: Text = Text::new(
    "The new deck. Each place in turn takes one of the cards not yet settled.",
    "一副新牌。每个位置依次从还没定下的牌里抽一张。",
);

#[component]
pub fn Swaps(
    deck: Vec<Face>,
    /// For each place in turn, the place that it draws.
    swaps: Vec<usize>,
) -> impl IntoView {
    let (count, playback) = (deck.len(), Playback::new(swaps.len().into(), STEP_MS));
    let swaps = StoredValue::new(swaps);
    let latest = memo(move || playback.step().checked_sub(1).map(|place| (place, swaps.read_value()[place])));
    let order = memo(move || after_swaps(deck.clone(), &swaps.read_value()[..playback.step()]));
    let card = move |place: usize| {
        let face = memo(move || order.read()[place]);
        let class = move || match latest.get() {
            Some((one, other)) if place == one || place == other => "swapped",
            // The last swap settles the last card too.
            Some((one, _)) if place < one || one + 2 == count => "settled",
            _ => "",
        };
        view! { <span class=class>{move || view! { <SmallFace face=face.get() /> }}</span> }
    };
    let story = move || {
        let Some((place, other)) = latest.get() else { return NEW_DECK };
        let (card, choices) = (order.read()[place].name(), count - place);
        let (place, other) = (place + 1, other + 1);
        text!(
            "Place {place} draws place {other}, one of {choices}, and keeps: {card}.",
            "第 {place} 位从 {choices} 张里抽中第 {other} 位，定为{card}。",
            card = card
        )
    };
    view! {
        <div class="shuffling">
            <div class="faces swaps">{(0..count).map(card).collect_view()}</div>
            <Status message=move || Some(Message::info(story())) />
            <PlaybackControls playback />
        </div>
    }
}
