//! The state of the play page, and what each tap and key does to it.

use super::coach::{Coach, Illustration};
use super::solution::Solution;
use crate::browser::events::{self, Key, Press};
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::candidates::Candidate;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::GridKind;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::{Selection, Selector};
use crate::games::sudoku::options::Options;
use crate::games::sudoku::play::answering;
use crate::games::sudoku::play::moves::Move;
use crate::games::sudoku::play::rules::checking::{self, Checked};
use crate::games::sudoku::play::rules::{Position, Verdict};
use crate::games::sudoku::play::tools::{self, Tap, Tool};
use crate::games::sudoku::solve::view::undecided;
use crate::games::sudoku::text;
use crate::language::counted;
use crate::puzzle::GameRequest;
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Session;

/// Something that the player asks for, and that takes the solution.
type Judgement = fn(Play, &Grid);

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session<Position>,
    pub options: RwSignal<Options>,
    pub coach: Coach,
    pub solution: Solution,
    awaited: RwSignal<Option<Judgement>>,
    pub selector: Selector,
    pub tool: RwSignal<Tool>,
    /// The digit that a tap on a cell will enter.
    pub armed: RwSignal<Option<Digit>>,
    link_start: RwSignal<Option<Candidate>>,
    checked: RwSignal<Option<Checked>>,
    notices: Notices,
}

impl Play {
    pub fn open(request: GameRequest<Position>) -> Self {
        let options: RwSignal<Options> = saves::kept(Options::KEY);
        let session = Session::open(request, options.get_untracked().choice, move |choice| {
            options.write().choice = choice
        });
        let play = Self {
            session,
            options,
            coach: Coach::new(session),
            solution: Solution::of(session),
            awaited: RwSignal::new(None),
            selector: Selector::new(true.into()),
            tool: RwSignal::default(),
            armed: RwSignal::new(None),
            link_start: RwSignal::new(None),
            checked: RwSignal::new(None),
            notices: use_notices(),
        };
        on_change(session.setup, move || {
            play.selector.clear();
            play.put_tools_away();
        });
        // What was asked of one position is not wanted for the next.
        on_change(session.position, move || play.awaited.set(None));
        on_change(play.solution.grid, move || {
            let awaited = play.awaited.write().take();
            if let Some(judgement) = awaited {
                play.judge(judgement);
            }
        });
        let shows_wrong = memo(move || options.read().shows_wrong);
        effect(move || {
            session.setup.track();
            if shows_wrong.get() {
                session.position.track();
                play.solution.grid.track();
                play.mark_wrong_digits();
            } else {
                play.checked.set(None);
            }
        });
        on_change(play.tool, move || play.link_start.set(None));
        on_change(options, move || play.put_tools_away());
        on_change(play.selector.selection, move || play.mark_dragged_cells());
        events::on_press(move |press| play.press(press).is_some());
        play
    }

    /// The digit may be too high for the next grid, and the tool may have been switched off.
    fn put_tools_away(self) {
        self.armed.set(None);
        if self.tool.get_untracked() != Tool::Mark {
            self.tool.set(Tool::Digit);
        }
    }

    fn size(self) -> Size {
        self.session.setup.read().layout().size()
    }

    pub fn side(self) -> Memo<usize> {
        memo(move || self.size().side())
    }

    pub fn scene(self) -> Scene {
        let (position, options) = (self.session.position.read(), self.options.get());
        let (grid, notes) = (position.grid(), position.notes());
        let marks = tools::shown_marks(&position, &options);
        let corners = (options.has_corner_marks || !notes.corners.is_empty()).then_some(notes.corners);
        let scene =
            Scene { grid: *grid, marks, corners, colours: notes.colours, ..Scene::new(position.setup()) };
        if let Some(Illustration { frame, candidates, .. }) = self.coach.illustration.get() {
            return Scene {
                frame: Some(frame),
                marks: candidates | marks.outside(candidates.cells()),
                // The coach's arrows need each candidate in its own place.
                corners: corners.filter(|_| candidates.is_empty()),
                ..scene
            };
        }
        let chosen = self.selector.chosen().filter(|_| !self.session.is_won.get());
        Scene {
            tints: notes.tints.clone(),
            links: notes
                .links
                .iter()
                .copied()
                .filter(|link| marks.contains(link.from) && marks.contains(link.to))
                .collect(),
            link_start: self.link_start.get(),
            conflicts: if options.shows_conflicts { position.layout().clashes(grid) } else { Cells::NONE },
            wrong: self.checked.get().map_or(Cells::NONE, |checked| checked.still_wrong(grid)),
            peers: chosen.map_or(Cells::NONE, |cell| position.layout().peers(cell)),
            digit: self.armed.get().or(chosen.and_then(|cell| grid[cell])),
            ..scene
        }
    }

