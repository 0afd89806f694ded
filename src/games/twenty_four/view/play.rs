//! Playing a hand.

use super::super::fraction::Operator;
use super::super::hand::Hand;
use super::super::questions::Solve;
use super::super::rules::{Choice, Move, Table};
use super::super::{solver, text};
use super::cards::{self, Flight};
use super::numbers;
use crate::browser::events::{self, Key};
use crate::puzzle::Playthrough;
use crate::random;
use crate::ui::answers::answer_to;
use crate::ui::notices::announce;
use crate::ui::prelude::*;
use crate::ui::session::Session;

#[derive(Clone, Copy)]
struct Play {
    session: Session<Table>,
    choice: RwSignal<Choice>,
    /// The last move, with the table that it led to: any other change ends the flight.
    flight: RwSignal<Option<(Flight, Table)>>,
    shows_solution: RwSignal<bool>,
}

fn new_table() -> Table {
    Table::new(Hand::deal(&mut random::fresh()))
}

fn linked_table(link: &Link) -> Result<Option<Table>, Text> {
    let Some(cards) = link.get("cards") else { return Ok(None) };
    let hand = Hand::parse(cards, link.get("target"))?;
    if solver::is_solvable(&hand) { Ok(Some(Table::new(hand))) } else { Err(text::verdict(&hand, false)) }
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let session = Session::open(link, linked_table(link)?, new_table);
    let play = Play {
        session,
        choice: RwSignal::default(),
        flight: RwSignal::new(None),
        shows_solution: RwSignal::new(false),
    };
    effect(move || {
        let table = session.position.get();
        if play.flight.read_untracked().as_ref().is_none_or(|(_, after)| *after != table) {
            play.flight.set(None);
            play.choice.set(Choice::default());
        }
    });
    on_change(session.setup, move || play.shows_solution.set(false));
    events::on_key(move |key| play.press(key).is_some());

    let new_hand = Action::new("new", Text::new("New hand", "换一手"), move || session.start(new_table()));
    let solution = Action::new("hint", Text::new("Solution", "看答案"), move || play.toggle_solution());
    let flight = Signal::derive(move || play.flight.get().map(|(flight, _)| flight));
    let target = Signal::derive(move || session.setup.read().hand().target().to_string());
    let stage = Stage {
        figures: vec![figure(Text::new("Make", "目标"), target), session.clock()],
        board: cards::view(
            session.position,
            play.choice,
            flight,
            Callback::new(move |place| play.tap_card(place)),
        ),
        controls: vec![
            play.notes(),
            play.operators(),
            actions(vec![
                session.undo_action(),
                session.redo_action(),
                solution.pressed(move || play.shows_solution.get()),
                new_hand.clone(),
            ]),
        ],
    };
    let summary = Signal::derive(move || {
        let formula = session.position.read().last_card().map(|card| format!("{card} = {}", card.value()));
        Text::plain(formula.unwrap_or_default())
    });
    Ok(stage.with_win(Win {
        details: None,
        is_won: Signal::derive(move || session.is_won()),
        summary,
        next: session.ways_on(new_hand),
    }))
}

impl Play {
    fn tap_card(self, place: usize) {
        let before = self.session.position.get_untracked();
        if before.card(place).is_none() || before.last_card().is_some() {
            return;
        }
        self.session.message.set(None);
        let Some(step @ Move { left, right, .. }) = self.choice.write().tap_card(place) else { return };
        if self.session.play(step) {
            let after = self.session.position.get_untracked();
            after
                .card(right)
                .and_then(|result| result.steps().pop())
                .inspect(|step| announce(Text::plain(step)));
            self.choice.set(Choice::default());
            self.flight.set(Some((Flight { before, from: left, to: right }, after)));
        }
    }

    fn tap_operator(self, operator: Operator) {
        self.session.message.set(None);
        self.choice.write().tap_operator(operator);
    }

    fn press(self, key: Key) -> Option<()> {
        match key {
            Key::Arrow(down, right) => cards::move_focus(down, right),
            Key::Escape => self.choice.set(Choice::default()),
            Key::Character(typed) => match Operator::from_char(typed) {
                Some(operator) => self.tap_operator(operator),
                None => {
                    let place = self
                        .session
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

    fn toggle_solution(self) {
        self.shows_solution.update(|shows| *shows = !*shows);
        if self.shows_solution.get_untracked() {
            self.session.change(Playthrough::count_hint);
        }
    }

    fn operators(self) -> AnyView {
        let button = |operator| {
            let icon = ["add", "subtract", "multiply", "divide"][operator as usize];
            Action::new(icon, text::operator_name(operator), move || self.tap_operator(operator))
                .pressed(move || self.choice.get().operator == Some(operator))
                .view("operator")
        };
        view! { <div class="operators">{Vec::from(Operator::ALL.map(button))}</div> }.into_any()
    }

    /// The space between cards and operators: a message, and the solution when it is shown.
    fn notes(self) -> AnyView {
        let session = self.session;
        let answer =
            answer_to(move || self.shows_solution.get().then(|| Solve(session.setup.read().hand().clone())));
        let solution = live(move || answer.get().flatten().as_ref().map(numbers::solution).into_any());
        let status = session.status(move || self.loss().or_else(|| self.next_tap()));
        view! { <div class="notes-24">{status}<div aria-live="polite">{solution}</div></div> }.into_any()
    }

    fn loss(self) -> Option<Message> {
        let table = self.session.position.read();
        let (made, target) =
            (table.last_card().filter(|_| !self.session.is_won())?.value(), table.hand().target());
        let message =
            Message::problem(text!("That makes {made}, not {target}.", "结果是 {made}，不是 {target}。"));
        Some(message.offering(Text::new("Undo last step", "撤销一步"), move || {
            self.session.change(Playthrough::undo)
        }))
    }

    fn next_tap(self) -> Option<Message> {
        let Choice { card, operator } = self.choice.get();
        let chosen = card.and_then(|place| Some(self.session.position.read().card(place)?.value()));
        let text = match (chosen, operator.map(Operator::symbol)) {
            _ if self.shows_solution.get() => return None,
            (None, None) => Text::new(
                "Tap a card, an operator, then another card.",
                "点一张牌、一个运算符，再点另一张牌。",
            ),
            (None, Some(_)) => Text::new("Now tap the first card.", "请点第一张牌。"),
            (Some(_), None) => Text::new("Now tap an operator.", "请点一个运算符。"),
            (Some(left), Some(sign)) => {
                text!("{left} {sign} … now tap the second card.", "{left} {sign} … 请点第二张牌。")
            }
        };
        Some(Message::info(text))
    }
}
