//! What the coach says: where to look, then why, then the move.

use super::detour::{Detour, OpenProof};
use crate::games::sudoku::coach::lesson::{Frame, Lesson};
use crate::games::sudoku::coach::phrases;
use crate::games::sudoku::coach::techniques::InnerProof;
use crate::games::sudoku::grid::candidates::{Candidate, Marks};
use crate::games::sudoku::grid::sets::Cells;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::view::pad::DigitPad;
use crate::games::sudoku::play::moves::Move;
use crate::games::sudoku::play::rules::Mistake;
use crate::games::sudoku::play::tools::Tool;
use crate::games::sudoku::play::view::coach::Illustration;
use crate::games::sudoku::play::view::input::Play;
use crate::games::sudoku::questions::Hint;
use crate::language::Language;
use crate::puzzle::ShownHint;
use crate::spoken::with_cells_in_words;
use crate::ui::answers::{Work, answer_to};
use crate::ui::prelude::*;

pub const BEYOND_THE_COACH: Text = Text::new("Beyond the coach", "教练也被难住了");

/// Whatever the coach has to say, as frames that end in a move.
#[derive(Clone, PartialEq)]
pub struct Advice {
    /// Tells it from every other hint of a game.
    pub key: Option<String>,
    /// The first frame's heading. At the first levels it has no term yet.
    pub opening: Text,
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
        let title = lesson.technique.title();
        let opening = lesson.technique.idea().unwrap_or_else(|| title.clone());
        Self { key: Some(lesson.key()), opening, title, frames, candidates: lesson.candidates, ending }
    }
}

