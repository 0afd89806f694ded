//! Every technique is sound, and can explain itself, on generated positions.

use std::collections::HashSet;

use super::*;
use crate::games::sudoku::coach::level::Level;
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::cage::Cage;
use crate::games::sudoku::grid::geometry::Size;
use crate::games::sudoku::grid::kind::{Choice, GridKind, Variant};
use crate::games::sudoku::grid::layout::Shape;
use crate::games::sudoku::grid::setup::Setup;
use crate::games::sudoku::grid::setup::tests::linked;
use crate::games::sudoku::learn::practice;
use crate::games::sudoku::solve::solver;
use crate::random;

/// Nested chains are slow, and have tests of their own.
fn unnested() -> impl Iterator<Item = Technique> {
    Technique::ALL.into_iter().filter(|technique| !technique.is_nested())
}

pub fn assert_sound(step: &Step, board: &Candidates, solution: &Grid) {
    let context =
        format!("{:?} in {}", step.technique, Setup { layout: board.layout.clone(), givens: *board.grid() });
    assert!(step.place.is_some() == step.remove.is_empty(), "{context}");
    assert!(
        step.place.into_iter().chain(step.remove.iter()).all(|change| board.marks().contains(change)),
        "{context}"
    );
    assert!(step.place.is_none_or(|Candidate { cell, digit }| solution[cell] == Some(digit)), "{context}");
    assert!(step.remove.iter().all(|Candidate { cell, digit }| solution[cell] != Some(digit)), "{context}");
}

/// Tries every technique at some points of the puzzle's path, and adds those that found a step to `exercised`.
fn try_along_path(rng: &mut impl rand::Rng, puzzle: &Setup, exercised: &mut HashSet<Technique>) {
    let solution = puzzle.solution().unwrap();
    let is_killer = !puzzle.layout.cages().is_empty();
    for (mut board, next) in walk(puzzle.board(), Rating::HIGHEST) {
        assert_sound(&next, &board, &solution);
        // The positions where singles run out are the rich ones. A killer has many.
        let one_in = if next.technique.needs_marks() && !is_killer { 2 } else { 60 };
        if random::below(rng, one_in) > 0 && next.technique != Technique::BugPlusOne {
            continue;
        }
        // A player may have struck any false candidates.
        let rate = 4 + random::below(rng, 200);
        for candidate in board.marks().iter() {
            if solution[candidate.cell] != Some(candidate.digit) && random::below(rng, rate) == 0 {
                board.remove(candidate);
            }
        }
        let with_forcing = random::below(rng, 12) == 0 && board.marks().len() < 250;
        for technique in unnested().filter(|technique| with_forcing || technique.rating() <= Rating(75)) {
            let steps = find(technique, &board);
            steps.iter().for_each(|step| assert_sound(step, &board, &solution));
            for lesson in steps.iter().take(3).map(|step| step.lesson(&board)) {
                assert!(
                    lesson.frames.iter().chain([&lesson.pointer]).all(|frame| frame.text.en != frame.text.zh)
                );
                exercised.insert(technique);
            }
        }
    }
}

#[test]
fn every_technique_is_sound_on_generated_positions_of_every_kind() {
    let (mut rng, mut exercised) = (random::seeded(1), HashSet::new());
    for _ in 0..120 {
        let puzzle = practice::minimal_puzzle(&mut rng).unwrap();
        try_along_path(&mut rng, &puzzle, &mut exercised);
    }
    for kind in GridKind::ALL.into_iter().filter(|&kind| kind != GridKind::CLASSIC) {
        let mut maker = random::seeded(2);
        let drafts =
            std::iter::repeat_with(|| generate::draft(&mut maker, Choice::nearest(kind, Level::Expert)));
        for puzzle in drafts.flatten().take(12) {
            try_along_path(&mut rng, &puzzle, &mut exercised);
        }
    }
    assert_eq!(Vec::from_iter(unnested().filter(|technique| !exercised.contains(technique))), []);
}

