//! The solver page: enter any puzzle, and learn whether it has no solution, one or several.

use super::board::Board;
use super::open::Opener;
use super::pad::Pad;
use super::scene::Scene;
use super::{menu, play, walkthrough};
use crate::browser::events::{self, Key};
use crate::games::sudoku::candidates::{Candidate, Marks};
use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::drafts::Draft;
use crate::games::sudoku::geometry::Cell;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::questions::{Analyse, Analysis, Walkthrough};
use crate::games::sudoku::rules::Position;
use crate::games::sudoku::sets::Cells;
use crate::games::sudoku::solver::Solutions;
use crate::language::counted;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::{look, router, saves};

pub const PATH: &str = "sudoku/solve";

#[derive(Clone, Copy)]
struct Editor {
    puzzle: RwSignal<Grid>,
    /// The grid that has just been replaced.
    replaced: RwSignal<Option<Grid>>,
    /// The draft from before a link was opened, which editing the linked puzzle overwrites.
    displaced_draft: RwSignal<Option<Grid>>,
    analysis: Answer<Analysis>,
    board: Board,
    shows_solution: RwSignal<bool>,
    shows_steps: RwSignal<bool>,
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let linked = link.get("p").map(Grid::parse).transpose()?;
    let draft = saves::device().load(Draft::KEY).map_or(Grid::EMPTY, |Draft(draft)| draft);
    let puzzle = RwSignal::new(linked.unwrap_or(draft));
    let editor = Editor {
        puzzle,
        replaced: RwSignal::new(None),
        displaced_draft: RwSignal::new(
            Some(draft).filter(|&draft| draft != Grid::EMPTY && draft != puzzle.get_untracked()),
        ),
        analysis: answer_to(move || Some(puzzle.get()).filter(|&puzzle| puzzle != Grid::EMPTY).map(Analyse)),
        board: Board::new(false),
        shows_solution: RwSignal::new(false),
        shows_steps: RwSignal::new(false),
    };
    router::point_tab(link.clone());
    on_change(puzzle, move || {
        editor.shows_solution.set(false);
        saves::device().store(Draft::KEY, &Draft(puzzle.get()));
        router::rewrite(&puzzle.get().link(PATH));
        router::point_tab(puzzle.get().link(PATH));
    });
    Ok(renewed(move || {
        let shows_steps = editor.shows_steps.get();
        untrack(|| {
            match editor.analysis.get().and_then(|analysis| analysis.walkthrough).filter(|_| shows_steps) {
                Some(steps) => walkthrough::view(puzzle.get(), steps, move || editor.shows_steps.set(false)),
                None => editor.view(),
            }
        })
    }))
}

impl Editor {
    fn view(self) -> AnyView {
        events::on_key(move |key| self.press(key).is_some());
        let opener = Opener::new(Callback::new(move |puzzle| self.replace(puzzle)));
        let is_unique = move || self.solutions().is_some_and(|solutions| solutions.count() == 1);
        let has_steps =
            move || self.analysis.read().as_ref().is_some_and(|analysis| analysis.walkthrough.is_some());
        let is_started = move || self.puzzle.get() != Grid::EMPTY;
        let skip = Action::new("next", Text::new("Leave blank and go on", "留空，下一格"), move || {
            self.enter(None)
        })
        .repeating();
        let solution = Action::new("check", Text::new("Solution", "答案"), move || {
            if self.shows_solution.get_untracked() {
                self.shows_solution.set(false)
            } else {
                self.reveal(self.shows_solution)
            }
        });
        let lock = Action::new("lock", Text::new("Lock & play", "锁定开玩"), move || {
            router::open(&self.puzzle.get().link(play::PATH))
        });
        let stage = Stage {
            figures: vec![
                figure(
                    Text::new("Givens", "已知数"),
                    derived(move || self.puzzle.read().filled().count().to_string()),
                ),
                Action::new("copy", Text::new("Copy", "复制"), move || {
                    menu::open_copy(self.puzzle.get(), self.puzzle.get().link(super::play::PATH))
                })
                .enabled(is_started)
                .view("chip"),
            ],
            board: self.board.view(memo(move || self.scene()), Callback::new(|_| ())),
            controls: vec![
                status(derived(move || Some(self.verdict()))),
                Pad::plain(Callback::new(move |digit| self.enter(Some(digit))), skip).view(),
                actions(vec![
                    Action::new("open", Text::new("Import", "导入"), move || opener.show()),
                    self.clear_action(is_started),
                    solution.enabled(is_unique).pressed(move || self.shows_solution.get()),
                    Action::new("steps", Text::new("Steps", "步骤"), move || self.reveal(self.shows_steps))
                        .enabled(has_steps),
                    lock.enabled(is_unique),
                ]),
            ],
        };
        stage.view()
    }

