//! The reading over its picture, for the player to correct.

use super::Pixels;
use super::state::Photo;
use crate::browser::events::{self, Key};
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::geometry::Cell;
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::pad::DigitPad;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::Selector;
use crate::games::sudoku::photo::reading::{Reading, Verdict};
use crate::games::sudoku::play::corrections;
use crate::games::sudoku::questions::JudgeReading;
use crate::games::sudoku::solve;
use crate::games::sudoku::solve::view::editor::DRAW;
use crate::language::counted;
use crate::puzzle::library;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::router::Router;
use crate::ui::saves;

#[derive(Clone, Copy)]
struct Check {
    reading: RwSignal<Reading>,
    as_read: StoredValue<Reading>,
    /// For Undo, each with the cell that was chosen.
    earlier: RwSignal<Vec<(Reading, Option<Cell>)>>,
    judged: Answer<Verdict>,
    /// The latest, which stands while the worker judges a correction.
    verdict: RwSignal<Option<Verdict>>,
    selector: Selector,
    router: Router,
}

impl Check {
    fn scene(self) -> Scene {
        let reading = self.reading.get();
        let setup = reading.setup();
        let suspects = match self.verdict.get() {
            Some(Verdict::NoSolution { suspects }) if reading.doubtful.is_empty() => suspects,
            _ => Cells::NONE,
        };
        Scene {
            grid: reading.cells,
            conflicts: setup.layout.clashes(&reading.cells),
            doubtful: reading.doubtful | suspects,
            ..Scene::new(&setup)
        }
    }

    fn change(self, change: impl FnOnce(&mut Reading)) {
        let before = self.reading.get_untracked();
        change(&mut self.reading.write());
        if self.reading.get_untracked() != before {
            self.earlier.write().push((before, untrack(|| self.selector.chosen())));
        }
    }

    fn undo(self) {
        let Some((reading, cell)) = self.earlier.write().pop() else { return };
        self.reading.set(reading);
        if let Some(cell) = cell {
            self.selector.jump_to(cell, false);
        }
    }

    /// Once a doubt is settled, the next one is chosen.
    fn edit(self, change: impl FnOnce(&mut Reading, Cell)) {
        let Some(cell) = untrack(|| self.selector.chosen()) else { return };
        let before = self.reading.get_untracked().doubtful;
        self.change(|reading| change(reading, cell));
        if self.reading.get_untracked().doubtful != before {
            self.choose_next_doubt();
        }
    }

    fn choose_next_doubt(self) {
        if let Some(cell) = self.reading.get_untracked().doubtful.first() {
            self.selector.jump_to(cell, false);
        }
    }

    fn correct(self, digit: Option<Digit>) {
        self.edit(|reading, cell| reading.correct(cell, digit, self.verdict.get_untracked()));
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => {
                self.selector.move_cursor(self.reading.get_untracked().cells.size(), rows, columns, false);
            }
            Key::Erase | Key::Character('0') => self.correct(None),
            Key::Undo => self.undo(),
            Key::Character(' ') => self.edit(Reading::change_owner),
            Key::Character(typed) => self.correct(Some(Digit::from_char(typed)?)),
            _ => return None,
        }
        Some(())
    }

    fn play_on(self) {
        let reading = self.reading.get_untracked();
        let misread = reading.dropped_from(&self.as_read.get_value());
        let link = corrections::link_to_play(&saves::device(), &reading.started(), misread);
        self.router.open(&link.with(library::FROM, library::PHOTO_LEVEL));
    }

    fn in_solver(self) -> Link {
        self.reading.get_untracked().started().link(solve::view::PATH)
    }

    fn message(self) -> Message {
        let reading = self.reading.get();
        match self.selector.chosen().filter(|&cell| reading.doubtful.contains(cell)) {
            Some(cell) => {
                let question = match reading.cells[cell] {
                    Some(digit) => text!(
                        "Is this digit {digit}? If not, correct it.",
                        "这一格是 {digit} 吗？不是的话请改正。"
                    ),
                    None => Text::new(
                        "Is this cell empty? If not, choose its digit.",
                        "这一格是空的吗？不是的话请填上数字。",
                    ),
                };
                Message::info(question)
                    .offering(Text::new("Yes", "没错"), move || self.edit(Reading::confirm))
            }
            None if !reading.doubtful.is_empty() => Message::info(text!(
                "Compare {cells} marked “?” with the picture.",
                "请对照图片核对标有“?”的 {cells}。",
                cells = counted(reading.doubtful.len(), "cell", "个格子"),
            ))
            .offering(Text::new("Check", "核对"), move || self.choose_next_doubt()),
            None => self.judgement(),
        }
    }

    fn judgement(self) -> Message {
        let to_solver = move || self.router.open(&self.in_solver());
        let Some(verdict) = self.verdict.get().filter(|_| !self.judged.work.has_failed()) else {
            return self.judged.work.waiting(words::THINKING);
        };
        match verdict {
            Verdict::Playable => Message::good(Text::new(
                "Ready to play. Choose a cell to correct it.",
                "可以开始了。如有识别错的格子，点一下即可修改。",
            )),
            Verdict::Solved => {
                Message::good(Text::new("This grid is complete and correct.", "盘面已经填满，而且全对。"))
            }
            Verdict::TooFew => Message::problem(Text::new(
                "Too few digits. If it is a killer, draw its cages.",
                "认出的数字太少。如果是杀手数独，请自己画虚线框。",
            ))
            .offering(Text::new("Draw cages", "画虚线框"), move || {
                self.router.open(&self.in_solver().with(DRAW, 1))
            }),
            Verdict::NoSolution { suspects } if !suspects.is_empty() => Message::problem(Text::new(
                "No solution. A digit marked “?” may be misread, or be your own.",
                "无解。标有“?”的数字里可能有认错的，或者是你自己填的。",
            )),
            Verdict::NoSolution { .. } => Message::problem(Text::new(
                "No solution. Some givens may be misread, or be your own.",
                "无解。请检查已知数有没有认错，有没有混进你自己填的数。",
            ))
            .offering(Text::new("Solve", "去求解"), to_solver),
            Verdict::SeveralSolutions { needs_own_digits: true } => Message::problem(Text::new(
                "Several solutions. Are some of “your” digits givens?",
                "不止一个解。可能有已知数被当成了你填的数。",
            ))
            .offering(Text::new("All are", "全算已知数"), move || {
                self.change(|reading| *reading = reading.all_given())
            }),
            Verdict::SeveralSolutions { .. } => Message::problem(Text::new(
                "Several solutions. A given is missing, or cages: draw those in Solve.",
                "不止一个解。是漏了已知数吗？虚线框和锯齿宫要在“求解”里画。",
            ))
            .offering(Text::new("Solve", "去求解"), to_solver),
        }
    }
}

