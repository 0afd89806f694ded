//! Nested chains, on puzzles that need them.

use super::*;
use crate::games::sudoku::generate;
use crate::games::sudoku::geometry::Size;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::kind::{Choice, Kind};
use crate::games::sudoku::lesson::Lesson;
use crate::games::sudoku::level::Level;
use crate::games::sudoku::setup::Setup;
use crate::games::sudoku::setup::tests::linked;
use crate::games::sudoku::techniques::tests::assert_sound;
use crate::games::sudoku::techniques::{Path, find, walk};

/// By Arto Inkala, 2012. Sudoku Explainer rates it 10.7 or so.
const WORLDS_HARDEST: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

fn worlds_hardest() -> Setup {
    Setup::classic(Grid::parse(WORLDS_HARDEST).unwrap())
}

/// Every inner proof can be told, removes what its frame says, and uses no more than the outer chain has shown.
fn count_inner_proofs(lesson: &Lesson, marks: Marks) -> usize {
    let mut count = 0;
    for frame in &lesson.frames {
        let Some(inner) = frame.inner.as_ref().map(|proof| proof.lesson().unwrap()) else { continue };
        assert!(inner.remove.len() == 1 && (inner.remove - frame.contrasts).is_empty());
        assert!((inner.candidates.unwrap() - marks).is_empty());
        assert!(inner.frames.iter().chain([&inner.pointer]).all(|frame| frame.text.en != frame.text.zh));
        count += 1 + count_inner_proofs(&inner, inner.candidates.unwrap());
    }
    count
}

#[test]
fn the_worlds_hardest_sudoku_is_explained_to_its_end() {
    let puzzle = worlds_hardest();
    let (solution, mut highest, mut placed) = (puzzle.solution().unwrap(), Rating::default(), 0);
    for (board, step) in walk(puzzle.board(), Rating::HIGHEST) {
        assert_sound(&step, &board, &solution);
        let lesson = step.lesson(&board);
        assert_eq!(count_inner_proofs(&lesson, board.marks()) > 0, step.technique.is_nested());
        assert_eq!(lesson.pointer.text.en.contains("beyond what people find"), step.technique.is_nested());
        (highest, placed) = (highest.max(step.rating), placed + step.place.iter().count());
    }
    assert_eq!((highest, placed), (Rating(107), 60));
}

#[test]
fn a_nested_search_pauses_after_each_supposition() {
    let path = Path::new(worlds_hardest().board(), Rating::HIGHEST);
    let before_nested =
        path.take_while(|slice| slice.as_ref().is_none_or(|(_, step)| !step.technique.is_nested()));
    assert!(before_nested.filter(Option::is_none).count() > 150);
}

#[test]
fn nested_chains_are_sound_under_cages_regions_and_diagonals() {
    let mut inner_proofs = 0;
    for kind in Kind::ALL.into_iter().filter(|kind| kind.size == Size::Nine) {
        let mut puzzles = generate::attempts(Choice::nearest(kind, Level::Hard), crate::random::seeded(6));
        let puzzle = puzzles.find_map(|puzzle| puzzle).unwrap();
        let path = walk(puzzle.board(), Rating::HIGHEST);
        let (board, _) = path.max_by_key(|(_, step)| step.rating).unwrap();
        let solution = puzzle.solution().unwrap();
        for technique in [Technique::NestedChain, Technique::NestedDynamicChain] {
            let steps = find(technique, &board);
            steps.iter().for_each(|step| assert_sound(step, &board, &solution));
            let longest = steps.iter().rev().take(5);
            inner_proofs +=
                longest.map(|step| count_inner_proofs(&step.lesson(&board), board.marks())).sum::<usize>();
        }
    }
    assert!(inner_proofs > 0);
}

#[test]
fn the_search_ends_where_no_chain_can_choose_between_two_solutions() {
    let puzzle = linked("p=0034341200434321");
    assert_eq!(walk(puzzle.board(), Rating::HIGHEST).count(), 0);
}
