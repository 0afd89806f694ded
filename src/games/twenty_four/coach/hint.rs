//! Help from the present position: the way on that people would see soonest.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::difficulty::{self, features};
use super::idea::Idea;
use super::paths::{self, Turn};
use crate::games::twenty_four::hand::expression::Step;
use crate::games::twenty_four::play::rules::{Combination, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    Way {
        idea: Idea,
        /// The last step.
        aim: Box<Step>,
        next: Box<Step>,
        combination: Combination,
    },
    /// The hand can be won only after undoing so many steps.
    TurnBack(usize),
    Impossible,
}

/// The steps that people would see soonest, from a position that has two cards or more.
pub fn easiest_way(position: &Position) -> Option<Vec<Turn>> {
    let mut best: Option<(f32, Vec<Turn>)> = None;
    let _ = paths::each(position, &mut |path| {
        // A step such as ÷1 is quick to see, but tells a learner nothing until the end.
        let early_tricks =
            path[..path.len() - 1].iter().filter(|turn| features::trick(&turn.step).is_some()).count();
        let cost = difficulty::cost(path, position.hand().target()) + 3.0 * early_tricks as f32;
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, path.to_vec()));
        }
        ControlFlow::Continue(())
    });
    best.map(|(_, path)| path)
}

fn way_on(position: &Position) -> Option<Hint> {
    let way = easiest_way(position)?;
    let idea = Idea::of_way(&Vec::from_iter(way.iter().map(|turn| turn.step)))?;
    let (next, last) = (way.first()?, way.last()?);
    Some(Hint::Way { idea, aim: last.step.into(), next: next.step.into(), combination: next.combination })
}

/// `played` leads from the start to a position that is not won.
pub fn hint(start: &Position, played: &[Combination]) -> Hint {
    let after = |count: usize| start.after(&played[..count]);
    match way_on(&after(played.len())) {
        Some(hint) => hint,
        None => (0..played.len())
            .rev()
            .position(|count| paths::can_be_won(&after(count)))
            .map_or(Hint::Impossible, |back| Hint::TurnBack(back + 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::twenty_four::hand::Hand;
    use crate::games::twenty_four::hand::limits::Limits;
    use crate::games::twenty_four::play::rules::Move;
    use crate::games::twenty_four::solve;
    use crate::puzzle::Puzzle;

    fn combinations(moves: &str) -> Vec<Combination> {
        moves
            .split(' ')
            .filter_map(|step| Position::read_move(step).as_ref().and_then(Move::combination))
            .collect()
    }

    #[test]
    fn following_hints_wins_every_solvable_hand_within_its_limits() {
        for (hand, limits) in Hand::every(4, 13, 24).zip(
            [Limits::NONE, Limits::WHOLE, Limits { is_sums_only: true, ..Limits::WHOLE }].into_iter().cycle(),
        ) {
            let (mut position, mut played) = (Position::new(hand.clone(), limits), Vec::new());
            let start = position.clone();
            while let Hint::Way { combination, .. } = hint(&start, &played) {
                position.play(&Move::Combine(combination)).unwrap();
                played.push(combination);
            }
            assert_eq!(position.is_won(), solve::exists(&hand, limits), "{hand:?}");
        }
    }

    #[test]
    fn a_hint_starts_from_the_players_own_steps() {
        let start = Position::read_setup("3,3,8,8=24").unwrap();
        assert_eq!(hint(&start, &combinations("a+b c+d")), Hint::TurnBack(2));
        assert_eq!(hint(&start, &combinations("c/a a-b d/b")), Hint::TurnBack(2));
        let Hint::Way { next, .. } =
            hint(&Position::read_setup("1,4,2,10=24").unwrap(), &combinations("a-b c-d"))
        else {
            panic!()
        };
        assert_eq!(next.to_string(), "(−3) × (−8) = 24");
        assert_eq!(
            hint(&Position::read_setup("1,1,1,1=24:maybe").unwrap(), &combinations("a+b")),
            Hint::Impossible
        );
    }
}
