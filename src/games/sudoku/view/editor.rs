//! The puzzle that is being entered on the solver page, and what the solver makes of it.

use super::play;
use super::scene::Scene;
use super::selector::{FIRST_CELL, Selector};
use super::solve::PATH;
use crate::browser::events::Key;
use crate::games::sudoku::candidates::{Candidate, Marks};
use crate::games::sudoku::collection::Started;
use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::drafts::Draft;
use crate::games::sudoku::geometry::Cell;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::lesson::Frame;
use crate::games::sudoku::questions::{Analyse, Analysis, Walkthrough};
use crate::games::sudoku::rules::FEWEST_GIVENS;
use crate::games::sudoku::sets::Cells;
use crate::games::sudoku::solver::Solutions;
use crate::language::counted;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;

#[derive(Clone, Copy)]
pub struct Editor {
    pub puzzle: RwSignal<Grid>,
    /// What a player had done in an imported puzzle, for playing on from there.
    moves: RwSignal<String>,
    /// The grid that has just been replaced.
    replaced: RwSignal<Option<Started>>,
    /// The draft from before a link was opened, which editing the linked puzzle overwrites.
    displaced_draft: RwSignal<Option<Grid>>,
    pub analysis: Answer<Analysis>,
    pub selector: Selector,
    pub shows_solution: RwSignal<bool>,
    pub shows_steps: RwSignal<bool>,
    router: Router,
}

impl Editor {
    /// Without a linked puzzle, it goes on with the draft.
    pub fn new(linked: Option<Started>) -> Self {
        let router = use_router();
        let draft = saves::device().load(Draft::KEY).map_or(Grid::EMPTY, |Draft(draft)| draft);
        let Started { givens: opened, moves } = linked.unwrap_or(draft.into());
        let puzzle = RwSignal::new(opened);
        let editor = Self {
            puzzle,
            moves: RwSignal::new(moves),
            replaced: RwSignal::new(None),
            displaced_draft: RwSignal::new((draft != Grid::EMPTY && draft != opened).then_some(draft)),
            analysis: answer_to(move || {
                Some(puzzle.get()).filter(|&puzzle| puzzle != Grid::EMPTY).map(Analyse)
            }),
            selector: Selector::of_one_cell(),
            shows_solution: RwSignal::new(false),
            shows_steps: RwSignal::new(false),
            router,
        };
        on_change(puzzle, move || {
            editor.shows_solution.set(false);
            saves::device().store(Draft::KEY, &Draft(puzzle.get()));
            router.rewrite(&editor.started().link(PATH));
            router.point_tab(editor.started().link(PATH));
        });
        editor
    }

    fn started(self) -> Started {
        Started { givens: self.puzzle.get_untracked(), moves: self.moves.get_untracked() }
    }

    pub fn play(self) {
        self.router.open(&self.started().link(play::PATH));
    }

    pub fn is_started(self) -> bool {
        self.puzzle.get() != Grid::EMPTY
    }

    pub fn solutions(self) -> Option<Solutions> {
        Some(self.analysis.read().as_ref()?.solutions)
    }

    pub fn replace(self, puzzle: Started) {
        self.replaced.set(Some(self.started()).filter(|old| old.givens != Grid::EMPTY && *old != puzzle));
        self.moves.set(puzzle.moves);
        self.puzzle.set(puzzle.givens);
        self.selector.clear();
    }

    /// Fills the chosen cell and moves to the next, so that a puzzle can be typed in one go.
    pub fn enter(self, digit: Option<Digit>) {
        let cell = self.selector.chosen().unwrap_or(FIRST_CELL);
        self.set(cell, digit);
        self.selector.jump_to(Cell::from_index((cell.index() + 1).min(80)), false);
    }

    fn set(self, cell: Cell, digit: Option<Digit>) {
        self.replaced.set(self.displaced_draft.write().take().map(Started::from));
        self.puzzle.write()[cell] = digit;
    }

