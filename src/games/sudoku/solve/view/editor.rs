//! The state of the solver page, and what each tap and key does to it.

use super::PATH;
use crate::browser::events::{Key, Press};
use crate::games::sudoku::coach::view::walkthrough::PathSearch;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::Marks;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::kind::{GridKind, Variant};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::selector::{FIRST_CELL, Selection, Selector};
use crate::games::sudoku::import::collection::Started;
use crate::games::sudoku::play;
use crate::games::sudoku::play::corrections;
use crate::games::sudoku::questions::{Analyse, Analysis};
use crate::games::sudoku::solve::drafts::Draft;
use crate::games::sudoku::solve::sketch::{Outline, Sketch};
use crate::games::sudoku::solve::solver::Solutions;
use crate::puzzle::{Playthrough, look};
use crate::ui::answers::{Answer, answer_to};
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;

/// In the address, whether a drag draws: 1 or 0. With a plain puzzle, it makes that the start of a killer.
pub const DRAW: &str = "draw";

#[derive(Clone, Copy)]
pub struct Editor {
    pub sketch: RwSignal<Sketch>,
    /// With the digits that came with it.
    pub started: Memo<Started>,
    pub puzzle: Memo<Setup>,
    pub kind: Memo<GridKind>,
    /// Until its first cage is drawn, nothing else tells a killer from a plain puzzle.
    awaits_cages: RwSignal<bool>,
    pub is_drawing: RwSignal<bool>,
    /// What a drag draws now. Without one, the pad enters givens.
    pub outline: Memo<Option<Outline>>,
    pub analysis: Answer<Analysis>,
    pub path: PathSearch,
    pub selector: Selector,
    pub shows_solution: RwSignal<bool>,
    pub shows_steps: RwSignal<bool>,
    /// The draft from before a link was opened, which editing the linked puzzle overwrites.
    displaced_draft: RwSignal<Option<Started>>,
    is_edited: RwSignal<bool>,
    router: Router,
    notices: Notices,
}

impl Editor {
    /// The editor goes on with the draft. A linked puzzle replaces that, and Undo brings it back.
    pub fn new(linked: Option<Started>, draws: Option<bool>) -> Self {
        let router = use_router();
        let draft = saves::device()
            .load(Draft::KEY)
            .map(|Draft(draft)| draft)
            .filter(|draft| !draft.setup.is_blank());
        let displaced =
            draft.clone().filter(|draft| linked.as_ref().is_some_and(|linked| linked.setup != draft.setup));
        let first = draft.or(linked.clone()).unwrap_or_else(|| Setup::classic(Grid::EMPTY).into());
        let sketch = RwSignal::new(Sketch::new(first));
        if let Some(linked) = linked {
            sketch.write().replace(linked);
        }
        let started = memo(move || sketch.read().puzzle().clone());
        let puzzle = memo(move || started.read().setup.clone());
        let lacks_outlines = puzzle.with_untracked(|puzzle| {
            let has_open_cages = !puzzle.layout.cages().is_empty() && !puzzle.looks_whole();
            has_open_cages || puzzle.layout.shape().check().is_err()
        });
        let awaits_cages = RwSignal::new(draws.is_some());
        let is_drawing = RwSignal::new(draws.unwrap_or(lacks_outlines));
        let kind = memo(move || match GridKind::of(&puzzle.read().layout) {
            GridKind { variant: Variant::Plain, size } if awaits_cages.get() => {
                GridKind::new(Variant::Killer, size)
            }
            kind => kind,
        });
        let outline = memo(move || Outline::of(kind.get()).filter(|_| is_drawing.get()));
        let analysis = answer_to(move || {
            let makes_sense = |puzzle: &Setup| !puzzle.is_blank() && puzzle.layout.shape().check().is_ok();
            Some(puzzle.get()).filter(makes_sense).map(Analyse)
        });
        // The analysis is cleared at each change of the puzzle, so this follows only the analysis.
        let unique = memo(move || {
            analysis.read().as_ref()?.progress.solutions?.unique()?;
            Some(puzzle.get_untracked())
        });
        // Steps is the page's one layer. It opens again after a reload, unless another tab has made that a new look.
        let is_shown =
            |game: &Playthrough<play::rules::Position>| *game.start().setup() == *puzzle.read_untracked();
        let reopens_steps = !router.layers().is_empty() && !look::needs_warning(&saves::device(), &is_shown);
        if reopens_steps {
            look::count(&saves::device(), &is_shown);
        }
        let editor = Self {
            sketch,
            started,
            puzzle,
            kind,
            awaits_cages,
            is_drawing,
            outline,
            analysis,
            path: PathSearch::new(unique),
            selector: Selector::new(Signal::derive(move || outline.get().is_some())),
            shows_solution: RwSignal::new(false),
            shows_steps: RwSignal::new(reopens_steps),
            displaced_draft: RwSignal::new(displaced),
            is_edited: RwSignal::new(false),
            router,
            notices: use_notices(),
        };
        on_change(started, move || {
            editor.shows_solution.set(false);
            editor.is_edited.set(true);
            editor.displaced_draft.write().take_if(|draft| draft.setup == *puzzle.read());
            saves::device().store(Draft::KEY, &Draft(started.get()));
        });
        let address = memo(move || {
            let link = started.read().link(PATH);
            if Outline::of(kind.get()).is_some() { link.with(DRAW, u8::from(is_drawing.get())) } else { link }
        });
        on_change(address, move || {
            router.rewrite(&address.get());
            router.point_tab(address.get());
        });
        editor
    }

