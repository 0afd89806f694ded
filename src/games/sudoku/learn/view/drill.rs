//! One position in which a technique is the next step, to be found or shown.

use crate::browser::events::{self, Key};
use crate::games::sudoku::coach::lesson::Lesson;
use crate::games::sudoku::coach::techniques::Technique;
use crate::games::sudoku::coach::view::hint::{Advice, AdvicePanel, Reason};
use crate::games::sudoku::grid::candidates::Candidate;
use crate::games::sudoku::grid::digits::Digit;
use crate::games::sudoku::grid::kind::GridKind;
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::board::SudokuBoard;
use crate::games::sudoku::grid::view::pad::DigitPad;
use crate::games::sudoku::grid::view::scene::Scene;
use crate::games::sudoku::grid::view::selector::Selector;
use crate::games::sudoku::learn::practice::Exercise;
use crate::games::sudoku::play::view::coach::CoachedControls;
use crate::games::sudoku::questions::Practise;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;

pub const ANOTHER: Text = Text::new("Another", "再来一题");

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The coach goes through it.
    Example,
    /// An exercise is done once the player has found the step.
    Exercise,
    /// One follows another, without end.
    Practice,
}

#[derive(Clone, Copy)]
pub struct Drill {
    technique: Technique,
    kind: GridKind,
    purpose: Purpose,
    exercise: Answer<Exercise>,
    selector: Selector,
    /// The last answer that was tried.
    answer: RwSignal<Option<Candidate>>,
    /// The frame of the explanation, while that is open.
    stage: RwSignal<Option<usize>>,
    /// Whether a digit was pressed with no cell chosen.
    lacks_cell: RwSignal<bool>,
}

impl Drill {
    pub fn new(technique: Technique, kind: GridKind, purpose: Purpose) -> Self {
        Self {
            technique,
            kind,
            purpose,
            exercise: answer_to(move || Some(Practise(technique, kind))),
            selector: Selector::of_one_cell(),
            answer: RwSignal::new(None),
            stage: RwSignal::new((purpose == Purpose::Example).then_some(0)),
            lacks_cell: RwSignal::new(false),
        }
    }

    pub fn another(self) {
        self.stage.set(None);
        self.answer.set(None);
        self.selector.clear();
        // The same question gets another exercise each time.
        self.exercise.work.retry();
    }

    fn scene(self, advice: Option<&Advice>) -> Scene {
        let Some(Exercise { position, marks, .. }) = &*self.exercise.read() else {
            return Scene::new(&Setup::empty(Shape::plain(self.kind.size).into()));
        };
        let frame = self.stage.get().and_then(|stage| advice?.frames.get(stage).cloned());
        let digit = self.selector.chosen().and_then(|cell| position.givens[cell]).filter(|_| frame.is_none());
        let marks = advice.filter(|_| frame.is_some()).and_then(|advice| advice.candidates).unwrap_or(*marks);
        Scene { marks, frame, digit, ..Scene::new(position) }
    }

    /// The lesson that the last answer belongs to, if it was right.
    fn found(self) -> Option<Lesson> {
        self.exercise.read().as_ref()?.lesson_for(self.answer.get()?).cloned()
    }

    pub fn is_solved(self) -> bool {
        self.found().is_some()
    }

    /// Whether the explanation leads on to the lesson's next part, rather than to another position.
    fn is_done(self) -> bool {
        self.purpose == Purpose::Example || (self.purpose == Purpose::Exercise && self.is_solved())
    }

    fn advice(self) -> Option<Advice> {
        let found = self.found();
        let mut advice = Advice::from(found.as_ref().or(self.exercise.read().as_ref()?.lessons.first())?);
        if found.is_some() {
            advice.title = text!("Right! {name}", "答对了！{name}", name = self.technique.name());
        } else if self.purpose == Purpose::Example {
            advice.frames[0].text = self.technique.description();
        }
        advice.ending.0 = match self.purpose {
            Purpose::Example => Text::new("My turn", "我来试试"),
            _ if self.is_done() => Text::new("Go on", "继续"),
            _ => ANOTHER,
        };
        Some(advice)
    }

