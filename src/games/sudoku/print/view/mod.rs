//! Puzzles for paper, with their answers on pages of their own.

mod projected;

use projected::ProjectedPuzzles;

use super::{NOT_UNIQUE, PAGES, PATH, PER_PAGE, Printed, Printout, rules_of};
use crate::games::sudoku::grid::kind::Choice;
use crate::games::sudoku::grid::view::kinds::KindPicker;
use crate::games::sudoku::grid::view::picture::GridPicture;
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::questions::{Analyse, NewPuzzles};
use crate::games::sudoku::solve::solver::Solutions;
use crate::language::{counted, joined};
use crate::ui::answers::Work;
use crate::ui::prelude::*;
use crate::ui::printing::{self, EarlierPrintouts, PrintButtons};
use crate::ui::projector::Projection;
use crate::ui::solution_guard::{SolutionGuard, SolutionWarning};

const ANSWERS_PER_PAGE: usize = 6;

type Numbered = (usize, (Printed, Option<Choice>));

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let linked = Printout::from_link(link)?;
    let last = printing::last_link(PATH).filter(|_| linked.is_none());
    let opened = linked.or_else(|| Printout::from_link(last.as_ref()?).ok()?).unwrap_or_default();
    let has_answers = RwSignal::new(printing::has_answers(last.as_ref().unwrap_or(link)));
    use_router().point_tab(link.clone());
    Ok(view! { <PrintPage opened has_answers /> }.into_any())
}

#[component]
fn PrintPage(opened: Printout, has_answers: RwSignal<bool>) -> impl IntoView {
    let router = use_router();
    let own = opened.own().cloned();
    let printout = RwSignal::new(opened);
    let guard = SolutionGuard::new::<Position>(move |game| Some(game.start().setup()) == own.as_ref());
    guard.count_when(move || has_answers.get());
    let hides_answers =
        memo(move || has_answers.get() && guard.is_hiding() && printout.read().own().is_some());

    let shows_answers = Signal::derive(move || has_answers.get() && !hides_answers.get());
    let (address, projection) =
        (move || printing::with_answers(printout.read().link(), has_answers.get()), Projection::new());
    let keep = move || printing::keep(router, untrack(address));
    let is_faulty = RwSignal::new(false);
    let making = Work::new(move |work| {
        is_faulty.set(false);
        if let Some((_, puzzle)) = printout.read_untracked().unsolved() {
            return work.ask(Analyse(puzzle.clone()), move |analysis| match analysis.progress.solutions {
                None => {}
                Some(Solutions::One(solution)) => {
                    printout.write().add_solution(&puzzle, solution);
                    work.retry();
                }
                Some(_) => is_faulty.set(true),
            });
        }
        let (choice, count) = printout.with_untracked(|printout| (printout.choice, printout.missing()));
        if count > 0 {
            work.ask(NewPuzzles { choice, count }, move |(puzzle, solution)| {
                printout.write().add(Printed { puzzle, solution: Some(solution) });
                if printout.read_untracked().missing() == 0 {
                    keep();
                }
            });
        }
    });
    let change = move |edit: &dyn Fn(&mut Printout)| {
        edit(&mut printout.write());
        // Puzzles that are all new are the player's own.
        if printout.read().puzzles().is_empty() {
            has_answers.set(true);
        }
        keep();
        making.retry();
    };
    let is_ready =
        memo(move || printout.with(|printout| printout.missing() == 0 && printout.unsolved().is_none()));
    let progress = move || {
        let (made, wanted) =
            printout.with(|printout| (printout.wanted() - printout.missing(), printout.wanted()));
        if let Some((number, _)) = printout.read().unsolved() {
            return Some(if is_faulty.get() {
                Message::problem(text!(
                    "No. {number}: {fault}",
                    "第 {number} 题：{fault}",
                    fault = NOT_UNIQUE
                ))
            } else {
                making.waiting(text!("Solving… {number}/{wanted}", "正在求解… {number}/{wanted}"))
            });
        }
        (made < wanted)
            .then(|| making.waiting(text!("Making puzzles… {made}/{wanted}", "正在出题… {made}/{wanted}")))
    };
    let papers = move || {
        is_ready.get().then(|| view! { <Papers printout=printout.get() has_answers=shows_answers.get() /> })
    };
    let link = Signal::derive(move || is_ready.get().then(address));
    let kind = memo(move || printout.read().choice.kind);
    let choose_kind =
        move |kind| change(&|printout| printout.choose(Choice::nearest(kind, printout.choice.level)));
    let levels = move || {
        let kind = kind.get();
        let choose = move |place: usize| {
            change(&|printout| printout.choose(Choice { kind, level: kind.levels()[place] }))
        };
        view! {
            <Choices
                label=Text::new("Level", "难度")
                options=Vec::from_iter(kind.levels().iter().map(|level| level.name()))
                chosen=move || Some(printout.read().choice.level as usize)
                on_choose=choose
            />
        }
    };
    view! {
        <div class="column unprinted">
            <KindPicker chosen=kind on_choose=choose_kind />
            {remounted(levels)}
            <Choices
                label=Text::new("Puzzles per page", "每页题数")
                options=PER_PAGE.map(Text::plain)
                chosen=move || PER_PAGE.iter().position(|&count| count == printout.read().per_page)
                on_choose=move |place: usize| change(&|printout| printout.per_page = PER_PAGE[place])
            />
            <Choices
                label=Text::new("Pages", "页数")
                options=PAGES.map(Text::plain)
                chosen=move || PAGES.iter().position(|&count| count == printout.read().pages)
                on_choose=move |place: usize| change(&|printout| printout.pages = PAGES[place])
            />
            <PrintButtons link progress projection>
                <Button
                    icon=Icon::Shuffle
                    label=Text::new("Others", "换一批")
                    on_press=move || change(&Printout::clear)
                />
            </PrintButtons>
            <EarlierPrintouts path=PATH shown=link describe />
            <Show when=move || hides_answers.get()>
                <Caption text=Text::new("The answers are left out.", "答案页暂未附上。") />
                <SolutionWarning guard />
            </Show>
        </div>
        <Show when=move || projection.is_on() && is_ready.get()>
            <ProjectedPuzzles projection printout=printout.get_untracked() shows_answers />
        </Show>
        <div class="papers">{papers}</div>
    }
}

