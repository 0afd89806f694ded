//! Playing a puzzle.

use super::board::{Board, Selection};
use super::coach::Coach;
use super::pad::Pad;
use super::scene::Scene;
use super::{menu, solve};
use crate::browser::events::{self, Key, Press};
use crate::games::sudoku::candidates::Candidate;
use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::options::Options;
use crate::games::sudoku::rules::{Position, Verdict};
use crate::games::sudoku::sets::Cells;
use crate::language::counted;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::{router, saves};

pub const PATH: &str = "sudoku";

#[derive(Clone, Copy)]
pub struct Play {
    pub session: Session<Position>,
    pub options: RwSignal<Options>,
    coach: Coach,
    board: Board,
    is_marking: RwSignal<bool>,
    armed: RwSignal<Option<Digit>>,
    /// The grid when Check last ran: a wrong digit stays marked while it is as it was then.
    checked: RwSignal<Grid>,
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let givens = link.get("p").map(Grid::parse).transpose()?;
    let linked = givens.and_then(|givens| Position::new(givens, None));
    if let Some(not_unique) = givens.filter(|_| linked.is_none()) {
        router::redirect(&not_unique.link(solve::PATH));
        return Ok(().into_any());
    }
    let options: RwSignal<Options> = saves::kept(Options::KEY);
    let session = Session::open(link, linked, options.get_untracked().level, move |level| {
        options.write().level = level
    })?;
    let play = Play {
        session,
        options,
        coach: Coach::new(session),
        board: Board::new(true),
        is_marking: RwSignal::new(false),
        armed: RwSignal::new(None),
        checked: RwSignal::new(Grid::EMPTY),
    };
    play.follow_changes();
    events::on_press(move |press| play.press(press).is_some());

    let summary =
        derived(move || text!("Your time: {time}", "用时 {time}", time = Text::plain(session.time())));
    let another = Action::new("new", Text::new("New puzzle", "再来一题"), move || session.another());
    Ok(play.stage().with_win(session.win(session.verdict(), summary, None, another)))
}

impl Play {
    fn stage(self) -> Stage {
        let session = self.session;
        let level = words(move || {
            session
                .attempt(|attempt| Level::from_slug(&attempt.level))
                .map_or(Text::new("Own puzzle", "自选题"), Level::name)
        });
        let pad = Pad {
            counting: Some(derived(move || *session.position.read().grid())),
            armed: self.armed.into(),
            is_marking: self.is_marking.into(),
            press: Callback::new(move |digit| self.press_pad(digit)),
            other: Action::new("erase", Text::new("Erase", "擦除"), move || self.erase()).repeating(),
        };
        let marks = Action::new("pencil", Text::new("Marks", "笔记"), move || self.toggle_marking());
        let on_tap = Callback::new(move |_| {
            let is_single = self.board.chosen().is_some();
            self.armed
                .get_untracked()
                .filter(|_| is_single)
                .into_iter()
                .for_each(|digit| self.tap_with(digit));
        });
        let controls = vec![
            session.story(|| None, move || self.remark()),
            pad.view(),
            actions(vec![
                session.undo_action(),
                session.redo_action(),
                marks.pressed(move || self.is_marking.get()),
                Action::new("hint", Text::new("Hint", "提示"), move || self.coach.advance()),
                Action::new("more", Text::new("More", "更多"), move || {
                    open_from!(more_sudoku, menu::open_more, self as Play)
                }),
            ]),
        ];
        Stage {
            figures: vec![
                session.day_figure().unwrap_or_else(|| figure(Text::default(), level)),
                session.clock(),
                Action::new("new", Text::new("New", "换一题"), move || {
                    open_from!(more_sudoku, menu::open_levels, self as Play)
                })
                .view("chip"),
            ],
            board: self.board.view(memo(move || self.scene()), on_tap),
            controls: vec![self.coach.view_over(controls)],
        }
    }

    fn follow_changes(self) {
        on_change(self.session.setup, move || {
            self.checked.set(Grid::EMPTY);
            self.board.selection.set(Selection::default());
        });
        on_change(self.options, move || self.armed.set(None));
        on_change(self.board.selection, move || self.mark_dragged_cells());
    }