    fn say(self, text: Text) {
        self.session.message().set(Some(Message::info(text)));
    }

    pub fn next_tool(self) {
        self.tool.update(|tool| *tool = tool.next(&self.options.get_untracked()));
    }

    pub fn tool_name(self) -> Text {
        match self.tool.get() {
            Tool::Mark if self.options.read().has_corner_marks => Tool::Mark.name(),
            Tool::Digit | Tool::Mark => Text::new("Marks", "笔记"),
            tool => tool.name(),
        }
    }

    pub fn toggle_pause(self) {
        // With no cell chosen, a stray key writes nothing on the covered board.
        self.selector.clear();
        self.session.set_paused(!untrack(|| self.session.is_paused()));
    }

    pub fn press_pad(self, digit: Digit) {
        if self.options.get_untracked().digit_first {
            self.armed.update(|armed| *armed = (*armed != Some(digit)).then_some(digit));
        } else {
            self.write(digit, self.tool.get_untracked());
        }
    }

    pub fn tap_cell(self) {
        let (Some(digit), Some(cell)) = (self.armed.get_untracked(), self.selector.chosen()) else { return };
        let tool = self.tool.get_untracked();
        match tool.tapping(digit, cell, &self.session.position.get_untracked()) {
            Tap::Write => self.write(digit, tool),
            Tap::Erase => self.erase(),
            Tap::Arm(given) => self.armed.set(Some(given)),
        }
    }

    fn mark_dragged_cells(self) {
        let Some(digit) = self.armed.get() else { return };
        let (cells, position) = (self.selector.selection.get().cells, self.session.position.get());
        if let Some(step) = self.tool.get().dragging(digit, cells, &position, &self.options.get()) {
            self.session.play(step);
        }
    }

    pub fn write(self, digit: Digit, tool: Tool) {
        let (position, options) = (self.session.position.get_untracked(), self.options.get_untracked());
        let hint = self.coach.illustration.get_untracked();
        self.play_on_selection(|cells| {
            if tool == Tool::Link {
                let (named, shown) =
                    (Candidate { cell: cells.only()?, digit }, tools::shown_marks(&position, &options));
                return tools::linking(&mut self.link_start.write(), named, &shown);
            }
            let answer = hint.and_then(|hint| tool.answering(digit, cells, hint.candidates, hint.removals));
            answer.or_else(|| tool.writing(digit, cells, &position, &options))
        });
    }

    pub fn erase(self) {
        let (position, tool) = (self.session.position.get_untracked(), self.tool.get_untracked());
        self.play_on_selection(|cells| Some(tool.erasing(cells, &position)));
    }

    fn play_on_selection(self, step: impl FnOnce(Cells) -> Option<Move>) {
        let Selection { cells, cursor, .. } = self.selector.selection.get_untracked();
        let Some(cell) = cursor else {
            return self.say(Text::new("Choose a cell first.", "请先选一个格子。"));
        };
        let Some(step) = step(cells) else { return };
        let solution = self.solution.grid.get_untracked();
        let Some(checked) =
            self.session.play_by(|controller| answering::play(controller, step, solution.as_ref()))
        else {
            return;
        };
        if let Some(checked) = checked {
            self.show(checked);
        } else if self.options.get_untracked().shows_wrong {
            // At once, so that it is spoken with the digit.
            self.mark_wrong_digits();
        }
        self.notices.announce(self.scene().look(cell).label());
    }

    fn press(self, Press { key, shift, shifted_digit, .. }: Press) -> Option<()> {
        match (key, shifted_digit.and_then(Digit::from_char)) {
            (Key::Character('p'), _) => self.toggle_pause(),
            _ if untrack(|| self.session.is_paused()) => return None,
            (_, Some(digit)) => self.write(digit, Tool::Mark),
            (Key::Arrow(rows, columns), _) => {
                self.selector.move_cursor(untrack(|| self.size()), rows, columns, shift)
            }
            (Key::Erase | Key::Character('0'), _) => self.erase(),
            (Key::Escape, _) => self.session.set_hint_stage(None),
            (Key::Character('m'), _) => self.next_tool(),
            (Key::Character('h'), _) => self.coach.advance(),
            (Key::Character('k'), _) => self.check(),
            (Key::Character(typed), _) if let Some(place) = Tool::KEYS.find(typed) => {
                self.tool.set(Tool::ALL[place])
            }
            (Key::Character(typed), _) => self.write(Digit::from_char(typed)?, self.tool.get_untracked()),
            _ => return None,
        }
        Some(())
    }

