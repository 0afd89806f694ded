//! Nested chains, on puzzles that need them.

use super::*;
use crate::games::sudoku::coach::lesson::Lesson;
use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::coach::techniques::tests::assert_sound;
use crate::games::sudoku::coach::techniques::{Path, find, walk};
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{Choice, GridKind};
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::setup::tests::linked;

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
        let says_the_same = |pair: &[Frame]| {
            let patterns =
                [0, 1].map(|index| pair[index].text.en.split_once("by a pattern").map(|(_, why)| why));
            patterns[0].is_some() && patterns[0] == patterns[1]
        };
        assert!(!lesson.frames.windows(2).any(says_the_same));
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
    for kind in GridKind::ALL.into_iter().filter(|kind| kind.size == Size::Nine) {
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
fn a_proof_inside_an_inner_proof_refutes_what_one_level_cannot() {
    // "Loki", by mith, 2022, whose candidates resist two levels of trial.
    let puzzle =
        linked("p=570000900000000008010000000001680040000002809002094160000020000060908204000410600");
    let (solution, mut path) = (puzzle.solution().unwrap(), walk(puzzle.board(), Rating::HIGHEST));
    let (board, _) = path.find(|(_, step)| step.technique.is_nested()).unwrap();
    let suppose = |candidate, nesting| Rc::new(Implications::of(candidate, &board, Reach::Nested(nesting)));
    let mut wrong = board.marks().iter().filter(|wrong| solution[wrong.cell] != Some(wrong.digit));
    let stubborn = wrong.find(|&candidate| suppose(candidate, Nesting::Dynamic).clash.is_none()).unwrap();
    let mut found = Findings::new(Technique::DeeplyNestedChain, &board);
    record(&mut found, Contradiction::in_case(suppose(stubborn, Nesting::Deep)).unwrap());
    let lesson = found.steps[0].lesson(&board);
    assert!(count_inner_proofs(&lesson, board.marks()) > 0);
    let mut inner = lesson.frames.iter().filter_map(|frame| frame.inner.as_ref()?.lesson());
    assert!(inner.any(|inner| inner.frames.iter().any(|frame| frame.inner.is_some())));
}

#[test]
fn the_limit_of_the_master_level_lets_in_long_chains_but_no_nested_one() {
    let limit = *Level::Master.ratings().end();
    let steps = Vec::from_iter(walk(worlds_hardest().board(), limit).map(|(_, step)| step));
    assert!(steps.iter().any(|step| step.rating > limit));
    assert!(!steps.iter().any(|step| step.technique.is_nested()));
}

#[test]
fn the_search_ends_where_no_chain_can_choose_between_two_solutions() {
    let puzzle = linked("p=0034341200434321");
    assert_eq!(walk(puzzle.board(), Rating::HIGHEST).count(), 0);
}
