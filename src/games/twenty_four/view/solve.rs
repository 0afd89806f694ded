//! The solver page: any numbers, typed or tapped.

use super::menu::SEARCHING;
use super::numbers;
use crate::games::twenty_four::hand::{
    self, CARDS, HIGHEST_CARD, Hand, MOST_CARDS, MOST_CARDS_LISTED, MOST_CARDS_PLAYED, USUAL_TARGET,
};
use crate::games::twenty_four::limits::Limits;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::questions::{Solve, Ways};
use crate::games::twenty_four::rules::Position;
use crate::games::twenty_four::solver::Outcome;
use crate::games::twenty_four::text;
use crate::puzzle::Puzzle;
use crate::ui::answers::answer_to;
use crate::ui::look::Curtain;
use crate::ui::prelude::*;
use crate::ui::{router, saves};

pub const PATH: &str = "24/solve";

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let typed = RwSignal::new(link.get("cards").unwrap_or_default().replace(',', " "));
    let target = RwSignal::new(link.get("target").map_or(USUAL_TARGET.to_string(), str::to_owned));
    let read = move || Hand::parse(&typed.read_untracked(), Some(&target.read_untracked()));
    let submitted = RwSignal::new(link.get("cards").map(|_| read()));
    let submit = Callback::new(move |()| {
        let hand = read().inspect(|hand| {
            router::rewrite(&hand.link(PATH));
            router::point_tab(hand.link(PATH));
        });
        submitted.set(Some(hand));
    });
    on_change(target, move || submitted.get().into_iter().for_each(|_| submit.run(())));
    let entry = Entry {
        label: Text::new("Two to eight numbers", "2 到 8 个数"),
        example: "4 1 8 7",
        submit_label: Text::new("Solve", "求解"),
        typed,
        fault: derived(move || submitted.get()?.err().map(Text::from)),
        submit,
    };

    let edit = move |edit: &dyn Fn(&mut Vec<String>)| {
        let mut words = hand::words(&typed.read());
        edit(&mut words);
        typed.set(words.join(" "));
        if words.len() >= CARDS { submit.run(()) } else { submitted.set(None) }
    };
    let tap =
        move |card: u16| edit(&|words| words.extend((words.len() < MOST_CARDS).then(|| card.to_string())));
    let keys = (1..=HIGHEST_CARD)
        .map(|card| Action::new("", Text::plain(card), move || tap(card)).repeating().view("card-key"));
    let erase = Action::new("erase", Text::new("Remove the last card", "删除最后一张"), move || {
        edit(&|words| _ = words.pop())
    });
    let erase = erase.repeating().view("icon-button");
    let clear = Action::new("", Text::new("Clear", "清空"), move || edit(&Vec::clear)).view("button");

    let chosen = saves::device().load::<Options>(Options::KEY).unwrap_or_default().hands.variant.limits;
    let limits = RwSignal::new(Limits { may_be_impossible: false, ..chosen });
    let result = renewed(move || {
        let Some(Ok(hand)) = submitted.get() else { return ().into_any() };
        let asked = (hand.sorted_cards(), hand.target());
        let curtain = Curtain::over::<Position>(move |game| {
            (game.start().hand().sorted_cards(), game.start().hand().target()) == asked
        });
        curtain.view(move || answer(hand.clone(), limits, curtain))
    });
    let parts = vec![
        entry.view(),
        group("card-keys", keys.chain([erase]).collect()),
        group("pair", vec![field(Text::new("Target", "目标"), "numeric", target), clear]),
        group("answer panel", vec![result]),
    ];
    Ok(group("column", parts))
}

fn answer(hand: Hand, limits: RwSignal<Limits>, curtain: Curtain) -> AnyView {
    renewed(move || match limits.get() {
        Limits::NONE => untrack(|| unlimited(hand.clone(), curtain)),
        within if hand.cards().len() <= MOST_CARDS_LISTED => {
            untrack(|| limited(hand.clone(), within, limits, curtain))
        }
        _ => {
            let lifted = Text::new(
                "With this many numbers, every kind of step is allowed.",
                "数字这么多时，不再限制运算和中间结果。",
            );
            (paragraph("note", lifted), untrack(|| unlimited(hand.clone(), curtain))).into_any()
        }
    })
}

fn play_button(hand: &Hand, limits: Limits) -> AnyView {
    let link = || {
        link_button(Text::new("Play this hand", "玩这手牌"), &Position::new(hand.clone(), limits).play_link())
    };
    (hand.cards().len() <= MOST_CARDS_PLAYED).then(link).into_any()
}

/// Within the limits of the player's options, until those are lifted.
fn limited(hand: Hand, within: Limits, limits: RwSignal<Limits>, curtain: Curtain) -> AnyView {
    let hand = StoredValue::new(hand);
    let ways = answer_to(move || Some(Ways(hand.get_value(), within, None)));
    curtain.count_when(move || ways.read().is_some());
    live(move || {
        let (Some(ways), hand) = (ways.get(), hand.get_value()) else {
            return status(Some(ways.work.waiting(SEARCHING)).into());
        };
        let count = Message::info(text::limits(within).and(&text::count(&hand, ways.len())));
        let label = if ways.is_empty() {
            Text::new("Allow all, or find the nearest", "放开规则再算，或找最接近的")
        } else {
            Text::new("Allow all", "放开规则再算")
        };
        let count = count.offering(label, move || limits.set(Limits::NONE));
        let play = (!ways.is_empty()).then(|| play_button(&hand, within));
        (status(Some(count).into()), numbers::solutions(ways), play).into_any()
    })
}

fn unlimited(hand: Hand, curtain: Curtain) -> AnyView {
    let hand = StoredValue::new(hand);
    let outcome = answer_to(move || Some(Solve(hand.get_value())));
    curtain.count_when(move || outcome.read().is_some());
    let stop = move || outcome.work.stop();
    let verdict = derived(move || {
        let hand = hand.read_value();
        Some(match &*outcome.read() {
            Some(Outcome::All(all)) => Message::good(text::count(&hand, all.len())),
            Some(Outcome::First(_)) => Message::good(
                text::verdict(&hand, true).and(&Text::new("Here is one way.", "下面是其中一种解法。")),
            ),
            Some(Outcome::Nearest(_)) => {
                Message::problem(text::count(&hand, 0).and(&Text::new("This comes nearest:", "最接近的是：")))
            }
            _ if outcome.work.has_failed() => return outcome.work.failure(),
            _ if outcome.work.is_stopped() => {
                Message::info(Text::new("Stopped. There may still be a solution.", "已停止，可能仍然有解。"))
            }
            None => Message::info(SEARCHING).offering(Text::new("Stop", "停止"), stop),
            Some(Outcome::Searching(_)) => {
                Message::info(Text::new("Searching… The nearest so far:", "正在搜索…目前最接近的是："))
                    .offering(Text::new("Stop", "停止"), stop)
            }
        })
    });
    let shown = renewed(move || match outcome.get() {
        Some(Outcome::Nearest(one) | Outcome::Searching(one)) => numbers::solutions(vec![one]),
        Some(solved) => {
            (numbers::solutions(solved.solutions().to_vec()), play_button(&hand.read_value(), Limits::NONE))
                .into_any()
        }
        None => ().into_any(),
    });
    (status(verdict), shown).into_any()
}
