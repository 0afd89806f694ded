//! The solver page: any numbers, typed or tapped.

use super::Outcome;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::notation;
use crate::games::twenty_four::hand::view::numbers::SolutionList;
use crate::games::twenty_four::hand::{
    CARDS, FEWEST_CARDS, HIGHEST_CARD, Hand, MOST_CARDS, MOST_CARDS_LISTED, MOST_CARDS_PLAYED, USUAL_TARGET,
};
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::questions::{Answers, Solve, Ways};
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::TARGET;
use crate::language::joined;
use crate::puzzle::Puzzle;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::solution_guard::{SolutionGuard, SolutionWarning};

pub const PATH: &str = "24/solve";

/// A link's fault is shown under the field, like that of typed numbers.
pub fn route(link: &Link) -> Result<AnyView, Text> {
    let cards = link.get("cards").map(|cards| cards.replace(',', " "));
    let target = link.get("target").map_or(USUAL_TARGET.to_string(), str::to_owned);
    Ok(view! { <SolverPage cards target /> }.into_any())
}

/// For a page that shows answers to these hands.
pub fn guard_for(hands: Vec<Hand>) -> SolutionGuard {
    let sorted = Vec::from_iter(hands.iter().map(Hand::sorted));
    SolutionGuard::new::<Position>(move |game| sorted.contains(&game.start().hand().sorted()))
        .noting(move || Notebook::note_answers_shown(&crate::ui::saves::device(), &hands))
}

#[component]
fn SolverPage(cards: Option<String>, target: String) -> impl IntoView {
    let router = use_router();
    let submitted = RwSignal::new(cards.as_ref().map(|cards| notation::read(cards, Some(&target))));
    let (typed, target) = (RwSignal::new(cards.unwrap_or_default()), RwSignal::new(target));
    // The text that the answer on show is for.
    let asked = StoredValue::new(typed.get_untracked());
    let count_of = |hand: &Result<Hand, _>| Some(hand.as_ref().ok()?.cards().len());
    let count = RwSignal::new(submitted.read_untracked().as_ref().and_then(count_of).unwrap_or(CARDS));
    let show_in_address = move |link: Link| {
        router.rewrite(&link);
        router.point_tab(link);
    };
    let submit = move || {
        let hand = notation::read(&typed.read_untracked(), Some(&target.read_untracked()));
        if let Ok(hand) = &hand {
            // A target that came with the cards moves to its own field, where it can be changed.
            if notation::has_target(&typed.read_untracked()) {
                typed.set(joined(hand.cards(), " "));
                target.set(hand.target().to_string());
            }
            count.set(hand.cards().len());
        }
        show_in_address(hand.as_ref().map_or(Link::to(PATH), |hand| hand.link(PATH)));
        asked.set_value(typed.get_untracked());
        submitted.set(Some(hand));
    };
    on_change(target, move || {
        if submitted.read().is_some() {
            submit();
        }
    });
    let drop_answer = move || {
        submitted.set(None);
        show_in_address(Link::to(PATH));
    };
    on_change(typed, move || {
        if submitted.read().is_some() && *typed.read() != *asked.read_value() {
            drop_answer();
        }
    });
    let retype = move |numbers: Vec<String>| {
        typed.set(numbers.join(" "));
        if numbers.len() == count.get_untracked() { submit() } else { drop_answer() }
    };
    let numbers = move || notation::words(&typed.read());
    let change_count = move |changed| {
        count.set(changed);
        retype(numbers().into_iter().take(changed).collect());
    };
    let chosen = saves::device().load::<Options>(Options::KEY).unwrap_or_default().hands.variant.limits;
    let limits = RwSignal::new(Limits { may_be_impossible: false, ..chosen });
    let answer = move || submitted.get()?.ok().map(|hand| view! { <GuardedAnswer hand limits /> });
    view! {
        <div class="column solver-24">
            <div>
                <Entry
                    label=Text::new("Two to eight numbers", "2 到 8 个数")
                    example="4 1 8 7"
                    submit_label=Text::new("Solve", "求解")
                    typed
                    fault=move || submitted.get()?.err().map(Text::from)
                    on_submit=submit
                />
                <CardKeys numbers count on_change=retype />
                <Stepper
                    label=Text::new("Cards in a hand", "每手张数")
                    range=FEWEST_CARDS..=MOST_CARDS
                    value=count
                    on_change=change_count
                />
                <div class="pair">
                    <Field label=TARGET typed=target is_numeric=true />
                    <Button label=Text::new("Clear", "清空") on_press=move || retype(Vec::new()) />
                </div>
            </div>
            <div class="answer panel">{remounted(answer)}</div>
        </div>
    }
}

#[component]
fn CardKeys(
    #[prop(into)] numbers: Signal<Vec<String>>,
    /// A tap after so many begins the next hand.
    count: RwSignal<usize>,
    #[prop(into)] on_change: Callback<Vec<String>>,
) -> impl IntoView {
    let add = move |card: u16| {
        let mut numbers = numbers.get_untracked();
        if numbers.len() >= count.get_untracked() {
            numbers.clear();
        }
        numbers.push(card.to_string());
        on_change.run(numbers);
    };
    let remove_last = move || {
        let mut numbers = numbers.get_untracked();
        numbers.pop();
        on_change.run(numbers);
    };
    let key = move |card| view! { <Button kind=ButtonKind::Key label=Text::plain(card) repeats=true on_press=move || add(card) /> };
    view! {
        <div class="card-keys">
            {(1..=HIGHEST_CARD).map(key).collect_view()}
            <IconButton
                icon=Icon::Erase
                label=Text::new("Remove the last card", "删除最后一张")
                repeats=true
                on_press=remove_last
            />
        </div>
    }
}