    fn checked_against(self, solution: &Grid) -> Checked {
        self.session.change_quietly(|controller| checking::check(controller, solution))
    }

    fn mark_wrong_digits(self) {
        self.checked.set(self.solution.grid.get_untracked().map(|solution| self.checked_against(&solution)));
    }

    /// At once, or as soon as the solution is known.
    fn judge(self, judgement: Judgement) {
        match self.solution.grid.get_untracked() {
            _ if untrack(|| self.session.is_paused()) => {}
            Some(solution) => judgement(self, &solution),
            None => {
                self.awaited.set(Some(judgement));
                self.solution.resume();
            }
        }
    }

    pub fn check(self) {
        self.judge(|play, solution| play.show(play.checked_against(solution)));
    }

    fn show(self, checked: Checked) {
        self.checked.set(Some(checked));
        self.session.message().set(Some(match checked.verdict {
            wrong @ Verdict::Wrong(cells) => {
                let label = if cells.len() == 1 {
                    Text::new("Erase it", "擦掉")
                } else {
                    Text::new("Erase them", "全部擦掉")
                };
                Message::problem(wrong).offering(label, move || _ = self.session.play(Move::TakeOut(cells)))
            }
            verdict => Message::good(verdict.into()),
        }));
    }

    pub fn rewind_to_first_mistake(self) {
        self.judge(Self::rewind);
    }

    fn rewind(self, solution: &Grid) {
        self.say(match self.session.change(|game| checking::rewind_to_first_mistake(game, solution)) {
            0 => Text::new("There is no mistake to go back to.", "目前没有错误，不用回退。"),
            count => text!(
                "Took back {moves}, to just before your first mistake.",
                "已撤销 {moves}，回到第一次出错之前。",
                moves = counted(count, "move", "步")
            ),
        });
    }

    /// What a check is waiting for, or else what the chosen cage can be made of.
    pub fn foremost_remark(self) -> Option<Message> {
        let search = self.solution.search;
        if self.awaited.read().is_some() {
            return undecided::progress(search).or_else(|| Some(search.work.waiting(words::THINKING)));
        }
        let position = self.session.position.read();
        let cage =
            position.layout().cage_of(self.selector.chosen()?).filter(|_| !self.session.is_awaiting())?;
        text::cage_combinations(cage, &position.board()).map(Message::info)
    }

    pub fn remark(self) -> Option<Message> {
        if self.session.position.read().grid().blanks().is_empty() && !self.session.is_won.get() {
            let message =
                Message::problem(Text::new("The grid is full, but not right.", "已经填满，但有错误。"));
            return Some(message.offering(words::CHECK, move || self.check()));
        }
        if let Some(progress) = undecided::progress(self.solution.search) {
            return Some(progress);
        }
        let kind = GridKind::of(self.session.setup.read().layout());
        let is_nothing_chosen = self.selector.selection.get().cursor.is_none();
        let text = match (self.options.get().digit_first, self.armed.get(), self.tool.get()) {
            (_, None, Tool::Digit) if kind != GridKind::CLASSIC && is_nothing_chosen => kind.rule(),
            (true, None, _) => Text::new("Choose a digit, then its cells.", "先选一个数字，再点要填的格子。"),
            (.., Tool::Mark) => Text::new("Digits go in as pencil marks.", "笔记已开启，数字会记为候选数。"),
            (.., Tool::Corner) => Text::new("Digits go into the corners.", "数字会记在格子的角上。"),
            (.., Tool::Colour) => {
                Text::new("The pad colours the chosen cells.", "点一种颜色，涂在选中的格子上。")
            }
            (.., Tool::Tint) => Text::new(
                "Choose a cell, then one of its marks, to change its colour.",
                "选一格，再按它的一个候选数，就能给候选数换颜色。",
            ),
            (.., Tool::Link) => Text::new(
                "Choose a cell and its mark, then another. Draw again for a weak link, or none.",
                "选一格按候选数，再选另一个，连成强链；再连一次变弱链，第三次去掉。",
            ),
            (false, ..) if is_nothing_chosen => {
                Text::new("Choose a cell, then a digit.", "先选格子，再选数字。")
            }
            _ => return None,
        };
        Some(Message::info(text))
    }
}