    fn try_digit(self, digit: Digit) {
        // An exercise that was answered rightly stays answered.
        if !self.is_solved() {
            let answer = self.selector.chosen().map(|cell| Candidate { cell, digit });
            self.lacks_cell.set(answer.is_none());
            self.answer.set(answer);
        }
        // Whoever has found it needs no telling where to look.
        if self.is_solved() {
            self.stage.set(Some(1));
        } else if self.purpose != Purpose::Example {
            self.stage.set(None);
        }
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => self.selector.move_cursor(self.kind.size, rows, columns, false),
            Key::Escape => self.stage.set(None),
            Key::Character('h') => self.stage.set(Some(0)),
            Key::Character(typed) => self.try_digit(Digit::from_char(typed)?),
            _ => return None,
        }
        Some(())
    }

    fn near_miss(self, answer: Candidate) -> Message {
        let is_in_solution =
            self.exercise.read().as_ref().is_some_and(|exercise| exercise.is_in_solution(answer));
        match (self.technique.places_a_digit(), is_in_solution) {
            (true, true) => Message::info(Text::new(
                "That digit is right, but this lesson’s idea finds another cell. Look again.",
                "这个数是对的，不过这一课的方法能找到另一格，再找找。",
            )),
            (true, false) => {
                Message::problem(Text::new("Not that digit. Try again.", "不是这个数，再试试。"))
            }
            (false, _) => Message::problem(Text::new(
                "That does not follow from this technique. Try again.",
                "用这个技巧推不出这一步，再试试。",
            )),
        }
    }

    fn task(self) -> Message {
        if self.exercise.read().is_none() {
            return self.exercise.work.waiting(Text::new("Looking for a position…", "正在找盘面…"));
        }
        if self.is_solved() {
            return Message::good(Text::new(
                "Right! Open the explanation to go on.",
                "答对了！打开讲解即可继续。",
            ));
        }
        if let Some(answer) = self.answer.get() {
            return self.near_miss(answer);
        }
        if self.lacks_cell.get() && self.selector.chosen().is_none() {
            return Message::problem(Text::new("Choose a cell first.", "请先选一个格子。"));
        }
        Message::info(if self.technique.places_a_digit() {
            Text::new("Your turn: choose the cell, then its digit.", "轮到你了：选出能确定的格子，再选数字。")
        } else {
            Text::new(
                "Your turn: choose a cell, then a candidate to remove.",
                "轮到你了：选一个格子，再选能删去的候选数。",
            )
        })
    }
}

#[component]
pub fn DrillStage(
    drill: Drill,
    /// For an example that has been gone through, or an exercise that has been solved.
    #[prop(optional, into)]
    on_done: Option<Callback<()>>,
    /// The line above the board.
    children: Children,
) -> impl IntoView {
    let Drill { technique, stage, selector, .. } = drill;
    events::on_key(move |key| drill.press(key).is_some());
    let (advice, side) = (memo(move || drill.advice()), memo(move || drill.kind.size.side()));
    let advance = move || match (stage.get_untracked(), advice.get_untracked(), on_done) {
        (Some(index), Some(advice), _) if index + 1 < advice.frames.len() => stage.set(Some(index + 1)),
        (.., Some(on_done)) if untrack(|| drill.is_done()) => on_done.run(()),
        _ => drill.another(),
    };
    // A worked example is all coach, so there Back leaves the lesson.
    let is_opened_by_player = untrack(|| stage.get().is_none());
    let layers = memo(move || Vec::from_iter(stage.get().filter(|_| is_opened_by_player)));
    use_router().keep_layers(layers, move |_| stage.set(None));
    let panel = move || {
        view! {
            <AdvicePanel
                advice
                work=drill.exercise.work
                stage
                on_stage=move |index| stage.set(index)
                on_advance=advance
            >
                <DigitPad side on_press=move |digit| drill.try_digit(digit) />
            </AdvicePanel>
        }
    };
    view! {
        <Stage>
            <Figures slot>{children()}</Figures>
            <BoardRoom slot>
                <SudokuBoard scene=memo(move || drill.scene(advice.read().as_ref())) selector />
            </BoardRoom>
            <Controls slot>
                <CoachedControls is_open=memo(move || stage.get().is_some()) panel>
                    <div class="reason-room short">
                        <Reason heading=technique.title() text=technique.description()>
                            <Status message=move || Some(drill.task()) />
                        </Reason>
                    </div>
                    <DigitPad side on_press=move |digit| drill.try_digit(digit)>
                        <IconButton
                            icon=Icon::Hint
                            label=Text::new("Show me", "看讲解")
                            on_press=move || stage.set(Some(0))
                        />
                    </DigitPad>
                </CoachedControls>
            </Controls>
        </Stage>
    }
}
