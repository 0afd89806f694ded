//! Help from the present position: the way on that people would see soonest.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::difficulty::{self, features};
use super::expression::Step;
use super::paths::{self, Turn};
use super::rules::{Combination, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    Way {
        /// The last step.
        aim: Box<Step>,
        next: Box<Step>,
        combination: Combination,
    },
    /// The hand can be won only after undoing so many steps.
    TurnBack(usize),
    Impossible,
}

/// `played` leads from the start to a position that is not won.
pub fn hint(start: &Position, played: &[Combination]) -> Hint {
    let after = |count: usize| start.after(&played[..count]);
    let mut best: Option<(f32, Turn, Step)> = None;
    let _ = paths::each(&after(played.len()), &mut |path| {
        // A step such as ÷1 is quick to see, but tells a learner nothing until the end.
        let early_tricks =
            path[..path.len() - 1].iter().filter(|turn| features::trick(&turn.step).is_some()).count();
        let cost = difficulty::cost(path, start.hand().target()) + 3.0 * early_tricks as f32;
        best = best.filter(|best| best.0 <= cost).or(Some((cost, path[0], path[path.len() - 1].step)));
        ControlFlow::Continue(())
    });
    match best {
        Some((_, Turn { combination, step, .. }, aim)) => {
            Hint::Way { aim: aim.into(), next: step.into(), combination }
        }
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
    use crate::games::twenty_four::limits::Limits;
    use crate::games::twenty_four::rules::Move;
    use crate::games::twenty_four::solver;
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
            assert_eq!(position.is_won(), solver::exists(&hand, limits), "{hand:?}");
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
