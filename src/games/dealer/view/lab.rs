//! The shuffle lab: watch one shuffle, try a million, and ask whether a hand was luck.

use super::swaps;
use crate::games::dealer::lab::CARDS;
use crate::games::dealer::lab::odds::{LONGEST_RUN, Luck};
use crate::games::dealer::lab::shuffles::{MOST_RIFFLES, Shuffle};
use crate::games::dealer::lab::tally::SHADES;
use crate::games::dealer::preset::Preset;
use crate::games::dealer::questions::{Report, RiffleDistances, Trial, WasThatLuck};
use crate::games::dealer::round::Round;
use crate::games::dealer::setup::Setup;
use crate::language::grouped;
use crate::random;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "deal/lab";

/// A row of options, and the place of the chosen one.
fn pick(label: Text, names: Vec<Text>, first: usize) -> (AnyView, RwSignal<usize>) {
    let chosen = RwSignal::new(first);
    (picker(label, names, chosen), chosen)
}

pub fn view(_: &Link) -> Result<AnyView, Text> {
    let names = vec![
        Text::new("One shuffle", "看一次洗牌"),
        Text::new("Many", "洗很多次"),
        Text::new("Was that luck?", "是运气吗"),
    ];
    let (parts, chosen) = pick(Text::new("Experiment", "实验"), names, 0);
    let part = renewed(move || untrack([one_shuffle, many_shuffles, luck][chosen.get()]));
    Ok(group("column shuffle-lab", vec![parts, part]))
}

fn one_shuffle() -> AnyView {
    let again = RwSignal::new(());
    let shuffle = renewed(move || {
        again.track();
        untrack(|| {
            swaps::view(
                Setup::usual(Preset::Simple).deck(),
                random::swaps(&mut random::system(), CARDS).collect(),
            )
        })
    });
    let why = Text::new(
        "There are 52 × 51 × … × 2 equally likely runs of draws, and each gives another order. So every order has the same chance.",
        "抽法共有 52 × 51 × … × 2 种，机会均等，而且每种得到的顺序都不同。所以每种顺序出现的机会一样。",
    );
    (
        shuffle,
        paragraph("note", why),
        Action::new("shuffle", Text::new("Another shuffle", "再洗一次"), move || again.set(()))
            .view("button"),
    )
        .into_any()
}

fn many_shuffles() -> AnyView {
    const RUNS: [usize; 3] = [10_000, 100_000, 1_000_000];
    let riffles = RwSignal::new(7);
    let all = move || {
        [
            Shuffle::FisherYates,
            Shuffle::SwapWithAny,
            Shuffle::FewSwaps,
            Shuffle::RandomSort,
            Shuffle::Riffles(riffles.get()),
        ]
    };
    let (methods, method) = pick(Text::new("Shuffle", "洗法"), all().map(Shuffle::name).into(), 0);
    let (sizes, size) =
        pick(Text::new("Runs", "次数"), RUNS.map(|runs| Text::plain(grouped(runs))).into(), 1);
    let shuffle = memo(move || all()[method.get()]);
    let report = answer_to(move || Some(Trial { shuffle: shuffle.get(), runs: RUNS[size.get()] }));
    let verdict = derived(move || {
        let (work, report, all) = (report.work, report.read(), grouped(RUNS[size.get()]));
        Some(match report.as_ref() {
            Some(Report { runs, is_biased, verdict, .. }) if *runs == RUNS[size.get()] => {
                if *is_biased {
                    Message::problem(verdict.clone())
                } else {
                    Message::good(verdict.clone())
                }
            }
            _ => work.waiting(text!(
                "Shuffling… {done} of {all}",
                "正在洗牌… {done} / {all}",
                done = Text::plain(grouped(report.as_ref().map_or(0, |report| report.runs)))
            )),
        })
    });
    let map =
        derived(move || report.read().as_ref().map_or(String::new(), |report| heat_map(&report.shades)));
    let map = view! { <svg class="heat-map" viewBox="0 0 52 52" role="img" aria-label=t(Text::new("Heat map of cards by place", "牌与位置的热力图")) inner_html=map></svg> };
    let is_riffles = memo(move || matches!(shuffle.get(), Shuffle::Riffles(_)));
    let count = move || {
        stepper(
            Text::new("Riffles", "交错洗几次"),
            1..=MOST_RIFFLES,
            riffles.into(),
            Callback::new(move |count| riffles.set(count)),
        )
    };
    vec![
        methods,
        live(move || paragraph("note", shuffle.get().rule())),
        live(move || is_riffles.get().then(count).into_any()),
        sizes,
        status(verdict),
        map.into_any(),
        live(move || {
            report
                .get()
                .map(|report| (paragraph("caption", report.legend), paragraph("note", report.details)))
                .into_any()
        }),
        renewed(move || is_riffles.get().then(advice).into_any()),
    ]
    .into_any()
}

