//! The grid. It draws a [`Scene`], and tells a [`Selector`] of taps and drags.

use leptos::ev::{FocusEvent, PointerEvent};
use leptos::html::Div;

use super::lines::GridLines;
use super::overlay::CoachOverlay;
use super::scene::{CellLook, Scene};
use super::selector::{FIRST_CELL, Selection, Selector};
use crate::browser::events;
use crate::games::sudoku::coach::lesson::Frame;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::outline::{self, CELL};
use crate::games::sudoku::grid::sets::Digits;
use crate::language::joined;
use crate::ui::preferences::use_preferences;
use crate::ui::prelude::*;

/// A cell's side, in the units in which a pointer's place is measured.
const CELL_SIDE: usize = CELL as usize;
/// A drag reaches a cell only this far inside it, so that a tap that slips over an edge is still a tap.
const DRAG_MARGIN: usize = 16;
/// More would be too small on one line, so they keep their own places unless the cell has corner marks.
const MOST_CENTRE_MARKS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
struct CellState {
    look: CellLook,
    is_chosen: bool,
    is_tab_stop: bool,
}

impl CellState {
    fn of(cell: Cell, scene: &Scene, selection: Selection) -> Self {
        Self {
            look: scene.look(cell),
            is_chosen: selection.cells.contains(cell),
            is_tab_stop: selection.cursor.unwrap_or(FIRST_CELL) == cell,
        }
    }
}

/// One effect compares all the cells, and sets the signals of those that changed. A memo for each
/// cell would wake 81 tasks at every tap.
fn cell_states(scene: Memo<Scene>, selector: Selector) -> Vec<RwSignal<CellState>> {
    let states = move || {
        let (scene, selection) = (scene.read(), selector.selection.get());
        Vec::from_iter(Cell::all().map(|cell| CellState::of(cell, &scene, selection)))
    };
    let signals = Vec::from_iter(states().into_iter().map(RwSignal::new));
    let targets = signals.clone();
    effect(move || {
        for (signal, state) in targets.iter().zip(states()) {
            if signal.get_untracked() != state {
                signal.set(state);
            }
        }
    });
    signals
}

#[component]
pub fn SudokuBoard(
    scene: Memo<Scene>,
    selector: Selector,
    /// Hears of each press on a cell, after the cell is chosen.
    #[prop(optional, into)]
    on_tap: Option<Callback<()>>,
    /// Hears of the end of each tap or drag.
    #[prop(optional, into)]
    on_release: Option<Callback<()>>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let layout = memo(move || scene.read().layout.clone());
    let side = memo(move || layout.read().size().side());
    let is_dragging = StoredValue::new(false);
    // A finger's events all go to the cell that it came down on, so a drag goes by their places.
    let cell_under = move |pointer: &PointerEvent| {
        let grid = grid.get_untracked()?;
        let (x, y) = events::place_within(pointer, &grid, side.get_untracked() * CELL_SIDE)?;
        let is_inside = |place: usize| (DRAG_MARGIN..CELL_SIDE - DRAG_MARGIN).contains(&(place % CELL_SIDE));
        (is_inside(x) && is_inside(y)).then(|| Cell::at(y / CELL_SIDE, x / CELL_SIDE))
    };
    let press = move |down: PointerEvent| {
        let Some(cell) = Cell::parse(&events::target_id(&down)).filter(|_| down.button() == 0) else {
            return;
        };
        is_dragging.set_value(true);
        selector.choose(cell, down.shift_key() || down.ctrl_key() || down.meta_key());
        if let Some(on_tap) = on_tap {
            on_tap.run(());
        }
    };
    let drag = move |moved: PointerEvent| {
        if is_dragging.get_value()
            && moved.buttons() == 1
            && let Some(cell) = cell_under(&moved)
            && selector.selection.get_untracked().cursor != Some(cell)
        {
            selector.choose(cell, true);
        }
    };
    let release = move |_: PointerEvent| {
        let was_dragging = std::mem::take(&mut *is_dragging.write_value());
        if let Some(on_release) = on_release.filter(|_| was_dragging) {
            on_release.run(());
        }
    };
    // Tab and screen readers reach a cell without a pointer.
    let follow_focus = move |focus: FocusEvent| {
        if let Some(cell) = Cell::parse(&events::target_id(&focus))
            && !selector.selection.get_untracked().cells.contains(cell)
        {
            selector.choose(cell, false);
        }
    };

    let states = cell_states(scene, selector);
    let rows = move || {
        let cell = |cell: Cell| view! { <GridCell cell state=states[cell.index()] node_ref=selector.element(cell) /> };
        let side = side.get();
        let row = |row| view! { <div role="row">{(0..side).map(|column| cell(Cell::at(row, column))).collect_view()}</div> };
        (0..side).map(row).collect_view()
    };
    let canvas = move || format!("0 0 {0} {0}", side.get() * CELL_SIDE);
    let is_coached = memo(move || scene.read().frame.is_some());
    let frame = memo(move || {
        let Scene { frame, links, .. } = &*scene.read();
        frame
            .clone()
            .or_else(|| (!links.is_empty()).then(|| Frame { arrows: links.clone(), ..Frame::default() }))
    });
    view! {
        <div
            class="sudoku repeats"
            class:coached=is_coached
            class:caged=move || !layout.read().cages().is_empty()
            data-side=move || side.get().to_string()
        >
            <div
                node_ref=grid
                role="grid"
                aria-label=t(Text::new("Sudoku grid", "数独盘面"))
                aria-multiselectable=move || aria(selector.allows_several.get())
                on:pointerdown=press
                on:pointermove=drag
                on:pointerup=release
                on:pointerleave=release
                on:touchmove=events::claim_drag
                on:focusin=follow_focus
            >
                {remounted(rows)}
            </div>
            <svg class="lines" viewBox=canvas aria-hidden="true">
                {remounted(move || view! { <GridLines layout=layout.get() /> })}
            </svg>
            <Show when=move || frame.read().is_some()>
                <CoachOverlay layout frame is_coached />
            </Show>
        </div>
    }
}