#[component]
fn GuardedAnswer(hand: Hand, limits: RwSignal<Limits>) -> impl IntoView {
    const LIFTED: Text = Text::new(
        "With this many numbers, every kind of step is allowed.",
        "数字这么多时，不再限制运算和中间结果。",
    );
    let guard = guard_for(vec![hand.clone()]);
    let can_be_listed = hand.cards().len() <= MOST_CARDS_LISTED;
    let hand = StoredValue::new(hand);
    let lift = Callback::new(move |()| limits.set(Limits::NONE));
    remounted(move || match limits.get() {
        _ if guard.is_hiding() => view! { <SolutionWarning guard /> }.into_any(),
        Limits::NONE => view! { <FreeAnswer hand guard /> }.into_any(),
        limits if can_be_listed => view! { <LimitedAnswer hand limits guard on_lift=lift /> }.into_any(),
        _ => view! {
            <Note text=LIFTED />
            <FreeAnswer hand guard />
        }
        .into_any(),
    })
}

#[component]
fn PlayLink(hand: Hand, limits: Limits) -> impl IntoView {
    (hand.cards().len() <= MOST_CARDS_PLAYED).then(|| {
        let to = Position::new(hand, limits).play_link();
        view! { <LinkButton kind=ButtonKind::Primary label=Text::new("Play this hand", "玩这手牌") to /> }
    })
}

/// Within the limits of the player's options, until those are lifted.
#[component]
fn LimitedAnswer(
    hand: StoredValue<Hand>,
    limits: Limits,
    guard: SolutionGuard,
    on_lift: Callback<()>,
) -> impl IntoView {
    let ways = answer_to(move || Some(Ways(hand.get_value(), limits, None)));
    guard.count_when(move || ways.read().is_some());
    let has_none = memo(move || ways.read().as_ref().is_some_and(Vec::is_empty));
    let without_limits =
        answer_to(move || has_none.get().then(|| Answers(vec![hand.get_value()], Limits::NONE)));
    let what_would_do = move || {
        let simplest = without_limits.get()?.pop()??;
        Some(if simplest.steps().iter().any(|step| !step.result.is_whole()) {
            Text::new("With fractions, they can.", "用上分数就能算出。")
        } else {
            Text::new("With × and ÷, they can.", "用上乘除就能算出。")
        })
    };
    let verdict = move || {
        let Some(count) = ways.read().as_ref().map(Vec::len) else {
            return ways.work.waiting(words::SEARCHING);
        };
        let lift = Text::new("Solve without these rules", "放开规则再算");
        let sentences =
            [Some(text::limits(limits)), Some(text::count(&hand.read_value(), count)), what_would_do()];
        let said = sentences.into_iter().flatten().reduce(|all, next| all.and(&next)).unwrap_or_default();
        Message::info(said).offering(lift, move || on_lift.run(()))
    };
    let found = move || {
        let solutions = ways.get().filter(|solutions| !solutions.is_empty())?;
        Some(view! {
            <SolutionList solutions />
            <PlayLink hand=hand.get_value() limits />
        })
    };
    view! {
        <Status message=move || Some(verdict()) />
        {found}
    }
}

#[component]
fn FreeAnswer(hand: StoredValue<Hand>, guard: SolutionGuard) -> impl IntoView {
    let outcome = answer_to(move || Some(Solve(hand.get_value())));
    guard.count_when(move || outcome.read().is_some());
    let found = move || {
        Some(match outcome.get()? {
            Outcome::Nearest(one) | Outcome::Searching(one) => {
                view! { <SolutionList solutions=vec![one] /> }.into_any()
            }
            solved => view! {
                <SolutionList solutions=solved.solutions().to_vec() />
                <PlayLink hand=hand.get_value() limits=Limits::NONE />
            }
            .into_any(),
        })
    };
    view! {
        <Status message=move || verdict(&hand.read_value(), outcome) />
        {remounted(found)}
    }
}

fn verdict(hand: &Hand, outcome: Answer<Outcome>) -> Option<Message> {
    let stoppable = |text| Message::info(text).offering(words::STOP, move || outcome.work.stop());
    Some(match &*outcome.read() {
        Some(Outcome::All(all)) => Message::good(text::count(hand, all.len())),
        Some(Outcome::First(_)) => Message::good(
            text::verdict(hand, true).and(&Text::new("Here is one way.", "下面是其中一种解法。")),
        ),
        Some(Outcome::Nearest(_)) => {
            Message::problem(text::count(hand, 0).and(&Text::new("This comes nearest:", "最接近的是：")))
        }
        _ if outcome.work.has_failed() => return outcome.work.failure(),
        _ if outcome.work.is_stopped() => {
            Message::info(Text::new("Stopped. There may still be a solution.", "已停止，可能仍然有解。"))
        }
        None => stoppable(words::SEARCHING),
        Some(Outcome::Searching(_)) => {
            stoppable(Text::new("Searching… The nearest so far:", "正在搜索…目前最接近的是："))
        }
    })
}
