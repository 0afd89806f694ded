//! The solver page: any four cards, typed or tapped.

use super::super::hand::{CARDS, HIGHEST_CARD, Hand};
use super::super::questions::Solve;
use super::super::text;
use super::numbers;
use crate::browser::location;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::router;

pub const PATH: &str = "24/solve";

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let target = link.get("target").map(Hand::parse_target).transpose()?.map(|target| target.to_string());
    let typed = RwSignal::new(link.get("cards").unwrap_or_default().replace(',', " "));
    let read = move || Hand::parse(&typed.read_untracked(), target.as_deref());
    let submitted = RwSignal::new(link.get("cards").map(|_| read()));
    let submit = Callback::new(move |()| {
        let hand = read();
        if let Ok(hand) = &hand {
            location::rewrite(&hand.link(PATH));
            router::point_tab(hand.link(PATH));
        }
        submitted.set(Some(hand));
    });
    let entry = Entry {
        label: Text::new("Four cards", "四张牌"),
        example: "4 1 8 7",
        submit_label: Text::new("Solve", "求解"),
        typed,
        fault: Signal::derive(move || submitted.get()?.err().map(Text::from)),
        submit,
    };

    let hand = move || submitted.get()?.ok();
    let answer = answer_to(move || hand().map(Solve));
    let result = live(move || {
        let (Some(solution), Some(hand)) = (answer.get(), untrack(hand)) else { return ().into_any() };
        let verdict = text::verdict(&hand, solution.is_some());
        let Some(solution) = solution else { return Message::problem(verdict).view() };
        let play = link_button(Text::new("Play this hand", "玩这手牌"), &hand.link("24"));
        (Message::good(verdict).view(), numbers::solution(&solution), play).into_any()
    });

    let count_typed = move || typed.read_untracked().split_whitespace().count();
    let clear = move || {
        typed.set(String::new());
        submitted.set(None);
    };
    let remove_last = move || {
        typed.update(|typed| typed.truncate(typed.trim_end().rfind(' ').unwrap_or(0)));
        submitted.set(None);
    };
    let tap = move |card: u16| {
        // A fifth card begins the next hand.
        if count_typed() >= CARDS {
            clear();
        }
        typed.update(|typed| *typed = format!("{} {card}", typed.trim()).trim().to_owned());
        if count_typed() == CARDS {
            submit.run(());
        }
    };
    let keys =
        (1..=HIGHEST_CARD).map(|card| Action::new("", Text::plain(card), move || tap(card)).view("card-key"));
    Ok(view! {
        <section class="column">
            {entry.view()}
            <div class="card-keys">
                {keys.collect_view()}
                {Action::new("erase", Text::new("Remove the last card", "删除最后一张"), remove_last).view("icon-button")}
            </div>
            <div class="answer panel" aria-live="polite">{result}</div>
        </section>
    }
    .into_any())
}
