//! A printout's puzzles on a projector. The coach's steps are their answers.

use crate::games::sudoku::coach::view::walkthrough::PathSearch;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::picture::GridPicture;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::Selector;
use crate::games::sudoku::print::{Printed, Printout};
use crate::ui::prelude::*;
use crate::ui::projector::{Projection, Projector};

#[component]
pub fn ProjectedPuzzles(
    projection: Projection,
    printout: Printout,
    shows_answers: Signal<bool>,
) -> impl IntoView {
    let puzzles = Vec::from_iter(printout.puzzles().into_iter().map(|(printed, _)| printed));
    let count = puzzles.len();
    let first = puzzles.first()?.clone();
    let shown = memo(move || puzzles.get(projection.question.get().unwrap_or(0)).unwrap_or(&first).clone());
    let search = PathSearch::new(memo(move || shows_answers.get().then(|| shown.read().puzzle.clone())));
    let found = search.found;
    // After the coach's last step comes the whole solution.
    let steps = move || if shows_answers.get() { found.read().frame_count() + 1 } else { 0 };
    let place = memo(move || found.read().place_of_frame(projection.revealed.get().saturating_sub(1)));
    // A step that the worker has yet to find must not give the solution away.
    let shows_solution = memo(move || {
        let found = found.read();
        place.get().lesson >= found.lessons.len()
            && (found.has_ended || projection.revealed.get() == Projection::WHOLE)
    });
    let scene = memo(move || {
        let (Printed { puzzle, solution }, found, place) = (shown.get(), found.read(), place.get());
        if let Some(solution) = solution.filter(|_| shows_solution.get()) {
            return Scene { grid: solution, ..Scene::new(&puzzle) };
        }
        let lesson = found.lessons.get(place.lesson);
        Scene {
            marks: lesson.and_then(|lesson| lesson.candidates).unwrap_or_default(),
            frame: found.frame_at(place).cloned(),
            grid: found.grid_at(place, &puzzle.givens),
            ..Scene::new(&puzzle)
        }
    });
    let question = move || {
        let puzzle = shown.get().puzzle;
        view! { <GridPicture grid=puzzle.givens puzzle /> }
    };
    let reason = move || scene.read().frame.as_ref().map(|frame| frame.text.clone()).unwrap_or_default();
    let answer = move || {
        view! {
            <Show when=move || projection.revealed.get() != 0>
                <div class="board-room" inert=true>
                    <SudokuBoard scene selector=Selector::of_one_cell() />
                </div>
                <div class="projected-reason" hidden=move || shows_solution.get()>
                    <p>{t(reason)}</p>
                    <PassingMessage message=move || {
                        search.progress().filter(|_| scene.read().frame.is_none())
                    } />
                </div>
            </Show>
        }
    };
    Some(view! { <Projector projection count steps question=move || remounted(question) answer /> })
}
