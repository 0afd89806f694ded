//! Fisher–Yates, one swap at a time.

use super::faces;
use crate::games::dealer::face::Face;
use crate::games::dealer::seal::after_swaps;
use crate::ui::prelude::*;

const STEP_MS: u64 = 900;

pub fn view(deck: Vec<Face>, swaps: Vec<usize>) -> AnyView {
    let (count, playback) = (deck.len(), Playback::new(swaps.len().into(), STEP_MS));
    let latest = Memo::new({
        let swaps = swaps.clone();
        move |_| playback.step().checked_sub(1).map(|place| (place, swaps[place]))
    });
    let order = memo(move || after_swaps(deck.clone(), &swaps[..playback.step()]));
    let place = |place: usize| {
        let face = memo(move || order.read()[place]);
        let role = move || match latest.get() {
            Some((one, other)) if place == one || place == other => "swapped",
            Some((one, _)) if place < one || one + 2 == count => "settled",
            _ => "",
        };
        view! { <span class=role>{live(move || faces::small(face.get()))}</span> }.into_any()
    };
    let story = derived(move || {
        let Some((place, other)) = latest.get() else {
            return Some(Message::info(Text::new(
                "The new deck. Each place in turn takes one of the cards not yet settled.",
                "一副新牌。每个位置依次从还没定下的牌里抽一张。",
            )));
        };
        let (card, choices, place, other) = (order.read()[place].name(), count - place, place + 1, other + 1);
        Some(Message::info(text!(
            "Place {place} draws place {other}, one of {choices}, and keeps: {card}.",
            "第 {place} 位从 {choices} 张里抽中第 {other} 位，定为{card}。",
            card = card
        )))
    });
    group("", vec![group("faces swaps", (0..count).map(place).collect()), status(story), playback.view()])
}
