//! A step about sums follows from the board and the reasons that it states. These tests read its English words,
//! hold each claim against plain enumeration, and draw the conclusion from the claims alone.

use std::collections::BTreeSet;

use super::prelude::*;
use super::{Step, Technique, find, walk};
use crate::games::sudoku::generate;
use crate::games::sudoku::grid::kind::Choice;
use crate::random;

/// The technique's steps along the paths of some hard killers, each with its position and sentences.
fn told(techniques: &[Technique]) -> Vec<(Candidates, Step, Vec<String>)> {
    let puzzles = generate::attempts(Choice::from_slug("killer-9-hard").unwrap(), random::seeded(7));
    let paths = puzzles.flatten().take(5).flat_map(|puzzle| walk(puzzle.board(), Rating::HIGHEST).step_by(6));
    let mut told = Vec::new();
    for (board, _) in paths {
        for step in techniques.iter().flat_map(|&technique| find(technique, &board).into_iter().take(8)) {
            let words = joined(step.lesson(&board).frames.iter().map(|frame| &frame.text.en), " ");
            let sentences =
                words.split(". ").map(|sentence| sentence.trim_end_matches('.').to_owned()).collect();
            told.push((board.clone(), step, sentences));
        }
    }
    told
}

fn between<'a>(sentence: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let rest = sentence.split_once(before)?.1;
    if after.is_empty() { Some(rest) } else { Some(rest.split_once(after)?.0) }
}

fn cells_in(words: &str) -> Cells {
    words.split([' ', ',', ':']).filter_map(Cell::parse).collect()
}

fn digits_in(words: &str) -> Digits {
    words.chars().filter_map(Digit::from_char).collect()
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(", ").flat_map(|part| part.split(" or "))
}

/// Whether the reason is true, and does keep the cells from holding the set.
fn rules_out(board: &Candidates, cells: Cells, set: Digits, reason: &str) -> bool {
    let places = |digits: Digits| Cells::from_iter(cells.iter().filter(|&cell| board.at(cell).meets(digits)));
    if let Some((digits, named)) = reason.split_once(" fit only ") {
        let digits = digits_in(digits);
        digits.is_within(set) && places(digits) == cells_in(named) && cells_in(named).len() < digits.len()
    } else if let Some(digit) = between(reason, "no other cell can be ", "") {
        digits_in(digit).is_within(set) && places(digits_in(digit)).is_empty()
    } else {
        let cell = cells_in(reason);
        !cell.is_empty() && cell.is_within(cells - places(set))
    }
}

#[test]
fn a_cage_lists_every_sum_and_drops_none_without_a_true_reason() {
    use Technique::{CageCombinations, CageFit, CageMustHold, HiddenSingleInCage};
    let mut reasons_seen = 0;
    for (board, step, sentences) in told(&[CageCombinations, CageFit, CageMustHold, HiddenSingleInCage]) {
        let cage = board.layout.cage_of(step.lesson(&board).pointer.area.first().unwrap()).unwrap();
        let cells = cage.cells & board.blanks();
        let makes_it = |set: &Digits| Some(set.iter().map(Digit::value).sum()) == cage.rest(board.grid());
        let all = board.among(cells).subsets().filter(|set| set.len() == cells.len()).filter(makes_it);
        let mut sets =
            Vec::from_iter(items(between(&sentences[1], "only ", " will do").unwrap()).map(digits_in));
        assert!(
            all.clone().count() == sets.len() && all.clone().all(|set| sets.contains(&set)),
            "{sentences:?}"
        );

        for sentence in &sentences[2..] {
            if let Some((set, reason)) = sentence.split_once(" is out: ") {
                assert!(rules_out(&board, cells, digits_in(set), reason), "{sentences:?}");
                sets.retain(|&kept| kept != digits_in(set));
                reasons_seen += 1;
            } else if let Some(digit) = between(sentence, ", ", " fits only this cage") {
                sets.retain(|set| set.meets(digits_in(digit)));
            }
        }
        let is_needed = |digit| sets.iter().all(|set| set.contains(digit));
        if let Some(Candidate { cell, digit }) = step.place {
            assert!(is_needed(digit) && (board.places(digit) & cells).only() == Some(cell), "{sentences:?}");
        }
        for Candidate { cell, digit } in step.remove.iter() {
            let mut with_it = sets.iter().filter(|set| set.contains(digit));
            let follows = if !cells.contains(cell) {
                is_needed(digit) && (board.places(digit) & cells).is_within(board.layout.peers(cell))
            } else if let Some(cases) = between(&sentences[2], &format!("If {cell} were {digit}, "), "") {
                let mut cases = cases.split("; or ").map(|case| case.rsplit(", but ").next().unwrap());
                let others = cells.without(cell);
                with_it.all(|set| {
                    cases.next().is_some_and(|case| rules_out(&board, others, set.without(digit), case))
                })
            } else {
                with_it.next().is_none()
            };
            assert!(follows, "{cell} {digit}: {sentences:?}");
        }
    }
    assert!(reasons_seen > 20, "{reasons_seen}");
}

