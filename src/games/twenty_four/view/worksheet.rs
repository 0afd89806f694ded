//! Hands for paper, with their answers on pages of their own.

use super::choose;
use crate::games::twenty_four::expression::Expression;
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::options::{Hands, Options};
use crate::games::twenty_four::questions::{Answers, Deal};
use crate::games::twenty_four::text;
use crate::games::twenty_four::worksheet::{COUNTS, PATH, Worksheet};
use crate::language::{counted, joined};
use crate::ui::answers::{Work, answer_to};
use crate::ui::prelude::*;
use crate::ui::{printing, router, saves};

const HANDS_A_PAGE: usize = 20;
const ANSWERS_A_PAGE: usize = 60;

type Numbered = (usize, (Hand, Option<Expression>));

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let last = || Worksheet::from_link(&printing::last_link(PATH)?).ok()?;
    let first = || Worksheet::of(saves::device().load::<Options>(Options::KEY).unwrap_or_default().hands);
    let sheet = RwSignal::new(Worksheet::from_link(link)?.or_else(last).unwrap_or_else(first));
    router::point_tab(link.clone());
    on_change(sheet, move || printing::keep(sheet.read().link()));
    let renew = move |edit: &dyn Fn(&mut Worksheet)| {
        let mut sheet = sheet.write();
        edit(&mut sheet);
        sheet.hands.clear();
    };

    let is_exhausted = RwSignal::new(false);
    let dealing = Work::new(move |work| {
        let Worksheet { choice, count, hands } = sheet.get();
        is_exhausted.set(false);
        if hands.is_empty() {
            work.ask(Deal { hands: choice, count }, move |hands| {
                if hands.is_empty() { is_exhausted.set(true) } else { sheet.write().hands = hands }
            });
        }
    });
    let solutions = answer_to(move || {
        let sheet = sheet.get();
        (!sheet.hands.is_empty()).then_some(Answers(sheet.hands, sheet.choice.variant.limits))
    });
    let story = derived(move || {
        let (count, making) = (sheet.read().hands.len(), Text::new("Making the sheet…", "正在出题…"));
        if count == 0 && !is_exhausted.get() {
            return Some(dealing.waiting(making));
        } else if count > 0 && solutions.read().is_none() {
            return Some(solutions.work.waiting(making));
        }
        let shortage = text!(
            "These choices have only {count} different hands.",
            "这种出题方式只有 {count} 手不同的牌。"
        );
        (count < sheet.read().count).then(|| Message::info(shortage))
    });
    let papers = live(move || {
        let Worksheet { choice, hands, .. } = sheet.get_untracked();
        let numbered: Vec<Numbered> =
            (1..).zip(hands.into_iter().zip(solutions.get().unwrap_or_default())).collect();
        let answers = numbered.chunks(ANSWERS_A_PAGE).map(answers);
        numbered
            .chunks(HANDS_A_PAGE)
            .map(|hands| questions(hands, &choice))
            .chain(answers)
            .collect_view()
            .into_any()
    });

    let choose = Callback::new(move |choice| renew(&|sheet| sheet.choice = choice));
    let count = choices(
        Text::new("Number of hands", "题数"),
        COUNTS.map(Text::plain).into(),
        derived(move || COUNTS.iter().position(|&count| count == sheet.read().count)),
        move |index| {
            if COUNTS[index] != sheet.read_untracked().count {
                renew(&|sheet| sheet.count = COUNTS[index]);
            }
        },
    );
    let other = Action::new("shuffle", Text::new("Other hands", "换一批"), move || renew(&|_| ()));
    let link = derived(move || solutions.read().as_ref().map(|_| sheet.read().link()));
    let controls = vec![
        choose::button(derived(move || sheet.read().choice), choose),
        count,
        printing::buttons(link, other, story),
        printing::earlier(PATH, link, describe),
    ];
    Ok((group("column unprinted", controls), group("papers", vec![papers])).into_any())
}

fn describe(link: &Link) -> Option<Text> {
    let Worksheet { choice, hands, .. } = Worksheet::from_link(link).ok()??;
    Some(text!(
        "{level} · {count}, starting with {first}",
        "{level} · {count}，第一题是 {first}",
        level = choice.level.name(),
        count = counted(hands.len(), "hand", "题"),
        first = Text::plain(joined(hands.first()?.cards(), "\u{a0}"))
    ))
}

fn paper(class: &'static str, title: Text, lead: Vec<AnyView>, items: Vec<AnyView>) -> AnyView {
    view! { <section class="paper worksheet"><h2>{t(title)}</h2>{lead}{group(class, items)}</section> }
        .into_any()
}

fn questions(hands: &[Numbered], choice: &Hands) -> AnyView {
    let target = choice.variant.target;
    let task = text!("Use each card once to make {target}.", "每张牌用一次，算出 {target}。")
        .and(&text::limits(choice.variant.limits));
    let question = |(number, (hand, _)): &Numbered| {
        let cards = hand.cards().iter().map(|card| paragraph("card", Text::plain(card)));
        group("", [paragraph("", Text::plain(format!("{number}.")))].into_iter().chain(cards).collect())
    };
    let lead = vec![paragraph("", task), paragraph("name", Text::new("Name and date:", "姓名、日期："))];
    paper(
        "questions",
        text!("Make {target} · {level}", "算 {target} 点练习 · {level}", level = choice.level.name()),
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
