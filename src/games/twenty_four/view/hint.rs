//! Hints in three stages: whether the hand can still be won, what to aim for, the next step.

use super::super::hint::Hint;
use super::super::questions::Help;
use super::super::rules::{Move, Table};
use super::super::text;
use super::pad::Pad;
use crate::puzzle::Playthrough;
use crate::ui::answers::{answer_to, on_failure};
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
pub struct Hints {
    session: Session<Table>,
    pad: Pad,
    /// 0 while none was asked for at this position.
    stage: RwSignal<u8>,
    answer: ReadSignal<Option<Hint>>,
}

impl Hints {
    pub fn new(session: Session<Table>, pad: Pad) -> Self {
        let stage = RwSignal::new(0);
        on_change(session.position, move || stage.set(0));
        on_failure(move || stage.set(0));
        let is_asked = memo(move || stage.get() > 0);
        let question = move |game: &Playthrough<Table>| {
            Help(
                game.start().hand().clone(),
                game.start().limits(),
                game.moves().iter().filter_map(Move::combination).collect(),
            )
        };
        let answer = answer_to(move || {
            is_asked.get().then(|| session.position.with(|_| untrack(|| session.read(question))))
        });
        Self { session, pad, stage, answer }
    }

    pub fn advance(self) {
        if !self.session.is_won() {
            self.session.change(Playthrough::count_hint);
            self.stage.update(|stage| *stage = (*stage + 1).min(3));
        }
    }

    pub fn message(self) -> Option<Message> {
        let stage = Some(self.stage.get()).filter(|&stage| stage > 0)?;
        let (target, more) = (self.session.setup.read().hand().target(), move || self.advance());
        Some(match self.answer.get() {
            None => Message::info(Text::new("Thinking…", "正在思考…")),
            Some(Hint::Impossible) => Message::info(Text::new("This hand has no solution.", "这手牌无解。")),
            Some(Hint::TurnBack(count)) => {
                let label = text!(
                    "Undo {steps}",
                    "撤销 {steps}",
                    steps = crate::language::counted(count, "step", "步")
                );
                let undo =
                    move || self.session.change(|game| game.seek(game.moves().len().saturating_sub(count)));
                Message::problem(text!(
                    "These cards can no longer make {target}.",
                    "这样下去算不出 {target} 了。"
                ))
                .offering(label, undo)
            }
            Some(Hint::Way { .. }) if stage == 1 => {
                Message::good(text!("These cards can make {target}.", "现在的牌能算出 {target}。"))
                    .offering(Text::new("More help", "再提示"), more)
            }
            Some(Hint::Way { aim, next, .. }) if stage == 2 && aim != next => {
                Message::info(text::aim(*aim)).offering(Text::new("More help", "再提示"), more)
            }
            Some(Hint::Way { next, combination, .. }) => {
                Message::info(text!("Next: {next}", "下一步：{next}"))
                    .offering(Text::new("Play it", "走这一步"), move || self.pad.combine(combination))
            }
        })
    }
}
