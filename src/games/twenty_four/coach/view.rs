//! Hints in three stages: the idea, what to aim for, the next step.

use super::hint::Hint;
use crate::games::twenty_four::play::rules::{Move, Position};
use crate::games::twenty_four::play::view::pad::Pad;
use crate::games::twenty_four::questions::Help;
use crate::games::twenty_four::text;
use crate::language::counted;
use crate::puzzle::{Playthrough, ShownHint};
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;
use crate::ui::session::Session;

/// What hints need of the game that they are for.
#[derive(Clone, Copy)]
pub struct HintControls {
    pub game: Memo<Playthrough<Position>>,
    /// `None` while no hint is open.
    pub stage: Memo<Option<usize>>,
    /// Opens the next stage. After the last, it returns the move to make.
    pub press: Callback<(), Option<Move>>,
    /// Goes back to the position after so many moves.
    pub seek: Callback<usize>,
}

#[derive(Clone, Copy)]
pub struct Hints {
    pad: Pad,
    controls: HintControls,
    answer: Answer<Hint>,
}

impl Hints {
    pub fn new(pad: Pad, controls: HintControls) -> Self {
        let hinted = memo(move || controls.stage.get().map(|_| controls.game.get()));
        let answer = answer_to(move || {
            let game = hinted.get()?;
            let played = game.moves().iter().filter_map(Move::combination).collect();
            Some(Help(game.start().hand().clone(), game.start().limits(), played))
        });
        Self { pad, controls, answer }
    }

    pub fn in_session(session: Session<Position>, pad: Pad) -> Self {
        let controls = HintControls {
            game: memo(move || session.read(Clone::clone)),
            stage: memo(move || session.hint_stage()),
            press: Callback::new(move |()| session.press_hint()),
            seek: Callback::new(move |played| session.seek(played)),
        };
        let hints = Self::new(pad, controls);
        session.count_hints(move || hints.shown());
        hints
    }

    /// Once the worker has answered.
    pub fn shown(self) -> Option<ShownHint<Move>> {
        Some(match self.answer.read().as_ref()? {
            // With one step left, there is no aim apart from that step.
            Hint::Way { combination, aim, next, .. } => {
                ShownHint::new(if aim == next { 2 } else { 3 }, Some(Move::Combine(*combination)))
            }
            Hint::TurnBack(_) | Hint::Impossible => ShownHint::new(1, None),
        })
    }

    pub fn advance(self) {
        if untrack(|| self.answer.work.has_failed()) {
            self.answer.work.retry();
        } else if let Some(Move::Combine(combination)) = self.controls.press.run(()) {
            self.pad.combine(combination);
        }
    }

    pub fn message(self) -> Option<Message> {
        let (stage, game) = (self.controls.stage.get()?, self.controls.game.read());
        let (target, played) = (game.start().hand().target(), game.moves().len());
        let with_more =
            |message: Message| message.offering(Text::new("More help", "再提示"), move || self.advance());
        Some(match self.answer.get() {
            None => self.answer.work.waiting(words::THINKING),
            Some(Hint::Impossible) => Message::info(Text::new("This hand has no solution.", "这手牌无解。")),
            Some(Hint::TurnBack(count)) => {
                let label = text!("Undo {steps}", "撤销 {steps}", steps = counted(count, "step", "步"));
                Message::problem(text!(
                    "These cards can no longer make {target}.",
                    "这样下去算不出 {target} 了。"
                ))
                .offering(label, move || self.controls.seek.run(played.saturating_sub(count)))
            }
            Some(Hint::Way { aim, next, .. }) if stage == 0 && aim == next => {
                with_more(Message::good(text!("One more step makes {target}.", "再算一步就是 {target}。")))
            }
            Some(Hint::Way { idea, .. }) if stage == 0 && played > 0 => {
                with_more(Message::info(Text::new("So far so good.", "目前都对。").and(&idea.nudge(target))))
            }
            Some(Hint::Way { idea, .. }) if stage == 0 => with_more(Message::info(idea.nudge(target))),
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
