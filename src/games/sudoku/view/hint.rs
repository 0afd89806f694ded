//! The coach on the play page: where to look, then why, then the move.

use super::super::candidates::{Candidate, Marks};
use super::super::lesson::{Frame, Lesson};
use super::super::moves::Move;
use super::super::questions::Hint;
use super::super::rules::{Mistake, Position};
use super::super::sets::Cells;
use crate::browser::document;
use crate::puzzle::Playthrough;
use crate::ui::answers::{answer_to, on_failure};
use crate::ui::lazy;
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
    fn stuck(revelation: Option<Candidate>) -> Self {
        let text = Text::new(
            "No technique that the coach knows finds a step here. It can reveal a cell instead.",
            "教练掌握的技巧在这里找不到下一步，可以直接揭示一格。",
        );
        let ending = (Text::new("Reveal a cell", "揭示一格"), revelation.map(Move::Enter));
        Self {
            title: Text::new("Beyond the coach", "超出教练的能力"),
            frames: vec![Frame::saying(text, Cells::NONE)],
            candidates: None,
            ending,
        }
    }

    /// The words of one frame, and the buttons that lead on. `stage` is a place in `frames`, or `None` once closed.
    pub fn panel(advice: Memo<Option<Self>>, stage: RwSignal<Option<usize>>, advance: Handler) -> AnyView {
        let index = move || stage.get().unwrap_or(0);
        let heading = move || {
            let Some(Self { title, frames, .. }) = &*advice.read() else {
                return Text::new("Thinking…", "正在思考…");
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
                Some(advice) if index() + 1 == advice.frames.len() => advice.ending.0.clone(),
                _ if index() == 0 => Text::new("Why?", "为什么？"),
                _ => Text::new("Next", "继续"),
            };
            let advance = advance.clone();
            Action::new("", label, move || advance())
                .enabled(move || advice.read().is_some())
                .view("button primary")
        });
        let back = Action::new("previous", Text::new("Back", "上一步"), move || {
            stage.set(index().checked_sub(1))
        });
        view! {
            <section class="coach">
                <div class="reason-room" aria-live="polite">{words_of_frame}</div>
                <div class="coach-buttons">
                    {icon_button("close", Text::new("Close", "关闭"), move || stage.set(None))}
                    {back.enabled(move || index() > 0).view("icon-button")}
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

#[derive(Clone, Copy)]
pub struct Coach {
    session: Session<Position>,
    stage: RwSignal<Option<usize>>,
    advice: Memo<Option<Advice>>,
}

impl Coach {
    pub fn new(session: Session<Position>) -> Self {
        let stage = RwSignal::new(None);
        // The position that the hint is for, so that no later one is asked about.
        let subject = memo(move || stage.read().is_some().then(|| session.position.get_untracked()));
        let answer = answer_to(move || {
            let position = subject.get().filter(|position| position.mistake().is_none())?;
            Some(Hint { grid: *position.grid(), removed: position.removed() })
        });
        let advice = memo(move || {
            let position = subject.get()?;
            let lesson = || {
                Some(
                    answer.get()?.as_ref().map_or_else(|| Advice::stuck(position.revelation()), Advice::from),
                )
            };
            position.mistake().map(Advice::from).or_else(lesson)
        });
        on_change(session.position, move || stage.set(None));
        on_failure(move || stage.set(None));
        Self { session, stage, advice }
    }

    pub fn advance(self) {
        let Some(stage) = self.stage.get_untracked() else {
            if !self.session.is_won() {
                self.session.change(Playthrough::count_hint);
                self.stage.set(Some(0));
            }
            return;
        };
        match self.advice.get_untracked() {
            Some(advice) if stage + 1 < advice.frames.len() => self.stage.set(Some(stage + 1)),
            Some(Advice { ending: (_, step), .. }) => {
                self.close();
                step.into_iter().for_each(|step| _ = self.session.play(step));
            }
            None => {}
        }
    }

    pub fn close(self) {
        self.stage.set(None);
    }

    /// The frame to draw, and the candidates to show instead of the player's marks.
    pub fn drawing(self) -> Option<(Frame, Option<Marks>)> {
        let advice = self.advice.read();
        Some((advice.as_ref()?.frames.get(self.stage.get()?)?.clone(), advice.as_ref()?.candidates))
    }

    pub fn view_over(self, controls: Vec<AnyView>) -> AnyView {
        over_controls(controls, self.advice, self.stage, std::sync::Arc::new(move || self.advance()))
    }
}

type Panel = fn(Memo<Option<Advice>>, RwSignal<Option<usize>>, Handler) -> AnyView;

/// While it is open, the panel takes the controls' place and size, so that the board does not move.
pub fn over_controls(
    controls: Vec<AnyView>,
    advice: Memo<Option<Advice>>,
    stage: RwSignal<Option<usize>>,
    advance: Handler,
) -> AnyView {
    // The controls stay until the panel's code has come, so a failed download blocks nothing.
    let loaded = RwSignal::new(None);
    on_change(stage, move || {
        if stage.get().is_some() && loaded.get().is_none() {
            lazy::call(lazy!(more_sudoku, Advice::panel, Panel), move |panel| {
                _ = loaded.try_set(Some(panel))
            });
        }
    });
    let is_open = memo(move || stage.read().is_some() && loaded.read().is_some());
    on_change(is_open, move || {
        document::focus_soon(if is_open.get() { ".coach .primary" } else { "main:not(:focus-within)" })
    });
    let panel = renewed(move || {
        let panel = is_open.get().then(|| loaded.get_untracked()).flatten();
        panel.map(|panel| untrack(|| panel(advice, stage, advance.clone()))).into_any()
    });
    view! { <div class="coached-controls"><div class="controls" inert=is_open>{controls}</div>{panel}</div> }
        .into_any()
}