/// Every way to give the cells candidates of theirs, so that peers differ.
fn fillings(board: &Candidates, cells: Cells, start: Vec<Candidate>) -> Vec<Vec<Candidate>> {
    let mut ways = vec![start];
    for cell in cells.iter() {
        let clashes = |way: &[Candidate], digit| {
            way.iter().any(|other| other.digit == digit && board.layout.peers(cell).contains(other.cell))
        };
        let extended = |way: Vec<Candidate>| {
            let digits = board.at(cell).iter().filter(|&digit| !clashes(&way, digit));
            Vec::from_iter(digits.map(|digit| [&way[..], &[Candidate { cell, digit }]].concat()))
        };
        ways = ways.into_iter().flat_map(extended).collect();
    }
    ways
}

fn total(way: &[Candidate]) -> usize {
    way.iter().map(|candidate| candidate.digit.value()).sum()
}

fn numbers_in(list: &str) -> BTreeSet<usize> {
    let range = |item: &str| {
        let (first, last) = item.split_once(" to ").unwrap_or((item, item));
        first.parse().unwrap()..=last.parse().unwrap()
    };
    items(list).filter(|&item| item != "nothing").flat_map(range).collect()
}

#[test]
fn innies_and_outies_give_a_true_reason_for_each_removal() {
    let mut forms_seen = [0; 3];
    for (board, step, sentences) in told(&[Technique::InniesAndOuties]) {
        let cells = step.lesson(&board).frames[0].pattern;
        let outcome = sentences.iter().rfind(|sentence| sentence.contains(" = ")).unwrap();
        let sum: usize = outcome.rsplit(" = ").next().unwrap().split(' ').next().unwrap().parse().unwrap();
        let (mut disproved, mut rests) = (Marks::default(), BTreeSet::new());
        for sentence in &sentences {
            if let Some(listed) = between(sentence, " only as ", "") {
                let mut ways = fillings(&board, cells, Vec::new());
                ways.retain(|way| total(way) == sum);
                let written = ways.iter().map(|way| joined(way.iter().map(|mark| mark.digit), "+"));
                assert!(written.eq(items(listed)), "{sentences:?}");
                disproved = board.marks().within(cells) - ways.into_iter().flatten().collect();
                forms_seen[0] += 1;
            } else if let Some((others, listed)) =
                sentence.split_once(" can make only ").or(sentence.split_once(" can be only "))
            {
                rests = numbers_in(listed);
                let ways = fillings(&board, cells_in(others), Vec::new());
                assert_eq!(rests, ways.iter().map(|way| total(way)).collect(), "{sentences:?}");
            } else if let Some(digits) = between(sentence, " is not ", ":") {
                assert!(
                    digits_in(digits)
                        .iter()
                        .all(|digit| rests.iter().all(|rest| rest + digit.value() != sum))
                );
                disproved = disproved | Marks::of(cells_in(sentence), digits_in(digits));
                forms_seen[1] += 1;
            } else if sentence.ends_with("they see each other") {
                let ([one, other], digit) =
                    (cells.pair().unwrap(), digits_in(between(sentence, " were ", ",").unwrap()));
                assert!(board.layout.peers(one).contains(other) && 2 * digit.only().unwrap().value() == sum);
                disproved =
                    disproved | Marks::of(cells_in(between(sentence, "If ", " were").unwrap()), digit);
            } else if let Some(digit) = between(sentence, " were ", ",") {
                let supposed =
                    Candidate::new(cells_in(sentence).only().unwrap(), digits_in(digit).only().unwrap());
                let rests = numbers_in(between(sentence, "make only ", "").unwrap());
                let ways = fillings(&board, cells.without(supposed.cell), vec![supposed]);
                assert_eq!(rests, ways.iter().map(|way| total(&way[1..])).collect(), "{sentences:?}");
                assert!(rests.iter().all(|rest| rest + supposed.digit.value() != sum));
                disproved.insert(supposed);
                forms_seen[2] += 1;
            }
        }
        assert_eq!(disproved, step.remove, "{sentences:?}");
    }
    assert!(forms_seen.iter().all(|&seen| seen > 3), "{forms_seen:?}");
}
