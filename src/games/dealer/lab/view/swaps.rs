//! Fisher–Yates, a line at a time: a draw, and then a swap.

use crate::cards::face::Face;
use crate::games::dealer::sealing::seal::after_swaps;
use crate::ui::cards::faces::SmallFace;
use crate::ui::prelude::*;

const STEP_MS: u64 = 900;
const NEW_DECK: Text = Text::new(
    "Each place in turn takes one of the cards not yet settled.",
    "每个位置依次从还没定下的牌里抽一张。",
);

#[component]
pub fn Swaps(
    deck: Vec<Face>,
    /// For each place in turn, the place that it draws.
    swaps: Vec<usize>,
    /// Shows the ranks alone, of a few cards of one suit.
    #[prop(optional)]
    is_numbered: bool,
) -> impl IntoView {
    let (count, playback) = (deck.len(), Playback::new((2 * swaps.len()).into(), STEP_MS));
    let swaps = StoredValue::new(swaps);
    let latest =
        memo(move || playback.step().checked_sub(1).map(|step| (step / 2, swaps.read_value()[step / 2])));
    let is_swapped = move || playback.step().is_multiple_of(2);
    let order = memo(move || after_swaps(deck.clone(), &swaps.read_value()[..playback.step() / 2]));
    let number = move |face: Face| face.card().filter(|_| is_numbered).map(|card| card.rank());
    let card = move |place: usize| {
        let face = memo(move || order.read()[place]);
        let class = move || match latest.get() {
            Some((one, other)) if place == one || place == other => "swapped",
            // The last swap settles the last card too.
            Some((one, _)) if place < one || one + 2 == count && is_swapped() => "settled",
            _ => "",
        };
        let names = move || match latest.get().map(|(one, other)| (place == one, place == other)) {
            Some((true, true)) => "i j",
            Some((true, _)) => "i",
            Some((_, true)) => "j",
            _ => "",
        };
        let picture = move || match number(face.get()) {
            Some(number) => view! { <b class="face">{number.to_string()}</b> }.into_any(),
            None => view! { <SmallFace face=face.get() /> }.into_any(),
        };
        view! {
            <span class=class data-place=(place + 1).to_string() data-names=names>
                {picture}
            </span>
        }
    };
    let story = move || {
        let Some((place, other)) = latest.get() else { return NEW_DECK };
        let (face, choices, i, j) = (order.read()[place], count - place, place + 1, other + 1);
        if is_swapped() {
            let card = number(face).map_or_else(|| face.name(), Text::plain);
            text!(
                "Places {i} and {j} swap, and place {i} keeps: {card}.",
                "第 {i} 位和第 {j} 位交换，第 {i} 位定为 {card}。",
                card = card
            )
        } else {
            text!(
                "i = {i}. The draw is j = {j}, one of {choices} places.",
                "i = {i}，从 {choices} 个位置里抽中 j = {j}。"
            )
        }
    };
    let last = count - 1;
    let lines = vec![
        text!("for i from 1 to {last}:", "i 从 1 到 {last}："),
        text!("  draw j at random, from i to {count}", "  在 i 到 {count} 之间随机抽一个 j"),
        Text::new("  swap the cards at i and j", "  交换第 i 位和第 j 位的牌"),
    ];
    let present = move || latest.get().map_or(0, |_| if is_swapped() { 2 } else { 1 });
    view! {
        <div class="shuffling">
            <div class="faces swaps" class:numbered=is_numbered>
                {(0..count).map(card).collect_view()}
            </div>
            <div>
                <Pseudocode lines present />
                <Status message=move || Some(Message::info(story())) />
                <PlaybackControls playback />
            </div>
        </div>
    }
}
