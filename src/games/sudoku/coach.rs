//! The next step from a player's position, and the whole path through a puzzle.

use super::candidates::{Candidates, Marks};
use super::grid::Grid;
use super::lesson::Lesson;
use super::level::Rating;
use super::techniques::{Step, next_step, walk};

/// `None` where the position is beyond the techniques.
pub fn hint(grid: &Grid, removed: Marks) -> Option<Lesson> {
    let board = Candidates::new(grid, removed);
    Some(next_step(&board, Rating::HIGHEST)?.lesson(&board))
}

pub struct Explanation {
    pub steps: Vec<Step>,
    /// `None` where the steps do not reach the solution.
    pub rating: Option<Rating>,
}

/// The puzzle has exactly one solution.
pub fn explain(puzzle: &Grid) -> Explanation {
    let steps: Vec<_> =
        walk(Candidates::new(puzzle, Marks::default()), Rating::HIGHEST).map(|(_, step)| step).collect();
    let rating = rating(puzzle, steps.iter().map(|step| (step.rating, step.place.is_some())));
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
    use crate::games::sudoku::generate;
    use crate::games::sudoku::level::Level;
    use crate::games::sudoku::moves::Move;
    use crate::games::sudoku::rules::Position;
    use crate::puzzle::Puzzle;
    use crate::random;

    #[test]
    fn hints_lead_to_the_win_and_none_comes_twice_even_if_the_player_wipes_every_mark() {
        for puzzle in generate::attempts(Level::Expert, random::seeded(4)).flatten().take(3) {
            let (mut position, mut offered) = (Position::new(puzzle, None).unwrap(), HashSet::new());
            while !position.is_won() {
                let lesson = hint(position.grid(), position.removed()).unwrap();
                assert!(offered.insert((lesson.place, lesson.remove)));
                position.play(&Move::applying(&lesson)).unwrap();
                let _ = position.play(&Move::Erase(position.grid().blanks()));
                assert_eq!(position.mistake(), None);
            }
        }
    }
}
