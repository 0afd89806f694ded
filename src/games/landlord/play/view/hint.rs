//! The coach's plays: each press chooses the cards of the next, and gives its reason.

use super::table::Table;
use crate::games::landlord::coach::Advice;
use crate::games::landlord::play::sitting::Sitting;
use crate::games::landlord::questions::Advise;
use crate::games::landlord::rules::{SeatView, View};
use crate::games::landlord::table::view::hand::Hand;
use crate::games::landlord::text;
use crate::ui::answers::{Answer, answer_to};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Hints {
    hand: Hand,
    /// In this turn.
    presses: RwSignal<usize>,
    advice: Answer<Vec<(Advice, Text)>>,
}

impl Hints {
    pub fn new(table: Table, hand: Hand) -> Self {
        let own_turn: Memo<Option<View>> = memo(move || match table.game.read().view(table.viewer()?) {
            SeatView::Play(view) if hand.holding.read().is_in_turn => Some(view),
            _ => None,
        });
        let presses = RwSignal::new(0);
        on_change(own_turn, move || presses.set(0));
        let asked = memo(move || own_turn.get().filter(|_| presses.get() > 0));
        let hints = Self { hand, presses, advice: answer_to(move || asked.get().map(Advise)) };
        effect(move || {
            if let Some((_, advice, _)) = hints.shown() {
                hand.choose(advice.play);
                table.opened.change(Sitting::count_hint);
            }
        });
        hints
    }

    /// Where there is no choice, the page says so already, and no help is counted.
    pub fn press(self) {
        if !self.hand.holding.read_untracked().must_pass() {
            *self.presses.write() += 1;
        }
    }

    /// With its number, from 1.
    fn shown(self) -> Option<(usize, Advice, Text)> {
        let all = self.advice.get()?;
        let place = self.presses.get().checked_sub(1)?.checked_rem(all.len())?;
        let (advice, reason) = all.into_iter().nth(place)?;
        Some((place + 1, advice, reason))
    }

    pub fn message(self) -> Option<Message> {
        if self.presses.get() == 0 {
            return None;
        }
        let Some((number, advice, reason)) = self.shown() else {
            return Some(self.advice.work.waiting(words::THINKING));
        };
        let which = if number == 1 {
            Text::new("Best", "首选")
        } else {
            text!("Choice {number}", "第 {number} 选择")
        };
        let chance = text::chance(advice.chance);
        let verdict = text!(
            "{which}: {play}, {chance} to win.",
            "{which}：{play}，胜率 {chance}。",
            which = which,
            play = text::play(advice.play)
        );
        self.hand.has_chosen(advice.play).then(|| Message::info(verdict.and(&reason)))
    }
}