/// Each attribute has a closure of its own. When Leptos rebuilds an element, it removes all its
/// attributes and sets them again, which is slow and drops the focus.
#[component]
fn GridCell(cell: Cell, state: RwSignal<CellState>, node_ref: NodeRef<Div>) -> impl IntoView {
    let preferences = use_preferences();
    view! {
        <div
            node_ref=node_ref
            role="gridcell"
            id=cell.to_string()
            class=move || state.get().look.class()
            tabindex=move || if state.get().is_tab_stop { "0" } else { "-1" }
            aria-selected=move || aria(state.get().is_chosen)
            aria-label=move || preferences.say(&state.get().look.label())
        >
            {move || content(&state.get().look)}
        </div>
    }
}

fn content(look: &CellLook) -> Vec<AnyView> {
    let has_marks = look.marks().next().is_some();
    let fit_one_line = has_marks && look.marks().count() <= MOST_CENTRE_MARKS;
    match (look.digit(), look.corners()) {
        (Some(digit), _) => vec![view! { <b>{digit.to_string()}</b> }.into_any()],
        (None, Some(corners)) if fit_one_line || !corners.is_empty() => marks_between_corners(look, corners),
        _ if has_marks => marks_in_their_places(look),
        _ => Vec::new(),
    }
}

/// One text holds them all, since an element for each makes every tap slower. A mark that stands out
/// has a badge over it.
fn marks_in_their_places(look: &CellLook) -> Vec<AnyView> {
    let lines = outline::marks_as_lines(look.size(), look.marks().map(|(digit, _)| digit).collect());
    let badge = |(digit, class): (Digit, &'static str)| {
        let (column, row) = outline::mark_place(look.size(), digit);
        let place = format!("--column: {column}; --row: {row}");
        view! {
            <i class=class prop:style=place aria-hidden="true">
                {digit.to_string()}
            </i>
        }
        .into_any()
    };
    let mut content = vec![view! { <pre>{lines}</pre> }.into_any()];
    content.extend(look.marks().filter(|(_, class)| !class.is_empty()).map(badge));
    content
}

/// The corner marks spread along the top and the bottom, and the others close together in the centre.
fn marks_between_corners(look: &CellLook, corners: Digits) -> Vec<AnyView> {
    let on_top = corners.len().div_ceil(2).max(2);
    let (top, bottom) = (joined(corners.iter().take(on_top), " "), joined(corners.iter().skip(on_top), " "));
    // The centre marks shrink to stay on one line.
    let count = format!("--count: {}", look.marks().count());
    let centre = look.marks().map(|(digit, class)| view! { <i class=class>{digit.to_string()}</i> });
    vec![
        view! { <em>{top}</em> }.into_any(),
        view! { <p prop:style=count>{centre.collect_view()}</p> }.into_any(),
        view! { <em>{bottom}</em> }.into_any(),
    ]
}