/// A path for each shade, made of numbers only. Too often is a square and too seldom a dot, so that colour is not the only sign.
fn heat_map(shades: &[i8]) -> String {
    let path = |shade: i8| {
        let cells = (0..shades.len()).filter(|&cell| shades[cell] == shade);
        let dots: String = cells.map(|cell| format!("M{}.5 {}.5h0", cell % CARDS, cell / CARDS)).collect();
        let (class, percent) =
            (if shade > 0 { "often" } else { "seldom" }, 100 * i32::from(shade.abs()) / i32::from(SHADES));
        format!(r#"<path class="{class}" opacity="{percent}%" d="{dots}"/>"#)
    };
    (-SHADES..=SHADES).filter(|&shade| shade != 0).map(path).collect()
}

fn advice() -> AnyView {
    let distances = answer_to(|| Some(RiffleDistances));
    let advice = Text::new(
        "Shuffling real cards? Riffle at least seven times. This is the exact distance from a perfect shuffle, after Bayer and Diaconis: 1 is as far as can be, 0 is perfect.",
        "洗真牌时，至少交错洗七次。下表是 Bayer–Diaconis 公式算出的与完全随机的距离：1 最远，0 是完全随机。",
    );
    let rows = move || {
        (1..)
            .zip(distances.get().unwrap_or_default())
            .map(|(count, distance): (usize, _)| (Text::plain(count), vec![Text::plain(distance)]))
            .collect()
    };
    group(
        "panel",
        vec![
            paragraph("note", advice),
            live(move || table(&[Text::new("Riffles", "交错洗几次"), Text::new("Distance", "距离")], rows())),
            distances.work.failure_view(),
        ],
    )
}

fn luck() -> AnyView {
    const DEALS: [usize; 5] = [5, 10, 30, 50, 100];
    let presets = &Preset::ALL[..Preset::Custom as usize];
    let at_table = saves::device()
        .peek::<Round>(Round::KEY)
        .and_then(|round| presets.iter().position(|&preset| preset == round.setup().preset()));
    let (games, game) = pick(
        Text::new("Game", "玩法"),
        presets.iter().map(|preset| preset.name()).collect(),
        at_table.unwrap_or(0),
    );
    let names = vec![
        Text::new("All jokers", "所有的王"),
        Text::new("Four of a kind", "四张同点"),
        Text::new("All aces", "所有的 A"),
    ];
    let (hands, hand) = pick(Text::new("The lucky hand has", "一手牌里有"), names, 0);
    let (runs, run) =
        pick(Text::new("Deals running", "连续几局"), (1..=LONGEST_RUN).map(Text::plain).collect(), 2);
    let (evenings, evening) =
        pick(Text::new("Deals in an evening", "一晚上打几局"), DEALS.map(Text::plain).into(), 2);
    let is_possible = move || Luck::ALL[hand.get()].is_possible(presets[game.get()]);
    let odds = answer_to(move || {
        is_possible().then(|| WasThatLuck {
            preset: presets[game.get()],
            luck: Luck::ALL[hand.get()],
            run: run.get() + 1,
            deals: DEALS[evening.get()],
        })
    });
    let answer = live(move || {
        if !is_possible() {
            return Message::info(Text::new(
                "No hand of this game can be dealt that.",
                "这种玩法发不出这样的牌。",
            ))
            .view();
        }
        if let Some(failure) = odds.work.failure() {
            return failure.view();
        }
        let (run, deals, layout) = (run.get() + 1, DEALS[evening.get()], presets[game.get()].layout());
        let (seats, each) = (layout.seats, layout.each);
        let headings = [
            Text::new("Who", "谁"),
            text!("In the next {run}", "就在接下来 {run} 局"),
            text!("Within {deals} deals", "{deals} 局之内"),
        ];
        let [named, any] = odds.get().unwrap_or_else(|| [(); 2].map(|()| [(); 2].map(|()| Text::plain("…"))));
        let rows = vec![
            (Text::new("A named seat", "指定的某人"), named.into()),
            (Text::new("Anybody", "任何一人"), any.into()),
        ];
        let note = text!(
            "{game}, {run} running: exact odds for {seats} × {each} cards as dealt, without the kitty. What is rare for one seat at one moment is often common for somebody in an evening.",
            "{game}，连续 {run} 局：按 {seats} 人各 {each} 张精确计算，不含底牌。对某个人、某几局来说很罕见的事，放到一晚上、一桌人里往往并不稀奇。",
            game = presets[game.get()].name()
        );
        (table(&headings, rows), paragraph("note", note)).into_any()
    });
    vec![hands, group("panel odds", vec![answer]), runs, evenings, games].into_any()
}
