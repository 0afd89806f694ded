//! The solver page: enter any puzzle, and learn whether it has no solution, one or several.

use super::board::SudokuBoard;
use super::editor::Editor;
use super::import::Importer;
use super::menu::{COPY_OR_SHARE, PuzzleCopies};
use super::pad::DigitPad;
use super::play;
use super::walkthrough::Steps;
use crate::browser::{events, transfer};
use crate::games::sudoku::collection::Started;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::rules::Position;
use crate::puzzle::MOVES;
use crate::ui::prelude::*;
use crate::ui::solution_guard;

pub const PATH: &str = "sudoku/solve";

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("p").map(Grid::parse).transpose()?;
    let moves = link.get(MOVES).unwrap_or_default().to_owned();
    let linked = linked.map(|givens| Started { givens, moves });
    use_router().point_tab(link.clone());
    Ok(view! { <SolverPage linked /> }.into_any())
}

#[component]
fn SolverPage(linked: Option<Started>) -> impl IntoView {
    let editor = Editor::new(linked);
    let Editor { puzzle, analysis, shows_steps, .. } = editor;
    remounted(move || {
        let steps = shows_steps.get().then(|| analysis.get_untracked()?.walkthrough);
        match steps.flatten() {
            Some(walkthrough) => {
                view! { <Steps puzzle=puzzle.get_untracked() walkthrough on_close=move || shows_steps.set(false) /> }.into_any()
            }
            None => view! { <EditorStage editor /> }.into_any(),
        }
    })
}

#[component]
fn EditorStage(editor: Editor) -> impl IntoView {
    let sheets = use_sheets();
    let Editor { puzzle, selector, .. } = editor;
    events::on_key(move |key| editor.press(key).is_some());
    let open_copies = move || {
        sheets.open(
            COPY_OR_SHARE,
            move || view! { <PuzzleCopies puzzle=puzzle.get() link=puzzle.get().link(play::PATH) /> },
        );
    };
    view! {
        <Stage>
            <Figures slot>
                <Figure
                    label=Text::new("Givens", "已知数")
                    value=move || puzzle.read().filled().count().to_string()
                />
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Copy
                    label=words::COPY
                    enabled=move || editor.is_started()
                    on_press=open_copies
                />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene=memo(move || editor.scene()) selector />
            </BoardRoom>
            <Controls slot>
                <Status message=move || Some(editor.verdict()) />
                <DigitPad on_press=move |digit| editor.enter(Some(digit))>
                    <IconButton
                        icon=Icon::Next
                        label=Text::new("Leave blank and go on", "留空，下一格")
                        repeats=true
                        on_press=move || editor.enter(None)
                    />
                </DigitPad>
                <EditorActions editor />
            </Controls>
        </Stage>
    }
}

#[component]
fn EditorActions(editor: Editor) -> impl IntoView {
    let sheets = use_sheets();
    let Editor { puzzle, analysis, shows_solution, shows_steps, .. } = editor;
    let importer = Importer::new(Callback::new(move |puzzle| editor.replace(puzzle)));
    transfer::on_paste(move |text| importer.paste(text));
    let is_unique = move || editor.solutions().is_some_and(|solutions| solutions.count() == 1);
    let has_steps = move || analysis.read().as_ref().is_some_and(|analysis| analysis.walkthrough.is_some());
    let reveal = move |shows: RwSignal<bool>| {
        let puzzle = puzzle.get_untracked();
        solution_guard::ask_first::<Position>(
            sheets,
            move |game| *game.start().givens() == puzzle,
            move || shows.set(true),
        );
    };
    let toggle_solution = move || {
        if shows_solution.get_untracked() { shows_solution.set(false) } else { reveal(shows_solution) }
    };
    view! {
        <div class="actions">
            <ActionButton
                icon=Icon::Open
                label=Text::new("Import", "导入")
                on_press=move || importer.show()
            />
            <ActionButton
                icon=Icon::Reset
                label=Text::new("Clear", "清空")
                enabled=move || editor.is_started()
                on_press=move || editor.replace(Grid::EMPTY.into())
            />
            <ActionButton
                icon=Icon::Check
                label=Text::new("Solution", "答案")
                enabled=is_unique
                pressed=shows_solution
                on_press=toggle_solution
            />
            <ActionButton
                icon=Icon::Steps
                label=Text::new("Steps", "步骤")
                enabled=has_steps
                on_press=move || reveal(shows_steps)
            />
            <ActionButton
                icon=Icon::Lock
                label=Text::new("Lock & play", "锁定开玩")
                enabled=is_unique
                on_press=move || editor.play()
            />
        </div>
    }
}
