use std::collections::HashSet;

use super::*;
use crate::games::sudoku::coach::explain;
use crate::games::sudoku::solve::solver::tests::count_slowly;

#[test]
fn classic_puzzles_differ_and_have_48_blanks_and_one_solution() {
    let puzzles =
        Vec::from_iter(attempts(Choice::classic(Level::Classic), random::seeded(7)).flatten().take(200));
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| puzzle.givens)).len(), 200);
    for puzzle in puzzles {
        assert_eq!((puzzle.givens.blanks().len(), count_slowly(&puzzle)), (48, 1), "{puzzle}");
    }
}

#[test]
fn each_level_gives_unique_symmetric_puzzles_that_rate_within_it() {
    for level in Level::ALL.into_iter().filter(|&level| level != Level::Classic) {
        for puzzle in attempts(Choice::classic(level), random::seeded(8)).flatten().take(3) {
            let blanks = puzzle.givens.blanks();
            assert!(
                blanks.len() >= 40 && blanks.iter().all(|cell| blanks.contains(Size::Nine.opposite(cell)))
            );
            let rated = explain(&puzzle).rating.map(Rating::level);
            assert_eq!((count_slowly(&puzzle), rated), (1, Some(level)), "{puzzle}");
        }
    }
}

#[test]
fn each_kind_gives_unique_puzzles_at_each_of_its_levels() {
    for choice in Choice::all().filter(|choice| choice.kind != GridKind::CLASSIC) {
        let puzzle = attempts(choice, random::seeded(8)).flatten().next().unwrap();
        let shape = puzzle.layout.shape();
        assert_eq!((GridKind::of(&puzzle.layout), shape.check()), (choice.kind, Ok(())));
        assert!(shape.regions.iter().flatten().all(|region| region.is_connected()), "{puzzle}");
        assert!(shape.cages.iter().all(|cage| cage.cells.is_connected()), "{puzzle}");
        assert!(puzzle.layout.is_solved(&puzzle.solution().unwrap()));
        assert_eq!(Setup::parse(&puzzle.to_string()).as_ref(), Ok(&puzzle));
        let rated = explain(&puzzle).rating.unwrap().level();
        assert!(rated == choice.level || choice.kind.size == Size::Four, "{puzzle}");
    }
}

#[test]
fn a_first_puzzle_and_the_first_of_a_day_are_easy_and_differ() {
    let mut rng = random::seeded(9);
    let puzzles = Vec::from_iter((0..100).flat_map(|_| [starter(&mut rng), easy_puzzle(&mut rng)]));
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| puzzle.givens)).len(), 200);
    for puzzle in puzzles {
        assert_eq!(
            (count_slowly(&puzzle), explain(&puzzle).rating.map(Rating::level)),
            (1, Some(Level::Easy))
        );
    }
}