impl From<Mistake> for Advice {
    fn from(mistake: Mistake) -> Self {
        let label = match mistake {
            Mistake::WrongDigit(_) => Text::new("Erase it", "擦掉"),
            Mistake::StruckAnswer(_) => Text::new("Put it back", "补回"),
        };
        let title = Text::new("First, a mistake", "先改正一个错误");
        Self {
            key: Some(format!("mistake:{}", mistake.candidate())),
            opening: title.clone(),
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
        let title = if is_for_a_child() { &self.opening } else { &self.title };
        let count = self.frames.len() - 1;
        let heading = match (index, count) {
            (0, _) => self.opening.clone(),
            (_, 1) => title.clone(),
            _ => title.dotted(&Text::plain(format!("{index}/{count}"))),
        };
        (heading, self.frames.get(index).map(|frame| frame.text.clone()).unwrap_or_default())
    }

    /// What the last frame's button will do, in short. It stays in view while a long reason scrolls.
    fn conclusion(&self, index: usize) -> Option<Text> {
        const MOST_NAMED: usize = 3;
        match self.ending.1.as_ref().filter(|_| index > 0 && index + 1 == self.frames.len())? {
            Move::Enter(Candidate { cell, digit }) => {
                Some(text!("So {cell} is {digit}.", "所以 {cell} 填 {digit}。", cell = phrases::cell(*cell)))
            }
            Move::RuleOut(gone) if gone.len() > MOST_NAMED => {
                let count = gone.len();
                Some(text!("So the {count} red marks go.", "所以删去 {count} 个红色候选数。"))
            }
            Move::RuleOut(gone) => {
                let each = |&Candidate { cell, digit }| {
                    text!("{cell}≠{digit}", "{cell}≠{digit}", cell = phrases::cell(cell))
                };
                Some(text!("So {all}.", "所以 {all}。", all = Text::list(gone.iter().map(each))))
            }
            _ => None,
        }
    }

    fn illustration(&self, stage: usize) -> Option<Illustration> {
        let removals = match &self.ending.1 {
            Some(Move::RuleOut(removals)) => removals.iter().copied().collect(),
            _ => Marks::default(),
        };
        let (frame, candidates) = (self.frames.get(stage)?.clone(), self.candidates.unwrap_or_default());
        Some(Illustration { frame, candidates, removals })
    }

    fn of_inner_proof(lesson: &Lesson) -> Self {
        let title = Text::new("Inner proof", "内层证明");
        Self {
            opening: title.dotted(&lesson.technique.name()),
            title,
            ending: (Text::new("Return", "回到外层"), None),
            ..lesson.into()
        }
    }

    fn stuck(cell_to_reveal: Option<Candidate>) -> Self {
        let text = Text::new(
            "No technique that the coach knows finds a step here. It can reveal a cell instead.",
            "教练用现有技巧找不到下一步，可以直接揭晓一格的答案。",
        );
        let ending = (Text::new("Reveal a cell", "揭晓一格"), cell_to_reveal.map(Move::Enter));
        Self {
            key: None,
            opening: BEYOND_THE_COACH,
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
    /// Where the inner proofs of a nested chain open.
    #[prop(optional)]
    detour: Option<Detour>,
    /// The pad, so that what the coach asks can be answered.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let index = move || stage.get().unwrap_or(0);
    let reason = move || {
        let (heading, text) = match &*advice.read() {
            Some(advice) => advice.words(index()),
            None => (work.failure_words().map_or(words::THINKING, |(cause, _)| cause), Text::default()),
        };
        let proof = advice.read().as_ref().and_then(|advice| advice.frames.get(index())?.inner.clone());
        let conclusion = advice.read().as_ref().and_then(|advice| advice.conclusion(index()));
        view! { <Reason heading text conclusion proof=detour.zip(proof.map(|proof| *proof)) /> }
    };
    let has_failed = move || advice.read().is_none() && work.has_failed();
    // Deep in a long chain, quick taps are meant. Its first and last buttons take a double tap as one.
    let is_mid_chain =
        move || advice.read().as_ref().is_some_and(|advice| (2..advice.frames.len() - 1).contains(&index()));
    let onward_label = move || match &*advice.read() {
        None if let Some((_, way_on)) = work.failure_words() => way_on,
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
                    class:repeats=is_mid_chain
                    on_press=move || if has_failed() { work.recover() } else { on_advance.run(()) }
                />
            </div>
            {children.map(|children| children())}
        </section>
    }
}

/// The innermost proof that is open.
#[component]
pub fn DetourPanel(detour: Detour) -> impl IntoView {
    view! {
        <AdvicePanel
            advice=memo(move || detour.lesson.read().as_ref().map(Advice::of_inner_proof))
            work=detour.work
            stage=move || detour.stage()
            on_stage=move |stage| detour.set_stage(stage)
            on_advance=move || detour.step_by(1)
            detour
        />
    }
}

fn in_words(text: Text) -> Text {
    let [en, zh] = [Language::English, Language::Chinese]
        .map(|language| with_cells_in_words(text.get(language), language));
    Text { en: en.into(), zh: zh.into() }
}

#[component]
pub fn Reason(
    heading: Text,
    text: Text,
    #[prop(default = None)] conclusion: Option<Text>,
    /// An inner proof that the text speaks of, and where it opens.
    #[prop(default = None)]
    proof: Option<(Detour, InnerProof)>,
    /// Between the heading and the text.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (text, conclusion) =
        if is_for_a_child() { (in_words(text), conclusion.map(in_words)) } else { (text, conclusion) };
    view! {
        <div class="reason" tabindex="0">
            <h2>{t(heading)}</h2>
            {children.map(|children| children())}
            <p>{t(text)}</p>
            {proof.map(|(detour, proof)| view! { <OpenProof detour proof /> })}
            {conclusion.map(|text| view! { <p class="conclusion">{t(text)}</p> })}
        </div>
    }
}

/// The panel for the game's open hint.
#[component]
pub fn GameAdvice(play: Play) -> impl IntoView {
    let Play { session, coach, tool, solution, .. } = play;
    let hinted = session.hinted_position();
    // A note that tells the coach nothing new leaves the question, and so the answer, as it is.
    let question = memo(move || {
        let position = hinted.get()?;
        // Without the solution it is asked all the same, so that a failure of the worker shows.
        let removed = match solution.grid.get() {
            Some(solution) if position.mistake(&solution).is_some() => return None,
            Some(solution) => position.safely_removed(&solution),
            None => position.notes().removed(),
        };
        let setup = Setup { layout: position.layout().clone(), givens: *position.grid() };
        Some(Hint { position: setup, removed })
    });
    let answer = answer_to(move || question.get());
    effect(move || {
        answer.track();
        solution.resume();
    });
    let advice = memo(move || {
        let (position, solution) = (hinted.get()?, solution.grid.get()?);
        if let Some(mistake) = position.mistake(&solution) {
            return Some(mistake.into());
        }
        Some(match answer.get()? {
            Some(lesson) => Advice::from(&lesson),
            None => Advice::stuck(position.cell_to_reveal(&solution)),
        })
    });
    session.count_hints(move || {
        // After such a note, the controller must hear of the hint again.
        hinted.track();
        let Advice { frames, ending: (_, step), key, .. } = advice.get()?;
        Some(ShownHint { stages: frames.len(), step, name: key })
    });
    // A step that removes candidates is answered with a mark, so the pad turns to marks while it is open.
    let removes = memo(move || {
        advice.read().as_ref().is_some_and(|advice| matches!(advice.ending.1, Some(Move::RuleOut(_))))
    });
    effect(move || {
        if removes.get() && tool.get_untracked() == Tool::Digit {
            tool.set(Tool::Mark);
            // The page may have gone by then.
            on_cleanup(move || _ = tool.try_set(Tool::Digit));
        }
    });
    let stage = memo(move || session.hint_stage());
    let proof = memo(move || Some(*advice.read().as_ref()?.frames.get(stage.get()?)?.inner.clone()?));
    let close = Callback::new(move |()| session.set_hint_stage(None));
    let detour = Detour::over(memo(move || stage.get().unwrap_or(0)), proof, close);
    on_change(question, move || detour.close_all());
    effect(move || {
        let inner = detour.lesson.read().as_ref().map(Advice::of_inner_proof).zip(detour.stage());
        let shown = inner.or_else(|| advice.get().zip(stage.get()));
        coach.illustration.set(shown.and_then(|(advice, stage)| advice.illustration(stage)));
    });
    view! {
        <Show when=move || !detour.is_open.get() fallback=move || view! { <DetourPanel detour /> }>
            <AdvicePanel
                advice
                work=answer.work
                stage
                on_stage=move |stage| session.set_hint_stage(stage)
                on_advance=move || coach.advance()
                detour
            >
                <HintPad play />
            </AdvicePanel>
        </Show>
    }
}

#[component]
fn HintPad(play: Play) -> impl IntoView {
    let Play { armed, tool, .. } = play;
    view! {
        <DigitPad
            side=play.side()
            armed
            tool
            on_press=move |digit| play.press_pad(digit)
            on_hold=move |digit| play.write(digit, Tool::Mark)
        >
            <Button
                kind=ButtonKind::Icon
                icon=Icon::Pencil
                label=move || play.tool_name()
                pressed=move || tool.get() != Tool::Digit
                repeats=true
                on_press=move || play.next_tool()
            />
        </DigitPad>
    }
}
