//! The cards and operators as the player handles them, in every way to play.

use crate::browser::clock;
use crate::browser::events::{self, Key};
use crate::games::twenty_four::hand::fraction::Operator;
use crate::games::twenty_four::hand::view::cards::{Cards, Flight, Layout};
use crate::games::twenty_four::options::Options;
use crate::games::twenty_four::play::choice::Choice;
use crate::games::twenty_four::play::keys::{Keys, Pick};
use crate::games::twenty_four::play::rules::{Combination, Move, Position};
use crate::games::twenty_four::text;
use crate::ui::notices::Notices;
use crate::ui::prelude::*;

/// After so long without a key, a typed number is taken to be whole.
const TYPING_PAUSE_MS: u64 = 800;

#[derive(Clone, Copy)]
pub struct Pad {
    position: Memo<Position>,
    /// Returns whether the move was made.
    play: Callback<Move, bool>,
    /// Shown until the next tap.
    message: RwSignal<Option<Message>>,
    choice: RwSignal<Choice>,
    keys: StoredValue<Keys>,
    is_locked: StoredValue<bool>,
    flight: RwSignal<Option<Flight>>,
    notices: Notices,
}

impl Pad {
    pub fn new(
        position: Memo<Position>,
        play: Callback<Move, bool>,
        message: RwSignal<Option<Message>>,
    ) -> Self {
        let (choice, flight) = (RwSignal::default(), RwSignal::new(None));
        let (keys, is_locked) = (StoredValue::default(), StoredValue::new(false));
        let pad = Self { position, play, message, choice, keys, is_locked, flight, notices: use_notices() };
        on_change(position, move || {
            // An undo, a new hand or another tab has changed the cards.
            if flight.read().as_ref().is_none_or(|flight| flight.after != *position.read()) {
                flight.set(None);
                pad.release();
            }
        });
        let key_pressed = Trigger::new();
        effect(move || {
            key_pressed.track();
            clock::after(TYPING_PAUSE_MS, move || pad.end_number(None));
        });
        events::on_key(move |key| {
            key_pressed.notify();
            !is_locked.get_value() && pad.press(key)
        });
        pad
    }

    /// Either way, what was chosen is released.
    pub fn set_locked(self, is_locked: bool) {
        self.is_locked.set_value(is_locked);
        self.release();
    }

    fn release(self) {
        self.choice.set(Choice::default());
        self.keys.write_value().drop_number();
    }

    pub fn has_choice(self) -> bool {
        self.choice.get() != Choice::default()
    }

    pub fn combine(self, combination: Combination) {
        let before = self.position.get_untracked();
        let after = before.after(&[combination]);
        if !self.play.run(Move::Combine(combination)) {
            return;
        }
        if let Some(step) = after.card(combination.right).and_then(|result| result.steps().pop()) {
            self.notices.announce(Text::plain(step));
        }
        self.choice.set(Choice::default());
        self.flight.set(Some(Flight { before, after, from: combination.left, to: combination.right }));
    }

    fn tap_card(self, place: usize) {
        let position = self.position.get_untracked();
        if position.card(place).is_none() || position.last_card().is_some() {
            return;
        }
        self.message.set(None);
        self.keys.write_value().drop_number();
        let combination = self.choice.write().tap_card(place);
        if let Some(combination) = combination {
            self.combine(combination);
        }
    }

    fn tap_operator(self, operator: Operator) {
        self.message.set(None);
        self.keys.write_value().drop_number();
        if self.position.read_untracked().limits().allows(operator) {
            self.choice.write().tap_operator(operator);
        }
    }

    fn end_number(self, key: Option<char>) {
        let second = self.keys.write_value().end_number(key, &self.position.read_untracked());
        if let Some(place) = second {
            self.type_second_card(place);
        }
    }

    fn type_second_card(self, place: usize) {
        self.tap_card(place);
        if !untrack(|| self.has_choice()) && self.position.read_untracked().last_card().is_none() {
            self.choice.set(Choice::after_typing(place));
        }
    }

