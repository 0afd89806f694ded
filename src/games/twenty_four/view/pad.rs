//! The cards and operators as the player handles them, in a game or a sprint.

use super::cards::{self, Flight};
use crate::browser::events::{self, Key};
use crate::games::twenty_four::choice::Choice;
use crate::games::twenty_four::fraction::Operator;
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::rules::{Combination, Move, Position};
use crate::games::twenty_four::text;
use crate::ui::notices::announce;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Pad {
    position: Memo<Position>,
    /// Returns whether the move was made.
    play: Callback<Move, bool>,
    /// Shown until the next tap.
    message: RwSignal<Option<Message>>,
    choice: RwSignal<Choice>,
    /// The last move, with the position that it led to: any other change ends the flight.
    flight: RwSignal<Option<(Flight, Position)>>,
}

impl Pad {
    pub fn new(
        position: Memo<Position>,
        play: Callback<Move, bool>,
        message: RwSignal<Option<Message>>,
    ) -> Self {
        let pad = Self { position, play, message, choice: RwSignal::default(), flight: RwSignal::new(None) };
        on_change(position, move || {
            if pad.flight.read().as_ref().is_none_or(|(_, after)| *after != *position.read()) {
                pad.flight.set(None);
                pad.choice.set(Choice::default());
            }
        });
        events::on_key(move |key| pad.press(key).is_some());
        pad
    }

    pub fn combine(self, combination @ Combination { left, right, .. }: Combination) {
        let before = self.position.get_untracked();
        let after = before.after(&[combination]);
        if self.play.run(Move::Combine(combination)) {
            after
                .card(right)
                .and_then(|result| result.steps().pop())
                .inspect(|step| announce(Text::plain(step)));
            self.choice.set(Choice::default());
            self.flight.set(Some((Flight { before, from: left, to: right }, after)));
        }
    }

    fn tap_card(self, place: usize) {
        if self
            .position
            .with_untracked(|position| position.card(place).is_some() && position.last_card().is_none())
        {
            self.message.set(None);
            let combination = self.choice.write().tap_card(place);
            combination.into_iter().for_each(|combination| self.combine(combination));
        }
    }

    fn tap_operator(self, operator: Operator) {
        self.message.set(None);
        if self.position.read_untracked().limits().allows(operator) {
            self.choice.write().tap_operator(operator);
        }
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(down, right) => {
                cards::move_focus(self.position.read_untracked().hand().cards().len(), down, right)
            }
            Key::Escape => self.choice.set(Choice::default()),
            Key::Character(typed) => match Operator::from_char(typed) {
                Some(operator) => self.tap_operator(operator),
                None => {
                    let place = self
                        .position
                        .read_untracked()
                        .place_typed(typed, self.choice.get_untracked().card)?;
                    self.tap_card(place);
                }
            },
            _ => return None,
        }
        Some(())
    }

    pub fn cards(self, options: RwSignal<Options>) -> AnyView {
        let flight = derived(move || self.flight.get().map(|(flight, _)| flight));
        let as_playing_cards = memo(move || options.read().shows_playing_cards);
        cards::view(
            self.position,
            self.choice,
            flight,
            as_playing_cards,
            Callback::new(move |place| self.tap_card(place)),
        )
    }

    /// With `extra` at the end of the row.
    pub fn operators(self, extra: Option<Action>) -> AnyView {
        let limits = memo(move || self.position.read().limits());
        let button = move |operator| {
            let icon = ["add", "subtract", "multiply", "divide"][operator as usize];
            Action::new(icon, text::operator_name(operator), move || self.tap_operator(operator))
                .pressed(move || self.choice.get().operator == Some(operator))
                .repeating()
                .view("operator")
        };
        live(move || {
            let operators =
                Operator::ALL.into_iter().filter(|&operator| limits.get().allows(operator)).map(button);
            group(
                "operators",
                operators.chain(extra.clone().map(|extra| extra.view("operator extra"))).collect(),
            )
        })
    }

    /// What to do next. After a last card that misses, that is to `undo`.
    pub fn prompt(self, undo: impl Fn() + Send + Sync + 'static) -> Message {
        let (position, Choice { card, operator }) = (self.position.read(), self.choice.get());
        let target = position.hand().target();
        if let Some(made) =
            position.last_card().map(|card| card.value()).filter(|&made| made != target.into())
        {
            let miss = text!("That makes {made}, not {target}.", "结果是 {made}，不是 {target}。");
            return Message::problem(miss).offering(Text::new("Undo last step", "撤销一步"), undo);
        }
        Message::info(
            match (card.and_then(|place| Some(position.card(place)?.value())), operator.map(Operator::symbol))
            {
                (None, None) if position.limits().is_whole => Text::new(
                    "Tap a card, an operator, then a card. No fractions or negatives.",
                    "点一张牌、一个运算符，再点一张牌。不用分数和负数。",
                ),
                (None, None) => Text::new(
                    "Tap a card, an operator, then another card.",
                    "点一张牌、一个运算符，再点另一张牌。",
                ),
                (None, Some(_)) => Text::new("Now tap the first card.", "请点第一张牌。"),
                (Some(_), None) => Text::new("Now tap an operator.", "请点一个运算符。"),
                (Some(left), Some(sign)) => {
                    text!("{left} {sign} … now tap the second card.", "{left} {sign} … 请点第二张牌。")
                }
            },
        )
    }

    pub fn no_solution_button(self) -> AnyView {
        let is_offered = memo(move || self.position.read().limits().may_be_impossible);
        let button = move || {
            Action::new("close", Text::new("No solution", "无解"), move || {
                _ = self.play.run(Move::NoSolution)
            })
            .view("button")
        };
        live(move || is_offered.get().then(button).into_any())
    }
}
