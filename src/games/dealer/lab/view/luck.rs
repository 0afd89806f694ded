//! The odds of a run of lucky hands.

use crate::games::dealer::lab::odds::{LONGEST_RUN, Luck};
use crate::games::dealer::questions::WasThatLuck;
use crate::games::dealer::table::preset::{Layout, Preset};
use crate::games::dealer::table::round::Round;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;

const DEALS: [usize; 5] = [5, 10, 30, 50, 100];
/// In the order of [`Luck::ALL`].
const LUCKY_HANDS: [Text; Luck::ALL.len()] = [
    Text::new("All jokers", "所有的王"),
    Text::new("Four of a kind", "四张同点"),
    Text::new("All aces", "所有的 A"),
];

#[component]
pub fn LuckOdds() -> impl IntoView {
    // Two or three cards can hold none of the lucky hands.
    let can_be_lucky =
        |preset: &Preset| *preset != Preset::Custom && Luck::ALL.iter().any(|luck| luck.is_possible(*preset));
    let presets = StoredValue::new(Vec::from_iter(Preset::ALL.into_iter().filter(can_be_lucky)));
    let at_table = saves::device().peek::<Round>(Round::KEY).map(|round| round.setup().preset());
    let game =
        RwSignal::new(presets.read_value().iter().position(|&preset| Some(preset) == at_table).unwrap_or(0));
    let (wanted, run, evening) = (RwSignal::new(0), RwSignal::new(2), RwSignal::new(2));
    let preset = move || presets.read_value()[game.get()];
    let is_possible = move |place: usize| Luck::ALL[place].is_possible(preset());
    let hand =
        memo(move || [wanted.get()].into_iter().chain(0..Luck::ALL.len()).find(|&place| is_possible(place)));
    let question = move || {
        Some(WasThatLuck {
            preset: preset(),
            luck: Luck::ALL[hand.get()?],
            run: run.get() + 1,
            deals: DEALS[evening.get()],
        })
    };
    let odds = answer_to(question);
    let answer = move || match odds.work.failure() {
        Some(message) => view! { <MessageLine message /> }.into_any(),
        None => question().map(|question| view! { <OddsTable question odds=odds.get() /> }).into_any(),
    };
    view! {
        <Choices
            label=Text::new("The lucky hand has", "一手牌里有")
            options=LUCKY_HANDS
            chosen=hand
            is_possible=Callback::new(is_possible)
            on_choose=move |place| wanted.set(place)
        />
        <div class="panel odds">{answer}</div>
        <Picker
            label=Text::new("Deals running", "连续几局")
            options=Vec::from_iter((1..=LONGEST_RUN).map(Text::plain))
            chosen=run
        />
        <Picker
            label=Text::new("Deals in an evening", "一晚上打几局")
            options=DEALS.map(Text::plain)
            chosen=evening
        />
        <Picker
            label=Text::new("Game", "打什么")
            options=Vec::from_iter(presets.read_value().iter().map(|preset| preset.name()))
            chosen=game
        />
    }
}

#[component]
fn OddsTable(question: WasThatLuck, odds: Option<[[Text; 2]; 2]>) -> impl IntoView {
    const UNKNOWN: Text = Text::new("…", "…");
    let WasThatLuck { preset, run, deals, .. } = question;
    let Layout { seats, each, .. } = preset.layout();
    let headings = [
        Text::new("Who", "谁"),
        text!("In the next {run}", "就在接下来 {run} 局"),
        text!("Within {deals} deals", "{deals} 局之内"),
    ];
    let [named, any] = odds.unwrap_or([[UNKNOWN, UNKNOWN], [UNKNOWN, UNKNOWN]]);
    let rows = vec![
        (Text::new("A named seat", "指定的某人"), named.into()),
        (Text::new("Anybody", "任何一人"), any.into()),
    ];
    let text = text!(
        "{game}, {run} running: exact odds for {seats} × {each} cards as dealt, without the kitty. What is rare for one seat at one moment is often common for somebody in an evening.",
        "{game}，连续 {run} 局：按 {seats} 人各 {each} 张精确计算，不含底牌。对某个人、某几局来说很罕见的事，放到一晚上、一桌人里往往并不稀奇。",
        game = preset.name()
    );
    view! {
        <FigureTable headings rows />
        <Note text />
    }
}
