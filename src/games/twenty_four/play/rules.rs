//! The cards on the table, and the moves that combine them.

use std::fmt;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::games::twenty_four::coach::paths;
use crate::games::twenty_four::hand::expression::Expression;
use crate::games::twenty_four::hand::fraction::Operator;
use crate::games::twenty_four::hand::limits::Limits;
use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::learn::notebook::Notebook;
use crate::games::twenty_four::options::Hands;
use crate::language::joined;
use crate::link::Link;
use crate::puzzle::{Attempt, PlayEvent, Playthrough, Puzzle};
use crate::saves::Device;

/// A hand that is changed sooner, and without a move, was only not wanted.
const THOUGHT_ABOUT_MS: u64 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    hand: Hand,
    limits: Limits,
    /// In reading order. A card that was used as a left operand leaves its place empty.
    places: Vec<Option<Expression>>,
    is_shown_impossible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Combine(Combination),
    /// Claims that the hand, as dealt, has none.
    NoSolution,
}

impl Move {
    pub fn combination(&self) -> Option<Combination> {
        if let Self::Combine(combination) = self { Some(*combination) } else { None }
    }
}

/// Combines the cards at two places; the result takes the place of `right`.
/// Written with the places as letters: `a/c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combination {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NeedsTwoCards,
    DivisionByZero,
    Fraction,
    Negative,
    SumsOnly,
    HasSolution,
}

impl Position {
    pub fn new(hand: Hand, limits: Limits) -> Self {
        let places = hand.cards().iter().map(|&card| Some(Expression::card(card))).collect();
        Self { hand, limits, places, is_shown_impossible: false }
    }

    /// Draws usual hands until one can be won, as about four in five can. It needs no worker.
    pub fn deal(rng: &mut impl Rng) -> Self {
        loop {
            let position = Self::new(Hand::draw(rng), Limits::NONE);
            if paths::can_be_won(&position) {
                return position;
            }
        }
    }

    pub fn after(&self, combinations: &[Combination]) -> Self {
        let mut position = self.clone();
        for &combination in combinations {
            let _ = position.combine(combination);
        }
        position
    }

