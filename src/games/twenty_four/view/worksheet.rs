//! Hands for paper, with their answers on pages of their own.

use super::super::expression::Expression;
use super::super::hand::Hand;
use super::super::options::Options;
use super::super::questions::Deal;
use super::super::text;
use super::choose;
use crate::browser::transfer;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

pub const PATH: &str = "24/print";
const COUNTS: [usize; 5] = [10, 20, 40, 60, 100];
const HANDS_A_PAGE: usize = 20;
const ANSWERS_A_PAGE: usize = 60;

type Numbered = (usize, (Hand, Option<Expression>));

pub fn view(_: &Link) -> Result<AnyView, Text> {
    let (options, chosen, again) = (choose::kept(), RwSignal::new(1), RwSignal::new(()));
    let hands = answer_to(move || {
        again.track();
        Some(options.with(|options| Deal {
            variant: options.variant,
            level: options.level,
            count: COUNTS[chosen.get()],
        }))
    });
    let shortage = live(move || {
        let count = hands.read().as_ref().map(Vec::len).filter(|&count| count < COUNTS[chosen.get()]);
        count
            .map(|count| {
                paragraph(
                    "note",
                    text!(
                        "These choices have only {count} different hands.",
                        "这种出题方式只有 {count} 手不同的牌。"
                    ),
                )
            })
            .into_any()
    });
    let papers = live(move || {
        let (numbered, options): (Vec<Numbered>, _) =
            ((1..).zip(hands.get().unwrap_or_default()).collect(), options.get());
        let answers = numbered.chunks(ANSWERS_A_PAGE).map(answers);
        numbered
            .chunks(HANDS_A_PAGE)
            .map(|hands| questions(hands, &options))
            .chain(answers)
            .collect_view()
            .into_any()
    });
    let buttons = vec![
        Action::new("shuffle", Text::new("Other hands", "换一批"), move || again.set(())).view("button"),
        Action::new("print", Text::new("Print", "打印"), transfer::print)
            .enabled(move || hands.read().is_some())
            .view("button primary"),
    ];
    let count = picker(Text::new("Number of hands", "题数"), COUNTS.map(Text::plain).into(), chosen);
    Ok((
        group(
            "column unprinted",
            vec![choose::button(options), count, shortage, group("button-row", buttons)],
        ),
        group("papers", vec![papers]),
    )
        .into_any())
}

fn paper(class: &'static str, title: Text, lead: Vec<AnyView>, items: Vec<AnyView>) -> AnyView {
    view! { <section class="paper worksheet"><h2>{t(title)}</h2>{lead}{group(class, items)}</section> }
        .into_any()
}

fn questions(hands: &[Numbered], options: &Options) -> AnyView {
    let target = options.variant.target;
    let task = text!("Use each card once to make {target}.", "每张牌用一次，算出 {target}。")
        .and(&text::limits(options.variant.limits));
    let question = |(number, (hand, _)): &Numbered| {
        let cards = hand.cards().iter().map(|card| paragraph("card", Text::plain(card)));
        group("", [paragraph("", Text::plain(format!("{number}.")))].into_iter().chain(cards).collect())
    };
    let lead = vec![paragraph("", task), paragraph("name", Text::new("Name and date:", "姓名、日期："))];
    paper(
        "questions",
        text!("Make {target} · {level}", "算 {target} 点练习 · {level}", level = options.level.name()),
        lead,
        hands.iter().map(question).collect(),
    )
}

fn answers(hands: &[Numbered]) -> AnyView {
    let answer = |(number, (hand, solution)): &Numbered| {
        let target = hand.target();
        paragraph(
            "",
            solution.as_ref().map_or(text!("{number}. No solution", "{number}. 无解"), |solution| {
                Text::plain(format!("{number}.\u{2002}{solution} = {target}"))
            }),
        )
    };
    let note = paragraph("", Text::new("Other answers may be right too.", "答案不唯一，每题只列出一种。"));
    paper("answers", Text::new("Answers", "答案"), vec![note], hands.iter().map(answer).collect())
}
