//! What a won puzzle has taught: the techniques that it took.

use crate::games::sudoku::coach;
use crate::games::sudoku::coach::techniques::Technique;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::learn;
use crate::games::sudoku::learn::course::Topic;
use crate::games::sudoku::learn::view::lesson;
use crate::games::sudoku::play::rules::Position;
use crate::games::sudoku::questions::TechniquesTaken;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[component]
pub fn Review(session: Session<Position>) -> impl IntoView {
    let puzzle = session.setup.read_untracked().setup().clone();
    let size = puzzle.givens.size();
    let hints_shown = untrack(|| session.attempt(|attempt| attempt.hints_shown.clone()));
    let taken = answer_to(move || Some(TechniquesTaken(puzzle.clone())));
    let item = move |(technique, was_helped)| view! { <TechniqueTaken technique was_helped size /> };
    let items = move || {
        taken.get().map(|taken| coach::review(&taken, &hints_shown).into_iter().map(item).collect_view())
    };
    view! {
        <span>{t(Text::new("Practise:", "练一练："))}</span>
        <ul aria-label=t(Text::new("Techniques that this puzzle took", "本题用到的技巧"))>{items}</ul>
    }
}

#[component]
fn TechniqueTaken(technique: Technique, was_helped: bool, size: Size) -> impl IntoView {
    // Whoever plays small grids is better off with the lesson, which is on one too.
    let topic = Topic::all().find(|topic| topic.technique == technique && size != Size::Nine);
    let link =
        topic.map(lesson::link).or_else(|| technique.has_exercise().then(|| learn::view::link(technique)));
    let help = was_helped.then(|| view! { <small>{t(Text::new("with a hint", "用了提示"))}</small> });
    view! {
        <li>
            <a class:helped=was_helped href=link.map(|link| link.to_string())>
                {t(technique.name())}
                {help}
            </a>
        </li>
    }
}
