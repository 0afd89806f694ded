//! The solver page: enter any puzzle, and learn whether it has no solution, one or several.

pub mod editor;
pub mod solver_menu;
pub mod undecided;
pub mod verdict;

use super::sketch::Outline;
use crate::browser::events;
use crate::games::sudoku::coach::view::walkthrough::Steps;
use crate::games::sudoku::grid::kind::Variant;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::kinds::{KIND, KindPicker};
use crate::games::sudoku::grid::view::pad::DigitPad;
use crate::games::sudoku::import;
use crate::games::sudoku::import::collection::Started;
use crate::games::sudoku::import::view::Source;
use crate::games::sudoku::import::view::form::Importer;
use crate::games::sudoku::photo;
use crate::games::sudoku::play::rules::Position;
use crate::puzzle::MOVES;
use crate::ui::prelude::*;
use crate::ui::solution_guard;
use editor::Editor;
use solver_menu::SolverMenu;

pub const PATH: &str = "sudoku/solve";

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let moves = link.get(MOVES).unwrap_or_default().to_owned();
    let linked = Setup::from_link(link)?.map(|setup| Started { setup, moves });
    use_router().point_tab(link.clone());
    let draws = link.get(editor::DRAW).map(|draws| draws == "1");
    Ok(view! { <SolverPage linked draws /> }.into_any())
}

#[component]
fn SolverPage(linked: Option<Started>, draws: Option<bool>) -> impl IntoView {
    let editor = Editor::new(linked, draws);
    let Editor { puzzle, path, shows_steps, .. } = editor;
    view! {
        <Show when=move || shows_steps.get() fallback=move || view! { <EditorStage editor /> }>
            <Steps puzzle=puzzle.get_untracked() search=path on_close=move || shows_steps.set(false) />
        </Show>
    }
}

#[component]
fn EditorStage(editor: Editor) -> impl IntoView {
    let sheets = use_sheets();
    events::on_press(move |press| editor.press(press).is_some());
    let importer = Importer::new(Callback::new(move |puzzle| editor.replace(puzzle)));
    let importer = Callback::new(move |source| importer.read(source));
    import::view::listen(importer);
    let choose_kind = move |kind| {
        sheets.close();
        editor.set_kind(kind);
    };
    let open_kinds =
        move || sheets.open(KIND, move || view! { <KindPicker chosen=editor.kind on_choose=choose_kind /> });
    view! {
        <Stage>
            <Figures slot>
                <Button
                    kind=ButtonKind::MenuChip
                    label=move || editor.kind.get().name()
                    on_press=open_kinds
                />
                <GivensOrDrawing editor />
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Open
                    label=Text::new("Import", "导入")
                    on_press=move || importer.run(Source::Ask)
                />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard
                    scene=memo(move || verdict::scene(editor))
                    selector=editor.selector
                    on_tap=move || editor.sketch.write().stop_typing()
                    on_release=move || editor.finish_stroke()
                />
            </BoardRoom>
            <Controls slot>
                <Status message=move || Some(verdict::message(editor, sheets)) />
                <EditorPad editor />
                <EditorActions editor />
            </Controls>
        </Stage>
    }
}

/// Outlines are drawn by hand, since the reader of pictures knows only digits.
#[component]
fn GivensOrDrawing(editor: Editor) -> impl IntoView {
    let router = use_router();
    let drawable = memo(move || Outline::of(editor.kind.get()));
    remounted(move || {
        let label = match drawable.get() {
            Some(Outline::Cage) => Text::new("Draw cages", "画虚线框"),
            Some(Outline::Region) => Text::new("Draw regions", "画宫"),
            None => {
                let count = move || editor.puzzle.read().givens.filled().count().to_string();
                return view! {
                    <Figure label=Text::new("Givens", "已知数") value=count />
                    <Show when=move || editor.kind.get().variant == Variant::Plain>
                        <Button
                            kind=ButtonKind::Chip
                            icon=Icon::Camera
                            label=Text::new("Photo", "拍照")
                            on_press=move || router.open(&Link::to(photo::view::PATH))
                        />
                    </Show>
                }
                .into_any();
            }
        };
        view! {
            <Button
                kind=ButtonKind::ToggleChip
                label
                pressed=editor.is_drawing
                on_press=move || editor.toggle_drawing()
            />
        }
        .into_any()
    })
}

#[component]
fn EditorPad(editor: Editor) -> impl IntoView {
    let types_sums = move || editor.outline.get() == Some(Outline::Cage);
    // The sums of a small grid have every figure.
    let side = memo(move || if types_sums() { 9 } else { editor.kind.get().size.side() });
    let last_key = move || if types_sums() { Text::plain(0) } else { Text::new("Blank", "空") };
    view! {
        <div
            class="editor-pad"
            class:sums=types_sums
            class:regions=move || editor.outline.get() == Some(Outline::Region)
        >
            <DigitPad side on_press=move |digit| editor.enter(Some(digit))>
                <Button
                    kind=ButtonKind::Plain
                    label=last_key
                    repeats=true
                    on_press=move || editor.enter(None)
                />
                <IconButton
                    icon=Icon::Erase
                    label=Text::new("Erase", "擦除")
                    repeats=true
                    on_press=move || editor.erase()
                />
            </DigitPad>
        </div>
    }
}

#[component]
fn EditorActions(editor: Editor) -> impl IntoView {
    let sheets = use_sheets();
    let Editor { puzzle, path, shows_solution, shows_steps, .. } = editor;
    let has_steps = move || editor.is_playable() && path.has_steps_to_show();
    let reveal = move |shows: RwSignal<bool>| {
        let puzzle = puzzle.get_untracked();
        solution_guard::ask_first::<Position>(
            sheets,
            move |game| *game.start().setup() == puzzle,
            move || shows.set(true),
        );
    };
    let open_menu = move || sheets.open(words::MORE, move || view! { <SolverMenu editor /> });
    let toggle_solution = move || {
        if shows_solution.get_untracked() { shows_solution.set(false) } else { reveal(shows_solution) }
    };
    view! {
        <div class="actions">
            <ActionButton
                icon=Icon::Undo
                label=words::UNDO
                enabled=move || editor.sketch.read().can_undo()
                repeats=true
                on_press=move || editor.undo()
            />
            <ActionButton
                icon=Icon::Check
                label=Text::new("Solution", "答案")
                enabled=move || editor.is_playable()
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
                enabled=move || editor.is_playable() || editor.is_undecided()
                on_press=move || editor.play()
            />
            <ActionButton icon=Icon::More label=words::MORE on_press=open_menu />
        </div>
    }
}
