//! Every technique is sound, and can explain itself, on generated positions.

use std::collections::HashSet;

use super::*;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::{generate, practice, solver};
use crate::random;

fn assert_sound(step: &Step, board: &Candidates, solution: &Grid) {
    let context = format!("{:?} in {}", step.technique, board.grid());
    assert!(step.place.is_some() == step.remove.is_empty(), "{context}");
    assert!(
        step.place.into_iter().chain(step.remove.iter()).all(|change| board.marks().contains(change)),
        "{context}"
    );
    assert!(step.place.is_none_or(|Candidate { cell, digit }| solution[cell] == Some(digit)), "{context}");
    assert!(step.remove.iter().all(|Candidate { cell, digit }| solution[cell] != Some(digit)), "{context}");
}

#[test]
fn every_technique_is_sound_on_generated_positions() {
    let (mut rng, mut exercised) = (random::seeded(1), HashSet::new());
    for _ in 0..120 {
        let solution = generate::full_grid(&mut rng);
        let puzzle = generate::dig(&mut rng, solution, generate::Symmetry::None, 81);
        for (board, next) in walk(Candidates::new(&puzzle, Marks::default()), Rating::HIGHEST) {
            // The positions where singles run out are the rich ones.
            if random::below(&mut rng, if next.technique.needs_marks() { 2 } else { 60 }) > 0
                && next.technique != Technique::BugPlusOne
            {
                continue;
            }
            // A player may have struck any false candidates.
            let mut board = board;
            let is_false = |candidate: &Candidate| solution[candidate.cell] != Some(candidate.digit);
            let rate = 4 + random::below(&mut rng, 200);
            board
                .marks()
                .iter()
                .filter(is_false)
                .filter(|_| random::below(&mut rng, rate) == 0)
                .for_each(|struck| board.remove(struck));
            let with_forcing = random::below(&mut rng, 12) == 0;
            for technique in Technique::ALL
                .into_iter()
                .filter(|technique| with_forcing || technique.rating() <= Rating(75))
            {
                let steps = find(technique, &board);
                steps.iter().for_each(|step| assert_sound(step, &board, &solution));
                for step in steps.iter().take(3) {
                    let lesson = step.lesson(&board);
                    assert!(
                        lesson
                            .frames
                            .iter()
                            .chain([&lesson.pointer])
                            .all(|frame| frame.text.en != frame.text.zh)
                    );
                    exercised.insert(technique);
                }
            }
        }
    }
    let missing: Vec<_> =
        Technique::ALL.into_iter().filter(|technique| !exercised.contains(technique)).collect();
    assert_eq!(missing, []);
}

#[test]
fn the_next_step_is_the_lowest_rated_of_all() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rating()));
    let puzzle = generate::attempts(crate::games::sudoku::level::Level::Master, random::seeded(2))
        .flatten()
        .next()
        .unwrap();
    for (board, step) in walk(Candidates::new(&puzzle, Marks::default()), Rating::HIGHEST)
        .filter(|(_, step)| step.technique.needs_marks())
    {
        let all = Technique::ALL.into_iter().flat_map(|technique| find(technique, &board));
        assert_eq!(all.map(|other| (other.rating, other.length)).min(), Some((step.rating, step.length)));
    }
}

#[test]
fn a_forcing_chain_is_told_in_order_and_without_spare_inferences() {
    for technique in
        [Technique::DigitContradiction, Technique::CellForcingChain, Technique::DynamicForcingChain]
    {
        let exercise = practice::attempts(technique, random::seeded(3)).flatten().next().unwrap();
        let (solution, lesson) = (solver::solve(&exercise.grid).unique().unwrap(), &exercise.lessons[0]);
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
