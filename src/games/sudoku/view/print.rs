//! Puzzles for paper, with their answers on pages of their own.

use super::super::grid::Grid;
use super::super::level::Level;
use super::super::questions::NewPuzzles;
use super::super::rules::Position;
use crate::browser::transfer;
use crate::ui::answers::ask;
use crate::ui::prelude::*;

pub const PATH: &str = "sudoku/print";
const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
const PAGES: [usize; 4] = [1, 2, 5, 10];
const ANSWERS_PER_PAGE: usize = 6;

#[derive(Clone, Copy)]
struct Printed {
    puzzle: Grid,
    solution: Grid,
    level: Option<Level>,
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let not_unique = Text::new("This puzzle does not have exactly one solution.", "这道题没有唯一解。");
    let linked = link
        .get("p")
        .map(Grid::parse)
        .transpose()?
        .map(|givens| Position::new(givens, None).ok_or(not_unique))
        .transpose()?;
    let linked = linked.map(|position| Printed {
        puzzle: *position.givens(),
        solution: *position.solution(),
        level: None,
    });
    // Each is a place in its list of options.
    let [level, per_page, pages] =
        [Level::default() as usize, if linked.is_some() { 0 } else { 2 }, 0].map(RwSignal::new);
    let wanted = move || PER_PAGE[per_page.get()] * PAGES[pages.get()];
    let puzzles = RwSignal::new(Vec::new());
    effect(move || {
        let level = Level::ALL[level.get()];
        puzzles.set(Vec::from_iter(linked));
        let add = move |(puzzle, solution)| {
            let mut puzzles = puzzles.write();
            puzzles.push(Printed { puzzle, solution, level: Some(level) });
            // A worker that is restarted makes the whole number again.
            puzzles.truncate(untrack(wanted));
        };
        let count = wanted() - usize::from(linked.is_some());
        let job = (count > 0).then(|| ask(NewPuzzles { level, count }, add));
        on_cleanup(move || drop(job));
    });

    let is_ready = memo(move || puzzles.read().len() == wanted());
    let print = live(move || {
        let (made, wanted) = (puzzles.read().len(), wanted());
        let label = if is_ready.get() {
            Text::new("Print", "打印")
        } else {
            text!("Making puzzles… {made}/{wanted}", "正在出题… {made}/{wanted}")
        };
        Action::new("print", label, transfer::print).enabled(move || is_ready.get()).view("button primary")
    });
    let sheets = live(move || {
        let numbered: Vec<_> = (1..).zip(puzzles.get()).filter(|_| is_ready.get()).collect();
        let per_page = PER_PAGE[per_page.get()];
        let answers = numbered.chunks(ANSWERS_PER_PAGE).map(|chunk| paper(chunk, ANSWERS_PER_PAGE, true));
        numbered
            .chunks(per_page)
            .map(|chunk| paper(chunk, per_page, false))
            .chain(answers)
            .collect_view()
            .into_any()
    });
    Ok(view! {
        <div class="column unprinted">
            {picker(Text::new("Level", "难度"), Level::ALL.map(Level::name).into(), level)}
            {picker(Text::new("Puzzles per page", "每页题数"), PER_PAGE.map(Text::plain).into(), per_page)}
            {picker(Text::new("Pages", "页数"), PAGES.map(Text::plain).into(), pages)}
            {print}
        </div>
        <div class="papers">{sheets}</div>
    }
    .into_any())
}

fn paper(puzzles: &[(usize, Printed)], per_page: usize, are_answers: bool) -> AnyView {
    let figure = |&(number, Printed { puzzle, solution, level }): &(usize, Printed)| {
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

/// A grid as a plain picture.
pub fn drawn(grid: &Grid, givens: &Grid) -> AnyView {
    let line = |index: usize| {
        format!(
            r#"<path class="{}" d="M{1} 0v90M0 {1}h90"/>"#,
            if index.is_multiple_of(3) { "heavy" } else { "" },
            index * 10
        )
    };
    let digits = grid.filled().map(|(cell, digit)| {
        let class = if givens[cell].is_some() { "given" } else { "" };
        format!(
            r#"<text class="{class}" x="{}" y="{}.4">{digit}</text>"#,
            cell.column() * 10 + 5,
            cell.row() * 10 + 7
        )
    });
    let markup: String = (0..=9).map(line).chain(digits).collect();
    view! { <svg class="drawn-sudoku" viewBox="-1 -1 92 92" role="img" aria-label=grid.to_string() inner_html=markup></svg> }.into_any()
}