fn describe(link: &Link) -> Option<Text> {
    let printout = Printout::from_link(link).ok()??;
    let (Printed { puzzle, .. }, _) = printout.puzzles().into_iter().next()?;
    let sums = puzzle.layout.cages().iter().map(|cage| cage.sum);
    let digits = joined(sums.chain(puzzle.givens.filled().map(|(_, digit)| digit.value())).take(5), "\u{a0}");
    let count = counted(printout.wanted(), "puzzle", "题");
    Some(printout.choice.name().dotted(&text!(
        "{count}, starting with {digits}…",
        "{count}，第一题开头是 {digits}…",
        count = count
    )))
}

#[component]
fn Papers(printout: Printout, has_answers: bool) -> impl IntoView {
    let numbered: Vec<Numbered> = (1..).zip(printout.puzzles()).collect();
    let papers = |per_page: usize, are_answers| {
        let paper = |puzzles: &[Numbered]| view! { <Paper puzzles=puzzles.to_vec() per_page are_answers /> };
        numbered.chunks(per_page).map(paper).collect_view()
    };
    (papers(printout.per_page, false), has_answers.then(|| papers(ANSWERS_PER_PAGE, true)))
}

#[component]
fn Paper(puzzles: Vec<Numbered>, per_page: usize, are_answers: bool) -> impl IntoView {
    let figure = move |(number, (Printed { puzzle, solution }, level)): Numbered| {
        let level = level.map(Choice::name).unwrap_or_default();
        view! {
            <figure>
                <figcaption>
                    {t(text!("{number}. {level}", "第 {number} 题　{level}", level = level))}
                </figcaption>
                <GridPicture grid=solution.filter(|_| are_answers).unwrap_or(puzzle.givens) puzzle />
            </figure>
        }
    };
    let title = if are_answers { Text::new("Answers", "答案") } else { Text::new("Sudoku", "数独") };
    let numbered = Vec::from_iter(puzzles.iter().map(|(number, (printed, _))| (*number, &printed.puzzle)));
    let rule = rules_of(&numbered).filter(|_| !are_answers);
    view! {
        <section class="paper" data-count=per_page.to_string()>
            <h2>{t(title)}</h2>
            {rule.map(|rule| view! { <p>{t(rule)}</p> })}
            <div>{puzzles.into_iter().map(figure).collect_view()}</div>
        </section>
    }
}
