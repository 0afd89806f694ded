//! Puzzles for paper, with their answers on pages of their own.

use super::picture::drawn;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::questions::NewPuzzles;
use crate::games::sudoku::rules::Position;
use crate::games::sudoku::sheet::{PAGES, PATH, PER_PAGE, Printed, Sheet};
use crate::language::{counted, joined};
use crate::ui::answers::Work;
use crate::ui::look::Curtain;
use crate::ui::prelude::*;
use crate::ui::{printing, router};

const ANSWERS_PER_PAGE: usize = 6;
const LEFT_OUT: Text = Text::new("The answers are left out.", "答案页暂未附上。");

type Numbered = (usize, (Printed, Option<Level>));

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let last = || Sheet::from_link(&printing::last_link(PATH)?).ok()?;
    let sheet = RwSignal::new(Sheet::from_link(link)?.or_else(last).unwrap_or_default());
    router::point_tab(link.clone());
    let own = sheet.read_untracked().own();
    let curtain = Curtain::over::<Position>(move |game| Some(*game.start().givens()) == own);
    curtain.count_when(|| true);
    let hides_answers = memo(move || curtain.is_closed() && sheet.read().own().is_some());

    let making = Work::new(move |work| {
        let (level, count) = sheet.with_untracked(|sheet| (sheet.level, sheet.missing()));
        if count > 0 {
            work.ask(NewPuzzles { level, count }, move |(puzzle, solution)| {
                sheet.write().add(Printed { puzzle, solution });
                if sheet.read_untracked().missing() == 0 {
                    printing::keep(sheet.read_untracked().link());
                }
            });
        }
    });
    let change = move |edit: &dyn Fn(&mut Sheet)| {
        edit(&mut sheet.write());
        printing::keep(sheet.read_untracked().link());
        making.retry();
    };
    let is_ready = memo(move || sheet.read().missing() == 0);
    let story = derived(move || {
        let (made, wanted) = sheet.with(|sheet| (sheet.wanted() - sheet.missing(), sheet.wanted()));
        (made < wanted)
            .then(|| making.waiting(text!("Making puzzles… {made}/{wanted}", "正在出题… {made}/{wanted}")))
    });
    let papers = live(move || {
        if !is_ready.get() {
            return ().into_any();
        }
        let (numbered, per_page): (Vec<Numbered>, _) =
            sheet.with(|sheet| ((1..).zip(sheet.puzzles()).collect(), sheet.per_page));
        let mut papers: Vec<_> =
            numbered.chunks(per_page).map(|chunk| paper(chunk, per_page, false)).collect();
        if !hides_answers.get() {
            papers
                .extend(numbered.chunks(ANSWERS_PER_PAGE).map(|chunk| paper(chunk, ANSWERS_PER_PAGE, true)));
        }
        papers.into_any()
    });

    let number = move |label, known: [usize; 4], field: fn(&mut Sheet) -> &mut usize| {
        let chosen = derived(move || known.iter().position(|number| number == field(&mut sheet.get())));
        choices(label, known.map(Text::plain).into(), chosen, move |index| {
            change(&|sheet| *field(sheet) = known[index])
        })
    };
    let other = Action::new("shuffle", Text::new("Others", "换一批"), move || change(&Sheet::clear));
    let link = derived(move || is_ready.get().then(|| sheet.read().link()));
    let controls = vec![
        choices(
            Text::new("Level", "难度"),
            Level::ALL.map(Level::name).into(),
            derived(move || Some(sheet.read().level as usize)),
            move |index| change(&|sheet| sheet.set_level(Level::ALL[index])),
        ),
        number(Text::new("Puzzles per page", "每页题数"), PER_PAGE, |sheet| &mut sheet.per_page),
        number(Text::new("Pages", "页数"), PAGES, |sheet| &mut sheet.pages),
        printing::buttons(link, other, story),
        printing::earlier(PATH, link, describe),
        live(move || {
            hides_answers.get().then(|| (paragraph("caption", LEFT_OUT), curtain.notice())).into_any()
        }),
    ];
    Ok((group("column unprinted", controls), group("papers", vec![papers])).into_any())
}

fn describe(link: &Link) -> Option<Text> {
    let sheet = Sheet::from_link(link).ok()??;
    let (Printed { puzzle, .. }, _) = *sheet.puzzles().first()?;
    Some(text!(
        "{level} · {count}, starting with {digits}…",
        "{level} · {count}，第一题开头是 {digits}…",
        level = sheet.level.name(),
        count = counted(sheet.wanted(), "puzzle", "题"),
        digits =
            Text::plain(joined(puzzle.to_string().chars().filter(char::is_ascii_digit).take(5), "\u{a0}"))
    ))
}

fn paper(puzzles: &[Numbered], per_page: usize, are_answers: bool) -> AnyView {
    let figure = |&(number, (Printed { puzzle, solution }, level)): &Numbered| {
        let caption = text!(
            "{number}. {level}",
            "第 {number} 题　{level}",
            level = level.map(Level::name).unwrap_or_default()
        );
        view! { <figure><figcaption>{t(caption)}</figcaption>{drawn(if are_answers { &solution } else { &puzzle }, &puzzle)}</figure> }
    };
    let title = if are_answers { Text::new("Answers", "答案") } else { Text::new("Sudoku", "数独") };
    view! { <section class="paper" data-count=per_page.to_string()><h2>{t(title)}</h2><div>{puzzles.iter().map(figure).collect_view()}</div></section> }.into_any()
}
