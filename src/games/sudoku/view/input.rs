//! The state of the play page, and what each tap and key does to it.

use super::coach::Coach;
use super::scene::Scene;
use super::selector::{Selection, Selector};
use crate::browser::events::{self, Key, Press};
use crate::games::sudoku::candidates::Candidate;
use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::options::Options;
use crate::games::sudoku::rules::{Position, Verdict};
use crate::games::sudoku::sets::Cells;
use crate::language::counted;
use crate::puzzle::Wish;
use crate::ui::notices::Notices;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::Session;

pub const FIRST_MISTAKE: Text = Text::new("Back to my first mistake", "回到出错前");

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session<Position>,
    pub options: RwSignal<Options>,
    pub coach: Coach,
    pub selector: Selector,
    pub is_marking: RwSignal<bool>,
    /// The digit that a tap on a cell will enter.
    pub armed: RwSignal<Option<Digit>>,
    /// The grid when Check last ran: a wrong digit stays marked while it is as it was then.
    checked: RwSignal<Grid>,
    notices: Notices,
}

impl Play {
    pub fn open(wish: Wish<Position>) -> Self {
        let options: RwSignal<Options> = saves::kept(Options::KEY);
        let session =
            Session::open(wish, options.get_untracked().level, move |level| options.write().level = level);
        let play = Self {
            session,
            options,
            coach: Coach::new(session),
            selector: Selector::of_several_cells(),
            is_marking: RwSignal::new(false),
            armed: RwSignal::new(None),
            checked: RwSignal::new(Grid::EMPTY),
            notices: use_notices(),
        };
        on_change(session.setup, move || {
            play.checked.set(Grid::EMPTY);
            play.selector.clear();
        });
        on_change(options, move || play.armed.set(None));
        on_change(play.selector.selection, move || play.mark_dragged_cells());
        events::on_press(move |press| play.press(press).is_some());
        play
    }

    pub fn scene(self) -> Scene {
        let (position, options) = (self.session.position.read(), self.options.get());
        let (grid, wrong) = (position.grid(), position.wrong_digits());
        let scene = Scene { marks: position.marks(), ..Scene::new(grid, position.givens()) };
        if let Some((frame, candidates)) = self.coach.illustration.get() {
            return Scene { frame: Some(frame), marks: candidates.unwrap_or(scene.marks), ..scene };
        }
        let chosen = self.selector.chosen().filter(|_| !self.session.is_won.get());
        Scene {
            conflicts: if options.shows_conflicts { grid.clashes() } else { Cells::NONE },
            wrong: if options.shows_wrong { wrong } else { wrong - grid.differences(&self.checked.read()) },
            peers: chosen.map_or(Cells::NONE, |cell| cell.peers()),
            digit: self.armed.get().or(chosen.and_then(|cell| grid[cell])),
            ..scene
        }
    }

    fn say(self, text: Text) {
        self.session.message.set(Some(Message::info(text)));
    }

    pub fn toggle_marking(self) {
        self.is_marking.update(|is_marking| *is_marking = !*is_marking);
    }

    pub fn press_pad(self, digit: Digit) {
        if self.options.get_untracked().digit_first {
            self.armed.update(|armed| *armed = (*armed != Some(digit)).then_some(digit));
        } else {
            self.write(digit, false);
        }
    }

    /// With a digit armed, a tap writes it, or takes it out again.
    pub fn tap_cell(self) {
        let (Some(digit), Some(cell)) = (self.armed.get_untracked(), self.selector.chosen()) else { return };
        let position = self.session.position.get_untracked();
        match (position.givens()[cell], position.grid()[cell]) {
            (Some(given), _) => self.armed.set(Some(given)),
            (_, entry) if entry == Some(digit) => self.erase(),
            _ => self.write(digit, false),
        }
    }