    fn clear_action(self, is_started: impl Fn() -> bool + Send + Sync + 'static) -> Action {
        Action::new("reset", Text::new("Clear", "清空"), move || self.replace(Grid::EMPTY))
            .enabled(is_started)
    }

    fn reveal(self, shows: RwSignal<bool>) {
        let puzzle = self.puzzle.get_untracked();
        look::ask_first::<Position>(move |game| *game.start().givens() == puzzle, move || shows.set(true));
    }

    fn solutions(self) -> Option<Solutions> {
        Some(self.analysis.read().as_ref()?.solutions)
    }

    fn replace(self, puzzle: Grid) {
        self.replaced
            .set(Some(self.puzzle.get_untracked()).filter(|&old| old != Grid::EMPTY && old != puzzle));
        self.puzzle.set(puzzle);
        self.board.selection.set(Default::default());
    }

    /// Fills the chosen cell and moves to the next, so that a puzzle can be typed in one go.
    fn enter(self, digit: Option<Digit>) {
        let cell = self.board.chosen().unwrap_or(Cell::at(0, 0));
        self.set(cell, digit);
        self.board.choose(Cell::from_index((cell.index() + 1).min(80)), false);
    }

    fn set(self, cell: Cell, digit: Option<Digit>) {
        self.replaced.set(self.displaced_draft.write().take());
        self.puzzle.write()[cell] = digit;
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => self.board.move_cursor(rows, columns, false),
            Key::Character('0' | ' ' | '.') => self.enter(None),
            Key::Character(typed) => self.enter(Some(Digit::from_char(typed)?)),
            Key::Erase => {
                // On a blank it goes back, to the digit that was just typed.
                let chosen = self.board.chosen()?;
                let cell = Cell::from_index(
                    chosen.index().saturating_sub(usize::from(self.puzzle.get()[chosen].is_none())),
                );
                self.set(cell, None);
                self.board.choose(cell, false);
            }
            _ => return None,
        }
        Some(())
    }

    fn scene(self) -> Scene {
        let puzzle = self.puzzle.get();
        let scene = Scene { conflicts: puzzle.clashes(), ..Scene::new(&puzzle, &puzzle) };
        match self.solutions() {
            Some(Solutions::One(solution)) if self.shows_solution.get() => Scene { grid: solution, ..scene },
            Some(Solutions::Several(a, b)) if is_whole(&puzzle) => {
                let in_differences = |grid: &Grid| {
                    Marks::from_iter(grid.filled().map(|(cell, digit)| Candidate { cell, digit }))
                        .within(a.differences(&b))
                };
                let frame = crate::games::sudoku::lesson::Frame {
                    pattern: a.differences(&b),
                    holds: in_differences(&a),
                    contrasts: in_differences(&b),
                    ..Default::default()
                };
                Scene { frame: Some(frame), ..scene }
            }
            _ => Scene { peers: self.board.chosen().map_or(Cells::NONE, Cell::peers), ..scene },
        }
    }

    fn verdict(self) -> Message {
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
        match self.replaced.get() {
            Some(old) => message
                .offering(Text::new("Previous grid", "恢复之前的盘面"), move || self.replace(old)),
            None => message,
        }
    }
}

/// Whether it has givens enough to be meant as a puzzle, rather than being half typed.
fn is_whole(puzzle: &Grid) -> bool {
    puzzle.filled().count() >= crate::games::sudoku::rules::FEWEST_GIVENS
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