#[component]
pub fn CheckReading(photo: Photo) -> impl IntoView {
    let (reading, selector) = (photo.reading, Selector::of_one_cell());
    let check = Check {
        reading,
        as_read: photo.as_read,
        earlier: RwSignal::default(),
        judged: answer_to(move || Some(JudgeReading(reading.get()))),
        verdict: RwSignal::new(None),
        selector,
        router: use_router(),
    };
    effect(move || {
        if let Some(verdict) = check.judged.get() {
            check.verdict.set(Some(verdict));
        }
    });
    events::on_key(move |key| check.press(key).is_some());
    let picture = photo.straightened.get_untracked().map(|image| view! { <Pixels image /> });
    let own_count = move || reading.get().own.len();
    let given_count = move || reading.get().cells.filled().count() - own_count();
    let is_own = move || selector.chosen().is_some_and(|cell| reading.get().own.contains(cell));
    view! {
        <Stage>
            <Figures slot>
                <p class="inks">
                    <span>
                        <b class="given">{move || given_count().to_string()}</b>
                        {t(Text::new("Givens", "已知数"))}
                    </span>
                    <span>
                        <b>{move || own_count().to_string()}</b>
                        {t(Text::new("Your digits", "你填的数"))}
                    </span>
                </p>
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Camera
                    label=Text::new("Another", "换一张")
                    on_press=move || photo.choose_another()
                />
            </Figures>
            <BoardRoom slot>{picture} <SudokuBoard scene=memo(move || check.scene()) selector /></BoardRoom>
            <Controls slot>
                <Status message=move || Some(check.message()) />
                <DigitPad
                    side=memo(move || reading.get().cells.size().side())
                    moves_on=true
                    on_press=move |digit| check.correct(Some(digit))
                >
                    <IconButton
                        icon=Icon::Erase
                        label=Text::new("Erase", "擦除")
                        on_press=move || check.correct(None)
                    />
                </DigitPad>
                <div class="actions">
                    <ActionButton
                        icon=Icon::Undo
                        label=words::UNDO
                        enabled=move || !check.earlier.read().is_empty()
                        repeats=true
                        on_press=move || check.undo()
                    />
                    <ActionButton
                        icon=Icon::Pencil
                        label=Text::new("My own digit", "我填的")
                        enabled=move || {
                            selector.chosen().is_some_and(|cell| reading.get().cells[cell].is_some())
                        }
                        pressed=is_own
                        on_press=move || check.edit(Reading::change_owner)
                    />
                    <ActionButton
                        icon=Icon::Fit
                        label=Text::new("Corners", "调整四角")
                        enabled=move || photo.source.read().is_some()
                        on_press=move || photo.adjust_corners()
                    />
                    <Button
                        kind=ButtonKind::MainAction
                        icon=Icon::Play
                        label=Text::new("Play on", "接着做")
                        enabled=move || check.judged.get() == Some(Verdict::Playable)
                        on_press=move || check.play_on()
                    />
                </div>
            </Controls>
        </Stage>
    }
}
