//! The coach's plays: each press chooses the cards of the next, and gives its reason.

use super::table::Table;
use crate::games::landlord::coach::Advice;
use crate::games::landlord::play::sitting::Sitting;
use crate::games::landlord::questions::Advise;
use crate::games::landlord::rules::SeatView;
use crate::games::landlord::table::view::asking::Asking;
use crate::games::landlord::table::view::hand::Hand;
use crate::games::landlord::text;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Hints {
    hand: Hand,
    advice: Asking<Vec<(Advice, Text)>>,
}

impl Hints {
    pub fn new(table: Table, hand: Hand) -> Self {
        let question = memo(move || match table.game.read().view(table.viewer()?) {
            SeatView::Play(view) if hand.holding.read().is_in_turn => Some(Advise(view)),
            _ => None,
        });
        let hints = Self { hand, advice: Asking::new(question) };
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
            self.advice.press();
        }
    }

    /// With its number, from 1.
    fn shown(self) -> Option<(usize, Advice, Text)> {
        let (all, further_presses) = self.advice.latest()?;
        let place = further_presses.checked_rem(all.len())?;
        let (advice, reason) = all.into_iter().nth(place)?;
        Some((place + 1, advice, reason))
    }

    pub fn message(self) -> Option<Message> {
        let Some((number, advice, reason)) = self.shown() else { return self.advice.waiting() };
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
