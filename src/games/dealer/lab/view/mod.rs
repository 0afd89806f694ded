//! The shuffle lab: watch one shuffle, try a million, and ask whether a hand was luck.

mod luck;
mod many;
pub mod swaps;

use luck::LuckOdds;
use many::ManyShuffles;

use super::CARDS;
use crate::games::dealer::table::preset::Preset;
use crate::games::dealer::table::setup::Setup;
use crate::games::dealer::text::card_count;
use crate::random;
use crate::ui::prelude::*;
use swaps::Swaps;

pub const PATH: &str = "deal/lab";

const EXPERIMENTS: [Text; 3] = [
    Text::new("One shuffle", "看一次洗牌"),
    Text::new("Many", "洗很多次"),
    Text::new("Was that luck?", "是运气吗"),
];
/// Few enough to follow each card.
const SMALL_DECK: usize = 8;

pub fn route(_: &Link) -> Result<AnyView, Text> {
    Ok(view! { <LabPage /> }.into_any())
}

#[component]
fn LabPage() -> impl IntoView {
    let chosen = RwSignal::new(0);
    let experiment = move || match chosen.get() {
        0 => view! { <OneShuffle /> }.into_any(),
        1 => view! { <ManyShuffles /> }.into_any(),
        _ => view! { <LuckOdds /> }.into_any(),
    };
    view! {
        <div class="column shuffle-lab">
            <Picker label=Text::new("Experiment", "实验") options=EXPERIMENTS chosen />
            {remounted(experiment)}
        </div>
    }
}

#[component]
fn OneShuffle() -> impl IntoView {
    let draw = |count| Vec::from_iter(random::swaps(&mut random::system(), count));
    let swaps = RwSignal::new(draw(SMALL_DECK));
    let count = move || swaps.read().len() + 1;
    let shuffle = move || {
        let deck = Setup::usual(Preset::Simple).deck()[..count()].to_vec();
        view! { <Swaps deck swaps=swaps.get() is_numbered=count() == SMALL_DECK /> }
    };
    let why_fair = move || {
        let (all, fewer) = (count(), count() - 1);
        text!(
            "There are {all} × {fewer} × … × 2 equally likely runs of draws, and each gives another order. So every order has the same chance.",
            "抽法共有 {all} × {fewer} × … × 2 种，机会均等，而且每种得到的顺序都不同。所以每种顺序出现的机会一样。"
        )
    };
    let other_count = move || if count() == SMALL_DECK { CARDS } else { SMALL_DECK };
    view! {
        {remounted(shuffle)}
        <Note text=why_fair />
        <div class="button-row">
            <Button
                icon=Icon::Shuffle
                label=Text::new("Another shuffle", "再洗一次")
                on_press=move || swaps.set(draw(count()))
            />
            <Button
                label=move || text!("Use {cards}", "改用 {cards}", cards = card_count(other_count()))
                on_press=move || swaps.set(draw(other_count()))
            />
        </div>
    }
}
