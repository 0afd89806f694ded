//! A printout's puzzles on a projector. The coach's steps are their answers.

use crate::games::sudoku::coach::view::walkthrough::PathSearch;
use crate::games::sudoku::coach::walkthrough::Place;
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
    let found = PathSearch::new(memo(move || shows_answers.get().then(|| shown.read().puzzle.clone()))).found;
    // After the coach's last step comes the whole solution.
    let steps = move || if shows_answers.get() { found.read().frame_count() + 1 } else { 0 };
    let place = memo(move || found.read().place_of_frame(projection.revealed.get().saturating_sub(1)));
    let scene = memo(move || {
        let (Printed { puzzle, solution }, found, place @ Place { lesson, .. }) =
            (shown.get(), found.read(), place.get());
        let Some(lesson) = found.lessons.get(lesson) else {
            return Scene { grid: solution, ..Scene::new(&puzzle) };
        };
        Scene {
            marks: lesson.candidates.unwrap_or_default(),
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
                <p class="projected-reason">{t(reason)}</p>
            </Show>
        }
    };
    Some(view! { <Projector projection count steps question=move || remounted(question) answer /> })
}
