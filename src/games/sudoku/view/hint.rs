//! What the coach says: where to look, then why, then the move.

use super::coach::Coach;
use crate::games::sudoku::candidates::{Candidate, Marks};
use crate::games::sudoku::lesson::{Frame, Lesson};
use crate::games::sudoku::moves::Move;
use crate::games::sudoku::questions::Hint;
use crate::games::sudoku::rules::{Mistake, Position};
use crate::games::sudoku::sets::Cells;
use crate::ui::answers::{FAILURE, TRY_AGAIN, Work, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::Session;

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
    fn stuck(cell_to_reveal: Option<Candidate>) -> Self {
        let text = Text::new(
            "No technique that the coach knows finds a step here. It can reveal a cell instead.",
            "教练掌握的技巧在这里找不到下一步，可以直接揭示一格。",
        );
        let ending = (Text::new("Reveal a cell", "揭示一格"), cell_to_reveal.map(Move::Enter));
        Self {
            title: Text::new("Beyond the coach", "超出教练的能力"),
            frames: vec![Frame::saying(text, Cells::NONE)],
            candidates: None,
            ending,
        }
    }
}

/// The words of one frame, and the buttons that lead on.
#[derive(Clone, Copy)]
pub struct Panel {
    pub advice: Memo<Option<Advice>>,
    /// What the advice waits for.
    pub work: Work,
    /// A place in the frames, or `None` once closed.
    pub stage: Signal<Option<usize>>,
    pub go_to: Callback<Option<usize>>,
    pub advance: Callback<()>,
}

impl Panel {
    pub fn view(self) -> AnyView {
        let Self { advice, work, stage, go_to, advance } = self;
        let index = move || stage.get().unwrap_or(0);
        let heading = move || {
            let Some(Advice { title, frames, .. }) = &*advice.read() else {
                return if work.has_failed() { FAILURE } else { Session::<Position>::THINKING };
            };
            let (number, count) = (index(), frames.len() - 1);
            if count > 1 && number > 0 {
                text!("{title} · {number}/{count}", "{title} · {number}/{count}", title = *title)
            } else {
                title.clone()
            }
        };
        let words_of_frame = renewed(move || {
            let text =
                advice.read().as_ref().and_then(|advice| Some(advice.frames.get(index())?.text.clone()));
            reason(heading(), text.unwrap_or_default())
        });
        let onward = live(move || {
            let label = match &*advice.read() {
                None if work.has_failed() => return primary_button(TRY_AGAIN, move || work.retry()),
                Some(advice) if index() + 1 == advice.frames.len() => advice.ending.0.clone(),
                _ if index() == 0 => Text::new("Why?", "为什么？"),
                _ => Text::new("Next", "继续"),
            };
            Action::new("", label, move || advance.run(()))
                .enabled(move || advice.read().is_some())
                .view("button primary")
        });
        let back = Action::new("previous", Text::new("Back", "上一步"), move || {
            go_to.run(index().checked_sub(1))
        });
        view! {
            <section class="coach">
                <div class="reason-room" aria-live="polite">{words_of_frame}</div>
                <div class="coach-buttons">
                    {icon_button("close", Text::new("Close", "关闭"), move || go_to.run(None))}
                    {back.enabled(move || index() > 0).repeating().view("icon-button")}
                    {onward}
                </div>
            </section>
        }
        .into_any()
    }
}

pub fn reason(heading: Text, text: Text) -> AnyView {
    view! { <div class="reason" tabindex="0"><h2>{t(heading)}</h2>{paragraph("", text)}</div> }.into_any()
}

/// The panel for the game's open hint.
pub fn for_game(coach: Coach) -> AnyView {
    let (session, hinted) = (coach.session, coach.session.hinted_position());
    let answer = answer_to(move || {
        let position = hinted.get().filter(|position| position.mistake().is_none())?;
        Some(Hint { grid: *position.grid(), removed: position.removed() })
    });
    let advice = memo(move || {
        let position = hinted.get()?;
        let lesson = || {
            Some(
                answer.get()?.as_ref().map_or_else(|| Advice::stuck(position.cell_to_reveal()), Advice::from),
            )
        };
        position.mistake().map(Advice::from).or_else(lesson)
    });
    session.count_hints(move || {
        advice.read().as_ref().map(|advice| (advice.frames.len(), advice.ending.1.clone()))
    });
    let stage = memo(move || session.hint_stage());
    effect(move || {
        let drawing = |advice: &Advice| Some((advice.frames.get(stage.get()?)?.clone(), advice.candidates));
        coach.drawing.set(advice.read().as_ref().and_then(drawing));
    });
    let panel = Panel {
        advice,
        work: answer.work,
        stage: stage.into(),
        go_to: Callback::new(move |stage| session.set_hint_stage(stage)),
        advance: Callback::new(move |()| coach.advance()),
    };
    panel.view()
}