#[test]
fn every_technique_is_sound_where_diagonals_regions_and_some_cages_are_mixed() {
    let mut rng = random::seeded(3);
    let jigsaw = Choice::nearest(GridKind::new(Variant::Jigsaw, Size::Six), Level::Easy);
    for _ in 0..10 {
        let (mut shape, solution) = loop {
            let Some(draft) = generate::draft(&mut rng, jigsaw) else { continue };
            let shape = Shape { has_diagonals: true, ..draft.layout.shape().clone() };
            if let Some(solution) = generate::full_grid(&mut rng, &shape.clone().into()) {
                break (shape, solution);
            }
        };
        // Cells with different digits can be a cage wherever they lie.
        let mut cells = Vec::from_iter(Size::Six.cells().iter());
        random::shuffle(&mut rng, &mut cells);
        for pair in cells.chunks(2).take(4).filter(|pair| solution[pair[0]] != solution[pair[1]]) {
            let cells = Cells::from_iter(pair.iter().copied());
            shape.cages.push(Cage { cells, sum: solution.sum_of(cells) });
        }
        let layout = shape.into();
        let givens = generate::dig(&mut rng, &layout, solution, generate::Symmetry::None, 36);
        try_along_path(&mut rng, &Setup { layout, givens }, &mut HashSet::new());
    }
}

#[test]
fn a_misfit_names_the_candidate_that_is_missing() {
    let board = linked("p=0000000001000000&cages=aa00000000000000&sums=5").board();
    let lesson = find(Technique::CageFit, &board)[0].lesson(&board);
    let words = &lesson.frames[0].text.en;
    assert!(
        words.ends_with("If r1c1 were 4, r1c2 would be 1, which it cannot be. Remove 4 from r1c1."),
        "{words}"
    );
}

#[test]
fn a_rectangle_that_only_a_sum_keeps_from_swapping_is_no_unique_rectangle() {
    let rectangles = |setup: Setup| find(Technique::UniqueRectangle, &setup.board()).len();
    assert!(rectangles(linked("p=0034000000400000")) > 0);
    assert_eq!(rectangles(linked("p=0034000000400000&cages=a000a00000000000&sums=4")), 0);
}

#[test]
fn the_rule_of_45_shows_its_sum() {
    let board = linked("p=0000000000000000&cages=aaa0000000000000&sums=7").board();
    let lesson = find(Technique::RuleOf45, &board)[0].lesson(&board);
    assert_eq!(
        lesson.frames[0].text.en,
        "The digits of row 1 add up to 10. The marked cage makes 7. That leaves 10 − 7 = 3 for r1c4."
    );
}

#[test]
fn a_hidden_single_has_a_line_from_each_digit_that_blocks_a_row_or_column() {
    let board = linked("p=0000001001000000").board();
    let step = find(Technique::HiddenSingleInBox, &board).remove(0);
    let rays = step.lesson(&board).frames.remove(0).rays;
    assert_eq!(
        Vec::from_iter(rays.iter().map(|ray| format!("{}>{}", ray.from, ray.to))),
        ["r2c3>r2c1", "r3c2>r1c2"]
    );
}

#[test]
fn the_next_step_is_the_lowest_rated_of_all() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    let puzzle =
        generate::attempts(Choice::classic(Level::Master), random::seeded(2)).flatten().next().unwrap();
    for (board, step) in
        walk(puzzle.board(), Rating::HIGHEST).filter(|(_, step)| step.technique.needs_marks())
    {
        let all = unnested().flat_map(|technique| find(technique, &board));
        assert_eq!(all.map(|other| (other.rating, other.length)).min(), Some((step.rating, step.length)));
    }
}

#[test]
fn a_forcing_chain_is_told_in_order_and_without_spare_inferences() {
    for technique in
        [Technique::DigitContradiction, Technique::CellForcingChain, Technique::DynamicForcingChain]
    {
        let exercise =
            practice::attempts(technique, GridKind::CLASSIC, random::seeded(3)).flatten().next().unwrap();
        let (solution, lesson) =
            (solver::solve(&exercise.position.givens).unique().unwrap(), &exercise.lessons[0]);
        assert!(lesson.remove.iter().all(|Candidate { cell, digit }| solution[cell] != Some(digit)));
        for (index, frame) in lesson.frames.iter().enumerate() {
            assert!(frame.arrows.iter().all(|arrow| (frame.holds | frame.contrasts).contains(arrow.from)));
            // What a frame makes true is used by a later one, or is the end of its case.
            let is_used = |on: Candidate| {
                lesson.frames[index..].iter().flat_map(|later| &later.arrows).any(|arrow| arrow.from == on)
            };
            let is_end = |on: Candidate| {
                lesson.place == Some(on) || lesson.frames.last().unwrap().helpers.contains(on.cell)
            };
            assert!(
                frame
                    .arrows
                    .iter()
                    .filter(|arrow| arrow.is_strong)
                    .all(|arrow| is_used(arrow.to) || is_end(arrow.to))
            );
        }
    }
}
