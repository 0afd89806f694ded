//! New endgames, each with one winning first play.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::solver::{Endgame, Solver};
use crate::cards::landlord::Ranks;
use crate::games::landlord::player::beginner;
use crate::games::landlord::rules::Play;
use crate::language::Text;
use crate::random;

/// Hands that take longer to solve are passed over, so that a puzzle's hints come at once.
const MOST_STEPS: u64 = 10_000;
const SOLVER_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn slug(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.slug() == slug)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Easy => Text::new("Easy", "简单"),
            Self::Medium => Text::new("Medium", "中等"),
            Self::Hard => Text::new("Hard", "困难"),
            Self::Expert => Text::new("Expert", "专家"),
        }
    }

    /// The cards of each hand.
    pub fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 4..=5,
            Self::Medium => 6..=7,
            Self::Hard => 8..=10,
            Self::Expert => 11..=13,
        }
    }

    /// How often the winner must find the only play, against a defence that makes that happen most.
    fn only_plays(self) -> usize {
        [1, 2, 3, 3][self as usize]
    }
}

/// The player's hand, which leads, and the defender's.
pub fn make(difficulty: Difficulty, rng: &mut impl Rng) -> [Ranks; 2] {
    loop {
        if let Some(hands) = try_one(difficulty, rng) {
            return hands;
        }
    }
}

/// Deals two hands, and keeps them if they make a puzzle of this difficulty.
pub fn try_one(difficulty: Difficulty, rng: &mut impl Rng) -> Option<[Ranks; 2]> {
    let mut deck = Vec::from_iter(Ranks::DECK.cards());
    random::shuffle(rng, &mut deck);
    let hands = [0, 1].map(|seat| {
        let size = difficulty.sizes().start() + random::below(rng, difficulty.sizes().count());
        Ranks::from_iter(deck[20 * seat..][..size].iter().copied())
    });
    let (endgame, mut solver) = (Endgame::of_two(hands[0], hands[1]), Solver::new(SOLVER_BYTES));
    // Most hands that win at all do so by the obvious play, so that is the quickest way to pass over them.
    let obvious = beginner::lead(hands[0], hands[1].len())?;
    if difficulty != Difficulty::Easy && solver.first_wins(&endgame.after(obvious), MOST_STEPS)? {
        return None;
    }
    only_play(&mut solver, &endgame)??;
    needs_only_plays(&mut solver, &endgame, difficulty.only_plays())?.then_some(hands)
}

/// The winning play of the first hand, which is in turn, if it has just one. `None` once the solver has taken too many steps.
fn only_play(solver: &mut Solver, endgame: &Endgame) -> Option<Option<Play>> {
    let mut found = None;
    for play in endgame.legal_plays() {
        let wins = solver.first_wins(&endgame.after(play), MOST_STEPS.checked_sub(solver.steps)?)?;
        if wins && found.replace(play).is_some() {
            return Some(None);
        }
    }
    Some(found)
}

/// Whether some defence makes the first hand find its only winning play so many times in a row. A forced pass does
/// not break the row, and going out does not count.
fn needs_only_plays(solver: &mut Solver, endgame: &Endgame, count: usize) -> Option<bool> {
    let Some(play) = only_play(solver, endgame)? else { return Some(false) };
    let (after, left) = (endgame.after(play), count - usize::from(endgame.legal_plays().len() > 1));
    if after.result().is_some() || left == 0 {
        return Some(after.result().is_none());
    }
    for reply in after.legal_plays() {
        if needs_only_plays(solver, &after.after(reply), left)? {
            return Some(true);
        }
    }
    Some(false)
}