    /// Returns whether the key meant anything.
    fn press(self, key: Key) -> bool {
        let Key::Character(typed) = key else {
            if key == Key::Escape {
                self.release();
            }
            return key == Key::Escape;
        };
        // Such as the other player's buzzer, which must not cut a number short.
        if !Keys::knows(typed) {
            return false;
        }
        self.end_number(Some(typed));
        if let Some(operator) = Operator::from_char(typed) {
            self.tap_operator(operator);
            return true;
        }
        let position = self.position.get_untracked();
        let pick = self.keys.write_value().press(typed, &position, self.choice.get_untracked());
        match pick {
            Some(Pick::First(place)) if position.last_card().is_none() => {
                self.message.set(None);
                self.choice.write().card = Some(place);
            }
            Some(Pick::Second(place)) => self.type_second_card(place),
            _ => return typed.is_ascii_digit(),
        }
        true
    }

    /// What to do next. After a last card that misses, that is to `undo`.
    pub fn prompt(self, undo: impl Fn() + Send + Sync + 'static) -> Message {
        let (position, Choice { card, operator }) = (self.position.read(), self.choice.get());
        let target = position.hand().target();
        if let Some(made) = position.last_card().map(|card| card.value())
            && made != target.into()
        {
            let miss = text!("That makes {made}, not {target}.", "结果是 {made}，不是 {target}。");
            return Message::problem(miss).offering(Text::new("Undo last step", "撤销一步"), undo);
        }
        let left = card.and_then(|place| Some(position.card(place)?.value()));
        Message::info(match (left, operator.map(Operator::symbol)) {
            (None, None) if position.limits().is_whole => Text::new(
                "Choose a card, an operator, then a card. No fractions or negatives.",
                "先点一张牌，再点运算符和另一张牌。不能有分数和负数。",
            ),
            (None, None) => Text::new(
                "Choose a card, an operator, then another card.",
                "先点一张牌，再点运算符和另一张牌。",
            ),
            (None, Some(_)) => Text::new("Now choose the first card.", "请点第一张牌。"),
            (Some(_), None) => Text::new("Now choose an operator.", "请点一个运算符。"),
            (Some(left), Some(sign)) => {
                text!("{left} {sign} … now choose the second card.", "{left} {sign} … 请点第二张牌。")
            }
        })
    }
}

#[component]
pub fn PadCards(pad: Pad, options: RwSignal<Options>, #[prop(optional)] in_a_row: bool) -> impl IntoView {
    let Pad { position, flight, .. } = pad;
    let layout = memo(move || Layout {
        count: position.read().hand().cards().len(),
        as_playing_cards: options.read().shows_playing_cards,
        in_a_row,
    });
    let chosen = memo(move || pad.choice.get().card);
    let on_tap = Callback::new(move |place| pad.tap_card(place));
    remounted(move || view! { <Cards layout=layout.get() position chosen flight on_tap /> })
}

/// Those that the hand's rules allow.
#[component]
pub fn Operators(pad: Pad) -> impl IntoView {
    let limits = memo(move || pad.position.read().limits());
    let key = move |operator| {
        let icon = match operator {
            Operator::Add => Icon::Add,
            Operator::Subtract => Icon::Subtract,
            Operator::Multiply => Icon::Multiply,
            Operator::Divide => Icon::Divide,
        };
        view! {
            <Button
                kind=ButtonKind::Key
                icon
                label=text::operator_name(operator)
                pressed=move || pad.choice.get().operator == Some(operator)
                repeats=true
                on_press=move || pad.tap_operator(operator)
            />
        }
    };
    move || {
        Operator::ALL.into_iter().filter(|&operator| limits.get().allows(operator)).map(key).collect_view()
    }
}

/// The line under the cards, with "No solution" where a hand may have none.
#[component]
pub fn PadNotes(pad: Pad, #[prop(into)] message: Signal<Option<Message>>) -> impl IntoView {
    let declare_impossible = move || {
        pad.play.run(Move::NoSolution);
    };
    // For whoever listens instead of looking.
    let task = move || {
        let position = pad.position.read();
        let (cards, target) =
            (Text::list(position.hand().cards().iter().map(Text::plain)), position.hand().target());
        text!("Make {target} from {cards}.", "用 {cards} 算出 {target}。", cards = cards)
    };
    view! {
        <div class="notes-24">
            <p class="visually-hidden">{t(task)}</p>
            <Status message />
            <Show when=move || pad.position.read().limits().may_be_impossible>
                <Button
                    icon=Icon::Close
                    label=Text::new("No solution", "无解")
                    on_press=declare_impossible
                />
            </Show>
        </div>
    }
}
