//! Hints in three stages: whether the hand can still be won, what to aim for, the next step.

use super::pad::Pad;
use crate::games::twenty_four::hint::Hint;
use crate::games::twenty_four::questions::Help;
use crate::games::twenty_four::rules::{Move, Position};
use crate::games::twenty_four::text;
use crate::language::counted;
use crate::puzzle::{Playthrough, ShownHint};
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
pub struct Hints {
    session: Session<Position>,
    pad: Pad,
    answer: Answer<Hint>,
}

impl Hints {
    pub fn new(session: Session<Position>, pad: Pad) -> Self {
        let question = |game: &Playthrough<Position>| {
            let played = game.moves().iter().filter_map(Move::combination).collect();
            Help(game.start().hand().clone(), game.start().limits(), played)
        };
        let hinted = session.hinted_position();
        let answer = answer_to(move || hinted.read().is_some().then(|| untrack(|| session.read(question))));
        session.count_hints(move || {
            Some(match *answer.read().as_ref()? {
                Hint::Way { combination, .. } => ShownHint::new(3, Some(Move::Combine(combination))),
                Hint::TurnBack(_) | Hint::Impossible => ShownHint::new(1, None),
            })
        });
        Self { session, pad, answer }
    }

    pub fn advance(self) {
        if untrack(|| self.answer.work.has_failed()) {
            self.answer.work.retry();
        } else if let Some(Move::Combine(combination)) = self.session.press_hint() {
            self.pad.combine(combination);
        }
    }

    pub fn message(self) -> Option<Message> {
        let stage = self.session.hint_stage()?;
        let target = self.session.setup.read().hand().target();
        let with_more =
            |message: Message| message.offering(Text::new("More help", "再提示"), move || self.advance());
        Some(match self.answer.get() {
            None => self.answer.work.waiting(words::THINKING),
            Some(Hint::Impossible) => Message::info(Text::new("This hand has no solution.", "这手牌无解。")),
            Some(Hint::TurnBack(count)) => {
                let label = text!("Undo {steps}", "撤销 {steps}", steps = counted(count, "step", "步"));
                let undo = move || {
                    let played = self.session.read(|game| game.moves().len());
                    self.session.seek(played.saturating_sub(count));
                };
                Message::problem(text!(
                    "These cards can no longer make {target}.",
                    "这样下去算不出 {target} 了。"
                ))
                .offering(label, undo)
            }
            Some(Hint::Way { .. }) if stage == 0 => {
                with_more(Message::good(text!("These cards can make {target}.", "现在的牌能算出 {target}。")))
            }
            Some(Hint::Way { aim, next, .. }) if stage == 1 && aim != next => {
                with_more(Message::info(text::aim(*aim)))
            }
            Some(Hint::Way { next, combination, .. }) => {
                Message::info(text!("Next: {next}", "下一步：{next}"))
                    .offering(words::PLAY_IT, move || self.pad.combine(combination))
            }
        })
    }
}
