//! Practice: choose a technique, read about it, and find it in a position where it is the next step.

use super::board::Board;
use super::coach;
use super::hint::{self, Advice, Panel};
use super::pad::Pad;
use super::scene::Scene;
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
use crate::ui::router;

pub const PATH: &str = "sudoku/practice";
const ANOTHER: Text = Text::new("Another", "再来一题");

fn techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.into_iter().filter(|technique| technique.has_exercise())
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let Some(slug) = link.get("technique") else { return Ok(list()) };
    let unknown = || {
        text!(
            "There is no technique “{slug}” to practise.",
            "没有“{slug}”这个练习。",
            slug = Text::plain(typed::excerpt(slug))
        )
    };
    Ok(Drill::new(
        Technique::from_slug(slug).filter(|technique| technique.has_exercise()).ok_or_else(unknown)?,
    )
    .view())
}

fn list() -> AnyView {
    let item = |technique: Technique| {
        let link = Link::to(PATH).with("technique", technique.slug());
        view! { <a class="list-item" href=link.to_string()><b>{t(technique.name())}</b><small>{technique.rating().to_string()}</small></a> }
    };
    let group = |level: Level| {
        let items: Vec<_> =
            techniques().filter(|technique| technique.rating().level() == level).map(item).collect();
        (!items.is_empty()).then(|| view! { <section class="panel"><h2>{t(level.name())}</h2><div class="list">{items}</div></section> })
    };
    let lead = Text::new(
        "Choose a technique, and find it in a position where it is the next step.",
        "选一个技巧，在正好需要它的盘面里把它找出来。",
    );
    view! { <div class="column techniques">{paragraph("caption", lead)}{Level::ALL.into_iter().map(group).collect_view()}</div> }.into_any()
}

#[derive(Clone, Copy)]
struct Drill {
    technique: Technique,
    /// Setting it asks for another exercise.
    round: RwSignal<()>,
    exercise: Answer<Exercise>,
    board: Board,
    /// The last answer that was tried.
    answer: RwSignal<Option<Candidate>>,
    stage: RwSignal<Option<usize>>,
}

impl Drill {
    fn new(technique: Technique) -> Self {
        let round = RwSignal::new(());
        let exercise = answer_to(move || {
            round.track();
            Some(Practise(technique))
        });
        Self {
            technique,
            round,
            exercise,
            board: Board::new(false),
            answer: RwSignal::new(None),
            stage: RwSignal::new(None),
        }
    }

    fn view(self) -> AnyView {
        events::on_key(move |key| self.press(key).is_some());
        let advice = memo(move || self.advice());
        let advance = move |()| match (self.stage.get_untracked(), advice.get_untracked()) {
            (Some(stage), Some(advice)) if stage + 1 < advice.frames.len() => self.stage.set(Some(stage + 1)),
            _ => self.another(),
        };
        let scene = memo(move || {
            let Some(Exercise { grid, marks, .. }) = &*self.exercise.read() else {
                return Scene::new(&Grid::EMPTY, &Grid::EMPTY);
            };
            let frame = self.stage.get().and_then(|stage| advice.read().as_ref()?.frames.get(stage).cloned());
            let digit = self.board.chosen().and_then(|cell| grid[cell]).filter(|_| frame.is_none());
            Scene { marks: *marks, frame, digit, ..Scene::new(grid, grid) }
        });
        let show = Action::new("hint", Text::new("Show me", "看讲解"), move || self.stage.set(Some(0)));
        let controls = vec![
            view! { <div class="reason-room short">{hint::reason(self.technique.name(), self.technique.description())}</div> }.into_any(),
            status(derived(move || Some(self.task()))),
            Pad::plain(Callback::new(move |digit| self.try_digit(digit)), show).view(),
        ];
        let panel = Panel {
            advice,
            work: self.exercise.work,
            stage: self.stage.into(),
            go_to: Callback::new(move |stage| self.stage.set(stage)),
            advance: Callback::new(advance),
        };
        let is_explained = memo(move || self.stage.get().is_some());
        let stage = Stage {
            figures: vec![
                Action::new("back", Text::new("Techniques", "全部技巧"), || {
                    router::open(&Link::to(PATH))
                })
                .view("chip"),
                Action::new("new", ANOTHER, move || self.another()).view("chip"),
            ],
            board: self.board.view(scene, Callback::new(|_| ())),
            controls: vec![coach::over_controls(controls, is_explained, Box::new(move || panel.view()))],
        };
        stage.view()
    }

    fn another(self) {
        self.stage.set(None);
        self.answer.set(None);
        self.board.selection.set(Default::default());
        self.round.set(());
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
        self.answer.set(self.board.chosen().map(|cell| Candidate { cell, digit }));
        // Whoever has found it needs no telling where to look.
        self.stage.set(self.found().map(|_| 1));
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(rows, columns) => self.board.move_cursor(rows, columns, false),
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
