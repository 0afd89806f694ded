//! The taps that make up a move.

use super::rules::Combination;
use crate::games::twenty_four::hand::fraction::Operator;

/// The part of a move that has been tapped so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub card: Option<usize>,
    pub operator: Option<Operator>,
}

impl Choice {
    /// After a step that was typed, its result stays chosen, so that `10+13+2` goes on as it is written.
    pub fn after_typing(result: usize) -> Self {
        Self { card: Some(result), operator: None }
    }

    /// Returns the move that the tap completes. The choice then stays as it is, in case the move is refused.
    pub fn tap_card(&mut self, place: usize) -> Option<Combination> {
        match (self.card, self.operator) {
            (Some(chosen), _) if chosen == place => self.card = None,
            (Some(left), Some(operator)) => return Some(Combination { left, operator, right: place }),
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
