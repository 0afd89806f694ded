//! Hands for paper, with their answers on pages of their own.

mod projected;

use projected::ProjectedHands;

use super::{COUNTS, PATH, Worksheet};
use crate::games::twenty_four::hand::Hand;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::options::{Hands, Options};
use crate::games::twenty_four::play::view::choose::HandsButton;
use crate::games::twenty_four::questions::{Answers, Deal};
use crate::games::twenty_four::solve::view::guard_for;
use crate::games::twenty_four::text;
use crate::language::{counted, joined};
use crate::ui::answers::{Work, answer_to};
use crate::ui::prelude::*;
use crate::ui::printing::{self, EarlierPrintouts, PrintButtons};
use crate::ui::projector::Projection;
use crate::ui::saves;
use crate::ui::solution_guard::SolutionWarning;

const HANDS_A_PAGE: usize = 20;
const ANSWERS_A_PAGE: usize = 60;
const MAKING: Text = Text::new("Making the sheet…", "正在出题…");

#[derive(Clone)]
struct Exercise {
    number: usize,
    hand: Hand,
    solution: Option<Expression>,
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let last = printing::last_link(PATH).filter(|_| link.get("hands").is_none());
    let first = || Worksheet::of(saves::device().load::<Options>(Options::KEY).unwrap_or_default().hands);
    let opened = Worksheet::from_link(link)?
        .or_else(|| Worksheet::from_link(last.as_ref()?).ok()?)
        .unwrap_or_else(first);
    let has_answers = RwSignal::new(printing::has_answers(last.as_ref().unwrap_or(link)));
    use_router().point_tab(link.clone());
    Ok(view! { <WorksheetPage opened has_answers /> }.into_any())
}

