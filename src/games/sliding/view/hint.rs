//! The next move, and the distance left.

use super::super::board::{Direction, Tile};
use super::super::plan::Plan;
use super::super::questions::Solve;
use super::super::rules::Position;
use super::super::solver::Activity;
use super::super::text;
use crate::browser::clock;
use crate::ui::answers::{answer_to, on_failure};
use crate::ui::prelude::*;

/// How long the solver may think: for a first plan, and to improve on one.
const FIRST_MS: u64 = 1200;
const LATER_MS: u64 = 250;

#[derive(Clone, Copy)]
pub struct Hints {
    position: Memo<Position>,
    /// The position for which a hint was asked.
    asked: RwSignal<Option<Position>>,
    plan: RwSignal<Option<Plan>>,
}

impl Hints {
    pub fn new(position: Memo<Position>) -> Self {
        let hints = Self { position, asked: RwSignal::new(None), plan: RwSignal::new(None) };
        on_change(position, move || _ = hints.asked.write().take_if(|asked| *asked != *position.read()));
        on_failure(move || hints.asked.set(None));
        let (known, question) = (StoredValue::new(None::<Plan>), memo(move || hints.asked.get()));
        effect(move || {
            hints.plan.set(None);
            let Some(start) = question.get() else { return };
            let rest = known.read_value().as_ref().and_then(|known| known.rest_from(&start));
            if rest.as_ref().is_some_and(|rest| rest.is_proven) {
                return hints.plan.set(rest);
            }
            let is_late = RwSignal::new(false);
            clock::after(if rest.is_some() { LATER_MS } else { FIRST_MS }, move || is_late.set(true));
            // The search goes on after the hint is shown, but only a proof changes it.
            let progress = answer_to({
                let start = start.clone();
                move || Some(Solve(start.clone()))
            });
            effect(move || {
                let progress = progress
                    .get()
                    .filter(|progress| is_late.get() || progress.activity == Activity::Finished);
                let Some(found) = progress.and_then(|progress| Plan::found(&start, &progress)) else {
                    return;
                };
                if hints.plan.read_untracked().is_none() || found.is_proven {
                    hints.plan.set(Some(found.or_keep(known.read_value().as_ref())));
                    known.set_value(hints.plan.get_untracked());
                }
            });
        });
        hints
    }

    pub fn ask(self) {
        self.asked.set(Some(self.position.get_untracked()));
    }

    /// The move that is on show, and its tile.
    pub fn shown(self) -> Option<(Direction, Tile)> {
        let plan = self.plan.get().filter(|plan| plan.start == *self.position.read())?;
        Some((*plan.moves.first()?, *plan.start.board().tiles_moved_by(&plan.moves[..1]).first()?))
    }

    pub fn message(self) -> Option<Message> {
        self.asked.read().as_ref()?;
        let Some(((direction, tile), plan)) = self.shown().zip(self.plan.get()) else {
            return Some(Message::info(Text::new("Thinking…", "正在思考…")));
        };
        let (slide, left) = (text::slide(tile, direction), text::moves(plan.moves.len()));
        Some(Message::info(if plan.is_proven {
            text!(
                "Next, {slide}. The goal is {left} away.",
                "下一步：{slide}。距目标还有 {left}。",
                slide = slide,
                left = left
            )
        } else {
            text!(
                "Next, {slide}. The best way found takes {left}.",
                "下一步：{slide}。已找到的最好解法还需 {left}。",
                slide = slide,
                left = left
            )
        }))
    }
}
