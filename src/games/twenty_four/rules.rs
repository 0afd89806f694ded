//! The cards on the table, the moves that combine them, and the taps that make up a move.

use std::fmt;

use super::expression::Expression;
use super::fraction::Operator;
use super::hand::Hand;
use crate::language::joined;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    hand: Hand,
    /// In reading order. A card that was used as a left operand leaves its place empty.
    places: Vec<Option<Expression>>,
}

/// Combines the cards at two places; the result takes the place of `right`.
/// Written with the places as letters: `a/c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub left: usize,
    pub operator: Operator,
    pub right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NeedsTwoCards,
    DivisionByZero,
}

impl Table {
    pub fn new(hand: Hand) -> Self {
        Self { places: hand.cards().iter().map(|&card| Some(Expression::card(card))).collect(), hand }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn card(&self, place: usize) -> Option<&Expression> {
        self.places.get(place)?.as_ref()
    }

    /// The card, other than the `chosen` one, that a key names: by its number (with 0, J, Q and K
    /// for 10 to 13), or else as the only one whose number begins with that digit.
    pub fn place_typed(&self, key: char, chosen: Option<usize>) -> Option<usize> {
        let number = "a234567890jqk".find(key).map_or(key.to_string(), |index| (index + 1).to_string());
        let places = (0..self.places.len()).filter(|&place| Some(place) != chosen);
        let cards = places.filter_map(|place| Some((place, self.card(place)?.value().to_string())));
        let mut beginning = cards.clone().filter(|(_, value)| value.trim_start_matches('−').starts_with(key));
        let only_beginning = beginning.next().filter(|_| beginning.next().is_none());
        cards.clone().find(|(_, value)| *value == number).or(only_beginning).map(|(place, _)| place)
    }

    /// The card that decides the game, once no other is left.
    pub fn last_card(&self) -> Option<&Expression> {
        let mut cards = self.places.iter().flatten();
        cards.next().filter(|_| cards.next().is_none())
    }
}

impl Puzzle for Table {
    type Move = Move;
    type Illegal = Illegal;
    const SLUG: &'static str = "24";

    fn play(&mut self, &Move { left, operator, right }: &Move) -> Result<(), Illegal> {
        let operands = self.card(left).zip(self.card(right)).filter(|_| left != right);
        let (first, second) = operands.ok_or(Illegal::NeedsTwoCards)?;
        self.places[right] =
            Some(Expression::combine(first, operator, second).ok_or(Illegal::DivisionByZero)?);
        self.places[left] = None;
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.last_card().is_some_and(|card| card.value() == self.hand.target().into())
    }

    fn write_setup(&self) -> String {
        format!("{}={}", joined(self.hand.cards(), ","), self.hand.target())
    }

    fn read_setup(text: &str) -> Option<Self> {
        let (cards, target) = text.split_once('=')?;
        Hand::parse(cards, Some(target)).ok().map(Self::new)
    }

    fn read_move(text: &str) -> Option<Move> {
        let &[left @ b'a'..=b'z', operator, right @ b'a'..=b'z'] = text.as_bytes() else { return None };
        let operator = Operator::from_char(operator.into())?;
        Some(Move { left: (left - b'a').into(), operator, right: (right - b'a').into() })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |place: usize| char::from(b'a' + place as u8);
        write!(f, "{}{}{}", letter(self.left), self.operator.ascii(), letter(self.right))
    }
}

/// The part of a move that has been tapped so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub card: Option<usize>,
    pub operator: Option<Operator>,
}

impl Choice {
    /// Returns the move that the tap completes. The choice then stays as it is, in case the move is refused.
    pub fn tap_card(&mut self, place: usize) -> Option<Move> {
        match (self.card, self.operator) {
            (Some(chosen), _) if chosen == place => self.card = None,
            (Some(left), Some(operator)) => return Some(Move { left, operator, right: place }),
            _ => self.card = Some(place),
        }
        None
    }

    pub fn tap_operator(&mut self, operator: Operator) {
        self.operator = (self.operator != Some(operator)).then_some(operator);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(setup: &str, moves: &str) -> Table {
        let mut table = Table::read_setup(setup).unwrap();
        moves.split(' ').for_each(|step| table.play(&Table::read_move(step).unwrap()).unwrap());
        table
    }

    #[test]
    fn the_result_takes_the_second_cards_place_and_the_last_card_decides() {
        let table = after("3,3,8,8=24", "c/a");
        assert_eq!((table.card(0).unwrap().value().to_string(), table.card(2)), ("8/3".into(), None));
        assert!(after("3,3,8,8=24", "c/a b-a d/a").is_won());
        let lost = after("3,3,8,8=24", "c/a a-b d/b");
        assert_eq!((lost.last_card().unwrap().value().to_string(), lost.is_won()), ("−24".into(), false));
        assert!(!after("3,3,8,8=24", "a*c").is_won());
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut table = after("3,3,8,8=24", "a-b");
        let before = table.clone();
        let refusals = ["c/b", "a+c", "c+c", "c+z"]
            .map(|step| table.play(&Table::read_move(step).unwrap()).unwrap_err());
        assert_eq!(refusals[0], Illegal::DivisionByZero);
        assert_eq!(refusals[1..], [Illegal::NeedsTwoCards; 3]);
        assert_eq!(table, before);
    }

    #[test]
    fn a_key_names_a_card_by_its_number_or_its_first_digit() {
        let table = after("8,3,8,12=24", "a/b");
        assert_eq!(
            ['8', 'q', '1', '5'].map(|key| table.place_typed(key, None)),
            [Some(2), Some(3), Some(3), None]
        );
        assert_eq!(table.place_typed('8', Some(2)), Some(1));
    }

    #[test]
    fn taps_choose_move_and_release() {
        let mut choice = Choice::default();
        assert_eq!((choice.tap_card(0), choice.tap_card(1), choice.card), (None, None, Some(1)));
        assert_eq!((choice.tap_card(1), choice.card), (None, None));
        choice.tap_operator(Operator::Add);
        choice.tap_operator(Operator::Add);
        assert_eq!(choice, Choice::default());
        choice.tap_operator(Operator::Divide);
        choice.tap_card(3);
        assert_eq!(choice.tap_card(0).unwrap().to_string(), "d/a");
    }
}