    pub fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => self.selector.move_cursor(rows, columns, false),
            Key::Character('0' | ' ' | '.') => self.enter(None),
            Key::Character(typed) => self.enter(Some(Digit::from_char(typed)?)),
            Key::Erase => {
                // On a blank it goes back, to the digit that was just typed.
                let chosen = self.selector.chosen()?;
                let cell = Cell::from_index(
                    chosen.index().saturating_sub(usize::from(self.puzzle.get()[chosen].is_none())),
                );
                self.set(cell, None);
                self.selector.jump_to(cell, false);
            }
            _ => return None,
        }
        Some(())
    }

    pub fn scene(self) -> Scene {
        let puzzle = self.puzzle.get();
        let scene = Scene { conflicts: puzzle.clashes(), ..Scene::new(&puzzle, &puzzle) };
        match self.solutions() {
            Some(Solutions::One(solution)) if self.shows_solution.get() => Scene { grid: solution, ..scene },
            Some(Solutions::Several(a, b)) if is_whole(&puzzle) => {
                let in_differences = |grid: &Grid| {
                    Marks::from_iter(grid.filled().map(|(cell, digit)| Candidate { cell, digit }))
                        .within(a.differences(&b))
                };
                let frame = Frame {
                    pattern: a.differences(&b),
                    holds: in_differences(&a),
                    contrasts: in_differences(&b),
                    ..Default::default()
                };
                Scene { frame: Some(frame), ..scene }
            }
            _ => Scene { peers: self.selector.chosen().map_or(Cells::NONE, Cell::peers), ..scene },
        }
    }

    pub fn verdict(self) -> Message {
        if let Some(failure) = self.analysis.work.failure() {
            return failure;
        }
        let puzzle = self.puzzle.get();
        let message = match &*self.analysis.read() {
            _ if puzzle == Grid::EMPTY => Message::info(Text::new(
                "Enter the givens in order, or import a puzzle.",
                "依次录入已知数，或导入题目。",
            )),
            _ if !puzzle.clashes().is_empty() => Message::problem(Text::new(
                "No solution: the marked givens clash.",
                "无解：标出的已知数互相冲突。",
            )),
            None => Message::info(Text::default()),
            Some(Analysis { solutions: Solutions::None, .. }) => Message::problem(Text::new(
                "No solution, although no givens clash. Check for a slip.",
                "无解。已知数没有直接冲突，请检查是否录错。",
            )),
            Some(Analysis { solutions: Solutions::Several(a, b), .. }) if is_whole(&puzzle) => {
                Message::problem(text!(
                    "Several solutions. Two of them differ in the {cells} marked.",
                    "不止一个解。其中两个解在标出的 {cells}里不同。",
                    cells = counted(a.differences(b).len(), "cell", "格"),
                ))
            }
            Some(Analysis { solutions: Solutions::Several(..), .. }) => Message::info(Text::new(
                "Several solutions: a puzzle needs at least 17 givens.",
                "不止一个解：一道题至少需要 17 个已知数。",
            )),
            Some(Analysis { walkthrough, .. }) => Message::good(one_solution(walkthrough.as_ref())),
        };
        let is_unique = self.solutions().is_some_and(|solutions| solutions.count() == 1);
        if is_unique && !self.moves.read().is_empty() {
            let kept = Text::new(
                "One solution. The digits and marks that came with it are kept.",
                "有唯一解。随题导入的数字和笔记已保留。",
            );
            return Message::good(kept).offering(Text::new("Play on", "接着做"), move || self.play());
        }
        match self.replaced.get() {
            Some(old) => message.offering(Text::new("Previous grid", "恢复之前的盘面"), move || {
                self.replace(old.clone())
            }),
            None => message,
        }
    }
}

/// Whether it has givens enough to be meant as a puzzle, rather than being half typed.
fn is_whole(puzzle: &Grid) -> bool {
    puzzle.filled().count() >= FEWEST_GIVENS
}

fn one_solution(walkthrough: Option<&Walkthrough>) -> Text {
    let hardest = walkthrough.and_then(|steps| steps.lessons.get(steps.hardest()?));
    match (walkthrough.map(|steps| steps.rating), hardest) {
        (Some(None), _) => Text::new(
            "One solution, but the coach cannot explain all the way to it.",
            "有唯一解，但难度超出教练的能力，无法讲解到最后。",
        ),
        (Some(Some(rating)), Some(hardest)) => text!(
            "One solution. {level}, rated {rating}: {technique}.",
            "有唯一解。{level}，难度 {rating}：{technique}。",
            level = rating.level().name(),
            technique = hardest.technique.name(),
        ),
        _ => Text::new("One solution.", "有唯一解。"),
    }
}