    /// With a digit armed for marks, a drag marks each cell that it reaches.
    fn mark_dragged_cells(self) {
        let (cells, position) = (self.selector.selection.get().cells, self.session.position.get());
        let Some(digit) = self.armed.get().filter(|_| self.is_marking.get() && cells.len() > 1) else {
            return;
        };
        let unmarked = (cells & position.grid().blanks()) - position.marks()[digit];
        if !unmarked.is_empty() {
            self.session.play(Move::Mark(unmarked, digit));
        }
    }

    /// Several cells cannot all hold a digit, so for them it is a mark.
    fn write(self, digit: Digit, as_mark: bool) {
        let position = self.session.position.get_untracked();
        self.play_on_selection(|cells| {
            match cells.only().filter(|_| !as_mark && !self.is_marking.get_untracked()) {
                Some(cell) => Move::Enter(Candidate { cell, digit }),
                None => Move::toggling_mark(cells & position.grid().blanks(), digit, position.marks()),
            }
        });
    }

    pub fn erase(self) {
        self.play_on_selection(Move::Erase);
    }

    fn play_on_selection(self, step: impl FnOnce(Cells) -> Move) {
        let Selection { cells, cursor } = self.selector.selection.get_untracked();
        match cursor {
            None => self.say(Text::new("Choose a cell first.", "请先选一个格子。")),
            Some(cell) if self.session.play(step(cells)) => {
                self.notices.announce(self.scene().look(cell).label())
            }
            Some(_) => {}
        }
    }

    fn press(self, Press { key, shift, shifted_digit }: Press) -> Option<()> {
        match (key, shifted_digit.and_then(Digit::from_char)) {
            (_, Some(digit)) => self.write(digit, true),
            (Key::Arrow(rows, columns), _) => self.selector.move_cursor(rows, columns, shift),
            (Key::Erase | Key::Character('0'), _) => self.erase(),
            (Key::Escape, _) => self.session.set_hint_stage(None),
            (Key::Character('m'), _) => self.toggle_marking(),
            (Key::Character('h'), _) => self.coach.advance(),
            (Key::Character(typed), _) => self.write(Digit::from_char(typed)?, false),
            _ => return None,
        }
        Some(())
    }

    pub fn check(self) {
        let position = self.session.position.get_untracked();
        self.checked.set(*position.grid());
        self.session.message.set(Some(match position.check() {
            wrong @ Verdict::Wrong(_) => {
                Message::problem(wrong).offering(FIRST_MISTAKE, move || self.rewind_to_first_mistake())
            }
            verdict => Message::good(verdict.into()),
        }));
    }

    pub fn rewind_to_first_mistake(self) {
        let (sound, played) = self
            .session
            .read(|game| (game.start().moves_before_first_mistake(game.moves()), game.moves().len()));
        self.session.seek(sound);
        self.say(match played - sound {
            0 => Text::new("There is no mistake to go back to.", "目前没有错误，不用回退。"),
            count => text!(
                "Took back {moves}, to just before your first mistake.",
                "已撤销 {moves}，回到第一次出错之前。",
                moves = counted(count, "move", "步")
            ),
        });
    }

    pub fn remark(self) -> Option<Message> {
        if self.session.position.read().grid().blanks().is_empty() && !self.session.is_won.get() {
            let message =
                Message::problem(Text::new("The grid is full, but not right.", "已经填满，但有错误。"));
            return Some(message.offering(words::CHECK, move || self.check()));
        }
        let text = match (self.options.get().digit_first, self.armed.get(), self.is_marking.get()) {
            (true, None, _) => {
                Text::new("Choose a digit, then tap its cells.", "先选一个数字，再点要填的格子。")
            }
            (_, _, true) => Text::new("Digits go in as pencil marks.", "笔记已开启，数字会记为候选数。"),
            (false, ..) if self.selector.selection.get().cursor.is_none() => {
                Text::new("Choose a cell, then a digit.", "先选格子，再选数字。")
            }
            _ => return None,
        };
        Some(Message::info(text))
    }
}
