use std::collections::HashSet;

use super::*;
use crate::games::twenty_four::hand::fraction::{Fraction, Operator};
use crate::games::twenty_four::play::formula;
use crate::games::twenty_four::play::rules::Position;
use crate::random;

pub fn hand(cards: &str, target: u16) -> Hand {
    Hand::parse(cards, Some(&target.to_string())).unwrap()
}

fn written(cards: &str, target: u16) -> Vec<String> {
    distinct_solutions(&hand(cards, target), Limits::NONE).iter().map(Expression::ascii).collect()
}

fn outcome(hand: &Hand) -> Outcome {
    solve(hand.clone()).flatten().last().unwrap()
}

/// Types the solution in, as a player would.
fn wins(hand: &Hand, limits: Limits, solution: &Expression) -> bool {
    formula::moves(&solution.to_string(), &Position::new(hand.clone(), limits)).is_ok()
}

#[test]
fn the_1820_hands_have_3017_distinct_solutions_and_each_one_wins() {
    let (mut solvable, mut solutions) = (0, 0);
    for hand in Hand::every(4, 13, 24) {
        for limits in [Limits::NONE, Limits::WHOLE, Limits { is_sums_only: true, ..Limits::WHOLE }] {
            let all = distinct_solutions(&hand, limits);
            assert!(
                all.iter().all(|solution| wins(&hand, limits, solution))
                    && exists(&hand, limits) != all.is_empty(),
                "{hand:?}"
            );
        }
        let count = distinct_solutions(&hand, Limits::NONE).len();
        (solvable, solutions) = (solvable + usize::from(count > 0), solutions + count);
    }
    assert_eq!((Hand::every(4, 13, 24).count(), solvable, solutions), (1820, 1362, 3017));
}

#[test]
fn solutions_come_simplest_first_with_few_brackets() {
    assert_eq!(written("3 3 8 8", 24), ["8/(3-8/3)"]);
    assert_eq!(written("2 4 8 10", 24).len(), 11);
    assert_eq!(written("2 4 8 10", 24)[0], "10+8+4+2");
    assert_eq!(written("4 6 7 7", 24).iter().filter(|solution| solution.contains("6*4")).count(), 1);
    assert_eq!(written("5 5 7 9", 0).iter().filter(|solution| solution.contains("(5-5)")).count(), 1);
}

#[test]
fn random_hands_are_solved_or_get_the_nearest_value_that_trying_everything_finds() {
    let mut rng = random::seeded(1);
    for round in 0..400 {
        let (count, highest) = (if round % 50 == 0 { 5 } else { 2 + round % 3 }, [4, 14, 200][round / 3 % 3]);
        let cards = Vec::from_iter((0..count).map(|_| random::below(&mut rng, highest) as u16));
        let hand =
            hand(&format!("{cards:?}"), random::below(&mut rng, [1, 2, 30, 10_000][round % 7 % 4]) as u16);
        let gap = |value: Fraction| {
            (value.numerator() as f64 / value.denominator() as f64 - f64::from(hand.target())).abs()
        };
        let least = every_expression(&cards).iter().map(Expression::value).map(gap).fold(f64::MAX, f64::min);
        assert_eq!(exists(&hand, Limits::NONE), least == 0.0, "{hand:?}");
        match outcome(&hand) {
            Outcome::All(all) => {
                assert!(all.iter().all(|solution| wins(&hand, Limits::NONE, solution)), "{hand:?}")
            }
            Outcome::Nearest(nearest) => {
                assert!(least > 0.0 && (gap(nearest.value()) - least).abs() < 1e-9, "{hand:?}")
            }
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_largest_hands_neither_overflow_nor_round() {
    assert!(
        exists(&hand("0 1 1 1 9999 9999", 0), Limits::WHOLE) && !written("0 1 1 1 9999 9999", 0).is_empty()
    );
    for hand in [
        hand("9999 9998 9997 9996 9995 9994 9993 9992", 9999),
        hand("1 2 3 4 5 6 7 8", 24),
        hand("0 0 0 0 0 0 9999", 0),
    ] {
        assert!(
            matches!(outcome(&hand), Outcome::First(first) if wins(&hand, Limits::NONE, &first)),
            "{hand:?}"
        );
    }
    assert!(
        matches!(outcome(&hand("1 1 1 1 1 1 1 1", 24)), Outcome::Nearest(nearest) if nearest.value() == 18.into())
    );
    assert!(matches!(outcome(&hand("9999 9999 9999 9999 9999 9999 9999 9999", 77)), Outcome::Nearest(_)));
}

fn every_expression(cards: &[u16]) -> Vec<Expression> {
    if let [card] = cards {
        return vec![Expression::card(*card)];
    }
    let mut all = Vec::new();
    for set in 1..(1 << cards.len()) - 1 {
        let side = |side| {
            Vec::from_iter(
                (0..cards.len()).filter(|index| set >> index & 1 == side).map(|index| cards[index]),
            )
        };
        let [left, right] = [0, 1].map(|which| every_expression(&side(which)));
        for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
            all.extend(
                Operator::ALL
                    .iter()
                    .filter_map(|&operator| Expression::combine(a.clone(), operator, b.clone())),
            );
        }
    }
    all
}

#[test]
fn for_any_target_the_list_has_each_form_of_all_expressions_once() {
    let mut rng = random::seeded(2);
    for count in [3, 4, 4, 4].repeat(15).into_iter().chain([5; 3]) {
        let cards = Vec::from_iter((0..count).map(|_| random::below(&mut rng, 9) as u16));
        let (all, mut forms) = (every_expression(&cards), Forms::new());
        for target in [0, 1, 2, 6, 10, 24] {
            let winners = all.iter().filter(|expression| expression.value() == target.into());
            let expected: HashSet<_> = winners.map(|winner| forms.of_expression(winner)).collect();
            let listed = distinct_solutions(&Hand::new(cards.clone(), target).unwrap(), Limits::NONE);
            assert_eq!(listed.len(), expected.len(), "{cards:?} to {target}");
            assert_eq!(
                HashSet::from_iter(listed.iter().map(|solution| forms.of_expression(solution))),
                expected,
                "{cards:?} to {target}"
            );
        }
    }
}