    pub fn play(self) {
        let started = self.started.get_untracked();
        self.router.open(&corrections::link_to_play(&saves::device(), &started, Marks::default()));
    }

    /// The earlier draft, once it has been overwritten.
    pub fn lost_draft(self) -> Option<Started> {
        self.displaced_draft.get().filter(|_| self.is_edited.get())
    }

    pub fn solutions(self) -> Option<Solutions> {
        self.analysis.read().as_ref()?.progress.solutions
    }

    /// Whether the search is taking long, or was stopped.
    pub fn is_undecided(self) -> bool {
        self.analysis.read().is_some() && self.solutions().is_none()
    }

    pub fn is_unique(self) -> bool {
        self.solutions().is_some_and(|solutions| solutions.count() == 1)
    }

    pub fn is_playable(self) -> bool {
        self.is_unique() && !self.puzzle.read().givens.blanks().is_empty()
    }

    pub fn replace(self, puzzle: Started) {
        self.sketch.write().replace(puzzle);
        self.awaits_cages.set(false);
        self.is_drawing.set(false);
        self.selector.clear();
    }

    pub fn set_kind(self, kind: GridKind) {
        self.sketch.write().set_kind(kind);
        self.begin(kind);
    }

    pub fn clear(self) {
        let (kind, cleared) = (self.kind.get_untracked(), self.sketch.read_untracked().cleared());
        self.sketch.write().replace(cleared);
        self.begin(kind);
    }

    /// A killer or a jigsaw begins with its outlines.
    fn begin(self, kind: GridKind) {
        self.awaits_cages.set(kind.variant == Variant::Killer);
        self.is_drawing.set(Outline::of(kind).is_some());
        self.selector.clear();
    }

    pub fn toggle_drawing(self) {
        let kind = self.kind.get_untracked();
        self.awaits_cages.set(kind.variant == Variant::Killer);
        self.is_drawing.update(|is_drawing| *is_drawing = !*is_drawing);
        self.sketch.write().stop_typing();
        self.selector.clear();
    }

    pub fn undo(self) {
        let cell = self.sketch.write().undo();
        match cell {
            Some(cell) => self.selector.choose(cell, false),
            None => self.selector.clear(),
        }
    }

    /// Ends a tap or a drag. Several chosen cells become an outline, or join the one that they start in.
    pub fn finish_stroke(self) {
        let Selection { cells, anchor, .. } = self.selector.selection.get_untracked();
        if let Some((outline, start)) = self.outline.get_untracked().zip(anchor).filter(|_| cells.len() > 1) {
            self.sketch.write().draw(outline, start, cells);
            self.selector.choose(start, false);
        }
    }

    /// `None` is a blank among givens, and 0 in a sum.
    pub fn enter(self, digit: Option<Digit>) {
        self.finish_stroke();
        let chosen = untrack(|| self.selector.chosen());
        match (self.outline.get_untracked(), chosen) {
            (None, _) => {
                let next = self.sketch.write().type_given(chosen.unwrap_or(FIRST_CELL), digit);
                match next {
                    Some(next) => self.selector.jump_to(next, false),
                    None => self.notices.flash(Text::new(
                        "That was one more than the grid has cells.",
                        "格子已经录完了，多按了一个。",
                    )),
                }
            }
            (Some(Outline::Cage), Some(cell)) => {
                self.sketch.write().type_sum(cell, digit.map_or(0, Digit::value))
            }
            _ => {}
        }
    }

    pub fn erase(self) {
        let Some(cell) = self.selector.selection.get_untracked().cursor else { return };
        match self.outline.get_untracked() {
            Some(outline) => self.sketch.write().rub_out(outline, cell),
            None => {
                let erased = self.sketch.write().backspace(cell);
                self.selector.jump_to(erased, false);
            }
        }
    }

    /// Does nothing while no cell is chosen.
    pub fn edit_chosen(self, edit: fn(&mut Sketch, Cell)) {
        if let Some(cell) = untrack(|| self.selector.chosen()) {
            edit(&mut self.sketch.write(), cell);
        }
    }

    pub fn press(self, Press { key, shift, .. }: Press) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => {
                self.sketch.write().stop_typing();
                self.selector.move_cursor(self.kind.get_untracked().size, rows, columns, shift);
            }
            Key::Character(' ') if self.outline.get_untracked().is_some() => self.finish_stroke(),
            Key::Character('0' | ' ' | '.') => self.enter(None),
            Key::Character(typed) => self.enter(Some(Digit::from_char(typed)?)),
            Key::Erase => self.erase(),
            Key::Undo => self.undo(),
            _ => return None,
        }
        Some(())
    }
}