#[component]
fn WorksheetPage(opened: Worksheet, has_answers: RwSignal<bool>) -> impl IntoView {
    let router = use_router();
    let sheet = RwSignal::new(opened);
    let (address, projection) =
        (move || printing::with_answers(sheet.read().link(), has_answers.get()), Projection::new());
    on_change(sheet, move || printing::keep(router, address()));
    // A sheet without hands is dealt new ones.
    let renew = move |choice, count| {
        has_answers.set(true);
        sheet.set(Worksheet { count, ..Worksheet::of(choice) });
    };
    let (choice, count) = (memo(move || sheet.read().choice), memo(move || sheet.read().count));

    let is_exhausted = RwSignal::new(false);
    let dealing = Work::new(move |work| {
        let Worksheet { choice, count, hands, .. } = sheet.get();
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
    let progress = move || match sheet.read().hands.len() {
        0 if !is_exhausted.get() => Some(dealing.waiting(MAKING)),
        1.. if solutions.read().is_none() => Some(solutions.work.waiting(MAKING)),
        dealt if sheet.read().is_missed => Some(Message::info(text!(
            "Your missed hands ({dealt}). Changing a choice above replaces them with new hands.",
            "这是你的 {dealt} 道错题。改动上面的选项会重新出题。"
        ))),
        1 => Some(Message::info(Text::new("These choices have only one hand.", "这种出题方式只有 1 道题。"))),
        dealt if dealt < count.get() => Some(Message::info(text!(
            "These choices have only {dealt} different hands.",
            "这种出题方式只有 {dealt} 道不同的题。"
        ))),
        _ => None,
    };
    let papers = move || {
        let solutions = solutions.get()?;
        let name = sheet.read_untracked().name();
        let Worksheet { choice, hands, .. } = sheet.get_untracked();
        let exercise = |(number, (hand, solution))| Exercise { number, hand, solution };
        let exercises = (1..).zip(hands.into_iter().zip(solutions)).map(exercise).collect();
        Some(view! { <Papers name choice exercises has_answers=has_answers.get_untracked() projection /> })
    };
    let choose_count = move |place: usize| {
        if COUNTS[place] != count.get_untracked() {
            renew(choice.get_untracked(), COUNTS[place]);
        }
    };
    let link = Signal::derive(move || solutions.read().is_some().then(address));
    view! {
        <div class="column unprinted">
            <HandsButton hands=choice on_choose=move |choice| renew(choice, count.get_untracked()) />
            <Choices
                label=Text::new("Number of hands", "题数")
                options=COUNTS.map(Text::plain)
                chosen=move || COUNTS.iter().position(|&other| other == count.get())
                on_choose=choose_count
            />
            <PrintButtons link progress projection>
                <Button
                    icon=Icon::Shuffle
                    label=Text::new("Other hands", "换一批")
                    on_press=move || renew(choice.get_untracked(), count.get_untracked())
                />
            </PrintButtons>
            <EarlierPrintouts path=PATH shown=link describe />
        </div>
        <div class="papers">{papers}</div>
    }
}

fn describe(link: &Link) -> Option<Text> {
    let sheet = Worksheet::from_link(link).ok()??;
    let hands = &sheet.hands;
    let first = joined(hands.first()?.cards(), "\u{a0}");
    let count = counted(hands.len(), "hand", "题");
    Some(sheet.name().dotted(&text!(
        "{count}, starting with {first}",
        "{count}，第一题是 {first}",
        count = count
    )))
}

#[component]
fn Papers(
    name: Text,
    choice: Hands,
    exercises: Vec<Exercise>,
    has_answers: bool,
    projection: Projection,
) -> impl IntoView {
    let questions = exercises
        .chunks(HANDS_A_PAGE)
        .map(|page| view! { <QuestionPaper name=name.clone() choice exercises=page.to_vec() /> });
    let questions = questions.collect_view();
    let hands = Vec::from_iter(exercises.iter().map(|exercise| exercise.hand.clone()));
    let guard = guard_for(hands);
    guard.count_when(move || has_answers);
    let shows_answers = Signal::derive(move || has_answers && !guard.is_hiding());
    let projected = exercises.clone();
    let projector = view! {
        <Show when=move || projection.is_on()>
            <ProjectedHands projection exercises=projected.clone() shows_answers />
        </Show>
    };
    let answers = remounted(move || {
        if !shows_answers.get() {
            return has_answers.then(|| view! { <SolutionWarning guard /> }).into_any();
        }
        let pages = exercises.chunks(ANSWERS_A_PAGE);
        pages.map(|page| view! { <AnswerPaper exercises=page.to_vec() /> }).collect_view().into_any()
    });
    (projector, questions, answers)
}

#[component]
fn QuestionPaper(name: Text, choice: Hands, exercises: Vec<Exercise>) -> impl IntoView {
    let target = choice.variant.target;
    let title = text!("Make {target}", "算 {target} 点").dotted(&name);
    let task = text!("Use each card once to make {target}.", "每张牌用一次，算出 {target}。")
        .and(&text::limits(choice.variant.limits));
    let question = |Exercise { number, hand, .. }| {
        let cards = hand.cards().iter().map(|card| view! { <p class="card">{card.to_string()}</p> });
        view! {
            <div>
                <p>{format!("{number}.")}</p>
                {cards.collect_view()}
            </div>
        }
    };
    view! {
        <section class="paper worksheet">
            <h2>{t(title)}</h2>
            <p>{t(task)}</p>
            <p class="name">{t(Text::new("Name and date:", "姓名、日期："))}</p>
            <div class="questions">{exercises.into_iter().map(question).collect_view()}</div>
        </section>
    }
}

#[component]
fn AnswerPaper(exercises: Vec<Exercise>) -> impl IntoView {
    let answer = |Exercise { number, hand, solution }| {
        let answer = match solution {
            Some(solution) => Text::plain(format!("{number}.\u{2002}{solution} = {}", hand.target())),
            None => text!("{number}. No solution", "{number}. 无解"),
        };
        view! { <p>{t(answer)}</p> }
    };
    view! {
        <section class="paper worksheet">
            <h2>{t(Text::new("Answers", "答案"))}</h2>
            <p>
                {t(
                    Text::new("Other answers may be right too.", "答案不唯一，每题只列出一种。"),
                )}
            </p>
            <div class="answers">{exercises.into_iter().map(answer).collect_view()}</div>
        </section>
    }
}