    fn combine(&mut self, Combination { left, operator, right }: Combination) -> Result<(), Illegal> {
        let (first, second) =
            self.card(left).zip(self.card(right)).filter(|_| left != right).ok_or(Illegal::NeedsTwoCards)?;
        let result =
            Expression::combine(first.clone(), operator, second.clone()).ok_or(Illegal::DivisionByZero)?;
        match result.value() {
            _ if !self.limits.allows(operator) => return Err(Illegal::SumsOnly),
            value if self.limits.is_whole && !value.is_whole() => return Err(Illegal::Fraction),
            value if self.limits.is_whole && value.is_negative() => return Err(Illegal::Negative),
            _ => (self.places[left], self.places[right]) = (None, Some(result)),
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn is_shown_impossible(&self) -> bool {
        self.is_shown_impossible
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn card(&self, place: usize) -> Option<&Expression> {
        self.places.get(place)?.as_ref()
    }

    /// Set-ups with spaces between them.
    pub fn read_setups(text: &str) -> Option<Vec<Self>> {
        text.split_whitespace().map(Self::read_setup).collect()
    }

    /// Whether the last card has missed the target.
    pub fn is_lost(&self) -> bool {
        self.last_card().is_some() && !self.is_won()
    }

    /// The card that decides the game, once no other is left.
    pub fn last_card(&self) -> Option<&Expression> {
        let mut cards = self.places.iter().flatten();
        cards.next().filter(|_| cards.next().is_none())
    }
}

impl Puzzle for Position {
    type Move = Move;
    type Illegal = Illegal;
    type Recipe = Hands;
    const SLUG: &'static str = "24";

    fn play(&mut self, step: &Move) -> Result<(), Illegal> {
        match *step {
            Move::Combine(combination) => return self.combine(combination),
            Move::NoSolution if paths::can_be_won(&Self::new(self.hand.clone(), self.limits)) => {
                return Err(Illegal::HasSolution);
            }
            Move::NoSolution => self.is_shown_impossible = true,
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.is_shown_impossible
            || self.last_card().is_some_and(|card| card.value() == self.hand.target().into())
    }

    fn remember(device: &Device, attempt: &Attempt<Playthrough<Self>>, event: PlayEvent) {
        let (game, position) = (&attempt.game, attempt.game.position());
        let is_missed = match event {
            PlayEvent::Move => position.is_lost(),
            PlayEvent::Help => true,
            PlayEvent::Left => {
                !game.is_won() && (game.is_started() || attempt.elapsed_ms >= THOUGHT_ABOUT_MS)
            }
        };
        if is_missed || event == PlayEvent::Move && game.is_won() {
            Notebook::note(device, game.start(), !is_missed && !attempt.help.is_any());
        }
    }

    fn was_solution_shown(&self, device: &Device) -> bool {
        Notebook::was_answer_shown_today(device, &self.hand)
    }

    fn daily(rng: &mut impl Rng) -> Self {
        Self::deal(rng)
    }

    fn play_link(&self) -> Link {
        let link = self.hand.link(Self::SLUG);
        if self.limits == Limits::NONE { link } else { link.with("rules", self.limits.written()) }
    }

    fn write_setup(&self) -> String {
        let setup =
            format!("{}={}:{}", joined(self.hand.cards(), ","), self.hand.target(), self.limits.written());
        setup.trim_end_matches(':').to_owned()
    }

    fn read_setup(text: &str) -> Option<Self> {
        let (hand, limits) = text.split_once(':').unwrap_or((text, ""));
        let (cards, target) = hand.split_once('=')?;
        let hand =
            Hand::parse(cards, Some(target)).ok().filter(|hand| hand.cards().len() <= MOST_CARDS_PLAYED)?;
        Some(Self::new(hand, Limits::parse(limits)?))
    }

    fn read_move(text: &str) -> Option<Move> {
        let &[left @ b'a'..=b'z', operator, right @ b'a'..=b'z'] = text.as_bytes() else {
            return (text == "none").then_some(Move::NoSolution);
        };
        let operator = Operator::from_char(operator.into())?;
        Some(Move::Combine(Combination {
            left: (left - b'a').into(),
            operator,
            right: (right - b'a').into(),
        }))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Combine(combination) => combination.fmt(f),
            Self::NoSolution => f.write_str("none"),
        }
    }
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |place: usize| char::from(b'a' + place as u8);
        write!(f, "{}{}{}", letter(self.left), self.operator.ascii(), letter(self.right))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(setup: &str, moves: &str) -> Position {
        let mut position = Position::read_setup(setup).unwrap();
        moves.split(' ').for_each(|step| position.play(&Position::read_move(step).unwrap()).unwrap());
        position
    }

    #[test]
    fn the_result_takes_the_second_cards_place_and_the_last_card_decides() {
        let position = after("3,3,8,8=24", "c/a");
        assert_eq!((position.card(0).unwrap().value().to_string(), position.card(2)), ("8/3".into(), None));
        assert!(after("3,3,8,8=24", "c/a b-a d/a").is_won());
        let lost = after("3,3,8,8=24", "c/a a-b d/b");
        assert_eq!((lost.last_card().unwrap().value().to_string(), lost.is_won()), ("−24".into(), false));
        assert!(!after("3,3,8,8=24", "a*c").is_won());
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut position = after("3,3,8,8=24", "a-b");
        let before = position.clone();
        let refusals = ["c/b", "a+c", "c+c", "c+z"]
            .map(|step| position.play(&Position::read_move(step).unwrap()).unwrap_err());
        assert_eq!(refusals[0], Illegal::DivisionByZero);
        assert_eq!(refusals[1..], [Illegal::NeedsTwoCards; 3]);
        assert_eq!(position, before);
    }

    #[test]
    fn limits_refuse_steps_and_only_a_true_claim_of_no_solution_wins() {
        let refusal = |setup, step| {
            Position::read_setup(setup).unwrap().play(&Position::read_move(step).unwrap()).err()
        };
        assert_eq!(
            ["a/c", "a-c", "c-a"].map(|step| refusal("3,3,8,8=24:whole", step)),
            [Some(Illegal::Fraction), Some(Illegal::Negative), None]
        );
        assert_eq!(refusal("3,3,8,8=24:sums", "a*c"), Some(Illegal::SumsOnly));
        assert_eq!(refusal("3,3,8,8=24:maybe", "none"), Some(Illegal::HasSolution));
        assert!(after("3,3,8,8=24:whole,maybe", "a+b none").is_won());
        assert_eq!(Position::read_setup("1,2,3,4,5,6=24"), None);
    }
}
