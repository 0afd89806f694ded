//! The odds of a run of lucky hands.

use crate::games::dealer::lab::odds::{LONGEST_RUN, Luck};
use crate::games::dealer::preset::{Layout, Preset};
use crate::games::dealer::questions::WasThatLuck;
use crate::games::dealer::round::Round;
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
const IMPOSSIBLE: Text = Text::new("No hand of this game can be dealt that.", "这种玩法发不出这样的牌。");

#[component]
pub fn LuckOdds() -> impl IntoView {
    let presets = &Preset::ALL[..Preset::Custom as usize];
    let at_table = saves::device().peek::<Round>(Round::KEY).map(|round| round.setup().preset());
    let game = RwSignal::new(presets.iter().position(|&preset| Some(preset) == at_table).unwrap_or(0));
    let (hand, run, evening) = (RwSignal::new(0), RwSignal::new(2), RwSignal::new(2));
    let question = move || {
        let (preset, luck) = (presets[game.get()], Luck::ALL[hand.get()]);
        luck.is_possible(preset).then(|| WasThatLuck {
            preset,
            luck,
            run: run.get() + 1,
            deals: DEALS[evening.get()],
        })
    };
    let odds = answer_to(question);
    let answer = move || match (question(), odds.work.failure()) {
        (None, _) => view! { <MessageLine message=Message::info(IMPOSSIBLE) /> }.into_any(),
        (_, Some(message)) => view! { <MessageLine message /> }.into_any(),
        (Some(question), None) => view! { <OddsTable question odds=odds.get() /> }.into_any(),
    };
    view! {
        <Picker label=Text::new("The lucky hand has", "一手牌里有") options=LUCKY_HANDS chosen=hand />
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
            label=Text::new("Game", "玩法")
            options=Vec::from_iter(presets.iter().map(|preset| preset.name()))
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
