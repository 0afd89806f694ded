//! Tries every way to replace two values by their sum, difference, product or quotient.

use std::ops::ControlFlow;

use super::expression::Expression;
use super::fraction::{Fraction, Operator};
use super::hand::Hand;

pub fn is_solvable(hand: &Hand) -> bool {
    each_solution(hand, &mut |_| ControlFlow::Break(())).is_break()
}

/// The solution that is easiest to follow: without fractions if possible, then without negative
/// values, then with the smallest results on the way.
pub fn simplest(hand: &Hand) -> Option<Expression> {
    let mut solutions = Vec::new();
    let _ = each_solution(hand, &mut |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    });
    solutions.into_iter().min_by_key(|solution| {
        let results = || solution.steps().into_iter().map(|step| step.result);
        let fractions = results().filter(|result| !result.is_whole()).count();
        let negatives = results().filter(|result| result.is_negative()).count();
        (
            fractions,
            negatives,
            results().map(|result| result.numerator().abs()).sum::<i64>(),
            solution.ascii().len(),
        )
    })
}

type Visitor<'a> = dyn FnMut(&Expression) -> ControlFlow<()> + 'a;

fn each_solution(hand: &Hand, visit: &mut Visitor) -> ControlFlow<()> {
    let cards: Vec<_> = hand.cards().iter().map(|&card| Expression::card(card)).collect();
    search(&cards, hand.target().into(), visit)
}

fn search(values: &[Expression], target: Fraction, visit: &mut Visitor) -> ControlFlow<()> {
    if let [last] = values {
        return if last.value() == target { visit(last) } else { ControlFlow::Continue(()) };
    }
    let places = 0..values.len();
    for (left, right) in places.clone().flat_map(|left| places.clone().map(move |right| (left, right))) {
        for operator in Operator::ALL {
            if left == right || (left > right && operator.is_commutative()) {
                continue;
            }
            if let Some(result) = Expression::combine(&values[left], operator, &values[right]) {
                let others = places.clone().filter(|&place| place != left && place != right);
                let next: Vec<_> =
                    [result].into_iter().chain(others.map(|place| values[place].clone())).collect();
                search(&next, target, visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::super::rules::{Move, Table};
    use super::*;
    use crate::puzzle::Puzzle;

    fn hand(cards: &str) -> Hand {
        Hand::parse(cards, None).unwrap()
    }

    /// Plays the solution's steps on the cards, as a player who reads them would.
    fn wins(hand: &Hand, solution: &Expression) -> bool {
        let mut table = Table::new(hand.clone());
        for step in solution.steps() {
            let holds = |place: &usize, value| table.card(*place).is_some_and(|card| card.value() == value);
            let left = (0..4).find(|place| holds(place, step.left)).unwrap();
            let right = (0..4).find(|place| *place != left && holds(place, step.right)).unwrap();
            table.play(&Move { left, operator: step.operator, right }).unwrap();
        }
        table.is_won()
    }

    #[test]
    fn exactly_1362_of_the_1820_hands_have_a_solution_and_each_one_wins() {
        let (mut hands, mut solved) = (0, 0);
        for code in 0..13_u16.pow(4) {
            let cards = [1, 13, 169, 2197].map(|place| code / place % 13 + 1);
            if cards.is_sorted() {
                let hand = hand(&format!("{cards:?}"));
                let solution = simplest(&hand);
                assert_eq!(is_solvable(&hand), solution.is_some(), "{cards:?}");
                assert!(solution.iter().all(|solution| wins(&hand, solution)), "{cards:?}");
                hands += 1;
                solved += usize::from(solution.is_some());
            }
        }
        assert_eq!((hands, solved), (1820, 1362));
    }

    #[test]
    fn fractions_appear_only_where_they_are_needed() {
        assert_eq!(simplest(&hand("3 3 8 8")).unwrap().ascii(), "8/(3-8/3)");
        assert!(simplest(&hand("4 1 8 7")).unwrap().steps().iter().all(|step| step.result.is_whole()));
        assert_eq!(simplest(&hand("1 2 1 2")), None);
    }
}
