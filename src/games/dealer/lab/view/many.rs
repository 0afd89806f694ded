//! Many shuffles of one kind, and whether they favour any card in any place.

use crate::games::dealer::lab::CARDS;
use crate::games::dealer::lab::shuffles::{MOST_RIFFLES, Shuffle};
use crate::games::dealer::lab::tally::{Bias, SHADES};
use crate::games::dealer::questions::{Report, RiffleDistances, Trial};
use crate::language::grouped;
use crate::ui::answers::{Answer, FailureMessage, answer_to};
use crate::ui::prelude::*;

const RUNS: [usize; 3] = [10_000, 100_000, 1_000_000];
const RIFFLES: Text = Text::new("Riffles", "交错洗几次");
const ADVICE: Text = Text::new(
    "Shuffling real cards? Riffle at least seven times. This is the exact distance from a perfect shuffle, after Bayer and Diaconis: 1 is as far as can be, 0 is perfect.",
    "洗真牌时，至少交错洗七次。下表是 Bayer–Diaconis 公式算出的与完全随机的距离：1 最远，0 是完全随机。",
);

fn shuffles(riffles: usize) -> [Shuffle; 5] {
    [
        Shuffle::FisherYates,
        Shuffle::SwapWithAny,
        Shuffle::FewSwaps,
        Shuffle::RandomSort,
        Shuffle::Riffles(riffles),
    ]
}

#[component]
pub fn ManyShuffles() -> impl IntoView {
    let (method, size, riffles) = (RwSignal::new(0), RwSignal::new(1), RwSignal::new(7));
    let shuffle = memo(move || shuffles(riffles.get())[method.get()]);
    let is_riffles = move || matches!(shuffle.get(), Shuffle::Riffles(_));
    let report = answer_to(move || Some(Trial { shuffle: shuffle.get(), runs: RUNS[size.get()] }));
    let shades = move || report.read().as_ref().map(|report| report.shades.clone()).unwrap_or_default();
    let details = move || {
        report.get().map(|report| {
            view! {
                <Caption text=report.legend />
                <Note text=report.details />
            }
        })
    };
    view! {
        <Picker
            label=Text::new("Shuffle", "洗法")
            options=shuffles(riffles.get()).map(Shuffle::name)
            chosen=method
        />
        <Note text=move || shuffle.get().rule() />
        <Show when=is_riffles>
            <Stepper
                label=RIFFLES
                range=1..=MOST_RIFFLES
                value=riffles
                on_change=move |count| riffles.set(count)
            />
        </Show>
        <Picker
            label=Text::new("Runs", "次数")
            options=RUNS.map(|runs| Text::plain(grouped(runs)))
            chosen=size
        />
        <Status message=move || Some(verdict(report, RUNS[size.get()])) />
        <HeatMap shades />
        {details}
        <Show when=is_riffles>
            <RiffleAdvice />
        </Show>
    }
}

fn verdict(answer: Answer<Report>, runs: usize) -> Message {
    match answer.read().as_ref() {
        Some(report) if report.runs == runs => match report.bias {
            Bias::Certain => Message::problem(report.verdict.clone()),
            Bias::Suspected => Message::info(report.verdict.clone()),
            Bias::NotFound => Message::good(report.verdict.clone()),
        },
        so_far => {
            let (done, all) = (grouped(so_far.map_or(0, |report| report.runs)), grouped(runs));
            answer.work.waiting(text!("Shuffling… {done} of {all}", "正在洗牌… {done} / {all}"))
        }
    }
}

/// A path for each shade. Too often is a square and too seldom a dot, so that colour is not the only sign.
#[component]
fn HeatMap(#[prop(into)] shades: Signal<Vec<i8>>) -> impl IntoView {
    let path = move |shade: i8| {
        let dots = move || {
            let cells = shades.get().into_iter().enumerate().filter(|&(_, other)| other == shade);
            String::from_iter(cells.map(|(cell, _)| format!("M{}.5 {}.5h0", cell % CARDS, cell / CARDS)))
        };
        let class = if shade > 0 { "often" } else { "seldom" };
        let percent = 100 * i32::from(shade.abs()) / i32::from(SHADES);
        view! { <path class=class opacity=format!("{percent}%") d=dots /> }
    };
    view! {
        <svg
            class="heat-map"
            viewBox="0 0 52 52"
            role="img"
            aria-label=t(Text::new("Heat map of cards by place", "牌与位置的热力图"))
        >
            {(-SHADES..=SHADES).filter(|&shade| shade != 0).map(path).collect_view()}
        </svg>
    }
}

#[component]
fn RiffleAdvice() -> impl IntoView {
    let distances = answer_to(|| Some(RiffleDistances));
    let table = move || {
        let row = |(count, distance): (usize, _)| (Text::plain(count), vec![Text::plain(distance)]);
        let rows = (1..).zip(distances.get().unwrap_or_default()).map(row).collect();
        view! { <FigureTable headings=[RIFFLES, Text::new("Distance", "距离")] rows /> }
    };
    view! {
        <div class="panel">
            <Note text=ADVICE />
            {table}
            <FailureMessage work=distances.work />
        </div>
    }
}
