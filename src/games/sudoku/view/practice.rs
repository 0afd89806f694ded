//! Practice: choose a technique, read about it, and find it in a position where it is the next step.

use super::board::SudokuBoard;
use super::coach::CoachedControls;
use super::hint::{Advice, AdvicePanel, Reason};
use super::pad::DigitPad;
use super::scene::Scene;
use super::selector::Selector;
use crate::browser::events::{self, Key};
use crate::games::sudoku::candidates::Candidate;
use crate::games::sudoku::digits::Digit;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::lesson::Lesson;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::practice::Exercise;
use crate::games::sudoku::questions::Practise;
use crate::games::sudoku::techniques::Technique;
use crate::typed;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;

pub const PATH: &str = "sudoku/practice";
const ANOTHER: Text = Text::new("Another", "再来一题");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let Some(slug) = link.get("technique") else { return Ok(view! { <TechniqueList /> }.into_any()) };
    let Some(technique) = Technique::from_slug(slug).filter(|technique| technique.has_exercise()) else {
        let slug = typed::excerpt(slug);
        return Err(text!("There is no technique “{slug}” to practise.", "没有“{slug}”这个练习。"));
    };
    Ok(view! { <DrillPage technique /> }.into_any())
}

#[component]
fn TechniqueList() -> impl IntoView {
    const LEAD: Text = Text::new(
        "Choose a technique, and find it in a position where it is the next step.",
        "选一个技巧，在正好需要它的盘面里把它找出来。",
    );
    let line = |technique: Technique| {
        view! {
            <a class="list-item" href=Link::to(PATH).with("technique", technique.slug()).to_string()>
                <b>{t(technique.name())}</b>
                <small>{technique.rating().to_string()}</small>
            </a>
        }
    };
    let panel = move |level: Level| {
        let is_listed =
            |technique: &Technique| technique.has_exercise() && technique.rating().level() == level;
        let lines = Vec::from_iter(Technique::ALL.into_iter().filter(is_listed).map(line));
        (!lines.is_empty()).then(|| {
            view! {
                <Panel title=level.name()>
                    <div class="list">{lines}</div>
                </Panel>
            }
        })
    };
    view! {
        <div class="column techniques">
            <Caption text=LEAD />
            {Level::ALL.into_iter().filter_map(panel).collect_view()}
        </div>
    }
}

#[component]
fn DrillPage(technique: Technique) -> impl IntoView {
    let router = use_router();
    let drill = Drill::new(technique);
    let Drill { stage, selector, .. } = drill;
    events::on_key(move |key| drill.press(key).is_some());
    let advice = memo(move || drill.advice());
    let advance = move || match (stage.get_untracked(), advice.get_untracked()) {
        (Some(index), Some(advice)) if index + 1 < advice.frames.len() => stage.set(Some(index + 1)),
        _ => drill.another(),
    };
    let panel = move || {
        view! {
            <AdvicePanel
                advice
                work=drill.exercise.work
                stage
                on_stage=move |index| stage.set(index)
                on_advance=advance
            />
        }
    };
    view! {
        <Stage>
            <Figures slot>
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Back
                    label=Text::new("Techniques", "全部技巧")
                    on_press=move || router.open(&Link::to(PATH))
                />
                <Button kind=ButtonKind::Chip icon=Icon::New label=ANOTHER on_press=move || drill.another() />
            </Figures>
            <BoardRoom slot>
                <SudokuBoard scene=memo(move || drill.scene(advice.read().as_ref())) selector />
            </BoardRoom>
            <Controls slot>
                <CoachedControls is_open=memo(move || stage.get().is_some()) panel>
                    <div class="reason-room short">
                        <Reason heading=technique.name() text=technique.description() />
                    </div>
                    <Status message=move || Some(drill.task()) />
                    <DigitPad on_press=move |digit| drill.try_digit(digit)>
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

#[derive(Clone, Copy)]
struct Drill {
    technique: Technique,
    exercise: Answer<Exercise>,
    selector: Selector,
    /// The last answer that was tried.
    answer: RwSignal<Option<Candidate>>,
    /// The frame of the explanation, while that is open.
    stage: RwSignal<Option<usize>>,
}

impl Drill {
    fn new(technique: Technique) -> Self {
        Self {
            technique,
            exercise: answer_to(move || Some(Practise(technique))),
            selector: Selector::of_one_cell(),
            answer: RwSignal::new(None),
            stage: RwSignal::new(None),
        }
    }

    fn another(self) {
        self.stage.set(None);
        self.answer.set(None);
        self.selector.clear();
        // The same question gets another exercise each time.
        self.exercise.work.retry();
    }

    fn scene(self, advice: Option<&Advice>) -> Scene {
        let Some(Exercise { grid, marks, .. }) = &*self.exercise.read() else {
            return Scene::new(&Grid::EMPTY, &Grid::EMPTY);
        };
        let frame = self.stage.get().and_then(|stage| advice?.frames.get(stage).cloned());
        let digit = self.selector.chosen().and_then(|cell| grid[cell]).filter(|_| frame.is_none());
        Scene { marks: *marks, frame, digit, ..Scene::new(grid, grid) }
    }

    /// The lesson that the last answer belongs to, if it was right.
    fn found(self) -> Option<Lesson> {
        self.exercise.read().as_ref()?.lesson_for(self.answer.get()?).cloned()
    }

    fn advice(self) -> Option<Advice> {
        let ending = (ANOTHER, None);
        Some(match self.found() {
            Some(lesson) => Advice {
                title: text!("Right! {name}", "答对了！{name}", name = self.technique.name()),
                ending,
                ..(&lesson).into()
            },
            None => Advice { ending, ..self.exercise.read().as_ref()?.lessons.first()?.into() },
        })
    }

    fn try_digit(self, digit: Digit) {
        self.answer.set(self.selector.chosen().map(|cell| Candidate { cell, digit }));
        // Whoever has found it needs no telling where to look.
        self.stage.set(self.found().map(|_| 1));
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => self.selector.move_cursor(rows, columns, false),
            Key::Escape => self.stage.set(None),
            Key::Character('h') => self.stage.set(Some(0)),
            Key::Character(typed) => self.try_digit(Digit::from_char(typed)?),
            _ => return None,
        }
        Some(())
    }

    fn task(self) -> Message {
        match (self.exercise.read().is_some(), self.answer.get().is_some() && self.found().is_none()) {
            (false, _) => self.exercise.work.waiting(Text::new("Looking for a position…", "正在找盘面…")),
            (_, true) => Message::problem(Text::new(
                "That does not follow from this technique. Try again.",
                "这个技巧在这里得不出这个结论，再试试。",
            )),
            _ if self.technique.places_a_digit() => Message::info(Text::new(
                "Your turn: choose the cell, then its digit.",
                "轮到你了：选出能确定的格子，再选数字。",
            )),
            _ => Message::info(Text::new(
                "Your turn: choose a cell, then a candidate to remove.",
                "轮到你了：选一个格子，再选能删去的候选数。",
            )),
        }
    }
}
