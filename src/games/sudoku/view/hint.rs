//! What the coach says: where to look, then why, then the move.

use super::coach::Coach;
use crate::games::sudoku::candidates::{Candidate, Marks};
use crate::games::sudoku::lesson::{Frame, Lesson};
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::questions::Hint;
use crate::games::sudoku::rules::Mistake;
use crate::games::sudoku::sets::Cells;
use crate::ui::answers::{FAILURE, TRY_AGAIN, Work, answer_to};
use crate::ui::prelude::*;

pub const BEYOND_THE_COACH: Text = Text::new("Beyond the coach", "超出教练的能力");

/// Whatever the coach has to say, as frames that end in a move.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub title: Text,
    pub frames: Vec<Frame>,
    pub candidates: Option<Marks>,
    /// The last button, and the move that it makes.
    pub ending: (Text, Option<Move>),
}

impl From<&Lesson> for Advice {
    fn from(lesson: &Lesson) -> Self {
        let frames = [&lesson.pointer].into_iter().chain(&lesson.frames).cloned().collect();
        let ending = (Text::new("Apply", "应用"), Some(Move::applying(lesson)));
        Self { title: lesson.technique.name(), frames, candidates: lesson.candidates, ending }
    }
}

impl From<Mistake> for Advice {
    fn from(mistake: Mistake) -> Self {
        let label = match mistake {
            Mistake::WrongDigit(_) => Text::new("Erase it", "擦掉它"),
            Mistake::StruckAnswer(_) => Text::new("Put it back", "补回它"),
        };
        let title = Text::new("First, a mistake", "先改正一个错误");
        Self {
            title,
            frames: vec![mistake.into()],
            candidates: None,
            ending: (label, Some(mistake.remedy())),
        }
    }
}

impl Advice {
    /// The heading and the reason of one frame. The first frame only says where to look, and has no number.
    fn words(&self, index: usize) -> (Text, Text) {
        let count = self.frames.len() - 1;
        let heading = if count > 1 && index > 0 {
            self.title.dotted(&Text::plain(format!("{index}/{count}")))
        } else {
            self.title.clone()
        };
        (heading, self.frames.get(index).map(|frame| frame.text.clone()).unwrap_or_default())
    }

    fn stuck(cell_to_reveal: Option<Candidate>) -> Self {
        let text = Text::new(
            "No technique that the coach knows finds a step here. It can reveal a cell instead.",
            "教练掌握的技巧在这里找不到下一步，可以直接揭示一格。",
        );
        let ending = (Text::new("Reveal a cell", "揭示一格"), cell_to_reveal.map(Move::Enter));
        Self {
            title: BEYOND_THE_COACH,
            frames: vec![Frame::saying(text, Cells::NONE)],
            candidates: None,
            ending,
        }
    }
}

/// The words of one frame, and the buttons that lead on.
#[component]
pub fn AdvicePanel(
    advice: Memo<Option<Advice>>,
    /// What the advice waits for.
    work: Work,
    /// A place in the frames, or `None` once closed.
    #[prop(into)]
    stage: Signal<Option<usize>>,
    #[prop(into)] on_stage: Callback<Option<usize>>,
    #[prop(into)] on_advance: Callback<()>,
) -> impl IntoView {
    let index = move || stage.get().unwrap_or(0);
    let reason = move || {
        let (heading, text) = match &*advice.read() {
            Some(advice) => advice.words(index()),
            None if work.has_failed() => (FAILURE, Text::default()),
            None => (words::THINKING, Text::default()),
        };
        view! { <Reason heading text /> }
    };
    let has_failed = move || advice.read().is_none() && work.has_failed();
    let onward_label = move || match &*advice.read() {
        None if work.has_failed() => TRY_AGAIN,
        Some(advice) if index() + 1 == advice.frames.len() => advice.ending.0.clone(),
        _ if index() == 0 => Text::new("Why?", "为什么？"),
        _ => Text::new("Next", "继续"),
    };
    view! {
        <section class="coach">
            <div class="reason-room" aria-live="polite">
                {remounted(reason)}
            </div>
            <div class="coach-buttons">
                <IconButton icon=Icon::Close label=words::CLOSE on_press=move || on_stage.run(None) />
                <IconButton
                    icon=Icon::Previous
                    label=words::BACK
                    enabled=move || index() != 0
                    repeats=true
                    on_press=move || on_stage.run(index().checked_sub(1))
                />
                <Button
                    kind=ButtonKind::Primary
                    label=onward_label
                    enabled=move || advice.read().is_some() || has_failed()
                    takes_focus=true
                    on_press=move || if has_failed() { work.retry() } else { on_advance.run(()) }
                />
            </div>
        </section>
    }
}

#[component]
pub fn Reason(heading: Text, text: Text) -> impl IntoView {
    view! {
        <div class="reason" tabindex="0">
            <h2>{t(heading)}</h2>
            <p>{t(text)}</p>
        </div>
    }
}

/// The panel for the game's open hint.
#[component]
pub fn GameAdvice(coach: Coach) -> impl IntoView {
    let (session, hinted) = (coach.session, coach.session.hinted_position());
    let answer = answer_to(move || {
        let position = hinted.get().filter(|position| position.mistake().is_none())?;
        Some(Hint { grid: *position.grid(), removed: position.removed() })
    });
    let advice = memo(move || {
        let position = hinted.get()?;
        if let Some(mistake) = position.mistake() {
            return Some(mistake.into());
        }
        Some(match answer.get()? {
            Some(lesson) => Advice::from(&lesson),
            None => Advice::stuck(position.cell_to_reveal()),
        })
    });
    session.count_hints(move || {
        advice.read().as_ref().map(|advice| (advice.frames.len(), advice.ending.1.clone()))
    });
    let stage = memo(move || session.hint_stage());
    effect(move || {
        let illustration =
            |advice: &Advice| Some((advice.frames.get(stage.get()?)?.clone(), advice.candidates));
        coach.illustration.set(advice.read().as_ref().and_then(illustration));
    });
    view! {
        <AdvicePanel
            advice
            work=answer.work
            stage
            on_stage=move |stage| session.set_hint_stage(stage)
            on_advance=move || coach.advance()
        />
    }
}