    fn scene(self) -> Scene {
        let (position, options) = (self.session.position.read(), self.options.get());
        let (grid, wrong) = (position.grid(), position.wrong_digits());
        let scene = Scene { marks: position.marks(), ..Scene::new(grid, position.givens()) };
        if let Some((frame, candidates)) = self.coach.drawing.get() {
            return Scene { frame: Some(frame), marks: candidates.unwrap_or(scene.marks), ..scene };
        }
        let chosen = self.board.chosen().filter(|_| !self.session.is_won());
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

    fn toggle_marking(self) {
        self.is_marking.update(|is_marking| *is_marking ^= true);
    }

    fn press_pad(self, digit: Digit) {
        if self.options.get_untracked().digit_first {
            self.armed.update(|armed| *armed = (*armed != Some(digit)).then_some(digit));
        } else {
            self.write(digit, false);
        }
    }

    /// With a digit armed, a tap writes it, or takes it out again.
    fn tap_with(self, digit: Digit) {
        let position = self.session.position.get_untracked();
        match self.board.chosen().map(|cell| (position.givens()[cell], position.grid()[cell])) {
            Some((Some(given), _)) => self.armed.set(Some(given)),
            Some((_, entry)) if entry == Some(digit) => self.erase(),
            _ => self.write(digit, false),
        }
    }

    /// With a digit armed for marks, a drag marks each cell that it reaches.
    fn mark_dragged_cells(self) {
        let (cells, position) = (self.board.selection.get().cells, self.session.position.get());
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

    fn erase(self) {
        self.play_on_selection(Move::Erase);
    }

    fn play_on_selection(self, step: impl FnOnce(Cells) -> Move) {
        let Selection { cells, cursor } = self.board.selection.get_untracked();
        match cursor {
            None => self.say(Text::new("Choose a cell first.", "请先选一个格子。")),
            Some(cell) if self.session.play(step(cells)) => announce(self.scene().look(cell).label()),
            Some(_) => {}
        }
    }

    fn press(self, Press { key, shift, shifted_digit }: Press) -> Option<()> {
        match (key, shifted_digit.and_then(Digit::from_char)) {
            (_, Some(digit)) => self.write(digit, true),
            (Key::Arrow(rows, columns), _) => self.board.move_cursor(rows, columns, shift),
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
                Message::problem(wrong).offering(menu::FIRST_MISTAKE, move || self.rewind_to_first_mistake())
            }
            verdict => Message::good(verdict.into()),
        }));
    }

    pub fn rewind_to_first_mistake(self) {
        let (sound, played) = self
            .session
            .read(|game| (game.start().moves_before_first_mistake(game.moves()), game.moves().len()));
        self.session.change(|controller| controller.seek(sound));
        self.say(match played - sound {
            0 => Text::new("There is no mistake to go back to.", "目前没有错误，不用回退。"),
            count => text!(
                "Took back {moves}, to just before your first mistake.",
                "已撤销 {moves}，回到第一次出错之前。",
                moves = counted(count, "move", "步")
            ),
        });
    }

    fn remark(self) -> Option<Message> {
        if self.session.position.read().grid().blanks().is_empty() && !self.session.is_won() {
            let message =
                Message::problem(Text::new("The grid is full, but not right.", "已经填满，但有错误。"));
            return Some(message.offering(menu::CHECK, move || self.check()));
        }
        let text = match (self.options.get().digit_first, self.armed.get(), self.is_marking.get()) {
            (true, None, _) => {
                Text::new("Choose a digit, then tap its cells.", "先选一个数字，再点要填的格子。")
            }
            (_, _, true) => Text::new("Digits go in as pencil marks.", "笔记已开启，数字会记为候选数。"),
            (false, ..) if self.board.selection.get().cursor.is_none() => {
                Text::new("Choose a cell, then a digit.", "先选格子，再选数字。")
            }
            _ => return None,
        };
        Some(Message::info(text))
    }
}
