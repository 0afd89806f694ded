//! The next step from a player's position, and the whole path through a puzzle.

pub mod lesson;
pub mod level;
pub mod phrases;
pub mod techniques;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod view;
pub mod walkthrough;

use std::collections::BTreeSet;

use super::grid::Grid;
use super::grid::candidates::Candidates;
use super::grid::setup::Setup;
use lesson::Lesson;
use level::Rating;
use techniques::{Path, Step, Technique, walk};

/// The path as lessons. Each item is one short piece of work, and may give one.
pub fn lessons(board: Candidates) -> impl Iterator<Item = Option<Lesson>> {
    Path::new(board, Rating::HIGHEST).fuse().map(|slice| slice.map(|(board, step)| step.lesson(&board)))
}

pub struct Explanation {
    pub steps: Vec<Step>,
    /// `None` where the steps do not reach the solution.
    pub rating: Option<Rating>,
}

/// Each once, the hardest first.
pub fn hardest_first(taken: impl Iterator<Item = Technique>) -> Vec<Technique> {
    BTreeSet::from_iter(taken).into_iter().rev().collect()
}

/// What a won puzzle took, each with whether a hint was shown for it. Those come first, and then the hardest.
/// The player's path may have differed from the coach's, so a hint can add a technique.
pub fn review(taken: &[Technique], hints_shown: &[String]) -> Vec<(Technique, bool)> {
    let helped = Vec::from_iter(hints_shown.iter().filter_map(|key| Lesson::technique_in(key)));
    let hardest_first = Technique::ALL.into_iter().rev();
    let unaided = taken.iter().filter(|technique| !helped.contains(technique));
    let with_help = hardest_first.filter(|technique| helped.contains(technique));
    with_help.map(|technique| (technique, true)).chain(unaided.map(|&technique| (technique, false))).collect()
}

/// The puzzle has exactly one solution.
pub fn explain(puzzle: &Setup) -> Explanation {
    let steps: Vec<_> = walk(puzzle.board(), Rating::HIGHEST).map(|(_, step)| step).collect();
    let rating = rating(&puzzle.givens, steps.iter().map(|step| (step.rating, step.place.is_some())));
    Explanation { steps, rating }
}

/// The rating of a path, from each step's rating and whether it places a digit.
/// `None` unless the path fills the grid.
pub fn rating(puzzle: &Grid, steps: impl Iterator<Item = (Rating, bool)> + Clone) -> Option<Rating> {
    let is_complete = steps.clone().filter(|&(_, places)| places).count() == puzzle.blanks().len();
    is_complete.then(|| steps.map(|(rating, _)| rating).max().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::sudoku::coach::level::Level;
    use crate::games::sudoku::generate;
    use crate::games::sudoku::grid::kind::{Choice, GridKind};
    use crate::games::sudoku::play::moves::Move;
    use crate::games::sudoku::play::rules::Position;
    use crate::puzzle::Puzzle;
    use crate::random;

    #[test]
    fn a_review_starts_with_what_needed_help() {
        use Technique::*;
        let hints =
            ["last-cell:r1c1-4", "claiming:r2c2-5", "last-cell:r9c9-1", "mistake:r3c3"].map(String::from);
        assert_eq!(
            review(&[Pointing, LastCell], &hints),
            [(Claiming, true), (LastCell, true), (Pointing, false)]
        );
    }

    #[test]
    fn hints_lead_to_the_win_and_none_comes_twice_even_if_the_player_wipes_every_mark() {
        let hardest = |kind| generate::attempts(Choice::nearest(kind, Level::Expert), random::seeded(4));
        for puzzle in GridKind::ALL.into_iter().flat_map(|kind| hardest(kind).flatten().take(2)) {
            let solution = puzzle.solution().unwrap();
            let (mut position, mut offered) = (Position::new(puzzle, None).unwrap(), HashSet::new());
            while !position.is_won() {
                let lesson = lessons(position.board()).flatten().next().unwrap();
                assert!(offered.insert((lesson.place, lesson.remove)));
                position.play(&Move::applying(&lesson)).unwrap();
                let _ = position.play(&Move::Erase(position.grid().blanks()));
                assert_eq!(position.mistake(&solution), None);
                assert_eq!(position.safely_removed(&solution), position.notes().removed());
            }
        }
    }
}
